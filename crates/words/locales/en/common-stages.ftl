### The map of stages, their targets and their stars.

# The button that starts a stage.
stage_go = Go
stage_daily_swamp = Daily swamp
stage_daily_puzzle = Daily puzzle
stage_daily_share = Your result, with no spoilers
# A stage on the map, for a screen reader.
stage_stop = { $stage }. Stars: { $stars } of { $most }
# The stars that the player has, out of all that there are.
stage_star_count = { $stars } of { $most }
stage_map = Stages
# $total is such as "4 of 36".
stage_star_total = Stars: { $total }
stage_stickers = Stickers
stage_three_stars = You earned all three stars!
stage_every_target = You reached every target!
# Here and below, $next is a score.
stage_next_target = Your next target is { $next }.
stage_no_star = Reach { $next } to earn a star.
stage_one_star = You earned a star! Reach { $next } for two.
stage_two_stars = You earned two stars! Reach { $next } for three.
stage_next = Next stage
stage_unlocked_avatar = You unlocked an avatar!
stage_unlocked_mallet = You unlocked a mallet!
stage_unlocked_landscape = You unlocked a landscape!
stage_unlocked_sticker = You got a sticker!
# Said of a target score.
stage_reached = Reached
stage_not_reached = Not reached
stage_targets = Targets
stage_three_targets = Targets: { $first }; { $second }; { $third }
