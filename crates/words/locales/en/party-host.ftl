### The host’s console and controls in a party.

host_applicants = Asking to join
host_new_pupil = A new pupil
host_which_pupil = Which pupil is it?
host_asks_to_join = “{ $name }” asks to join.
# Which pupil on the class list this person is.
host_their_place = Their place
host_let_in = Let them in
host_turn_away = Turn away
host_controls = Host controls
host_invite = Invite
host_start_round = Start round { $round }
host_end_round_warning = Games in play are scored as they stand. An unfinished match is a draw.
host_pause = Pause
host_end_round = End round now
host_end_round_ask = End this round now?
host_finish_now = Finish now
host_wait_for_me = Wait for me
host_new_meeting_warning = The code, the players and the line-up stay, and you begin again from round 1 with no points. Everyone’s results are kept under Results.
host_play_after_all = Play round { $round } after all
host_new_meeting = Start a new meeting
host_new_meeting_ask = Start a new meeting?
host_add_some = Add some under Line-up.
host_not_yet = Not yet
# A button that makes the teams at random.
host_teams_by_lot = Draw by lot
host_teams_balanced = Balance by past results
host_no_teams = Play without teams
host_teams_hint = A team scores the average of its players in each round, so a small team is no worse off.
host_team_count = Number of teams
# A meeting is one sitting of a party, such as a lesson or a games night.
host_meeting = Meeting { $meeting }
host_class = Class
host_party_link = Party link
host_copy_link = Copy link
host_come_to_party = Come to my party!
host_door_locked = The door is locked.
host_how_to_join = How to join
# It stands above a QR code.
host_scan_or_go = Scan, or go to { $address }
# A screen reader says this, and then the party’s code.
host_code_is = The code is
# The list of rounds that the party will play.
host_line_up = Line-up
host_round_started = Started
host_saving = Saving…
host_move_up = Move up
host_rounds = Rounds
# It labels a round’s time limit.
host_at_most = At most
host_format_circles = Circles of up to { $seats }
host_format_pairs = Pairs
host_format_knockout = A knockout
# It labels the choice between pairs, circles and a knockout.
host_format = Played in
host_no_games = This server offers no games.
host_level = Level
# The usual time limit.
host_usual_limit = The usual
host_add_round_heading = Add a round
host_game = Game
host_time_limit = Time limit
host_double_points = Double points, for a final
host_add_round = Add this round
host_copy_line_up_hint = Its rounds take the place of those here that have not started.
host_copy_line_up = Copy another line-up
host_no_questions = None: the usual game
host_questions = Questions
host_remove_ask = Remove this player?
host_remove_warning = Their results are kept, and you can let them back in. If they are in a match now, they drop out of it.
host_remove_no = Keep them
host_remove_yes = Remove them
host_nobody_yet = Nobody has joined yet.
host_roster_hint = Pick someone to rename or remove them, see their results, or move their place to a new device.
host_nickname = Nickname
host_rename = Rename
host_make_place_link = Make their link and code
host_place_code_hint = They type this under “Played here before?”
host_show_qr = Show it as a QR code
host_their_link = Their link
host_place_link_about = This moves their name and points to another device. It works once, for whoever uses it first, so keep it off the big screen if you can.
host_let_back_in = Let them back in
host_remove = Remove from the party
host_move_device = Move to a new device
host_all_players = All players
host_lock = Lock the door
host_lock_hint = Nobody new can join.
host_generated_names = Generated names only
host_generated_names_hint = Whoever joins from now on is given a name.
host_top_five = Show only the top five
host_top_five_hint = Each player still sees their own place.
# The next round waits until the host starts it.
host_hold = Hold between rounds
host_hold_hint = Without this, each round starts 15 seconds after the last.
host_settings = Settings
host_play_myself = Play in this party myself
host_sign_up_hint = To host this party from anywhere with a password, { $link }.
# The link in the sentence above.
host_sign_up_link = make an account
host_delete_for_good = Delete it for good
host_delete_warning = Its code stops working, and every nickname, result and replay in it is deleted. This cannot be undone.
host_delete = Delete this party
host_use_time_zone = Use this device’s time zone
host_time_zone = Results are dated in this time zone: { $zone }.
host_link_save = Save my host link
host_link_why_class = Only this browser can open this class.
host_link_why_party = Only this browser can open this party and its results.
host_link_reminder = Keep this party
host_link_title = Your host link
host_link_another = Make another link
host_link_replace_hint = Has someone else seen a link? Make a new one, and stop all the others.
host_link_replace = Replace my old links
host_link_make = Make my host link
host_link_about = This link gets your party back on any device, however long you are away. Whoever opens it becomes the host, so keep it to yourself.
host_link_save_file = Save it as a file
# The first line of the saved file. The link comes under it.
host_link_file = Open this link to host Recess party { $code }. Keep it to yourself.
host_link_show = Show it on this screen
host_link_label = Host link
host_link_once = We cannot show this link again, but you can make another under Settings.
host_results = Results
host_history_csv = Every meeting (CSV)
host_standings_csv = Meeting { $meeting } standings (CSV)
host_standings_csv_hint = A row for each player: rank, points, and each round’s result.
host_history_csv_hint = A row for each result, with keystrokes per hour and accuracy.
host_one_player_hint = For one player’s results over time, pick them under Players.
host_earlier_meetings = Earlier meetings
