### Leaderboards, profiles, challenges, stickers, replay files, and what the lobby shows a returning player.

board_all_time = All time
board_this_week = This week
board_today = Today
board_no_score = You have no score here yet.
board_no_rating = You have no rating here yet. It takes a match between two players who have signed up.
board_rating_method = Matches between two accounts on the usual options are rated. A ? means provisional: more matches will settle it.
board_no_circle_wins = You have no circle wins here yet.
board_circle_method = A win at a table of three or more counts once you and two others have moved, up to ten a day over the same person. Tables with a bot do not count.
board_no_wins = You have no wins here yet.
board_wins_method = A win counts once both players have moved, up to ten a day against the same person.
# The leaderboard for all the games together.
board_overall = Overall
board_overall_title = Overall leaderboard
board_title = { $game } leaderboard
board_time_zone = Days and weeks follow this time zone: { $zone }.
board_options = Options
# These two label rows of links: which leaderboard, and for what period.
board_which = Board
board_when = When
board_this_one = This leaderboard
board_most_wins = Most wins
board_circle_wins = Circle wins
board_ratings = Ratings
board_high_scores = High scores
board_leaderboards = Leaderboards
board_empty = Nobody is on this board yet. The top spot is free!
board_play_now = Play now
# A button that turns to the page of better places.
board_higher = Higher
# A button that turns to the page of worse places.
board_lower = Lower
profile_title = Profile
profile_best_scores = Best scores
profile_rank = Rank
profile_game = Game
board_score = Score
# A table of results against each rival, and then its columns.
profile_head_to_head = Head to head
profile_against = Against
profile_won_column = Won
profile_lost_column = Lost
profile_drawn_column = Drawn
profile_recent_matches = Recent matches
profile_result = Result
# A run is one go at a game for one player.
profile_recent_runs = Recent runs
profile_empty = No finished games yet.
profile_guest = Guest
# How many matches the player has won, lost and drawn.
profile_record_with_draws = { $wins } won, { $losses } lost, { $draws } drawn
profile_no_rating = No rating yet
profile_rating = { $is_provisional ->
    [yes] Rating { $rating } (provisional)
   *[no] Rating { $rating }
}
profile_record = { $wins } won, { $losses } lost
profile_rating_chart = Rating chart
# These four are tags that say how one match ended for this player.
profile_won = Won
profile_lost = Lost
profile_drew = Drew
profile_unfinished = Unfinished
profile_not_counted = Not counted
# Where the player finished in a game for three or more.
profile_circle_place = Number { $place } in a circle
profile_played_alone = Played alone
daily_title = Daily challenge
# The last two numbers are hours and minutes.
daily_about = Every account gets the same games today, and only its first try counts. New ones come in { $hours }h { $minutes }m.
# $days is $count in bold: how many days in a row the player has played.
daily_streak = { $count ->
    [one] { $days } day streak
   *[other] { $days } day streak
}
# $log_in and $sign_up are the two links below.
daily_needs_account = Anyone can practise, on games that are dealt differently. To play the day’s own, be on its board and build a streak, { $log_in } or { $sign_up } first.
daily_log_in_link = log in
daily_sign_up_link = make an account
# $link is daily_warm_up.
daily_spends_try = Pressing Play spends today’s try. { $link }
daily_warm_up = Warm up first
daily_day = Day
daily_yesterday = Yesterday
page_carry_on = Carry on
daily_unfinished = Today’s try was started, but not finished.
daily_you_scored = You scored { $score } today.
daily_practise = Practise
daily_no_scores = No scores here.
daily_updated = Recess has been updated
daily_reload = Reload the page to play. Your try is waiting.
daily_hurry = This is your one try today. It waits for a few minutes at most.
daily_unranked_subtitle = Unranked · Daily challenge
daily_checking = Checking your score…
daily_unreachable = We cannot reach the server. Your run is safe here, and we will keep trying.
daily_login_ended = Your login has ended. Your run is safe here, and is sent when you log in again.
# $error is a whole sentence that says why.
daily_not_counted = Not counted. { $error }
# The server has played the run again, and got the same score.
daily_checked = Replay-checked.
daily_checked_with_place = Replay-checked. You are number { $place } today.
daily_make_account = Make an account
# Text to paste into a chat. $day is a date, such as 2026-03-14.
daily_share = { $streak ->
    [one] Recess daily { $day }: { $score } at { $game } ({ $streak }-day streak) { $link }
   *[other] Recess daily { $day }: { $score } at { $game } ({ $streak }-day streak) { $link }
}
daily_share_unranked = Recess daily { $day }: { $score } at { $game } (unranked) { $link }
daily_games_and_boards = Today’s games and boards
daily_practice_note = Unranked. Practice is dealt differently from the day’s own game, which is an account’s first try.
daily_share_label = Your result, to paste into a chat
daily_copy_result = Copy result
# A noun: the title of the page that a friend’s challenge opens.
challenge_title = Challenge
challenge_unplayable_detail = The link may be cut short, or made for other rules than this page has. Ask your friend for a new one.
challenge_unplayable = This challenge will not play
challenge_heading = { $name } challenges you!
# “They” is the one player who sent the challenge.
challenge_dare = They scored { $score } at { $game }. You get the very same game. Can you beat it?
challenge_play_ranked = Play a ranked game
challenge_subtitle = Unranked · Challenge
challenge_lobby = Lobby
stickers_title = Stickers
stickers_about = Earn stars on the stages of any game. They unlock stickers and new looks.
stickers_avatars = Avatars
# $stars is a number, or a tally such as “3 of 30”.
stickers_stars_label = Stars: { $stars }
# How many stars the player has, out of the most that a game gives.
stickers_tally = { $stars } of { $most }
stickers_where_to_pick = Pick a mallet or a landscape under Display, on the game’s menu.
# Under a sticker that is still locked.
stickers_takes = { $stars ->
    [one] Takes { $stars } star
   *[other] Takes { $stars } stars
}
welcome_back = Welcome back
welcome_stickers_label = Stickers. Stars: { $stars }
welcome_left_off = Where you left off
# $name is one of the day’s challenges.
welcome_done = { $name }: done
welcome_give_up_title = Give up this game?
welcome_give_up_warning = It is not finished. If you close it, you give it up.
welcome_keep_game = Keep it
welcome_give_up = Give up and close
welcome_open_rooms = Your open rooms
welcome_friend_here = Your friend is here!
welcome_circle_turn = Your turn in a circle
welcome_circle_room = The circle in room { $code }
welcome_waiting_room = Room { $code }, waiting for a friend
# The search for an opponent is paused.
welcome_search_paused = Paused. Open it to keep looking
welcome_not_finished = Not finished yet
welcome_next_match = The next match is about to start
welcome_rematch = Waiting for a rematch
# The player is in a match against $name, whose turn it is.
welcome_playing = Playing { $name }
welcome_your_turn = Your turn against { $name }
# A button that shows the rest of the player’s open rooms.
welcome_more_rooms = { $count ->
    [one] { $count } more
   *[other] { $count } more
}
welcome_open = Open
welcome_close_room = Close this room
# A noun: the recording of a game.
page_replay = Replay
page_open_replay = Open a replay file
page_replay_detail = Every replay has a download button. Pick such a file to watch it here. It stays on your device.
page_watch_replay = Watch a replay
# $error is a whole sentence that gives the limit.
page_replay_too_big = This file is too big. { $error }
page_replay_damaged = This is not a Recess replay, or it is damaged. Try downloading it again.
page_replay_mismatch = This replay has been changed: its moves do not lead to the result that it gives.
page_replay_foul = This replay has been changed: it has a move that the rules do not allow.
page_replay_bad_options = This replay has been changed: it has options that its game does not have.
