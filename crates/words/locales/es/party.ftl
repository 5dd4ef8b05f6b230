party_title = Fiesta
party_offline_title = Sin conexión
party_removed_detail = Si es un error, pídele que te deje volver. Esta página se actualizará sola.
party_removed = El anfitrión te sacó de la fiesta
party_banned = No puedes jugar aquí
party_reconnecting = Reconectando… La fiesta está a salvo.
party_deleted = Esta fiesta terminó
party_deleted_detail = Su anfitrión la eliminó. ¡Gracias por jugar!
party_missing = No hay ninguna fiesta con ese código
party_missing_detail = Compara el código con el de la pantalla del anfitrión.
party_type_code = Escribir un código
party_missing_title = La fiesta no existe
party_host_one = Organizar una fiesta
party_join_with_code = Unirse con código
party_and_classes = Fiestas y clases
party_landing_title = Fiestas
party_all_games = Todos los juegos
party_about = Toda una clase o una tarde de juegos con un solo código. Ponlo en la pantalla grande, elige unos juegos y todos jugarán a la vez. Hasta 200 jugadores, y nadie necesita cuenta.
party_sign_up_hint = ¿Tienes una clase? { $link } y podrás dirigirla desde cualquier computadora.
party_sign_up_link = Crea una cuenta
party_player_count = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
party_class_about = Una clase conserva a sus estudiantes todo el año. Importa tu lista, imprime una tarjeta de acceso por estudiante, asigna tareas y mira quién necesita ayuda. Los estudiantes no necesitan cuenta.
party_class_name = Nombre de tu clase
party_set_up_class = Crear una clase
party_for_teachers = Para docentes
party_privacy_link = Qué se guarda de los estudiantes
party_open = Abrir
party_host_it = Dirigir
party_rejoin = Volver
party_your_parties = Tus fiestas
party_play_for = { $minutes ->
    [one] Jugar { $minutes } minuto
   *[other] Jugar { $minutes } minutos
}
party_friends_about = Envía un enlace y cada cual juega en su teléfono, tú también. Tendrás una mezcla ya lista de carreras y juegos en círculo, con una final de puntos dobles.
party_friends = Jugar con amigos
party_nickname = Tu apodo
party_nickname_hint = Solo se ve en esta fiesta.
party_join = Unirse a la fiesta
party_card_heading = Accede con tu tarjeta
party_locked_out = El anfitrión cerró la puerta. Pídele que la abra, y esta página se actualizará sola.
party_name_given = Recibirás un nombre.
party_with_code = Fiesta { $code }
party_lost_login = Tu sesión se cerró. La fiesta y sus resultados están a salvo.
party_lost_hosting = Esta fiesta se dirige ahora desde otro navegador.
party_lost_place = Tu lugar pasó a otro dispositivo. Si no fuiste tú, avisa al anfitrión.
party_log_in_again = Volver a entrar
party_host_advice = Abre el enlace de anfitrión que guardaste, o entra si tienes cuenta. Un admin de este sitio también puede entregarte la fiesta.
party_are_you_host = ¿Organizas tú la fiesta?
party_log_in_to_host = Entrar para dirigirla
party_host_as = Dirigirla como { $name }
party_place_code = El código de tu lugar
party_place_code_hint = Pídeselo al anfitrión para recuperar tu nombre y tus puntos.
party_take_place = Ocupar mi lugar
party_played_before = ¿Ya jugaste aquí?
party_back_to_code = Volver a la fiesta { $code }
party_take_place_about = El anfitrión te envió tu lugar, con su nombre y sus puntos. Pasará a este dispositivo.
party_take_over_about = Este enlace te pone a cargo de la fiesta, con todos sus resultados. Guárdalo, porque sirve más veces.
party_take_over = Dirigir esta fiesta
party_teach_about = Te invitan a ser también docente de esta clase. Si tienes cuenta, entra antes de aceptar para poder abrir la clase desde cualquier lugar.
party_teach = Dar esta clase
party_teach_heading = Una clase para compartir
party_no_card_hint = ¿No tienes tarjeta? Tu docente puede darte el código de la clase.
party_type_class_code = Escribir código de clase
party_sign_in = Acceder
party_card_code = El código de tu tarjeta
party_sign_out = Salir
party_are_you = ¿Eres { $name }?
party_it_is_me = Sí, soy yo
party_it_is_not_me = No, salir
party_signed_in_here = Quién está dentro en este dispositivo
party_applied = Le pedimos a tu docente que te deje pasar. Esta página se actualizará sola.
party_turned_away = No te dejaron pasar. Habla con tu docente.
party_withdraw = Mejor no
party_name_hint = Solo lo ve tu docente.
party_ask_to_join = Pedir permiso
party_no_card = No tengo tarjeta
party_round_starting = ¡Empieza la ronda!
party_my_results = Mis resultados
party_lobby = Inicio
party_news_invite = Envía el enlace a tus amigos y luego empieza.
party_news_here = Hay { $players } { $players ->
    [one] persona
   *[other] personas
} aquí. Empieza cuando quieras.
party_news_signed_in = Ya estás dentro. Cuando empiece una lección, la verás aquí.
party_news_joined = ¡Ya estás dentro! Deja esta página abierta.
party_news_missed = Esta ronda empezó sin ti. Juegas en la siguiente.
party_news_result = Tu resultado: { $result }. Esperando a los demás…
party_news_still_in = ¡Sigues en juego! Tu próxima partida empezará sola.
party_news_waiting = Esperando a que termine la ronda…
party_news_finish = Terminas en el puesto { $rank } con { $points } { $points ->
    [one] punto
   *[other] puntos
}.
party_news_won = { $points ->
    [one] ¡Ganas con { $points } punto!
   *[other] ¡Ganas con { $points } puntos!
}
party_news_finish_no_points = Terminas con 0 puntos.
party_news_gain = ¡+{ $points } por esa ronda!
party_news_no_result = No tuviste resultado en esa ronda.
party_news_standing = Estás en el puesto { $rank } con { $points } { $points ->
    [one] punto
   *[other] puntos
}.
party_news_no_points = Llevas 0 puntos.
party_questions_aim = Lee la pregunta y busca la respuesta correcta. Una incorrecta cuesta puntos.
party_knockout = Eliminatoria
party_in_circles = En círculos
party_first_to = { $wins ->
    [one] A { $wins } victoria
   *[other] A { $wins } victorias
}
party_double_points = Puntos dobles
party_set_sums = Sumas y restas hasta { $most }
party_set_bonds = Parejas que suman { $whole }
party_set_table = La tabla del { $table }
party_set_first_tables = Tablas del 2, del 5 y del 10
party_set_all_tables = Todas las tablas hasta el 12
party_mark_place = Puesto { $place }
party_mark_won = Victoria
party_mark_lost = Derrota
party_mark_drew = Empate
party_paused = En pausa
party_starts_in = Empieza en { $seconds }
party_time_left = Quedan { $time }
party_no_rounds = No hay rondas en el programa
party_all_done = ¡Fin de la fiesta!
party_round = Ronda
party_round_of = Ronda { $number } de { $rounds }
party_next_round_of = Siguiente: ronda { $number } de { $rounds }
party_after_rounds = { $count ->
    [one] Tras { $count } ronda
   *[other] Tras { $count } rondas
}
party_progress_offline = { $playing } jugando, { $finished } { $finished ->
    [one] terminó
   *[other] terminaron
}, { $offline } sin conexión
party_progress = { $playing } jugando, { $finished } { $finished ->
    [one] terminó
   *[other] terminaron
}
party_collecting = ¡Tiempo! Reuniendo las puntuaciones…
party_waiting_for_host = Esperando al anfitrión…
party_nobody_scored = Nadie sumó puntos en la ronda { $round }.
party_round_won = ¡{ $name } ganó la ronda { $round }!
party_round_tied = { $count } { $count ->
    [one] jugador empató
   *[other] jugadores empataron
} en el primer puesto de la ronda { $round }.
party_how_to_play = Cómo jugar
party_game_aim = { $game }: { $aim }
party_time_left_in = { $time } · ronda { $number }
party_round_paused = La ronda { $number } está en pausa
party_round_over = Terminó la ronda { $number }
party_get_ready_for = Prepárate para la ronda { $number }
party_outdated = Recess se actualizó
party_outdated_round = Recarga la página para jugar esta ronda.
party_hurry = El reloj de la ronda sigue en marcha.
party_checking_score = Verificando tu puntuación…
party_score_in = Recibimos tu puntuación de { $score }. Enseguida vuelves a la fiesta…
party_score_retrying = No hay conexión con el servidor. Lo seguiremos intentando.
party_score_kept = La puntuación que cuenta es la que ya tenías en la fiesta.
party_score_late = Esto no llegó a tiempo a la fiesta. Cuenta lo que habías jugado antes.
party_not_counted = No cuenta. { $reason }
party_get_ready = ¡Prepárate!
party_host_paused = El anfitrión puso la fiesta en pausa
party_clocks_stopped = Todos los relojes están detenidos y no se pierde nada.
party_carry_on = Continuar
party_watching = Estás mirando
party_race_heading = La carrera
party_racing = Hay { $others } en carrera.
party_race = Carrera
party_more = y { $count } más
party_of_racers = de { $racers }
party_your_place = Tu puesto
party_ahead = Delante de ti:
party_behind = Detrás de ti:
party_tables_heading = Las mesas
party_still_playing = Siguen jugando
party_tables = Mesas
party_watch = Mirar
party_seat_choosing = Está eligiendo, y tiene { $tokens }
party_seat_ready = Ya eligió, y tiene { $tokens }
party_seat_won = Ganó, y tiene { $tokens }
party_seat_out = Está fuera, y tiene { $tokens }
party_set_wins = Victorias en esta serie
party_champion = Primer puesto
party_final = Final
party_semi_finals = Semifinales
party_quarter_finals = Cuartos
party_last_players = Ronda de { $players }
party_bye = Pase libre
party_bracket = Cuadro
party_is_out = está fuera
party_headcount = Presentes: { $here } de { $on_roster }
party_waiting_for_first = Esperando al primer jugador…
party_top_five = Top 5
party_standings = Posiciones
party_leaders = Los primeros y tú
party_more_tied = y { $hidden } más con los mismos puntos
party_status_playing = Jugando
party_status_finished = Terminó
party_status_offline = Sin conexión
party_status_absent = Aún no llega
party_status_removed = Fuera de la fiesta
party_players = Jugadores
party_scored = Hizo { $score } · +{ $points }
party_points_unit = { $points ->
    [one] punto
   *[other] puntos
}
party_others_in_top = Otros en el top 5: { $tied }
party_players_in_all = { $count ->
    [one] { $count } jugador en total
   *[other] { $count } jugadores en total
}
party_picture = Una imagen para compartir
party_points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
party_podium = Podio
party_teams = Equipos
party_team_red = Cohetes Rojos
party_team_blue = Cometas Azules
party_team_green = Dragones Verdes
party_team_yellow = Abejas Amarillas
party_team_purple = Magos Morados
party_team_pink = Flamencos Rosas
party_team = Equipo
party_award_comeback = Mejor remontada
party_award_comeback_for = Subió más puestos que nadie
party_award_spark = Chispa brillante
party_award_spark_for = Tuvo una ronda deslumbrante
party_award_finish = Gran cierre
party_award_finish_for = Dejó lo mejor para el final
party_award_steady = Pulso firme
party_award_steady_for = Mantuvo el ritmo en cada ronda
party_award_other = Bien jugado
party_awards = Premios
party_picture_failed = No se pudo crear la imagen. Revisa tu conexión e inténtalo de nuevo.
party_picture_share = Compartir
party_picture_alt = El podio y los premios
party_picture_save = Guardar imagen
party_picture_heading = ¡Qué fiesta!
party_no_results = Los resultados aparecerán aquí tras la primera ronda.
party_results_over_time = Historial de resultados
party_column_game = Juego
party_column_result = Resultado
party_column_points = Puntos
party_speed_chart = { $game }: pulsaciones por hora
party_kph = { $kph } PPH
party_accurate = { $share } de precisión
party_kph_accurate = { $kph } PPH, { $share } de precisión
homework_due = Entrega: { $day }
homework_goal = Objetivo: { $goal }
homework_attempts_allowed = Intentos permitidos: { $attempts }
homework_done_late = Hecha tarde
homework_done = Hecha
homework_overdue = Atrasada
homework_not_started = Sin empezar
homework_short_of_goal = Aún sin llegar al objetivo
homework_started = Empezada
homework_yours = Tus tareas
homework_none = Por ahora no tienes tareas.
homework_best = Tu récord: { $best }
homework_right = Aciertos: { $right } de { $asked }
homework_attempts_used = Intentos usados: { $attempts }
homework_earlier = Tareas anteriores
homework_outdated = Recarga la página para jugar.
homework_hurry = Puedes seguir con este intento más tarde.
homework_back = Volver a tus tareas
homework_score_in = Tu docente ya tiene tu puntuación de { $score }.
homework_score_retrying = No hay conexión con el servidor. Deja esta página abierta y lo seguiremos intentando.
homework_score_kept = Este intento se terminó en otro lugar, y esa es la puntuación que cuenta.
homework_goal_reached = ¡Alcanzaste el objetivo de { $goal }!
homework_goal_missed = El objetivo es { $goal }, así que aún no llegas.
