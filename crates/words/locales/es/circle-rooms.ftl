gathering_only_for_two = El bot perfecto, los análisis y la destreza son solo para partidas de dos.
gathering_join = Unirse al círculo
gathering_invites_you = { $name } te invita a un círculo de { $game }
gathering_alone = Envía el enlace a tus amigos o añade un bot.
gathering_start_hint = Empieza cuando estén todos. Quien llegue tarde entra en la siguiente partida.
gathering_joined = ¡Ya estás dentro! { $name } empieza la partida.
gathering_start = Empezar partida
gathering_leave_circle = Salir del círculo
gathering_heading = Un círculo de { $game }
gathering_title = Formando un círculo
gathering_teach_me = Guíame
gathering_seats_taken = Asientos ocupados: { $taken } de { $max_seats }.
gathering_rename_hint = Pulsa el lápiz para que tus amigos te reconozcan.
gathering_free_seat = Liberar asiento
gathering_players = Jugadores
gathering_add_easy_bot = Añadir bot fácil
gathering_add_medium_bot = Añadir bot medio
gathering_set_wins = { $wins } de { $first_to }
gathering_all_left = Los demás se fueron. Invita a alguien o añade un bot.
gathering_ready = { $ready ->
    [one] { $ready } jugador quiere jugar otra vez.
   *[other] { $ready } jugadores quieren jugar otra vez.
}
gathering_newcomer = { $name } también juega la siguiente partida.
gathering_newcomers = En la siguiente partida jugarán { $count } más.
gathering_new_set = Nueva serie
gathering_i_am_ready = ¡Vamos!
gathering_play_this = Jugar este juego
gathering_leave = Salir
gathering_you_play_next = Juegas en la siguiente partida.
gathering_you_dropped_out = Se te acabó el tiempo o te rendiste.
gathering_you_are_out = Estás fuera. ¡Quédate a animar!
gathering_locked_in = Confirmado. Esperando a los demás…
gathering_watch_others = Mira cómo juegan los demás.
gathering_one_away = { $name } está ausente…
gathering_one_thinking = { $name } está pensando…
gathering_two_thinking = { $first } y { $second } están pensando…
gathering_many_thinking = { $count ->
    [one] { $count } jugador está pensando…
   *[other] { $count } jugadores están pensando…
}
gathering_watchers = { $count } mirando
gathering_player_left = Se fue
gathering_player_dropped_out = Se retiró
gathering_wins_in_set = Victorias en esta serie: { $count }
gathering_skip_to_end = Saltar al final
gathering_give_up_seat = Dejar mi asiento
gathering_join_next = Unirse a la siguiente
gathering_full = Círculo lleno. Crea el tuyo
