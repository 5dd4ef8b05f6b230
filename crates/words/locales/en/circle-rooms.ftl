### An online room for three or more, which is called a circle.

gathering_only_for_two = The perfect bot, reviews and ratings are only for matches of two.
gathering_join = Join the circle
gathering_invites_you = { $name } invites you to a circle of { $game }
gathering_alone = Send your friends the link, or add a bot.
gathering_start_hint = Start when everyone is here. Latecomers join the next match.
gathering_joined = You’re in! { $name } starts the match.
gathering_start = Start the match
gathering_leave_circle = Leave this circle
gathering_heading = A circle of { $game }
gathering_title = Gathering a circle
gathering_teach_me = Teach me
gathering_seats_taken = { $max_seats ->
    [one] { $taken } of { $max_seats } seat is taken.
   *[other] { $taken } of { $max_seats } seats are taken.
}
gathering_rename_hint = Press the pencil, so that your friends know you.
gathering_free_seat = Free this seat
gathering_players = Players
gathering_add_easy_bot = Add an easy bot
gathering_add_medium_bot = Add a medium bot
# A player's wins, out of those needed to take the set.
gathering_set_wins = { $wins } of { $first_to }
gathering_all_left = Everyone else has left. Invite someone, or add a bot.
gathering_ready = { $ready ->
    [one] { $ready } player is ready to play again.
   *[other] { $ready } players are ready to play again.
}
gathering_newcomer = { $name } plays in the next match too.
# It counts players, and is always two or more.
gathering_newcomers = { $count } more will play in the next match.
# A set is a series of matches.
gathering_new_set = New set
gathering_i_am_ready = I am ready
gathering_play_this = Play this game
gathering_leave = Leave
gathering_you_play_next = You play in the next match.
gathering_you_dropped_out = You ran out of time, or gave up.
gathering_you_are_out = You are out. Stay and cheer!
gathering_locked_in = Locked in. Waiting for the others…
gathering_watch_others = Watch the others play.
gathering_one_away = { $name } is away…
gathering_one_thinking = { $name } is thinking…
gathering_two_thinking = { $first } and { $second } are thinking…
gathering_many_thinking = { $count ->
    [one] { $count } player is thinking…
   *[other] { $count } players are thinking…
}
# How many people are watching the match.
gathering_watchers = { $count } watching
# A short tag on a player who has left the room.
gathering_player_left = Left
gathering_player_dropped_out = Dropped out
gathering_wins_in_set = Wins in this set: { $count }
gathering_skip_to_end = Skip to the end
gathering_give_up_seat = Give up my seat
gathering_join_next = Join the next match
gathering_full = This circle is full. Start your own
