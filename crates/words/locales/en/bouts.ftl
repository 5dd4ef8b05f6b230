### A hand game's stages, which are played against a character, and its puzzles.

bout_targets_count_puzzles = The targets count the puzzles that you solve.
# $rule is the stage's own rule, in whole sentences.
bout_targets_count_wins = { $rule } Win as many matches as you can before you lose two. A draw counts as a loss.
bout_thinking = { $name } is thinking…
bout_see_result = See your result
bout_next_puzzle = Next puzzle
bout_next_match = Next match
bout_puzzle_of = Puzzle { $number } of { $total }
bout_wins_and_tries = Wins: { $wins }. Tries left: { $tries }.
# $name describes a move, such as "split into 2 and 3".
bout_correction = Move { $number } should have been: { $name }.
bout_solved = Solved!
bout_not_this_time = Not this time.
bout_win_with_this_move = Win with this move.
bout_match_won = You win this match!
bout_match_drawn = A draw uses up one of your tries.
bout_match_lost = You lose this match.
# A player sends these to friends. $moves is the number of moves that it takes to win.
bout_boast_solved = I solved today’s Chopsticks puzzle, a win in { $moves }, at my first try. Can you?
bout_boast_missed = Today’s Chopsticks puzzle is a win in { $moves }, and it caught me out. Can you solve it?
bout_unsolved_title = Not this time
bout_puzzles_solved = Puzzles solved: { $score }
bout_matches_won = Matches won: { $score }
bout_back_to_menu = Back to menu
bout_win_in = { $moves ->
    [one] Win in { $moves } move.
   *[other] Win in { $moves } moves.
}
