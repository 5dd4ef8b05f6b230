### The review of a finished match, and the frame round every tutorial.

tutorial_not_quite = Not quite!
tutorial_leave = Leave the tutorial
tutorial_subtitle = Tutorial
# The character who teaches the game.
tutorial_coach = Coach
tutorial_step_of = { $step } of { $steps }
tutorial_finish = Finish
review_no_rounds = No round was played, so there is nothing to review.
review_turning_points = Turning points
review_no_mistakes = Nobody threw away a win or a draw. Well played!
review_ended_early = The match ended early. Until then, no move threw away a win or a draw.
review_more_mistakes = The dots on the chart mark these and { $earlier } more.
review_show_me = Show me
# The start of the match, at the left end of a chart.
review_chart_start = Start
review_chart_round = Round { $rounds }
review_method_turns = If both play perfectly from there on. 50% is a draw.
review_method_luck = If both play perfectly from there on, and luck does the rest.
review_habits_title = How predictable are you?
review_habits_table = Your moves and a perfect player’s
# Column headings: a move in the game, and how often a perfect player makes it.
review_column_move = Move
review_column_perfect = Perfect
review_chances_title = { $is_you ->
    [yes] Your winning chances
   *[no] { $name }’s winning chances
}
# For a screen reader. $title is the chart's heading, and $chances is a list of percentages.
review_chances_described = { $title }, at the start and after each round: { $chances }
review_chance_after_round = { $share }% after round { $round }
# Headings for a move that spoilt a game which could have been won, or drawn.
review_threw_away_win = { $is_you ->
    [yes] Round { $round }: You threw away a win
   *[no] Round { $round }: { $name } threw away a win
}
review_threw_away_draw = { $is_you ->
    [yes] Round { $round }: You threw away a draw
   *[no] Round { $round }: { $name } threw away a draw
}
# $blame is one of those headings, and $better describes a move, such as "split into 2 and 3".
review_advice = { $blame }. Better: { $better }.
# Introduces a move that would have been better.
review_better = Better:
# $label is "Better:" in bold, and $better describes a move.
review_better_move = { $label } { $better }.
review_too_soon = Too soon to say.
review_too_soon_advice = Play a few more matches.
# To read a player is to guess their next move.
review_hard_to_read = Hard to read.
review_hard_to_read_advice = You mix your moves as a perfect player would.
review_predictable = A little predictable.
review_predictable_advice = Someone who watched you might start to guess your moves.
review_easy_to_read = Easy to read.
review_easy_to_read_advice = Someone who watched you would win more. Mix your moves more as a perfect player does.
review_habits_basis = That is from { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
} of your last { $matches ->
    [one] match
   *[other] { $matches } matches
}.
