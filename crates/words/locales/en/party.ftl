### What the players in a party see, and a pupil’s homework.

# A party is a group of players who share one code and play a series of rounds together.
party_title = Party
party_offline_title = Offline
party_removed_detail = If that is a mistake, ask them to let you back in. This page will notice.
party_removed = The host has removed you
party_banned = You cannot play here
party_reconnecting = Reconnecting… The party is safe.
party_deleted = This party is over
party_deleted_detail = Its host has deleted it. Thanks for playing!
party_missing = There is no party with that code
party_missing_detail = Check the code against the host’s screen.
party_type_code = Type a code
party_missing_title = No such party
party_host_one = Host a party
party_join_with_code = Join with a code
party_and_classes = Parties and classes
party_landing_title = Parties
party_all_games = All games
party_about = A whole class or a games night on one code. Put it on the big screen, line up some games, and everyone plays at once. Up to 200 players, and nobody needs an account.
party_sign_up_hint = Keeping a class? { $link }, and you can host it from any computer.
# The link in the sentence above.
party_sign_up_link = Make an account
party_player_count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
party_class_about = A class keeps its pupils all year. Bring in your list, print a sign-in card for each pupil, set work, and see who needs help. Pupils need no accounts.
party_class_name = The name of your class
party_set_up_class = Set up a class
party_for_teachers = For teachers
party_privacy_link = What is stored about pupils
# A button that opens a class.
party_open = Open
# A button that opens a party as its host. It is a verb.
party_host_it = Host
party_rejoin = Rejoin
party_your_parties = Your parties
party_play_for = { $minutes ->
    [one] Play for { $minutes } minute
   *[other] Play for { $minutes } minutes
}
party_friends_about = Send one link, and everyone plays on their own phone, you too. You get a ready mix of races and circle games, with a final for double points.
party_friends = Play with friends
party_nickname = Your nickname
party_nickname_hint = Only this party sees it.
party_join = Join the party
party_card_heading = Sign in with your card
party_locked_out = The host has locked the door. Ask them to open it, and this page will notice.
party_name_given = You will be given a name.
party_with_code = Party { $code }
party_lost_login = You have been logged out. The party and its results are safe.
party_lost_hosting = This party is now hosted from another browser.
# A place here is a player’s seat in the party, with their name and points.
party_lost_place = Your place has moved to another device. If that was not you, tell the host.
party_log_in_again = Log in again
party_host_advice = Open the host link that you saved, or log in if you have an account. An admin of this site can also hand the party to you.
party_are_you_host = Are you the host?
party_log_in_to_host = Log in to host
party_host_as = Host it as { $name }
# A place here is a player’s seat in the party, with their name and points.
party_place_code = Your place code
party_place_code_hint = Ask the host for it, to get your name and points back.
party_take_place = Take my place
party_played_before = Played here before?
party_back_to_code = Back to party { $code }
party_take_place_about = The host has sent you your place, with its name and its points. It moves to this device.
party_take_over_about = This link makes you the party’s host, with all its results. Keep the link, because it works again.
party_take_over = Host this party
party_teach_about = You are invited to teach this class too. If you have an account, log in before you accept, so that you can open the class anywhere.
party_teach = Teach this class
party_teach_heading = A class to share
party_no_card_hint = No card? Your teacher can tell you the class code.
party_type_class_code = Type a class code
party_sign_in = Sign in
party_card_code = The code on your card
party_sign_out = Sign out
# Asked on a device that a pupil has left signed in.
party_are_you = Are you { $name }?
party_it_is_me = Yes, that’s me
party_it_is_not_me = No, sign them out
party_signed_in_here = Signed in on this device
party_applied = Your teacher has been asked to let you in. This page will notice.
party_turned_away = You were not let in. Please talk to your teacher.
# A button that takes back a request to join.
party_withdraw = Never mind
party_name_hint = Only your teacher sees it.
party_ask_to_join = Ask to join
party_no_card = I have no card
party_round_starting = The round is starting!
party_my_results = My results
party_lobby = Lobby
party_news_invite = Send your friends the link, then start.
party_news_here = { $players ->
    [one] { $players } of you is here. Start when you are ready.
   *[other] { $players } of you are here. Start when you are ready.
}
party_news_signed_in = You are signed in. A lesson will start here by itself.
party_news_joined = You’re in! Keep this page open.
party_news_missed = This round started without you. You play in the next one.
# The result is a score, or a word such as “Won”.
party_news_result = Your result: { $result }. Waiting for the others…
party_news_still_in = You are still in! Your next match starts by itself.
party_news_waiting = Waiting for the round to end…
party_news_finish = { $points ->
    [one] You finish number { $rank } with { $points } point.
   *[other] You finish number { $rank } with { $points } points.
}
party_news_won = { $points ->
    [one] You win, with { $points } point!
   *[other] You win, with { $points } points!
}
party_news_finish_no_points = You finish on 0 points.
party_news_gain = +{ $points } for that round!
party_news_no_result = You had no result in that round.
party_news_standing = { $points ->
    [one] You are number { $rank } with { $points } point.
   *[other] You are number { $rank } with { $points } points.
}
party_news_no_points = You are on 0 points.
party_questions_aim = Read the question, and go for the right answer. A wrong one costs points.
party_knockout = Knockout
# A circle is a match between three or more players.
party_in_circles = In circles
party_first_to = { $wins ->
    [one] First to { $wins } win
   *[other] First to { $wins } wins
}
party_double_points = Double points
# This and the next four name the built-in sets of questions. Sums are additions and subtractions.
party_set_sums = Sums up to { $most }
# Number bonds are the pairs of numbers that add up to the whole.
party_set_bonds = Number bonds to { $whole }
party_set_table = The { $table } times table
party_set_first_tables = Times tables: 2, 5 and 10
party_set_all_tables = Times tables: all up to 12
# Where a player came in a circle.
party_mark_place = Number { $place }
# This and the next two are a player’s result in a match.
party_mark_won = Won
party_mark_lost = Lost
party_mark_drew = Drew
party_paused = Paused
party_starts_in = Starts in { $seconds }
# The time is like 1:30.
party_time_left = { $time } left
party_no_rounds = No rounds are lined up
# It is shown when the last round is over.
party_all_done = That’s the party!
party_round = Round
party_round_of = Round { $number } of { $rounds }
party_next_round_of = Next: round { $number } of { $rounds }
party_after_rounds = { $count ->
    [one] After { $count } round
   *[other] After { $count } rounds
}
# Each is a number of players.
party_progress_offline = { $playing } playing, { $finished } finished, { $offline } offline
party_progress = { $playing } playing, { $finished } finished
party_collecting = Time! Collecting the scores…
party_waiting_for_host = Waiting for the host…
party_nobody_scored = Nobody scored in round { $round }.
party_round_won = { $name } won round { $round }!
party_round_tied = { $count ->
    [one] { $count } player tied for first in round { $round }.
   *[other] { $count } players tied for first in round { $round }.
}
party_how_to_play = How to play
# The aim is a whole sentence.
party_game_aim = { $game }: { $aim }
party_time_left_in = { $time } left in round { $number }
party_round_paused = Round { $number } is paused
party_round_over = Round { $number } is over
party_get_ready_for = Get ready for round { $number }
party_outdated = Recess has been updated
party_outdated_round = Reload the page to play this round.
party_hurry = The round’s clock is still running.
party_checking_score = Checking your score…
party_score_in = Your score of { $score } is in. Back to the party in a moment…
party_score_retrying = We cannot reach the server. We will keep trying.
party_score_kept = The score that the party already has for you is the one that counts.
party_score_late = This did not reach the party in time. What you had played before counts.
# The reason is a whole sentence.
party_not_counted = Not counted. { $reason }
party_get_ready = Get ready!
party_host_paused = The host has paused the party
party_clocks_stopped = All the clocks have stopped, and nothing is lost.
party_carry_on = Carry on
party_watching = You are watching
party_race_heading = The race
party_racing = { $others ->
    [one] { $others } is racing.
   *[other] { $others } are racing.
}
party_race = Race
# It ends a list of players or of tables.
party_more = and { $count } more
# It follows the player’s place in the race, as in “2 of 8”. There is very little room.
party_of_racers = of { $racers }
# The player’s position in the race.
party_your_place = Your place
# A screen reader says this, and then a rival’s name and score.
party_ahead = Ahead of you:
party_behind = Behind you:
# A table is one of the matches in a round.
party_tables_heading = The tables
party_still_playing = Still playing
party_tables = Tables
party_watch = Watch
# A screen reader says one of these four after a player’s name. The number is of lives, thumbs or hands.
party_seat_choosing = Choosing, with { $tokens } left
party_seat_ready = Ready, with { $tokens } left
party_seat_won = Won, with { $tokens } left
party_seat_out = Out, with { $tokens } left
party_set_wins = Wins in this set
party_champion = Champion
party_final = Final
party_semi_finals = Semi-finals
party_quarter_finals = Quarter-finals
# The stage of a knockout at which 16 or more players are left.
party_last_players = Last { $players }
# A free pass to the next stage of a knockout.
party_bye = Bye
# The chart of who meets whom in a knockout.
party_bracket = Bracket
# A screen reader says this after the name of a player who has been knocked out.
party_is_out = is out
party_headcount = { $here ->
    [one] { $here } of { $on_roster } is here
   *[other] { $here } of { $on_roster } are here
}
party_waiting_for_first = Waiting for the first player…
party_top_five = Top five
party_standings = Standings
party_leaders = The leaders, and you
party_more_tied = and { $hidden } more with the same points
# This and the next four are tags beside a player’s name.
party_status_playing = Playing
party_status_finished = Finished
party_status_offline = Offline
party_status_absent = Not here yet
party_status_removed = Removed
party_players = Players
# A player’s score in the last round, and the party points that it earned.
party_scored = Scored { $score } · +{ $points }
# A screen reader says this after the number.
party_points_unit = { $points ->
    [one] point
   *[other] points
}
party_others_in_top = Others in the top five: { $tied }
party_players_in_all = { $count ->
    [one] { $count } player in all
   *[other] { $count } players in all
}
party_picture = A picture to share
party_points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
party_podium = Podium
party_teams = Teams
party_team_red = Red Rockets
party_team_blue = Blue Comets
party_team_green = Green Dragons
party_team_yellow = Yellow Bees
party_team_purple = Purple Wizards
party_team_pink = Pink Flamingos
party_team = Team
party_award_comeback = Best comeback
party_award_comeback_for = Climbed the most places
party_award_spark = Bright spark
party_award_spark_for = Had one dazzling round
party_award_finish = Strong finish
party_award_finish_for = Saved their best for the end
party_award_steady = Steady hand
party_award_steady_for = Kept going in every round
party_award_other = Well played
party_awards = Awards
party_picture_failed = The picture could not be made. Check your connection, then try again.
party_picture_share = Share
party_picture_alt = The podium and the awards
party_picture_save = Save the picture
party_picture_heading = What a party!
party_no_results = Results will be here after the first round.
party_results_over_time = Results over time
party_column_game = Game
party_column_result = Result
party_column_points = Points
party_speed_chart = { $game }: keystrokes per hour
# KPH is short for keystrokes per hour.
party_kph = { $kph } KPH
# The share is like 98.5%.
party_accurate = { $share } accurate
party_kph_accurate = { $kph } KPH, { $share } accurate
homework_due = Due on { $day }
homework_goal = Goal: { $goal }
homework_attempts_allowed = Attempts allowed: { $attempts }
homework_done_late = Done late
homework_done = Done
homework_overdue = Overdue
homework_not_started = Not started
homework_short_of_goal = Goal not reached yet
homework_started = Started
homework_yours = Your work
homework_none = You have no work to do at the moment.
homework_best = Your best: { $best }
homework_right = { $right } of { $asked } right
homework_attempts_used = Attempts used: { $attempts }
homework_earlier = Earlier work
homework_outdated = Reload the page to play this.
homework_hurry = You can carry on with this attempt later.
homework_back = Back to your work
homework_score_in = Your teacher has your score of { $score }.
homework_score_retrying = We cannot reach the server. Keep this page open, and we will keep trying.
homework_score_kept = This attempt was finished somewhere else, and that score counts.
homework_goal_reached = You reached the goal of { $goal }!
homework_goal_missed = The goal is { $goal }, so you are not there yet.
