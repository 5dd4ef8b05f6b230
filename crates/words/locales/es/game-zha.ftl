zha_plane = Avión
zha_human = Humano
zha_bomb = Bomba
zha_tip = Al atacar, vence las señas rivales y quita vidas.
zha_lesson_1_ask = Atacas primero, con una seña por cada una de tus dos vidas. Yo sacaré dos Humanos. Elige un Avión y una Bomba, y pulsa Confirmar.
zha_lesson_1_hint = Solo el Avión vence al Humano. Elige Avión, luego Bomba, y pulsa Confirmar.
zha_lesson_1_praise = El Avión vence al Humano, así que pierdo una vida. Tu Bomba solo vence a los Aviones, así que no le dio a nada.
zha_lesson_2_ask = Ahora ataco yo, con una seña por mi única vida. Psst: es un Avión. Elige dos señas que un Avión no pueda vencer.
zha_lesson_2_hint = Mi Avión vencería a tu Humano y perderías una vida. Elige solo Aviones y Bombas.
zha_lesson_2_praise = ¡A salvo! Solo puede perder vidas quien defiende, así que tus señas no podían hacerme nada.
zha_lesson_3_ask = Atacas tú. Escondo una Bomba. ¿Qué seña la vence? Ponla entre tus dos señas y quítame la última vida.
zha_lesson_3_hint = Solo el Humano vence a la Bomba. Elige Humano como una de tus dos señas.
zha_lesson_3_praise = ¡Ganaste! En una partida de verdad nadie te dice sus señas, así que fíjate en sus hábitos.
zha_how_pick_title = Elige una seña por vida
zha_how_pick = Empiezas con dos vidas. En cada ronda, cada cual elige en secreto una seña por cada vida que le queda. Puedes elegir la misma dos veces.
zha_how_beats_title = Quién vence a quién
zha_how_beats = El Avión vence al Humano, el Humano a la Bomba y la Bomba al Avión.
zha_how_attack_title = Se ataca por turnos
zha_how_attack = Solo puede perder vidas quien defiende. Cada seña que ataca derriba una seña a la que vence, y cada seña derribada cuesta una vida. Dos Aviones contra un Humano y una Bomba quitan una vida.
zha_versus = vs.
zha_how_win_title = Resiste hasta el final
zha_how_win = Si pierdes las dos vidas, quedas fuera. Tras 100 rondas, hay empate.
zha_chant = Zha… zha… ¡zha!
zha_signs = Señas
zha_lock_it_in = { $signs }. ¡Confirma!
zha_sign_beats_sign = ¡{ $winner } vence a { $loser }!
zha_double_knockout = ¡Doble derribo!
zha_card_empty = Aún sin seña
zha_card_secret = Una seña secreta
zha_card_fallen = { $sign }, seña derribada
zha_role_attack = Ataca
zha_role_attacked = Atacó
zha_role_defend = Defiende
zha_role_defended = Defendió
zha_beats = vence a { $sign }
zha_attacks = { $is_you ->
    [yes] ¡Atacas tú!
   *[no] ¡Ataca { $name }!
}
zha_is_safe = { $is_you ->
    [yes] ¡Estás a salvo!
   *[no] ¡{ $name } está a salvo!
}
zha_prompt_attack = Atacas. { $count ->
    [one] Elige { $count } seña.
   *[other] Elige { $count } señas.
}
zha_prompt_defend = Defiendes. { $count ->
    [one] Elige { $count } seña.
   *[other] Elige { $count } señas.
}
zha_more_to_attack = { $signs }, y { $more } más para atacar.
zha_more_to_defend = { $signs }, y { $more } más para defender.
zha_nobody_was_hurt = Nadie perdió vidas.
zha_you_lost_lives = { $count ->
    [one] Perdiste { $count } vida.
   *[other] Perdiste { $count } vidas.
}
zha_lost_lives = { $count ->
    [one] { $name } perdió { $count } vida.
   *[other] { $name } perdió { $count } vidas.
}
zha_attacked_with = { $is_you ->
    [yes] Atacaste con { $attack } contra { $defence }.
   *[no] { $name } atacó con { $attack } contra { $defence }.
}
zha_when_attacking = Al atacar con { $lives } { $lives ->
    [one] vida
   *[other] vidas
} contra { $theirs }
zha_when_defending = Al defender con { $lives } { $lives ->
    [one] vida
   *[other] vidas
} contra { $theirs }
zha_lives = { $player }: { $count ->
    [one] { $count } vida
   *[other] { $count } vidas
}
