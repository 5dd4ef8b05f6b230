party_back_to_it = Volver a la fiesta
party_yours = Tu fiesta
party_have_left = Ya dejé la fiesta
party_round_elsewhere = Está empezando una ronda de tu fiesta. Puedes volver desde Inicio.
