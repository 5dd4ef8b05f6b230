### What only the server says of a request that it cannot read, or a game that it cannot solve.

## Requests

refusal_json_too_deep = { $levels ->
    [one] JSON can nest { $levels } level deep at most.
   *[other] JSON can nest { $levels } levels deep at most.
}
# $detail is a technical note in English.
refusal_not_json = That is not valid JSON: { $detail }.
refusal_not_object = Send a JSON object.
# $detail is a technical note in English.
refusal_request_unfit = That request does not fit: { $detail }.

## Solving a game, which is working out its best moves

refusal_solve_not_for_two = Only a game for two can be solved.
refusal_solve_too_large = { $positions ->
    [one] This game has over { $positions } position, which is too many to solve.
   *[other] This game has over { $positions } positions, which is too many to solve.
}
refusal_solve_unsound = This game does not behave as a solvable one must.

## Games that only the tests play

game_test_duel = Test Duel
game_test_duel_blurb = Take one counter or two. The last one decides.
game_test_circle = Test Circle
game_test_circle_blurb = Pick a number. The lowest is out.
