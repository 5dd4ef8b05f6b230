### What the games' screens share: a game's menu, the table of a hand game, and its result.

menu_music = Music
menu_ratings = Ratings
menu_best_run_method = Each player’s best run, replay-checked by the server.
menu_play_friend = Play a friend
menu_play_circle = Play in a circle of up to { $seats }
menu_play_bot = Play a bot
menu_play_anyone = Play anyone
# The players share one device, and pass it between them.
menu_pass_and_play = Pass and play
menu_unranked_offline = We cannot reach the server, so this match is unranked.
menu_options = Options
menu_clock = Time for each round
menu_clock_rule_circle = Whoever has not moved in time drops out. Auto is 30 seconds with friends.
menu_clock_rule_auto = No clock with a friend, and 30 seconds with anyone else.
menu_clock_rule_timed = Whoever has not moved in time loses. Play anyone finds someone who picked the same.
menu_own_code = Your own room code
menu_own_code_hint = Leave it empty and we will make one up.
menu_invite_with_options = Invite with these options
turn_match_over = Match over
# A button that clears the move being put together.
turn_reset = Reset
# A button that makes a secret move final.
turn_lock_in = Lock in
unnamed_player = Player { $number }
# The table that the game is played on.
turn_table = Table
turn_controls = Controls
# $line tells what happened, in whole sentences.
turn_round_announcement = Round { $round }. { $line }
turn_past_rounds = Past rounds
turn_rounds = Rounds
turn_see_all_rounds = See all rounds
turn_no_rounds = No round was played.
turn_rounds_to_come = Each round will be written down here.
# A set is a series of matches.
turn_you_win_set = You win the set!
turn_wins_set = { $name } wins the set!
turn_no_winner = No winner
turn_first_place_shared = First place is shared!
turn_draw = It’s a draw!
turn_everyone_else_out = Everyone else is out.
turn_repetition = The same position came up three times.
turn_round_limit = You reached the round limit.
turn_nobody_moved = Nobody moved in time.
# The list of who came first, second and so on.
turn_places = Places
# These two say whether the last question was answered rightly.
quiz_right = Right
quiz_missed = Missed
quiz_right_answers = Right answers
quiz_right_of_asked = { $right } of { $asked }
tutorial_offer = New to this game?
tutorial_teach_me = Teach me
tutorial_no_thanks = No thanks
# Opens a look back over a finished match. It is also the title of that window.
review_title = Review
# The time for each round is chosen automatically. These three are on small buttons.
menu_clock_auto = Auto
menu_clock_seconds = { $seconds } s
menu_clock_minutes = { $minutes } min
# An option and its value, such as "Splits: Free."
turn_option_in_brief = { $option }: { $value }.
turn_wins = { $is_you ->
    [yes] You win!
   *[no] { $name } wins!
}
turn_resigned = { $is_you ->
    [yes] You resigned.
   *[no] { $name } resigned.
}
turn_out_of_time = { $is_you ->
    [yes] You ran out of time.
   *[no] { $name } ran out of time.
}
turn_stayed_away = { $is_you ->
    [yes] You stayed away too long.
   *[no] { $name } stayed away too long.
}
# The names of two keys of a numpad, for a screen reader.
keypad_enter = enter
keypad_backspace = backspace
