### Playing in an online room, and playing hand games on one device.

room_title = Room
room_offline = Offline
room_new_game = This game is new
room_new_game_detail = Reload the page to get it.
room_banned = You cannot play here
room_banned_detail = An admin of this site has banned this player.
room_logged_out = You are logged out
room_seat_lost = A guest cannot log back in, so this seat is lost.
room_seat_kept = Log in to get your seat back.
room_closed = This room has closed
room_closed_detail = Its players have left, or nobody played here for a day.
room_missing = There is no room with that code
room_missing_detail = Check the code, or ask your friend for a new link. A room closes when its players have left.
room_type_code = Type a code
room_missing_title = No such room
# A noun: the label of the link that invites a friend.
room_invite_link = Invite link
room_copy_link = Copy link
room_invite_pitch = Play { $game_name } with me!
room_scan = Scan it with a phone’s camera
# The room's code is shown under this.
room_tell_code = Or tell them the code
room_resign_title = Give up this match?
room_resign_warning = If you resign, the other player wins this match.
room_keep_playing = Keep playing
# To give up a match.
room_resign = Resign
room_resign_circle_warning = If you resign, the others play on and you watch.
room_with_code = Room { $code }
room_pause_all = Pause for everyone
room_lobby = Lobby
# This and the next three stand under a player's name, where space is tight.
room_player_left = Left the room
room_player_away = Away
room_player_locked_in = Locked in
room_player_thinking = Thinking…
room_change_name = Change your name
# On a player's name plate, where space is tight. The number is the count, drawn large.
room_plate_wins = { $count ->
    [one] { $number } win
   *[other] { $number } wins
}
# The number is a player's wins so far, out of those needed to take the set.
room_plate_set_wins = { $first_to ->
    [one] { $number } of { $first_to } win
   *[other] { $number } of { $first_to } wins
}
room_wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
room_seconds_left = { $seconds ->
    [one] { $seconds } second left
   *[other] { $seconds } seconds left
}
room_find_another = Find someone else
room_play_game = Play { $game }
# A button that asks to play the same game again.
room_rematch = Rematch
room_next_match = Next match
room_ask_to_play = Ask to play
room_switch_game = Switch game
room_back_to_menu = Back to menu
room_what_next = What next?
# The first player to win so many matches takes the set. The seconds count down.
room_set_countdown = First to { $first_to } wins. Next match in { $seconds }…
room_opponent_left = { $opponent } has left the room.
room_wants_rematch = { $opponent } wants a rematch!
room_wants_game = { $opponent } wants to play { $game }!
room_asked_for_game = Asked for { $game }. Waiting for them…
room_asked_for_rematch = Asked for a rematch. Waiting for them…
room_opponent_went_away = { $opponent } has gone away.
room_game = Game
# This and the next three are shown in the title of a hidden tab.
room_alert_arrived = { $opponent } is here!
room_alert_turn = Your turn!
room_alert_over = The match is over
room_alert_rematch = { $opponent } wants to play again
room_nobody_waiting = Nobody else is waiting yet
room_nobody_waiting_detail = Stay here and you will play the next person who asks for { $game } with the same options. Or play a bot, or invite a friend.
room_invite_friend = Invite a friend to { $game }
room_invite_friend_detail = The match starts as soon as they join.
room_close = Close this room
room_reconnecting = Reconnecting…
room_waiting = Waiting for a player…
room_play_bot = Play a bot instead
room_waiting_title = Waiting for a player
room_reaction_hello = Hello!
room_reaction_nice = Nice one!
room_reaction_wow = Wow!
room_reaction_oops = Oops!
room_reaction_thinking = Hmm…
room_reaction_good_game = Good game!
room_send_reaction = Send a reaction
# A screen reader says this, or the next, just before the words of a reaction.
room_speaker = { $is_you ->
    [yes] You say
   *[no] { $name } says
}
room_speaker_watching = Someone watching says
room_code_empty = Type the code from your friend’s screen.
room_code_unknown = There is no room with that code, and no party. Check every letter.
room_join_anyway = Join anyway
# A button: to watch a match.
room_watch = Watch
room_join = Join
room_got_code = Got a code?
room_alert_ready = The other player is ready!
room_called_back = The other player is waiting for you in room { $code }.
room_uncounted_few_moved = Unranked: too few of you had moved.
room_uncounted_two_share = Unranked: two of you share a browser.
room_uncounted_not_moved = Unranked: you had not both moved.
room_uncounted_shared = Unranked: you share a browser.
# Ten matches a day.
room_uncounted_daily_limit = Unranked: ten a day at most.
room_uncounted_bot = Matches with a bot stay off the leaderboards.
room_uncounted = Not counted on the leaderboards.
room_rating_change = Your rating: { $before } → { $after }
room_leaderboard_place = Number { $place } on the leaderboard.
room_win_added = +1 win!
room_back_to_party = Back to the party
room_join_game = Join game
room_invites_you = { $name } invites you to play { $game }
room_just_watch = Just watch
room_how_to_play = How to play
room_join_title = Join { $game }
room_play_instead = Play instead
room_watching_detail = The match will show here as soon as a second player joins.
room_watching_title = Watching
room_watching_heading = You are watching
# The players are a list of two names.
room_full_detail = { $players } are playing { $game }. For three or more, start a circle from its menu.
room_start_own = Start your own
room_full_title = Room full
room_full = This room is full
room_see_result = See the result
room_over_detail = Ask your friend for a new link, or start a match yourself.
room_over_title = Match over
room_over = This match is over
room_clock_terms = { $seconds ->
    [one] You have { $seconds } second for each round.
   *[other] You have { $seconds } seconds for each round.
}
room_set_terms = { $count ->
    [one] The first to win { $count } match takes the set.
   *[other] The first to win { $count } matches takes the set.
}
# The reason is a whole sentence.
room_move_refused = Your move did not count. { $reason }
room_back_to_party_soon = Back to the party in a moment…
# The score between two players, for a screen reader. Each is a name, or "You".
room_tally = { $draws ->
    [0] { $first } { $first_wins }, { $second } { $second_wins }
   *[other] { $first } { $first_wins }, { $second } { $second_wins }, { $draws } drawn
}
# How many matches ended in a draw.
room_draws = { $draws } drawn
room_you_watch = You are watching.
room_sending_move = Sending your move…
# The player has chosen a move, and waits for their one opponent.
room_locked_in = Locked in. Waiting for them…
room_waiting_for = Waiting for { $opponent }…
room_reconnecting_safe = Reconnecting… Your place is safe.
room_reconnecting_on_clock = Reconnecting… The clock may still be running.
# In this and the next two, the time is a clock that counts down, such as 0:42.
room_away_must_move = { $opponent } is away. You still have to move within { $time }
room_away_win_on_time = { $opponent } is away. If they do not move, you win in { $time }
room_away_claim_later = { $opponent } is away. Claim the win in { $time }
room_someone_gone = Someone has gone.
room_play_on = Play on without them
room_opponent_gone = { $opponent } has gone.
room_claim = Claim the win
device_moved_on = This match has moved on in another tab. Here it is now.
device_drop_title = Drop this match?
device_restart_warning = A new one starts in its place.
device_restart = Start again
device_i_am = I am { $name }
# Players pass one device between them.
device_all_look = All look! Then pass to { $name }.
device_only_one_looks = Only { $name } may look.
device_bots_thinking = The bots are thinking…
device_both_look = Both look! Then pass to { $name }.
device_look_away = { $name }, look away.
device_thinking = { $name } is thinking…
device_pass_to = Pass to { $name }
device_moves_hidden = The moves so far are locked in and hidden. Everyone else, look away!
device_move_hidden = { $name }’s move is locked in and hidden. { $name }, look away!
device_watch_replay = Watch the replay
# A noun: a short caption under an icon.
device_replay = Replay
# The match does not count on the leaderboards.
device_unranked = Unranked
# "It" is the unfinished match.
device_afresh_drops_match = Starting afresh drops it.
device_afresh_drops_wins = Starting afresh drops the match and the wins.
device_wins_with_bot = You have { $first ->
    [one] { $first } win
   *[other] { $first } wins
}, and { $bot } has { $second ->
    [one] { $second } win
   *[other] { $second } wins
}.
device_wins_of_pair = Player 1 has { $first ->
    [one] { $first } win
   *[other] { $first } wins
}, and Player 2 has { $second ->
    [one] { $second } win
   *[other] { $second } wins
}.
# House rules are options that differ from the usual game. A list of them follows.
device_house_rules = You were playing on house rules.
device_unfinished = Your last match is not finished
device_keep_wins = Keep counting your wins?
device_carry_on = Carry on
device_start_afresh = Start afresh
device_drop_warning = Nobody wins it. The wins from earlier matches stay.
device_drop_no = Keep it
device_drop_yes = Drop it
# A button that shows the rest of the unfinished matches.
device_more_matches = { $count } more
device_matches = Your matches on this device
device_pass_and_play = Pass and play
device_against_bot = Against a bot, on this device
device_circle = A circle on this device
device_drop = Drop this match
