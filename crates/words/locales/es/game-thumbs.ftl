thumbs_tip = Adivina cuántos pulgares subirán y canta el total. Acierta dos veces y ganas.
thumbs_lesson_1_ask = Tú cantas primero: cantar es adivinar el total. Yo subiré 1 pulgar. Sube los que quieras, canta cuántos habrá con el mío y pulsa Confirmar.
thumbs_lesson_1_hint = Canta los pulgares que subas más el mío. Si subes 2, canta 3.
thumbs_lesson_1_praise = ¡Acertaste! Así guardas uno de tus pulgares. Gana quien primero se quede sin pulgares.
thumbs_lesson_2_ask = Ahora canto yo. Psst: subiré 1 y cantaré 2. Sube tu pulgar o déjalo abajo, para que yo falle.
thumbs_lesson_2_hint = Tu pulgar y el mío sumarían 2, que es lo que canto. Sube 0.
thumbs_lesson_2_praise = Fallé, así que sigo con mis dos pulgares. Vuelves a cantar tú.
thumbs_lesson_3_ask = Subiré los dos pulgares. Canta otra vez el total para guardar tu último pulgar.
thumbs_lesson_3_hint = Canta los pulgares que subas más mis 2. Si subes 1, canta 3.
thumbs_lesson_3_praise = ¡Ganaste! En una partida de verdad nadie te dice cuántos subirá, así que fíjate en sus hábitos.
thumbs_how_raise_title = Sube los pulgares
thumbs_how_raise = Empiezas con dos pulgares. En cada ronda, cada cual elige en secreto cuántos subir: ninguno, uno o los dos.
thumbs_how_call_title = Se canta por turnos
thumbs_how_call = Quien canta también intenta adivinar, en secreto, cuántos pulgares subirán entre los dos.
thumbs_how_right_title = Si aciertas, guardas un pulgar
thumbs_how_right = Si quien canta acierta, uno de sus pulgares sale del juego. Acierte o no, después canta su rival.
thumbs_how_win_title = Quédate sin pulgares y gana
thumbs_how_win = Gana quien primero guarde los dos pulgares. Tras 100 rondas, hay empate.
thumbs_chant = A la una… a las dos…
thumbs_raise = Sube
thumbs_call = Canta
thumbs_they_call = En esta ronda canta tu rival. ¡Haz que falle!
thumbs_lower_totals = Totales menores
thumbs_higher_totals = Totales mayores
thumbs_prompt_both = Sube pulgares y canta el total.
thumbs_prompt_raise = ¿Cuántos pulgares subes?
thumbs_prompt_call = Ahora canta el total de todos.
thumbs_lock_in_both = Subes { $raise }, cantas { $call }. ¡Confirma!
thumbs_lock_in_raise = Subes { $raise }. ¡Confirma!
thumbs_raise_number = Subir { $number }
thumbs_move_guess = Suponer que sube { $theirs }
thumbs_move_impossible = Cantar un total imposible
thumbs_role_called = Cantó
thumbs_role_caller = Canta
thumbs_call_number = Cantar { $number }
thumbs_calls_this_round = { $is_you ->
    [yes] En esta ronda cantas tú
   *[no] En esta ronda canta { $name }
}
thumbs_up_count = { $count ->
    [one] { $count } pulgar arriba.
   *[other] { $count } pulgares arriba.
}
thumbs_right_call = ¡Acierto!
thumbs_wrong_call = ¡Fallo!
thumbs_outcome = { $is_right ->
    [yes] Acierto: { $total } arriba.
   *[no] Fallo: { $total } arriba.
}
thumbs_called_and_raised = { $is_you ->
    [yes] Cantaste { $call } y subiste { $raise }.
   *[no] { $name } cantó { $call } y subió { $raise }.
}
thumbs_raised = { $is_you ->
    [yes] Subiste { $raise }.
   *[no] { $name } subió { $raise }.
}
thumbs_when_calling = Al cantar, con { $count } { $count ->
    [one] pulgar
   *[other] pulgares
} contra { $theirs }
thumbs_when_not_calling = Sin cantar, con { $count } { $count ->
    [one] pulgar
   *[other] pulgares
} contra { $theirs }
thumbs_left = { $player }: { $count ->
    [one] queda { $count } pulgar
   *[other] quedan { $count } pulgares
}
