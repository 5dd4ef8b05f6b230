certificate_title = Certificado de la prueba Diez Teclas
certificate_gone = Ese certificado no existe
certificate_gone_detail = Puede que su titular lo haya anulado o que la dirección tenga un error. No te fíes de una copia impresa.
certificate_net = Pulsaciones netas por hora
certificate_gross = Pulsaciones brutas por hora
certificate_speed = { $speed }
certificate_accuracy = Precisión
certificate_date = Fecha ({ $zone })
certificate_day = { $day } de { $month ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[12] diciembre
} de { $year }
certificate_length = Duración
certificate_minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
certificate_correct = Entradas correctas
certificate_correct_of = { $correct } de { $entries }
certificate_code = Código QR de esta página
certificate_checked = Qué se verificó
certificate_checked_detail = Este sitio eligió las cantidades, recibió cada pulsación y calculó el resultado por sí mismo. La prueba duró al menos el tiempo indicado. La velocidad neta solo cuenta las pulsaciones de las entradas correctas.
certificate_unchecked = Qué no se verificó
certificate_unchecked_detail = Nadie supervisó la prueba. El sitio no sabe quién tecleó ni si lo hizo un programa, y la prueba se podía pausar o repetir. El nombre se escribió después.
certificate_scan = Escanea el código o ve a { $address }, y comprueba que los datos coinciden.
certificate_for_bot = Un bot no puede tener certificado.
certificate_too_many = Una prueba puede tener { $most } certificados. Anula uno primero.
mail_confirm_subject = Confirma tu correo en Recess
mail_confirm =
    Abre este enlace en el plazo de un día para añadir tu correo a la cuenta de Recess «{ $name }»:

    { $link }

    Solo se usa para entrar y para restablecer la contraseña.
    Si esa cuenta no es tuya, ignora este mensaje.
mail_reset_subject = Restablece tu contraseña de Recess
mail_reset =
    Abre este enlace en el plazo de una hora para elegir otra contraseña para la cuenta de Recess «{ $name }»:

    { $link }

    Funciona una sola vez. Si no lo pediste, ignora este mensaje: no ha cambiado nada.
sheet_pupils = Estudiantes
sheet_weeks = Semanas
sheet_questions = Preguntas
sheet_keys = Teclas
column_name = nombre
column_number = número
column_week = semana
column_games = partidas
column_questions = preguntas
column_right = aciertos
column_right_share = % de aciertos
column_speed = pulsaciones por hora
column_trend = % de tendencia
column_overdue = atrasadas
column_concerns = quizá necesite ayuda
column_subject = pregunta o tecla
column_answer = respuesta
column_times = veces
column_missed = fallos
column_missed_share = % de fallos
concern_low_accuracy = Muchas respuestas incorrectas.
concern_falling_scores = Sus puntuaciones han bajado.
concern_goal_out_of_reach = No ha alcanzado un objetivo.
name_made_up = { $animal } { $adjective }
name_adjectives =
    Admirable, Ágil, Alegre, Amable, Audaz, Brillante, Cordial, Cortés, Elegante, Espacial,
    Estelar, Feliz, Fenomenal, Formidable, Fuerte, Genial, Gentil, Hábil, Imparable, Increíble,
    Inteligente, Invencible, Jovial, Leal, Musical, Noble, Optimista, Original, Radiante, Sagaz,
    Sensacional, Solar, Sonriente, Tenaz, Triunfante, Valiente, Veloz, Vivaz
animal_otter = Nutria
animal_heron = Garza
animal_fox = Zorrito
animal_panda = Panda
animal_frog = Rana
animal_owl = Búho
animal_tiger = Tigre
animal_koala = Koala
animal_rabbit = Conejo
animal_penguin = Pingüino
animal_lion = León
animal_walrus = Morsa
