bout_targets_count_puzzles = Las metas cuentan los acertijos que resuelves.
bout_targets_count_wins = { $rule } Gana todas las partidas que puedas antes de perder dos. Un empate cuenta como derrota.
bout_thinking = { $name } está pensando…
bout_see_result = Ver tu resultado
bout_next_puzzle = Siguiente acertijo
bout_next_match = Siguiente partida
bout_puzzle_of = Acertijo { $number } de { $total }
bout_wins_and_tries = Victorias: { $wins }. Intentos restantes: { $tries }.
bout_correction = La jugada { $number } debía ser: { $name }.
bout_solved = ¡Resuelto!
bout_not_this_time = Esta vez no.
bout_win_with_this_move = Gana con esta jugada.
bout_match_won = ¡Ganas esta partida!
bout_match_drawn = Un empate gasta uno de tus intentos.
bout_match_lost = Pierdes esta partida.
bout_boast_solved = Resolví al primer intento el acertijo de Palillos de hoy: ganar en { $moves }. ¿Puedes tú?
bout_boast_missed = El acertijo de Palillos de hoy es ganar en { $moves }, y no me salió. ¿Puedes resolverlo?
bout_unsolved_title = Esta vez no
bout_puzzles_solved = Acertijos resueltos: { $score }
bout_matches_won = Partidas ganadas: { $score }
bout_back_to_menu = Volver al menú
bout_win_in = { $moves ->
    [one] Gana en { $moves } jugada.
   *[other] Gana en { $moves } jugadas.
}
