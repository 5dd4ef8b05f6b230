### Why a game cannot start, or a move cannot be made.

refusal_unknown_game = There is no such game here.
refusal_unknown_version = This needs version { $version } of the rules, which this release does not have.
# $players is a number of players.
refusal_seats = This game cannot be played by { $players }.
# A preset is a way to play, such as Easy or a stage.
refusal_unknown_preset = This game has no such preset.
# A run is one go at a game for one player.
refusal_not_in_rooms = This game is played as a run, not in a room.
refusal_not_in_runs = This game is played in a room, not as a run.
refusal_over = This match is over.
refusal_already_sealed = You have already locked in a move for this round.
refusal_out_of_turn = It is not your turn.
refusal_illegal = The rules do not allow that move.
refusal_no_such_seat = This match has no such seat.
refusal_out = You are out of this match.
refusal_target_out = That player is out of this match. Pick someone who is still in.
# $detail is a technical note, which may be in English.
refusal_options = Those options do not fit this game: { $detail }.
# An object is a JSON object.
refusal_options_not_object = Those options do not fit this game: expected an object.
refusal_room_code = A room code is 3 to 32 letters (A to Z), digits or hyphens.

## Technical notes on a value in JSON. Each follows a colon, so it has no capital or full stop.

refusal_detail_seats = a table has 8 seats at most
refusal_detail_place = a place is from 1 to the number of seats, which is 8 at most
refusal_detail_seat = a seat is from 0 to 7
refusal_detail_key = not a key of the numpad
refusal_detail_chopsticks_move = a move is one tap, self-tap or split
refusal_detail_snark_move = a move is a square or a piece of kit
refusal_detail_item = “{ $line }” is not an item
refusal_detail_stage_options = a stage has its own swamps, so the size, Snarks and items must be the defaults
refusal_detail_stage = there is no such stage
