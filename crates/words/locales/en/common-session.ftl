### Who is logged in, and the pages that every visit may need: joining, a game’s menu, its rules and its tutorial.

# A link back to the lobby.
page_all_games = All games
join_heading = Join a friend, a party or your class
join_title = Join a friend
page_how_to_play = How to play
page_tutorial = Tutorial
page_leaderboard = Leaderboard
page_rules_title = How to play { $game }
# A button that opens the tutorial.
page_learn_by_playing = Learn by playing
page_back_to_room = Back to your room
# A circle is a game for three or more players.
page_play_in_circle = Play in a circle
page_you_are_ready = You are ready!
page_back_to_menu = Back to menu
page_tutorial_finished = Tutorial finished
session_sign_up = Sign up
session_my_profile = My profile
session_settings = Settings
session_switch_player = Play as someone else in this tab
session_log_out = Log out
session_why_sign_up = You never have to sign up. An account keeps your name and wins on any device.
session_not_you_hint = “Not you?” logs everyone out of this browser.
session_not_you_title = Log everyone out of this browser
# A small button beside the player’s name.
session_not_you = Not you?
session_keep_things = Keep my things
session_stay = Stay logged in
session_new_guest = Play as a new guest
session_play_as = Play as { $name }
session_guests_here = Guests in this browser: { $names }
session_guest_loses = A guest cannot log back in, so they lose their name, wins, stars and place in a party, and cannot withdraw a certificate. Signing up first keeps them.
session_visitor_loses = Someone has played here with no login. Their scores, stars and saved games will be erased from this device.
session_log_all_out = Log everyone out
session_hosting_unknown = We cannot reach the server to see whether a guest here hosts a party. If one does, only its host link will open it again.
session_guest_hosts = A guest here hosts the parties below. Open each one and press “Save my host link” first, or only an admin can give it back.
session_party = Party { $code }
session_ended_error = Your login has ended.
session_needs_cookie = Recess needs a cookie to remember your seat. Allow cookies for this site.
session_still_logged_in = { $name } is still logged in here. “Not you?” logs everyone out.
session_nobody_logged_in = Nobody is logged in here now.
session_ended_title = Your login has ended
session_guest_ended = This browser is no longer logged in as { $name }. Its cookies may have been cleared, and a guest cannot log back in.
session_account_ended = This browser is no longer logged in as { $name }. That happens when the password is changed, or after “Log out everywhere”. Log in to carry on with your games and scores.
session_play_as_guest = Play as a guest
session_banned_title = This player is banned
session_banned = An admin of this site has banned { $name } from playing online. You can still download or delete your data in Settings.
session_log_in_as_other = Log in as someone else
session_guest_replaced = Your guest login has ended, so you will play as someone new.
session_password_needed = Type your password to change your name.
session_name_question = What should other players call you?
session_name_hint = { $most ->
    [one] Up to { $most } character. A nickname is best.
   *[other] Up to { $most } characters. A nickname is best.
}
session_your_password = Your password
session_why_password = You log in with your name, so only you can change it.
session_new_player_question = Are you a new player?
# $old is the name of the guest who was here, and $new is the name that was just typed.
session_new_player_choice = { $old } has been playing here. If you are someone else, you start afresh as { $new }, and { $old } keeps their wins and scores.
session_i_am_new = Yes, I am new
session_just_rename = No, change my name
# How many results of one game someone left on this device.
session_left_results = { $count ->
    [one] { $count } result
   *[other] { $count } results
}
session_left_stars = Stars. They stay on this device.
session_left_save = A saved game. It takes the place of yours.
# A button that claims the scores or the saved game beside it.
session_mine = Mine
# The name of a table of things that someone left on this device, and then its columns.
session_left_here = Left here
session_left_game = Game
session_left_whose = Whose?
session_left_advice = Take only what is yours. The rest stays here for its owner.
session_not_mine = These are not mine
session_left_offer = Someone left scores or games on this device. Are they yours?
session_see_them = See them
session_left_title = Whose are these?
