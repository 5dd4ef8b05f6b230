chopsticks_tip = Toca sus manos para sumar dedos. ¡Con cinco, fuera!
chopsticks_split_button = Repartir en { $fewer } y { $more }
chopsticks_other_moves = Otras jugadas
chopsticks_prompt_tap = Ahora toca una mano rival.
chopsticks_prompt_tap_named = { $name }, toca una mano rival.
chopsticks_prompt_pick = Tu turno. Elige una de tus manos.
chopsticks_prompt_pick_named = { $name }, elige una de tus manos.
chopsticks_move_tap = tocar el { $theirs } rival con el { $own }
chopsticks_move_self_tap = sumar el { $added } al { $other } de al lado
chopsticks_move_split = repartir en { $fewer } y { $more }
chopsticks_lesson_1_ask = Elige una de tus manos, abajo. Luego toca con ella una de las mías.
chopsticks_lesson_1_hint = Elige una mano de abajo y luego una de las mías, arriba.
chopsticks_lesson_1_praise = Mi mano suma tu dedo: 1 + 1 = 2. La tuya queda igual. Ahora es mi turno.
chopsticks_lesson_2_ask = También puedes tocar tu otra mano. Elige la que tiene 1 dedo y pulsa «Sumar a mi otra mano».
chopsticks_lesson_2_hint = Primero elige tu mano con 1 dedo y luego pulsa «Sumar a mi otra mano».
chopsticks_lesson_2_praise = Una mano con más dedos ataca mejor. Pero cuidado: si llega a cinco, queda fuera.
chopsticks_lesson_3_ask = ¡Tu 4 está a un toque de quedar fuera! Pulsa «Repartir» para dividir tus cinco dedos en 2 y 3.
chopsticks_lesson_3_hint = No elijas ninguna mano y pulsa el botón «Repartir».
chopsticks_lesson_3_praise = Así es más seguro. Al repartir puedes hasta recuperar una mano que está fuera.
chopsticks_lesson_4_ask = Con cinco o más, fuera. Usa tu 4 para dejar fuera mi mano con 2 dedos.
chopsticks_lesson_4_hint = Elige tu mano con 4 dedos y toca mi mano con 2.
chopsticks_lesson_4_praise = 4 + 2 pasa de cinco, así que esa mano queda fuera. No puede tocar ni ser tocada.
chopsticks_lesson_5_ask = Deja fuera mi última mano para ganar. ¿Con cuál de las tuyas suma cinco?
chopsticks_lesson_5_hint = Tengo 1 dedo, y 4 + 1 = 5. Tócalo con tu 4.
chopsticks_lesson_5_praise = ¡Ganaste! Fíjate siempre en lo que sus manos pueden hacerles después a las tuyas.
chopsticks_overflow = Más de cinco
chopsticks_cutoff = Tope
chopsticks_cutoff_rule = Una mano queda fuera con cinco o más.
chopsticks_rollover = Vuelta
chopsticks_rollover_rule = Solo queda fuera con cinco justos: seis vuelve a uno.
chopsticks_splits = Repartos
chopsticks_splits_even = Iguales
chopsticks_splits_even_rule = Los dedos se reparten en partes lo más iguales posible.
chopsticks_splits_free = Libres
chopsticks_splits_free_rule = Vale cualquier reparto nuevo, de 1 a 4 por mano.
chopsticks_splits_none = Ninguno
chopsticks_splits_none_rule = No se puede repartir.
chopsticks_self_tap = Autosuma
chopsticks_self_tap_on_rule = Puedes tocar tu otra mano.
chopsticks_self_tap_off_rule = No puedes tocar tu otra mano.
chopsticks_how_tap_title = Toca para sumar dedos
chopsticks_how_tap = Cada mano empieza con un dedo levantado. En tu turno, toca una mano rival con una de las tuyas. La suya suma tus dedos y la tuya queda igual.
chopsticks_how_five_title = Con cinco, fuera
chopsticks_how_five = Una mano que llega a cinco o más queda fuera. No puede tocar ni ser tocada. Con la opción Vuelta, solo queda fuera con cinco justos, y seis vuelve a uno.
chopsticks_how_split_title = O date una mano
chopsticks_how_split = En vez de tocar una mano rival, puedes tocar tu otra mano o repartir: igualar tus manos si una tiene al menos dos dedos más que la otra. ¡Al repartir puedes recuperar una mano! En Opciones puedes hacer libres los repartos o quitar cualquiera de las dos jugadas.
chopsticks_how_win_title = Deja fuera las dos manos rivales y gana
chopsticks_how_win = Si la misma posición sale tres veces, o se llega a 200 jugadas, hay empate.
chopsticks_out = fuera
chopsticks_sum_split = Reparto: { $fewer } y { $more }
chopsticks_sum = { $had } + { $added } = { $total }
chopsticks_sum_out = { $had } + { $added } = { $total }. ¡Fuera!
chopsticks_sum_wraps = { $had } + { $added } = { $total }, vuelve a { $left }
chopsticks_your_turn = Tu turno
chopsticks_turn_of = Turno de { $name }
chopsticks_self_tap_button = Sumar a mi otra mano: { $change }
chopsticks_your_hand = { $is_left ->
    [yes] Tu mano izquierda
   *[no] Tu mano derecha
}
chopsticks_hand_of = { $is_left ->
    [yes] Mano izquierda de { $name }
   *[no] Mano derecha de { $name }
}
chopsticks_hand_state = { $hand }: { $fingers ->
    [0] fuera
    [one] { $fingers } dedo
   *[other] { $fingers } dedos
}
chopsticks_hand_offer = { $state }. { $fingers ->
    [0] Tócala para dejarla fuera
   *[other] Tócala para dejarla en { $fingers }
}
chopsticks_did_split = { $is_you ->
    [yes] Repartiste { $left } y { $right } en { $fewer } y { $more }.
   *[no] { $name } repartió { $left } y { $right } en { $fewer } y { $more }.
}
chopsticks_tapped_own = { $is_you ->
    [yes] Tocaste tu propio { $had } con un { $added }.
   *[no] { $name } tocó su propio { $had } con un { $added }.
}
chopsticks_tapped_other = { $is_you ->
    [yes] Tocaste el { $had } de { $owner } con un { $added }.
   *[no] { $name } tocó el { $had } de { $owner } con un { $added }.
}
chopsticks_tapped_yours = { $name } tocó tu { $had } con un { $added }.
chopsticks_tap_result = { $fingers ->
    [0] Esa mano queda fuera.
   *[other] Queda en { $fingers }.
}
