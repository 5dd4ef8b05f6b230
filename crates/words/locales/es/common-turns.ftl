menu_music = Música
menu_ratings = Destreza
menu_best_run_method = La mejor partida de cada jugador, verificada por el servidor.
menu_play_friend = Con un amigo
menu_play_circle = En círculo de hasta { $seats }
menu_play_bot = Contra un bot
menu_play_anyone = Con cualquiera
menu_pass_and_play = Pasa y juega
menu_unranked_offline = No hay conexión con el servidor, así que esta partida no cuenta para el ranking.
menu_options = Opciones
menu_clock = Tiempo por ronda
menu_clock_rule_circle = Quien no juega a tiempo queda fuera. Auto son 30 segundos con amigos.
menu_clock_rule_auto = Sin reloj con un amigo, y 30 segundos con cualquier otra persona.
menu_clock_rule_timed = Quien no juega a tiempo pierde. «Con cualquiera» busca a alguien que haya elegido lo mismo.
menu_own_code = Tu propio código de sala
menu_own_code_hint = Déjalo vacío y inventaremos uno.
menu_invite_with_options = Invitar con estas opciones
turn_match_over = Fin de la partida
turn_reset = Borrar
turn_lock_in = Confirmar
unnamed_player = Jugador { $number }
turn_table = Mesa
turn_controls = Controles
turn_round_announcement = Ronda { $round }. { $line }
turn_past_rounds = Rondas pasadas
turn_rounds = Rondas
turn_see_all_rounds = Ver las rondas
turn_no_rounds = No se jugó ninguna ronda.
turn_rounds_to_come = Aquí se anotará cada ronda.
turn_you_win_set = ¡Ganas la serie!
turn_wins_set = ¡{ $name } gana la serie!
turn_no_winner = Nadie gana
turn_first_place_shared = ¡Primer puesto compartido!
turn_draw = ¡Empate!
turn_everyone_else_out = Todos los demás están fuera.
turn_repetition = La misma posición salió tres veces.
turn_round_limit = Se llegó al límite de rondas.
turn_nobody_moved = Nadie jugó a tiempo.
turn_places = Puestos
quiz_right = Acierto
quiz_missed = Fallo
quiz_right_answers = Aciertos
quiz_right_of_asked = { $right } de { $asked }
tutorial_offer = ¿Primera vez?
tutorial_teach_me = Guíame
tutorial_no_thanks = No, gracias
review_title = Análisis
menu_clock_auto = Auto
menu_clock_seconds = { $seconds } s
menu_clock_minutes = { $minutes } min
turn_option_in_brief = { $option }: { $value }.
turn_wins = { $is_you ->
    [yes] ¡Ganaste!
   *[no] ¡Gana { $name }!
}
turn_resigned = { $is_you ->
    [yes] Te rendiste.
   *[no] { $name } se rindió.
}
turn_out_of_time = { $is_you ->
    [yes] Se te acabó el tiempo.
   *[no] A { $name } se le acabó el tiempo.
}
turn_stayed_away = { $is_you ->
    [yes] Estuviste ausente demasiado tiempo.
   *[no] { $name } estuvo ausente demasiado tiempo.
}
keypad_enter = enter
keypad_backspace = retroceso
