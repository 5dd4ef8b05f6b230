### Why the server refuses something in a room, a run or a leaderboard.

# The word "wins" is an id, and stays in English.
error_only_wins_preset = The only preset here is wins.
error_no_leaderboard = There is no leaderboard for that game.
error_presets_are = The presets here are: { $ids }.
error_questions_outside_class = Only a class's runs can have questions.
error_stage_needs_inputs = A stage counts only with the inputs that played it.
error_level_id = A level's id is 1 to { $most } letters, digits and hyphens.
error_figures_too_large = A run's figures can be { $most } bytes at most.
error_no_avatar = There is no such avatar.
error_avatar_locked = { $stars ->
    [one] That avatar takes { $stars } star.
   *[other] That avatar takes { $stars } stars.
}
error_certificate_test_only = Only a Ten-Key Test of 1, 3 or 5 minutes can have a certificate.
error_test_not_over = That test is not over yet.
error_no_match_yet = No match has started here yet.
error_no_room = There is no room with that code. Check it, or ask for a new link.
error_too_few_players = There are not enough players yet. Wait for a friend, or add a bot.
error_host_picks_next = In a party, the host picks what comes next.
error_finish_match_first = Finish this match first.
error_other_player_count = That game is for a different number of players.
error_move_for_other_round = That move was for another round.
error_claim_too_soon = You can claim the win once your opponent has been gone for two minutes.
error_room_players_only = Only the players in this room can do that.
error_other_match = That is not the match being played here.
# A circle is a room for three or more players.
error_circle_opener_only = Only the player who opened this circle can do that.
# Both arguments are names of games.
error_wrong_game = That room is playing { $game }, not { $expected }.
error_room_match_over = The match in that room is over. Ask your friend for a new code.
# Words between backticks are ids, and stay in English.
error_unknown_bot = The bots are `easy`, `medium` and `perfect`.
error_perfect_bot_in_circle = The perfect bot plays only one against one. Pick the easy or the medium bot.
error_match_just_started = A match has just started in that room.
error_room_full = That room is full, but you can watch.
# Words between backticks are ids, and stay in English.
error_unknown_opponent = The opponent can be `friend`, `anyone`, `easy`, `medium` or `perfect`.
error_game_for_one = That game is for one player.
error_own_code_for_friend = A code of your own is for playing a friend.
error_round_clock = The round clock can be { $least } to { $most } seconds.
error_strangers_in_twos = Strangers are paired in twos. For a circle, send your friends its link.
# $name is the name of a game.
error_seat_count = { $name } takes { $least } to { $most } players.
# A set is a series of matches.
error_solo_has_no_sets = A game for one has no sets.
error_set_length = A set can be won with { $least } to { $most } wins.
# $index is the position of the first input that the server lacks.
error_inputs_missing = Some inputs are missing. Send them from { $index }.
# A run is one play of a real-time game.
error_run_finished = That run is finished.
error_run_expired = That run was sent too late, and has expired.
error_inputs_contradict = Those inputs contradict the ones stored for that run. It may be open somewhere else.
error_run_too_soon = That run came sooner than it could have been played.
error_rating_has_no_periods = A rating has no periods.
error_no_daily = That game has no daily challenge.
error_too_many_runs = { $most ->
    [one] Send { $most } run at most at a time.
   *[other] Send { $most } runs at most at a time.
}
error_replay_waits = That replay waits until its round, or its day, is over.
error_replay_of_class = That replay belongs to a class. Only its pupils and teachers can watch it.
error_no_replay = There is no finished match or run with that id.
error_no_finished_match = There is no finished match with that id.
error_review_needs_two = Only a match for two has a review.
error_no_game = There is no such game.
error_habits_need_sealed_moves = Only a game of sealed moves has habits to read.
error_habits_wait = Your habits can wait until your other match of this game is over.
error_friends_only = This site is for playing friends only.
error_bot_needs_code = A bot plays by room code, not whoever is waiting for a person.
error_room_of_class = That room belongs to a class. Only its pupils and teachers can watch it.
error_code_taken = Another room is using that code. Pick a different one.
error_too_many_rooms = You have too many games open. Finish or close one from the lobby first.
error_only_watching = You are watching. Connect with a login to play.
error_unknown_message = This server does not know that message.
error_place_lost = This place in the party is no longer yours.
error_run_of_another = That run is another player's.
error_questions_outside_work = Only a class's rounds and assignments can have questions.
error_run_finished_otherwise = That run was finished with other inputs.
error_no_run = There is no run with that id.
# The site's host is whoever runs the server. $option is an id.
error_host_option = Those options do not fit this game: only the site's host can set `{ $option }`.
