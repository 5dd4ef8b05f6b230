refusal_json_too_deep = El JSON puede anidar { $levels } { $levels ->
    [one] nivel
   *[other] niveles
} como máximo.
refusal_not_json = No es un JSON válido: { $detail }.
refusal_not_object = Envía un objeto JSON.
refusal_request_unfit = Esa solicitud no es válida: { $detail }.
refusal_solve_not_for_two = Solo se puede resolver un juego para dos.
refusal_solve_too_large = Este juego tiene más de { $positions } { $positions ->
    [one] posición
   *[other] posiciones
}: demasiadas para resolverlo.
refusal_solve_unsound = Este juego no se comporta como uno que se pueda resolver.
game_test_duel = Duelo de prueba
game_test_duel_blurb = Toma una ficha o dos. La última decide.
game_test_circle = Círculo de prueba
game_test_circle_blurb = Elige un número. El más bajo queda fuera.
