error_owner_only = Solo quien es titular de esta clase puede hacer eso.
error_card_needed = Primero accede a esta clase con tu tarjeta.
error_owner_removes_teachers = Solo quien es titular de esta clase puede quitar a otro docente.
error_too_many_applicants = Hay demasiada gente esperando. Pide tu tarjeta a tu docente.
error_applicant_gone = Ya no está esperando para unirse.
error_pupil_archived = Ese estudiante está archivado. Reincorpóralo primero.
error_card_off = Esta tarjeta está desactivada. Habla con tu docente.
error_bad_card = Esa tarjeta no funciona. Revisa cada letra o pide otra a tu docente.
error_no_pupil = Ese estudiante no está en esta clase.
error_no_question_set = Esta clase no tiene ese cuestionario.
error_too_many_question_sets = Una clase puede tener { $most } { $most ->
    [one] cuestionario
   *[other] cuestionarios
} como máximo. Elimina uno primero.
error_question_set_in_use = Una ronda del programa usa esas preguntas. Quita primero esa ronda.
error_too_many_teachers = Una clase puede tener { $most } { $most ->
    [one] docente
   *[other] docentes
} como máximo.
error_bad_teacher_invitation = Esa invitación está incompleta, ya se usó o caducó. Pide otra.
error_work_is_solo = Solo se puede asignar como tarea un juego individual.
error_bad_due_date = Esa fecha de entrega no es una fecha.
error_attempt_count = Una tarea puede permitir de 1 a { $most } intentos.
error_no_assignment = Esta clase no tiene esa tarea.
error_register_number_too_long = Un número de lista puede tener { $most } { $most ->
    [one] carácter
   *[other] caracteres
} como máximo.
error_list_has_no_names = No hay nombres en esa lista. Pon un estudiante por línea.
error_list_too_many_pupils = Esa lista tiene { $count } { $count ->
    [one] estudiante
   *[other] estudiantes
}. Una clase puede tener { $most } como máximo.
error_name_column_unclear = No está claro en qué columna están los nombres. Elige las columnas o ponles el encabezado «Nombre» o «Name».
error_list_has_no_questions = No hay preguntas en esa lista. Pon una por línea, seguida de su respuesta.
error_list_too_many_questions = Esa lista tiene { $count } { $count ->
    [one] pregunta
   *[other] preguntas
}. Un cuestionario puede tener { $most } como máximo.
error_answers_all_same = Todas estas preguntas tienen la misma respuesta, así que no hay nada que elegir. Añade una respuesta incorrecta a cada una.
error_game_asks_nothing = { $game } no puede hacer preguntas.
error_game_asks_numbers = { $game } solo puede hacer preguntas cuya respuesta sea un número corto.
error_attempt_kind = En un juego en tiempo real, un intento es una partida individual; en uno por turnos, es una sala.
error_attempts_used = Ya usaste todos tus intentos en esta tarea.
error_too_many_assignments = Una clase puede tener { $most } tareas como máximo.
error_too_many_cards = Son más estudiantes de los que caben en una clase.
error_no_own_question_set = Ese cuestionario no es propio de esta clase.
error_column_number = Una columna es un número de 1 a { $most }.
error_old_workbook = Es un archivo .xls antiguo o un libro con contraseña. Guárdalo como .xlsx sin contraseña, o pega la lista.
error_row_too_wide = Fila { $row }: una lista puede tener { $most } { $most ->
    [one] columna
   *[other] columnas
} como máximo.
error_row_cell_too_long = Fila { $row }: una celda tiene más de { $most } caracteres. Puede que falten unas comillas.
error_too_many_rows = Una lista puede tener { $most } filas como máximo.
error_not_utf8 = Ese archivo no es texto UTF-8, así que sus palabras saldrían mal. Sube el archivo .xlsx o pega la lista.
error_not_a_workbook = Ese archivo no es un libro .xlsx, o está dañado. Guárdalo como .xlsx o pega la lista.
error_sheet_empty = No hay nada en esa hoja.
error_workbook_too_large = Ese libro ocupa más de { $megabytes } MB al descomprimirse. Copia la lista en uno nuevo, o pégala.
error_sheet_too_large = Esa hoja tiene demasiado texto. Copia la lista en una nueva, o pégala.
error_row = Fila { $row }: { $cause }
error_row_extra_columns = tiene más columnas que encabezados. Si un nombre lleva una coma, ponlo entre comillas.
error_row_email = eso es un correo electrónico, no un nombre.
error_row_number_taken = otro estudiante tiene ese número de lista, en la fila { $row }. Si el archivo tiene varias clases, impórtalas de una en una.
error_row_question_clash = la fila { $row } tiene la misma pregunta con otra respuesta.
error_row_date = la hoja de cálculo convirtió una celda en fecha u hora, como hace con 1/2. Da formato de texto a las celdas y escríbelo otra vez.
error_row_no_question = tiene respuesta, pero no pregunta.
error_row_no_answer = no tiene respuesta. Ponla después de la pregunta, en la columna siguiente o tras un signo |.
error_row_no_label = las demás filas responden con la letra o el número de una opción, y esta no. Pon solo una, como B o 2.
error_row_question_too_long = una pregunta puede tener { $most } { $most ->
    [one] carácter
   *[other] caracteres
} como máximo.
error_row_answer_too_long = una respuesta puede tener { $most } { $most ->
    [one] carácter
   *[other] caracteres
} como máximo, para que quepa en el cartel de un topo. Si la pregunta lleva una coma, separa las columnas con el signo |.
error_row_too_many_wrong = una pregunta puede tener { $most } { $most ->
    [one] respuesta incorrecta
   *[other] respuestas incorrectas
} como máximo.
error_row_open_quote = se abren unas comillas que no se cierran en esa línea.
error_notice_rows = { $count ->
    [one] Se omitió la fila { $named }. { $reason }
   *[other] Se omitieron las filas { $named }. { $reason }
}
error_notice_many_rows = Se omitieron { $count } filas, empezando por { $named }. { $reason }
error_notice_list_titles = La lista empieza debajo de sus encabezados.
error_notice_nameless = Ahí no hay ningún nombre de estudiante.
error_notice_repeated_pupil = El mismo estudiante está en una fila anterior.
error_notice_question_titles = Las preguntas empiezan debajo de sus encabezados.
error_notice_repeated_question = La misma pregunta está en una fila anterior.
error_notice_archived = «{ $name }» está en Archivados, y seguirá ahí hasta que uses Reincorporar.
error_notice_renumbered = «{ $name }» ya está en la clase, y ahora tiene el número { $number }.
error_notice_alike = «{ $name }» se añade como otro estudiante, aunque «{ $other }» tiene el mismo nombre o número. Si son la misma persona, es mejor que cambies sus datos.
error_notice_other_columns = Solo se conservan los nombres y los números de lista. Las demás columnas no se guardan.
error_notice_namesakes = «{ $name }» aparece más de una vez en la lista. Se guardan como estudiantes distintos. Dales números de lista para distinguirlos.
error_notice_column_left_out = Se omitió la columna «{ $heading }». Si contiene respuestas incorrectas, ponle el encabezado «Incorrecta» o «Wrong».
error_notice_several_sheets = Este libro tiene varias hojas. Solo se leyó «{ $name }».
