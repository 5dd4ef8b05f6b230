tenkey_tip = Teclea cada cantidad y pulsa Enter, lo más rápido y lo mejor que puedas.
tenkey_net_kph = PPH netas
tenkey_targets_note = Las metas son en pulsaciones por hora (PPH). Solo cuentan las entradas correctas.
tenkey_lesson_type = Teclea la cantidad de la fila marcada, con su punto pero sin su coma. Luego pulsa Enter.
tenkey_lesson_slip = ¡Anotada! Todo el mundo se equivoca. Empieza la siguiente cantidad con un dígito incorrecto, a propósito.
tenkey_lesson_backspace = El recuadro te avisa. Pulsa Retroceso para borrarlo.
tenkey_lesson_more = Tu puntuación son las PPH, pulsaciones por hora, solo de las cantidades correctas. Apoya los dedos en 4, 5 y 6, y anota dos más.
tenkey_slip = No coincide. Teclea todos los dígitos y el punto, y luego pulsa Enter.
tenkey_weak_keys = Teclas débiles: { $digits }
tenkey_gross_kph = PPH brutas
tenkey_accuracy = Precisión
tenkey_correct = Correctas
tenkey_correct_of = { $correct } de { $entries }
tenkey_take_test = Hacer la prueba
tenkey_my_progress = Mi progreso y teclas débiles
tenkey_how_key = Teclea la cantidad
tenkey_how_key_text = Teclea sus dígitos y el punto, pero no la coma. Retroceso corrige y Enter la anota. El reloj empieza con tu primera tecla.
tenkey_how_hand = Mantén la mano en la base
tenkey_how_hand_text = Apoya tres dedos en 4, 5 y 6; el 5 tiene un relieve. Cada dedo se ocupa de su columna; el pulgar, del 0; y el meñique, de Enter.
tenkey_how_score = Solo puntúan las entradas correctas
tenkey_how_score_text = Tu puntuación son las PPH netas: los caracteres y el Enter de cada entrada correcta × 3600 ÷ segundos. Las ofertas de empleo suelen pedir de 9000 a 12 000.
tenkey_prompt_start = El reloj empieza con tu primera tecla.
tenkey_prompt_no_backspace = No hay Retroceso. Enter anota cada número.
tenkey_prompt_marks = Sin comas, guiones ni espacios.
tenkey_prompt_amounts = Sin comas. Enter anota cada cantidad.
tenkey_amounts = Cantidades
tenkey_drill = Entrenar teclas débiles
tenkey_no_progress = Haz una prueba y aquí verás tu progreso y tus teclas más débiles.
tenkey_drill_these = Entrenar mis teclas débiles: { $digits }
tenkey_no_weak_keys = Aún no se ve ninguna tecla débil.
tenkey_daily_bests = La mejor prueba de cada día
tenkey_day = Día
tenkey_tests = Pruebas
tenkey_best_kph = Récord PPH
tenkey_daily_chart = Récord de PPH netas por día
tenkey_faster = Eres un { $percent }% más veloz que el primer día.
tenkey_speed_over_time = Tu velocidad
tenkey_your_keys = Tus teclas
tenkey_how_counted = Cómo se calcula
tenkey_wrong_entries = Entradas incorrectas
tenkey_progress = Progreso
tenkey_print = Imprimir resultado
tenkey_milliseconds = { $mean } ms
tenkey_missed = { $count ->
    [one] { $count } fallo
   *[other] { $count } fallos
}
tenkey_heat_map = El tiempo promedio para llegar a cada tecla desde la anterior. En las rojas tardas o fallas más que en las demás.
tenkey_kph_meaning = PPH significa pulsaciones por hora.
tenkey_none_wrong = Ninguna.
tenkey_more_wrong = Y { $count } más.
tenkey_amount = Cantidad
tenkey_you_typed = Tecleaste
tenkey_certificate = Certificado
tenkey_certificate_offer = Después de una prueba con tiempo, puedes imprimir un certificado de tu velocidad.
tenkey_finding_tests = Buscando tus pruebas…
tenkey_certificate_name = Nombre en el certificado
tenkey_certificate_name_hint = No sale en ningún ranking. Puede verlo cualquiera que tenga el certificado.
tenkey_make_certificate = Crear el certificado
tenkey_test = Prueba
tenkey_certificate_guest = Juegas como invitado, así que solo este navegador puede anular el certificado. Crea una cuenta para no perder el control sobre él.
tenkey_withdraw = Anular
tenkey_withdraw_title = ¿Anular este certificado?
tenkey_withdraw_warning = El código QR de todas las copias impresas dejará de funcionar. Esto no se puede deshacer.
tenkey_withdraw_no = Conservarlo
tenkey_withdraw_yes = Sí, anularlo
tenkey_open_and_print = Abrir e imprimir
tenkey_export = Exportar CSV
tenkey_kph = { $speed } PPH
tenkey_guide_first = { $finger ->
    [thumb] { $digit } con el pulgar. Sin comas.
    [index] { $digit } con el índice. Sin comas.
    [middle] { $digit } con el dedo medio. Sin comas.
   *[ring] { $digit } con el anular. Sin comas.
}
tenkey_guide_digit = { $finger ->
    [thumb] { $digit } con el pulgar
    [index] { $digit } con el índice
    [middle] { $digit } con el dedo medio
   *[ring] { $digit } con el anular
}
tenkey_guide_point = El punto con el anular
tenkey_guide_enter = Enter con el meñique
tenkey_guide_backspace = Retroceso, o el menos del teclado numérico, con el meñique
tenkey_speed_chart = PPH brutas cada { $step ->
    [one] segundo
   *[other] { $step } segundos
}, desde el comienzo hasta los { $seconds } s.
tenkey_adverts = Las ofertas de empleo suelen pedir de 9000 a 12 000.
tenkey_gross_sum = { $name } = { $keystrokes } { $keystrokes ->
    [one] pulsación
   *[other] pulsaciones
} × 3600 ÷ { $seconds } s = { $speed }
tenkey_net_sum = { $name } = { $keystrokes } { $keystrokes ->
    [one] pulsación
   *[other] pulsaciones
} en entradas correctas × 3600 ÷ { $seconds } s = { $speed }
tenkey_accuracy_sum = { $name } = { $correct } { $correct ->
    [one] correcta
   *[other] correctas
} ÷ { $entries } { $entries ->
    [one] entrada
   *[other] entradas
} = { $accuracy }
tenkey_digit_places = { $name }: { $places }
tenkey_digits_typed = Dígitos tecleados
tenkey_on_numpad = { $count } en el teclado numérico
tenkey_on_top_row = { $count } en la fila de arriba
tenkey_on_screen = { $count } en el teclado de la pantalla
