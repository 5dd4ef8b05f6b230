snark_lesson_first = Hay un Snark escondido en este pantano. Busca en la casilla del centro, C3.
snark_lesson_first_hint = C3 está en la columna C y la fila 3: justo en el centro.
snark_lesson_clue = Vacía, y eso cuesta un disparo. Pero da un indicio: el Snark está al noreste, en alguna de las casillas iluminadas. Prueba en D2.
snark_lesson_clue_hint = Busca en D2: una arriba y una a la derecha de C3.
snark_lesson_catch = ¡Munición! Encontrar un objeto no cuesta nada. Ahora el indicio señala al este: la misma fila, a la derecha. ¡Ve a atraparlo!
snark_lesson_catch_hint = Solo hay una casilla al este de D2. Busca en E2.
snark_lesson_praise = ¡Atrapado! Los pantanos de verdad esconden varios, y el indicio señala al más cercano. Con Marcar descartas casillas. Cinco cacerías seguidas forman tu puntuación.
snark_lesson_finish = Terminar
snark_replay_someone = Alguien
snark_replay_start = Comienzo
snark_replay_given_up = Se rindió
snark_replay_shot = Disparo { $position } de { $shots }
snark_replay_won = ¡Todos atrapados! { $score } { $score ->
    [one] punto
   *[other] puntos
}.
