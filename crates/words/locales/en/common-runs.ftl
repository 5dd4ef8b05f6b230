### Playing a timed game alone: pausing, the result, and challenges to friends.

run_targets_in_points = The targets are in points.
run_back_to_menu = Back to menu
run_more_boards = Today, this week and more
run_top_twenty = Top 20
run_on_this_device = On this device
# The name was put on this one result, and the player's account keeps its own name.
run_name_saved_on_result = Saved on this result only.
run_name_saved = Saved.
# $error is a whole sentence that says why the server did not take the name.
run_name_saved_on_device = Saved on this device only. { $error }
run_name_length = A name is 1 to { $most } characters.
# "The last player" is whoever used this device before.
run_went_to_last_player = This score went to the last player. Play again to get on the leaderboard yourself.
run_in_last_history = This result is in the last player’s history too.
run_device_scores = Scores on this device
run_rank = Rank
run_name = Name
run_level = Level
# Labels the clock. This and the next two have room for one short word.
run_time = Time
run_score = Score
run_best = Best
dare_pitch = Can you beat my { $score } at { $game }?
dare_link = Challenge link
run_copy_link = Copy link
dare_about = They play the very game that you just did, with your score running alongside. It is unranked.
dare_a_friend = Challenge a friend
run_not_kept = This result is not kept on this device, because the browser’s storage is full or switched off.
# Stands on a scoreboard for a player who has given no name.
run_me = Me
dare_back = Challenge them back
run_new_best = New best! Your old one was { $best }.
run_your_best = Your best is { $best }.
run_first_score = Your first score. Now beat it!
run_another_go = Have another go!
# $reason is a whole sentence. An unranked run does not count for the leaderboard.
run_unranked_because = Unranked. { $reason }
run_checking = Checking your score…
# "Replay-checked" means that the server played the run again and got the same score.
run_checked_no_points = Replay-checked. Score some points to climb the leaderboard.
run_checked_rank = Replay-checked. Your best is number { $rank } of all time.
run_checked_bot = Replay-checked. A bot’s scores stay off the leaderboards.
run_waits_for_server = We cannot reach the server. Your run is safe here, and we will keep trying.
run_waits_for_login = Your login has ended. Your run is safe here, and is sent when you log in again.
run_not_checked = Not checked by a server
dare_rival_score = { $name }’s score
# Stamped across the game when its time runs out.
run_time_up = Time!
run_pause = Pause
run_take_your_time = Take your time.
run_paused_too_long = That was over two minutes of pauses, so this run is now unranked.
# $time is a clock, such as 1:45.
run_continue_within = Continue within { $time } to keep this run ranked.
run_continue = Continue
run_restart = Restart
run_pause_for_all = Pause for everyone
run_paused = Paused
run_no_leaderboard = This level has no leaderboard.
run_site_updated = Recess has been updated. Reload this page.
run_no_server = We cannot reach the server.
# Says why a run is unranked. "It" is the run.
run_was_paused = It was paused for over two minutes.
run_score_saved = Your score of { $score } is saved.
# $error is a whole sentence.
run_earlier_refused = An earlier score is not on the leaderboard. { $error }
# Takes the place of $name when a challenger has given none.
dare_your_friend = Your friend
# $theirs is the challenger's score.
dare_won = You beat { $name }’s { $theirs }!
dare_drawn = A dead heat with { $name }!
dare_lost = { $name } wins, with { $theirs }.
# What a game's score counts, as a label.
run_points = Points
run_enter_for_again = Or press Enter to play again.
# $reason is a whole sentence.
run_still_playable = { $reason } You can still play, unranked.
# A tag on a run that does not count for the leaderboard.
run_unranked = Unranked
# For a screen reader. $score_name is a label, such as "Points".
run_named_score = { $score_name }: { $score }
# Heads a printed result.
run_checked_at = Replay-checked: { $link }
