snark_tip = Atrapa a todos los Snarks antes de quedarte sin disparos.
snark_points = Puntos
snark_scoring = El mejor total de cada jugador en cinco cacerías seguidas. Una cacería perdida o abandonada vale 0.
snark_how_search_title = Busca en el pantano
snark_how_search = Elige una casilla para buscar en ella. Solo las vacías cuestan un disparo. Atrapa a todos los Snarks para ganar.
snark_how_clues_title = Sigue los indicios
snark_how_clues = Tras un fallo, la brújula señala al Snark más cercano. Norte es hacia arriba, en la misma columna. Noreste es cualquier lugar arriba y a la derecha. Señala un indicio para iluminar sus casillas.
snark_how_items_title = Encuentra los objetos
snark_how_items = La munición te da más disparos. Un cañón convierte tu próximo disparo en un cañonazo. Una pista indica una fila o una columna. ¡Un nido suelta más Snarks!
snark_how_ground_title = Fíjate en el terreno
snark_how_ground = Las etapas tienen terreno. Las rocas no esconden nada. Un fallo en la niebla no da indicios, y uno en un matorral cuesta dos disparos. Un mirador también cuenta los pasos hasta un Snark. El Boojum está bajo uno de los charcos con burbujas, y si lo encuentras termina la cacería.
snark_how_mark_title = Descarta casillas
snark_how_mark = Para tachar una casilla, activa Marcar, haz clic derecho o pulsa X. Con las flechas te mueves por el pantano, y con Enter buscas.
snark_how_score_title = Suma cinco seguidas
snark_how_score = Una victoria da 100 por cada Snark y 25 por cada disparo que sobre. El ranking toma tu mejor total en cinco cacerías seguidas.
snark_search_square = Buscar en { $square }
snark_aim_left = Apuntar a la izquierda
snark_aim_up = Apuntar arriba
snark_aim_down = Apuntar abajo
snark_aim_right = Apuntar a la derecha
snark_watching = Mirando · { $name }
snark_back_to_work = Volver a tus tareas
snark_back_to_menu = Volver al menú
snark_lobby = Inicio
snark_back_to_party = Enseguida vuelves a la fiesta…
snark_one_moment = Un momento…
snark_idle = El pantano está en calma. Pulsa «Nueva» para empezar una cacería.
snark_pick_square = Elige una casilla para buscar.
snark_reconnecting = Reconectando… Tu cacería está a salvo.
snark_marking = Elige casillas para descartar. Desactiva Marcar para disparar.
snark_searching = Buscando en { $square }…
snark_tap_again = Toca { $square } otra vez para disparar.
snark_mark = Marcar
snark_give_up_title = ¿Abandonar esta cacería?
snark_give_up_warning = Una cacería abandonada vale 0.
snark_give_up_no = Seguir cazando
snark_give_up_yes = Abandonar y empezar otra
snark_new_game = Nueva
snark_saved = Tu nombre y tus opciones se guardaron en este navegador. Recupéralos con Cargar, en la pantalla de opciones.
snark_not_saved = Este navegador no guarda nada, pero puedes llevarte tu nombre y tus opciones en un archivo.
snark_download = Descargar archivo
snark_options = Opciones
snark_compass = Brújula, que señala al { $direction }
snark_compass_idle = Brújula, aún sin indicios
snark_clues = Indicios
snark_key_pool = El Boojum puede estar en un charco.
snark_key_thicket = Fallar en un matorral cuesta dos disparos.
snark_key_mist = Fallar en la niebla no da indicios.
snark_key_lookout = Un mirador cuenta los pasos.
snark_key_miss = Un fallo te da un indicio.
snark_clue_old = viejo
snark_swamp = Pantano
snark_offline = No hay conexión con el servidor, así que esta cacería no cuenta para el ranking.
snark_no_answer = El servidor no respondió.
snark_hunter = De caza
snark_count_of = { $count } de { $total }
snark_caught_label = Atrapados
snark_shots_label = Disparos
snark_made_up_name = En el ranking saldrás con un nombre inventado. { $error }
snark_loaded = Cargado.
snark_nothing_saved = Aún no hay nada guardado en este navegador. Guardar está en la pantalla del juego.
snark_cannot_play = Aún no puedes jugar: { $cause }.
snark_bonus_items = Objetos extra
snark_name = Nombre
snark_swamp_size = Tamaño
snark_snarks = Snarks
snark_load = Cargar
snark_load_file = Cargar archivo
snark_own_items = Tu propia lista de objetos
snark_board_name = En el ranking sales como { $name }.
snark_use_name = Usar este nombre
snark_change_name = Cambiarlo
snark_use_site_items = Usar la lista del sitio
snark_more_remarks = Y { $count } más.
snark_item_file_hint = Un archivo de texto o CSV con líneas como AMMO,5 o CANNON,2 o SNARK_NEST,1 o HINT,SNARK_HINT. Las cacerías con tu propia lista no cuentan para el ranking.
snark_pick_item_file = Elegir archivo de objetos
snark_counted = Atrapa a todos los Snarks para puntuar. Cada uno vale 100, y cada disparo que sobre, 25.
snark_kit_cannon = Cañón: tu primer disparo busca en 3 × 3
snark_kit_spyglass = Catalejo: indica la fila o columna de un Snark
snark_kit_lantern = Farol: muestra al Boojum
snark_pick_kit = ¡Pantano despejado! Elige tu herramienta.
snark_share_lost = El pantano de hoy en Caza al Snark me venció. ¿Puedes despejarlo?
snark_clue_bearing = Hay un Snark al { $direction } de { $square }.
snark_clue_tracks = Un Snark huyó al { $direction } desde { $square }.
snark_was_boojum = ¡Era el Boojum!
snark_found_cannon = ¡Un cañón!
snark_found_hint = ¡Una pista!
snark_found_nest = ¡Un nido!
snark_found_nothing = En { $square } no hay nada.
snark_splash_nothing = El cañonazo no encontró nada.
snark_win = ¡Ganaste!
snark_boojum_title = ¡El Boojum!
snark_boojum_woke = Lo despertaste, y la cacería terminó.
snark_time_up = ¡Se acabó el tiempo!
snark_caught_of = Atrapaste { $count } de { $total }.
snark_best_yet = ¡Tu nuevo récord!
snark_five_in_a_row = Cinco cacerías seguidas forman una puntuación.
snark_north = norte
snark_north_east = noreste
snark_east = este
snark_south_east = sureste
snark_south = sur
snark_south_west = suroeste
snark_west = oeste
snark_north_west = noroeste
snark_clue_distance = El más cercano está a { $steps } { $steps ->
    [one] paso
   *[other] pasos
} de { $square }.
snark_clue_snark_row = Hay un Snark en la fila { $row }.
snark_clue_item_row = Hay un objeto en la fila { $row }.
snark_clue_snark_column = Hay un Snark en la columna { $column }.
snark_clue_item_column = Hay un objeto en la columna { $column }.
snark_clue_no_snarks = No quedan Snarks por encontrar.
snark_clue_no_items = No quedan objetos por encontrar.
snark_ran_off = ¡Un Snark salió huyendo!
snark_mist_hides = La niebla oculta el camino.
snark_thicket_cost = El matorral costó dos disparos.
snark_you_caught = { $count ->
    [one] ¡Atrapaste un Snark!
   *[other] ¡Atrapaste { $count } Snarks!
}
snark_found_ammo = { $shots ->
    [one] Munición: ¡{ $shots } disparo más!
   *[other] Munición: ¡{ $shots } disparos más!
}
snark_got_loose = { $count ->
    [one] Se soltó { $count } Snark más.
   *[other] Se soltaron { $count } Snarks más.
}
snark_square_detail = { $so_far }, { $detail }
snark_square_got_away = Snark que escapó
snark_square_caught = Snark atrapado
snark_square_empty = vacía
snark_square_nest = nido
snark_square_ammo = munición
snark_square_cannon = cañón
snark_square_hint = pista
snark_square_boojum = Boojum
snark_square_ruled_out = descartada
snark_square_unsearched = sin explorar
snark_square_rock = roca
snark_square_mist = niebla
snark_square_lookout = mirador
snark_square_thicket = matorral
snark_square_pool = charco con burbujas
snark_square_clue = indicio al { $direction }
snark_aim_cannon = { $more ->
    [0] Apunta tu cañón: { $side } × { $side } casillas.
   *[other] Apunta tu cañón: { $side } × { $side } casillas. Tienes { $more } más.
}
snark_new_options = Pulsa «Nueva» para jugar con las opciones que elegiste.
snark_shots_left = { $shots ->
    [one] Queda { $shots } disparo.
   *[other] Quedan { $shots } disparos.
}
snark_newcomer = Lince Audaz
snark_own_items_summary = Tu lista tiene { $count } { $count ->
    [one] objeto
   *[other] objetos
}: { $items }
snark_kit_ammo = { $shots ->
    [one] Munición: { $shots } disparo más
   *[other] Munición: { $shots } disparos más
}
snark_share_won = Despejé el pantano de hoy en Caza al Snark con { $score } { $score ->
    [one] punto
   *[other] puntos
}. ¿Puedes tú?
snark_lose = ¡Perdiste!
snark_out_of_shots = ¡Sin disparos!
snark_got_away = { $count ->
    [one] Se escapó { $count } Snark.
   *[other] Se escaparon { $count } Snarks.
}
snark_best = Récord: { $score }.
snark_rank = { $name } está en el puesto { $rank }.
snark_last_hunts = { $hunts ->
    [one] Última cacería: { $total }.
   *[other] Últimas { $hunts } cacerías: { $total }.
}
snark_all_caught = Todos atrapados, con { $shots } { $shots ->
    [one] disparo
   *[other] disparos
} de sobra: { $points }
snark_points_won = { $count ->
    [one] { $score } punto.
   *[other] { $score } puntos.
}
snark_unranked = Sin ranking · { $name }
