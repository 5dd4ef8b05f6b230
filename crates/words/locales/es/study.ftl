tutorial_not_quite = ¡Casi!
tutorial_leave = Salir del tutorial
tutorial_subtitle = Tutorial
tutorial_coach = Guía
tutorial_step_of = { $step } de { $steps }
tutorial_finish = Terminar
review_no_rounds = No se jugó ninguna ronda, así que no hay nada que analizar.
review_turning_points = Momentos clave
review_no_mistakes = Nadie dejó escapar una victoria ni un empate. ¡Bien jugado!
review_ended_early = La partida terminó antes de tiempo. Hasta entonces, ninguna jugada dejó escapar una victoria ni un empate.
review_more_mistakes = Los puntos del gráfico marcan estos y { $earlier } más.
review_show_me = Muéstrame
review_chart_start = Comienzo
review_chart_round = Ronda { $rounds }
review_method_turns = Si los dos juegan a la perfección desde ahí. El 50% es un empate.
review_method_luck = Si los dos juegan a la perfección desde ahí, y la suerte hace el resto.
review_habits_title = ¿Eres predecible?
review_habits_table = Tus jugadas y las de un jugador perfecto
review_column_move = Jugada
review_column_perfect = Perfecto
review_chances_title = { $is_you ->
    [yes] Tus posibilidades de ganar
   *[no] Posibilidades de ganar de { $name }
}
review_chances_described = { $title }, al comienzo y tras cada ronda: { $chances }
review_chance_after_round = { $share }% tras la ronda { $round }
review_threw_away_win = { $is_you ->
    [yes] Ronda { $round }: dejaste escapar una victoria
   *[no] Ronda { $round }: { $name } dejó escapar una victoria
}
review_threw_away_draw = { $is_you ->
    [yes] Ronda { $round }: dejaste escapar un empate
   *[no] Ronda { $round }: { $name } dejó escapar un empate
}
review_advice = { $blame }. Mejor: { $better }.
review_better = Mejor:
review_better_move = { $label } { $better }.
review_too_soon = Es pronto para saberlo.
review_too_soon_advice = Juega unas partidas más.
review_hard_to_read = Difícil de predecir.
review_hard_to_read_advice = Varías tus jugadas como lo haría un jugador perfecto.
review_predictable = Un poco predecible.
review_predictable_advice = Quien te observe podría empezar a adivinar tus jugadas.
review_easy_to_read = Fácil de predecir.
review_easy_to_read_advice = Quien te observe ganará más veces. Varía más tus jugadas, como un jugador perfecto.
review_habits_basis = Se basa en { $rounds } { $rounds ->
    [one] ronda
   *[other] rondas
} de { $matches ->
    [one] tu última partida
   *[other] tus últimas { $matches } partidas
}.
