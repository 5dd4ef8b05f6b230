error_not_next_round = Esa no es la siguiente ronda, o la anterior aún no ha terminado.
error_nobody_joined = Aún no se ha unido nadie.
error_line_up_empty = Primero añade una ronda al programa.
error_knockout_needs_two = Una eliminatoria necesita al menos dos jugadores.
error_line_up_too_long = Un programa puede tener { $most } { $most ->
    [one] ronda
   *[other] rondas
} como máximo.
error_round_started = Una ronda que ya empezó se queda en el programa tal como está.
error_end_round_first = Primero termina esta ronda.
error_too_many_host_links = Una fiesta puede tener { $most } { $most ->
    [one] enlace
   *[other] enlaces
} de anfitrión como máximo. Reemplaza los anteriores por uno nuevo.
error_bad_host_link = Ese enlace de anfitrión está incompleto o fue reemplazado. Un admin de este sitio también puede entregarte la fiesta.
error_preset_or_options = Un juego individual lleva un modo, y un juego para dos lleva opciones.
error_knockout_game = Una eliminatoria es para un juego de manos por parejas.
error_round_time_limit = El tiempo límite de una ronda puede ser de { $least } a { $most } segundos.
error_mix_length = Una mezcla dura 10 o 20 minutos.
error_no_party = No hay ninguna fiesta con ese código. Compáralo con el de la pantalla del anfitrión.
error_unknown_time_zone = Recess no conoce esa zona horaria. Usa un nombre como Asia/Singapore.
error_readmit_first = Primero readmite a ese jugador.
error_browser_has_place = Este navegador ya juega aquí como { $name }. Abre el enlace en una ventana privada o pide al anfitrión que saque a ese jugador.
error_bad_place_link = Ese enlace o código es incorrecto, ya se usó o caducó. Pide otro al anfitrión.
error_party_full = Esta fiesta está llena. Admite { $most } { $most ->
    [one] jugador
   *[other] jugadores
} como máximo.
error_party_worn_out = Por aquí ya entró y salió demasiada gente. El anfitrión puede abrir otra fiesta.
error_nickname_taken = Alguien de aquí ya tiene ese nombre. Añade la inicial de tu apellido o elige otro. Si ya te uniste en otro dispositivo, avisa al anfitrión.
error_removed_from_party = El anfitrión te sacó de esta fiesta.
error_party_locked = El anfitrión cerró la puerta de esta fiesta. Pídele que te deje pasar.
error_no_member = Ese jugador no está en esta fiesta.
error_team_count = Una fiesta puede tener de { $least } a { $most } equipos.
error_no_team = Esta fiesta no tiene ese equipo.
error_host_only = Solo el anfitrión de la fiesta puede hacer eso.
error_banned_host = Un jugador bloqueado no puede organizar una fiesta.
error_no_party_for_admin = No hay ninguna fiesta con ese código.
error_results_of_another = Solo el anfitrión puede ver los resultados de otro jugador.
error_too_many_parties = Ya organizas el máximo de fiestas por persona. Elimina primero alguna que no necesites.
error_party_socket_message = El socket de una fiesta solo acepta `sync`. Las jugadas van a tu sala.
error_no_meeting = Esta fiesta no ha tenido un encuentro con ese número.
error_copy_from_own_party = Solo puedes copiar de una fiesta que organices tú.
