circle_menu_title = { $game } en círculo
circle_gather_friends = Reúne a tus amigos
circle_play_three_bots = Contra tres bots
circle_menu_how_to_play = Cómo jugar
circle_menu_tutorial = Tutorial
circle_menu_wins = Victorias en círculo
circle_one_device = Todos juegan en este dispositivo y se lo van pasando.
circle_people = Personas
circle_bots = Bots
circle_bots_level = ¿Qué nivel tienen los bots?
circle_bots_easy = Fácil
circle_bots_medium = Medio
circle_badge_winner = Ganó
circle_badge_out = Fuera
circle_badge_locked_in = Confirmó
zha_circle_tip = Tus señas atacan al jugador siguiente y te defienden del anterior.
zha_circle_lesson_1_ask = En círculo, todos atacan a la vez. Sigue tu flecha: me atacas a mí. Psst: sacaré dos Humanos. ¡Quítame dos vidas!
zha_circle_lesson_1_hint = Solo el Avión vence al Humano. Elige Avión dos veces y pulsa Confirmar.
zha_circle_lesson_1_praise = ¡Dos golpes! Me quedan dos de mis cuatro vidas.
zha_circle_lesson_2_ask = Esas mismas señas deben defenderte del jugador anterior. Bot Fácil sacará dos Bombas. Elige dos señas que las Bombas no puedan vencer.
zha_circle_lesson_2_hint = La Bomba vence al Avión. Elige solo Humanos y Bombas.
zha_circle_lesson_2_praise = ¡A salvo! Vigila a tus dos vecinos. Gana el último jugador con vidas.
zha_circle_how_pick_title = Elige dos señas
zha_circle_how_pick = Empiezas con cuatro vidas. En cada ronda, todos eligen dos señas en secreto. Con tu última vida, eliges solo una.
zha_circle_how_attack_title = Ataca y defiende a la vez
zha_circle_how_attack = Tus señas atacan al siguiente jugador de la mesa, y el anterior las ataca a ellas. Cada seña que ataca derriba una seña a la que vence, y cada seña derribada cuesta una vida.
zha_circle_how_win = Sin vidas quedas fuera, y el círculo se cierra. Una ronda que dejaría fuera a todos no cuenta.
zha_circle_chant_1 = Zha…
zha_circle_chant_2 = Zha…
zha_circle_chant_3 = ¡ZHA!
zha_circle_everyone_picks = ¡Todos eligen!
zha_circle_all_down = ¡Cayeron todos! Esa ronda no cuenta.
zha_circle_you_are_out = ¡Quedas fuera!
zha_circle_is_out = ¡{ $name } queda fuera!
zha_circle_nobody_is_hurt = ¡Todos a salvo!
zha_circle_is_hit = ¡Golpearon a { $name }!
zha_circle_you_missed = Fallaste.
zha_circle_you_hit = ¡Golpeaste a { $name }!
zha_circle_you_are_safe = Estás a salvo.
zha_circle_hit_you = ¡{ $name } te golpeó!
zha_circle_one_more = { $signs }, y 1 más.
zha_circle_void_round = Todos habrían quedado fuera, así que la ronda no cuenta.
zha_circle_beat = { $reader ->
    [attacker] Con { $attack } venciste a { $victim }, que sacó { $defence }.
    [victim] { $attacker } te venció con { $attack } contra { $defence }.
   *[neither] Con { $attack }, { $attacker } venció a { $victim }, que sacó { $defence }.
}
zha_circle_beat_and_out = { $reader ->
    [attacker] Con { $attack } venciste a { $victim }, que sacó { $defence } y queda fuera.
    [victim] { $attacker } te venció con { $attack } contra { $defence }, y quedas fuera.
   *[neither] Con { $attack }, { $attacker } venció a { $victim }, que sacó { $defence } y queda fuera.
}
thumbs_circle_tip = Canta el total de pulgares de todos. Acierta dos veces para ganar.
thumbs_circle_lesson_ask = En círculo cantas los pulgares de todos. Psst: Bot Fácil y yo subiremos 1 cada uno. Toca tus puños para subir los tuyos y luego canta el total.
thumbs_circle_lesson_hint = Canta los pulgares que subas más nuestros 2. Si subes 1, canta 3.
thumbs_circle_lesson_praise = ¡Acertaste! Ahora canta el siguiente del círculo. Gana quien primero se quede sin pulgares.
thumbs_circle_how_raise = Empiezas con dos pulgares. En cada ronda, todos eligen en secreto cuántos subir: ninguno, uno o los dos.
thumbs_circle_how_call_title = Se canta por turnos
thumbs_circle_how_call = Quien canta también intenta adivinar, en secreto, cuántos pulgares subirán en toda la mesa. Después canta el siguiente.
thumbs_circle_how_right = Si quien canta acierta, uno de sus pulgares sale del juego.
thumbs_circle_how_win = Gana quien primero guarde los dos pulgares. Los demás se ordenan según los pulgares que les queden.
thumbs_circle_chant_1 = A la una…
thumbs_circle_chant_2 = A las dos…
thumbs_circle_chant_3 = ¡PULGARES!
thumbs_circle_you_call = ¡Cantas tú!
thumbs_circle_calls = Canta { $name }.
thumbs_circle_up = ¡{ $total } arriba!
thumbs_circle_you_called_it = ¡Acertaste!
thumbs_circle_called_it = ¡{ $name } acertó!
thumbs_circle_you_called = Cantaste { $call }.
thumbs_circle_called = { $name } cantó { $call }.
chopsticks_circle_tip = Toca la mano de cualquiera para sumar dedos. ¡Con cinco, fuera!
chopsticks_circle_lesson_ask = En círculo puedes tocar la mano de cualquiera. ¡Las mías, no! Elige una de tus manos y toca una de Bot Fácil.
chopsticks_circle_lesson_hint = Elige una mano de abajo y luego una de Bot Fácil, arriba a la derecha.
chopsticks_circle_lesson_praise = Ahora el turno pasa al siguiente. Si pierdes las dos manos, quedas fuera. Gana el último que quede.
chopsticks_circle_how_title = En círculo
chopsticks_circle_how = El turno va pasando por la mesa, y puedes tocar la mano de cualquiera. Si pierdes las dos tuyas, quedas fuera. Gana el último que quede.
chopsticks_circle_your_turn = ¡Tu turno!
chopsticks_circle_prompt_tap = Ahora toca la mano de cualquiera.
chopsticks_circle_prompt_tap_named = { $name }, toca la mano de cualquiera.
zha_circle_players_out = { $count ->
    [one] ¡{ $count } jugador queda fuera!
   *[other] ¡{ $count } jugadores quedan fuera!
}
zha_circle_players_hit = { $count ->
    [one] ¡Golpearon a { $count } jugador!
   *[other] ¡Golpearon a { $count } jugadores!
}
zha_circle_prompt = { $count ->
    [one] Elige { $count } seña.
   *[other] Elige { $count } señas.
} Atacas a { $target }.
thumbs_circle_in_play = { $count ->
    [one] Hay { $count } pulgar en juego.
   *[other] Hay { $count } pulgares en juego.
}
thumbs_circle_put_away = { $is_you ->
    [yes] Guardaste un pulgar.
   *[no] { $name } guardó un pulgar.
}
circle_menu_players = De 3 a { $most } jugadores.
