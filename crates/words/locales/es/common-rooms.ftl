room_title = Sala
room_offline = Sin conexión
room_new_game = Este juego es nuevo
room_new_game_detail = Recarga la página para tenerlo.
room_banned = No puedes jugar aquí
room_banned_detail = Un admin de este sitio bloqueó a este jugador.
room_logged_out = Tu sesión se cerró
room_seat_lost = Un invitado no puede volver a entrar, así que este asiento se perdió.
room_seat_kept = Entra a tu cuenta para recuperar tu asiento.
room_closed = Esta sala se cerró
room_closed_detail = Sus jugadores se fueron, o nadie jugó aquí durante un día.
room_missing = No hay ninguna sala con ese código
room_missing_detail = Revisa el código o pide otro enlace. Una sala se cierra cuando se van sus jugadores.
room_type_code = Escribir un código
room_missing_title = La sala no existe
room_invite_link = Enlace de invitación
room_copy_link = Copiar enlace
room_invite_pitch = ¡Juega conmigo a { $game_name }!
room_scan = Escanéalo con la cámara de un teléfono
room_tell_code = O comparte el código
room_resign_title = ¿Abandonar esta partida?
room_resign_warning = Si te rindes, tu rival gana esta partida.
room_keep_playing = Seguir jugando
room_resign = Rendirse
room_resign_circle_warning = Si te rindes, los demás siguen jugando y tú miras.
room_with_code = Sala { $code }
room_pause_all = Pausa para todos
room_lobby = Inicio
room_player_left = Se fue
room_player_away = Ausente
room_player_locked_in = Confirmó
room_player_thinking = Pensando…
room_change_name = Cambiar tu nombre
room_plate_wins = { $count ->
    [one] { $number } victoria
   *[other] { $number } victorias
}
room_plate_set_wins = { $first_to ->
    [one] { $number } de { $first_to } victoria
   *[other] { $number } de { $first_to } victorias
}
room_wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
room_seconds_left = { $seconds ->
    [one] Queda { $seconds } segundo
   *[other] Quedan { $seconds } segundos
}
room_find_another = Buscar otro rival
room_play_game = Jugar a { $game }
room_rematch = Revancha
room_next_match = Siguiente partida
room_ask_to_play = Proponer
room_switch_game = Otro juego
room_back_to_menu = Volver al menú
room_what_next = ¿Y ahora?
room_set_countdown = A { $first_to } victorias. Siguiente partida en { $seconds }…
room_opponent_left = { $opponent } salió de la sala.
room_wants_rematch = ¡{ $opponent } quiere la revancha!
room_wants_game = ¡{ $opponent } quiere jugar a { $game }!
room_asked_for_game = Propusiste { $game }. Esperando respuesta…
room_asked_for_rematch = Pediste la revancha. Esperando respuesta…
room_opponent_went_away = { $opponent } se ausentó.
room_game = Juego
room_alert_arrived = ¡Llegó { $opponent }!
room_alert_turn = ¡Tu turno!
room_alert_over = La partida terminó
room_alert_rematch = { $opponent } quiere jugar otra vez
room_nobody_waiting = Aún no hay nadie más esperando
room_nobody_waiting_detail = Si te quedas, jugarás con la próxima persona que pida { $game } con las mismas opciones. También puedes jugar contra un bot o invitar a un amigo.
room_invite_friend = Invita a un amigo a { $game }
room_invite_friend_detail = La partida empieza en cuanto se una.
room_close = Cerrar esta sala
room_reconnecting = Reconectando…
room_waiting = Esperando a alguien…
room_play_bot = Mejor contra un bot
room_waiting_title = Esperando a alguien
room_reaction_hello = ¡Hola!
room_reaction_nice = ¡Muy bien!
room_reaction_wow = ¡Guau!
room_reaction_oops = ¡Uy!
room_reaction_thinking = Mmm…
room_reaction_good_game = ¡Buena partida!
room_send_reaction = Enviar una reacción
room_speaker = { $is_you ->
    [yes] Tú dices
   *[no] { $name } dice
}
room_speaker_watching = Alguien del público dice
room_code_empty = Escribe el código que sale en la pantalla de tu amigo.
room_code_unknown = No hay ninguna sala ni fiesta con ese código. Revisa cada letra.
room_join_anyway = Unirse de todos modos
room_watch = Mirar
room_join = Unirse
room_got_code = ¿Tienes un código?
room_alert_ready = ¡Tu rival ya puede jugar!
room_called_back = Tu rival te espera en la sala { $code }.
room_uncounted_few_moved = Sin ranking: muy pocos llegaron a jugar.
room_uncounted_two_share = Sin ranking: dos jugadores comparten navegador.
room_uncounted_not_moved = Sin ranking: no llegaron a jugar los dos.
room_uncounted_shared = Sin ranking: compartes navegador con tu rival.
room_uncounted_daily_limit = Sin ranking: el máximo es diez al día.
room_uncounted_bot = Las partidas con bots no cuentan para los rankings.
room_uncounted = No cuenta para los rankings.
room_rating_change = Tu destreza: { $before } → { $after }
room_leaderboard_place = Puesto { $place } en el ranking.
room_win_added = ¡+1 victoria!
room_back_to_party = Volver a la fiesta
room_join_game = Unirse al juego
room_invites_you = { $name } te invita a jugar a { $game }
room_just_watch = Solo mirar
room_how_to_play = Cómo jugar
room_join_title = Únete a { $game }
room_play_instead = Mejor jugar
room_watching_detail = La partida se verá aquí en cuanto se una otro jugador.
room_watching_title = Mirando
room_watching_heading = Estás mirando
room_full_detail = { $players } están jugando a { $game }. Para tres o más, crea un círculo desde el menú del juego.
room_start_own = Crea la tuya
room_full_title = Sala llena
room_full = Esta sala está llena
room_see_result = Ver el resultado
room_over_detail = Pide otro enlace o empieza tú una partida.
room_over_title = Fin de la partida
room_over = Esta partida terminó
room_clock_terms = Tienes { $seconds } { $seconds ->
    [one] segundo
   *[other] segundos
} por ronda.
room_set_terms = Quien primero gane { $count } { $count ->
    [one] partida
   *[other] partidas
} se lleva la serie.
room_move_refused = Tu jugada no contó. { $reason }
room_back_to_party_soon = Enseguida vuelves a la fiesta…
room_tally = { $draws ->
    [0] { $first } { $first_wins }, { $second } { $second_wins }
    [one] { $first } { $first_wins }, { $second } { $second_wins }, { $draws } empate
   *[other] { $first } { $first_wins }, { $second } { $second_wins }, { $draws } empates
}
room_draws = { $draws ->
    [one] { $draws } empate
   *[other] { $draws } empates
}
room_you_watch = Estás mirando.
room_sending_move = Enviando tu jugada…
room_locked_in = Confirmado. Esperando a tu rival…
room_waiting_for = Esperando a { $opponent }…
room_reconnecting_safe = Reconectando… Tu lugar está a salvo.
room_reconnecting_on_clock = Reconectando… Puede que el reloj siga en marcha.
room_away_must_move = { $opponent } está ausente. Aun así, debes jugar en menos de { $time }
room_away_win_on_time = { $opponent } está ausente. Si no juega, ganas en { $time }
room_away_claim_later = { $opponent } está ausente. Podrás reclamar la victoria en { $time }
room_someone_gone = Alguien se fue.
room_play_on = Seguir sin esperar
room_opponent_gone = { $opponent } se fue.
room_claim = Reclamar la victoria
device_moved_on = Esta partida avanzó en otra pestaña. Así va ahora.
device_drop_title = ¿Descartar esta partida?
device_restart_warning = Empezará otra en su lugar.
device_restart = Empezar de nuevo
device_i_am = Soy { $name }
device_all_look = ¡Todos a mirar! Luego, pásaselo a { $name }.
device_only_one_looks = Solo puede mirar { $name }.
device_bots_thinking = Los bots están pensando…
device_both_look = ¡Los dos a mirar! Luego, pásaselo a { $name }.
device_look_away = { $name }, no mires.
device_thinking = { $name } está pensando…
device_pass_to = Pásaselo a { $name }
device_moves_hidden = Las jugadas hechas están confirmadas y ocultas. ¡Que nadie más mire!
device_move_hidden = La jugada de { $name } está confirmada y oculta. ¡{ $name }, no mires!
device_watch_replay = Ver la repetición
device_replay = Ver
device_unranked = Sin ranking
device_afresh_drops_match = Si empiezas de cero, se descarta.
device_afresh_drops_wins = Si empiezas de cero, se descartan la partida y las victorias.
device_wins_with_bot = Tienes { $first } { $first ->
    [one] victoria
   *[other] victorias
}, y { $bot } tiene { $second }.
device_wins_of_pair = Jugador 1 tiene { $first } { $first ->
    [one] victoria
   *[other] victorias
}, y Jugador 2 tiene { $second }.
device_house_rules = Jugabas con reglas de la casa.
device_unfinished = Tu última partida no ha terminado
device_keep_wins = ¿Seguir contando tus victorias?
device_carry_on = Continuar
device_start_afresh = Empezar de cero
device_drop_warning = Nadie la gana. Las victorias de partidas anteriores se conservan.
device_drop_no = Conservarla
device_drop_yes = Descartarla
device_more_matches = { $count } más
device_matches = Tus partidas en este dispositivo
device_pass_and_play = Pasa y juega
device_against_bot = Contra un bot, en este dispositivo
device_circle = Un círculo en este dispositivo
device_drop = Descartar esta partida
