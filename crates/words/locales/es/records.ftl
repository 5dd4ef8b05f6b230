board_all_time = Siempre
board_this_week = Esta semana
board_today = Hoy
board_no_score = Aún no tienes puntuación aquí.
board_no_rating = Aún no tienes destreza aquí. Hace falta una partida entre dos jugadores con cuenta.
board_rating_method = La destreza se mide en partidas entre dos cuentas con las opciones habituales. El signo «?» indica que es provisional: se afinará con más partidas.
board_no_circle_wins = Aún no tienes victorias en círculo aquí.
board_circle_method = Una victoria en una mesa de tres o más cuenta si hiciste alguna jugada y otras dos personas también, hasta diez al día sobre la misma persona. Las mesas con bots no cuentan.
board_no_wins = Aún no tienes victorias aquí.
board_wins_method = Una victoria cuenta si los dos jugadores hicieron alguna jugada, hasta diez al día contra la misma persona.
board_overall = General
board_overall_title = Ranking general
board_title = Ranking de { $game }
board_time_zone = Los días y las semanas siguen esta zona horaria: { $zone }.
board_options = Opciones
board_which = Ranking
board_when = Cuándo
board_this_one = Este ranking
board_most_wins = Más victorias
board_circle_wins = Victorias en círculo
board_ratings = Destreza
board_high_scores = Récords
board_leaderboards = Rankings
board_empty = Aún no hay nadie en este ranking. ¡El primer puesto está libre!
board_play_now = Jugar ya
board_higher = Subir
board_lower = Bajar
profile_title = Perfil
profile_best_scores = Récords
profile_rank = Puesto
profile_game = Juego
board_score = Puntos
profile_head_to_head = Cara a cara
profile_against = Contra
profile_won_column = Ganó
profile_lost_column = Perdió
profile_drawn_column = Empató
profile_recent_matches = Últimas partidas
profile_result = Resultado
profile_recent_runs = Últimas partidas individuales
profile_empty = Aún no hay partidas terminadas.
profile_guest = Invitado
profile_record_with_draws = { $wins } { $wins ->
    [one] victoria
   *[other] victorias
}, { $losses } { $losses ->
    [one] derrota
   *[other] derrotas
}, { $draws } { $draws ->
    [one] empate
   *[other] empates
}
profile_no_rating = Destreza aún sin medir
profile_rating = { $is_provisional ->
    [yes] Destreza { $rating } (provisional)
   *[no] Destreza { $rating }
}
profile_record = { $wins } { $wins ->
    [one] victoria
   *[other] victorias
}, { $losses } { $losses ->
    [one] derrota
   *[other] derrotas
}
profile_rating_chart = Gráfico de destreza
profile_won = Victoria
profile_lost = Derrota
profile_drew = Empate
profile_unfinished = Sin terminar
profile_not_counted = No cuenta
profile_circle_place = Puesto { $place } en un círculo
profile_played_alone = Jugó a solas
daily_title = Reto del día
daily_about = Hoy todas las cuentas tienen las mismas partidas, y solo vale el primer intento. Habrá nuevas en { $hours } h { $minutes } min.
daily_streak = { $count ->
    [one] Racha de { $days } día
   *[other] Racha de { $days } días
}
daily_needs_account = Cualquiera puede practicar con otras partidas. Para jugar la del día, salir en su ranking y llevar una racha, primero { $log_in } o { $sign_up }.
daily_log_in_link = entra
daily_sign_up_link = crea una cuenta
daily_spends_try = Al pulsar Jugar gastas el intento de hoy. { $link }
daily_warm_up = Practica antes
daily_day = Día
daily_yesterday = Ayer
page_carry_on = Continuar
daily_unfinished = El intento de hoy quedó sin terminar.
daily_you_scored = Tu puntuación de hoy: { $score }.
daily_practise = Practicar
daily_no_scores = Aquí no hay puntuaciones.
daily_updated = Recess se actualizó
daily_reload = Recarga la página para jugar. Tu intento te espera.
daily_hurry = Este es tu único intento de hoy. Solo espera unos minutos.
daily_unranked_subtitle = Sin ranking · Reto del día
daily_checking = Verificando tu puntuación…
daily_unreachable = No hay conexión con el servidor. Tu partida está a salvo aquí y lo seguiremos intentando.
daily_login_ended = Tu sesión terminó. Tu partida está a salvo aquí y se enviará cuando vuelvas a entrar.
daily_not_counted = No cuenta. { $error }
daily_checked = Partida verificada.
daily_checked_with_place = Partida verificada. Hoy estás en el puesto { $place }.
daily_make_account = Crear cuenta
daily_share = Reto de Recess del { $day }: { $score } en { $game } (racha de { $streak } { $streak ->
    [one] día
   *[other] días
}) { $link }
daily_share_unranked = Reto de Recess del { $day }: { $score } en { $game } (sin ranking) { $link }
daily_games_and_boards = Juegos y rankings de hoy
daily_practice_note = Sin ranking. La práctica es distinta de la partida del día, que es el primer intento de cada cuenta.
daily_share_label = Tu resultado, para pegarlo en un chat
daily_copy_result = Copiar resultado
challenge_title = Reto
challenge_unplayable_detail = Puede que el enlace esté incompleto o sea para unas reglas que esta página no tiene. Pide otro a quien te lo envió.
challenge_unplayable = Este reto no se puede jugar
challenge_heading = ¡{ $name } te lanza un reto!
challenge_dare = Logró { $score } en { $game }. Jugarás la misma partida. ¿Puedes superar su puntuación?
challenge_play_ranked = Jugar con ranking
challenge_subtitle = Sin ranking · Reto
challenge_lobby = Inicio
stickers_title = Stickers
stickers_about = Gana estrellas en las etapas de cualquier juego. Desbloquean stickers y nuevos aspectos.
stickers_avatars = Avatares
stickers_stars_label = Estrellas: { $stars }
stickers_tally = { $stars } de { $most }
stickers_where_to_pick = Elige un mazo o un paisaje en Aspecto, en el menú del juego.
stickers_takes = { $stars ->
    [one] Con { $stars } estrella
   *[other] Con { $stars } estrellas
}
welcome_back = ¡Hola de nuevo!
welcome_stickers_label = Stickers. Estrellas: { $stars }
welcome_left_off = Donde lo dejaste
welcome_done = { $name }: hecho
welcome_give_up_title = ¿Abandonar esta partida?
welcome_give_up_warning = No ha terminado. Si la cierras, te rindes.
welcome_keep_game = Conservarla
welcome_give_up = Rendirse y cerrar
welcome_open_rooms = Tus salas abiertas
welcome_friend_here = ¡Llegó tu amigo!
welcome_circle_turn = Tu turno en un círculo
welcome_circle_room = El círculo de la sala { $code }
welcome_waiting_room = Sala { $code }, esperando a un amigo
welcome_search_paused = En pausa. Ábrela para seguir buscando
welcome_not_finished = Aún sin terminar
welcome_next_match = La siguiente partida está por empezar
welcome_rematch = Esperando la revancha
welcome_playing = Jugando contra { $name }
welcome_your_turn = Tu turno contra { $name }
welcome_more_rooms = { $count } más
welcome_open = Abrir
welcome_close_room = Cerrar esta sala
page_replay = Repetición
page_open_replay = Abrir un archivo de repetición
page_replay_detail = Cada repetición tiene un botón de descarga. Elige uno de esos archivos para verla aquí. No sale de tu dispositivo.
page_watch_replay = Ver una repetición
page_replay_too_big = Este archivo es demasiado grande. { $error }
page_replay_damaged = No es una repetición de Recess, o está dañada. Prueba a descargarla otra vez.
page_replay_mismatch = Esta repetición fue modificada: sus jugadas no llevan al resultado que indica.
page_replay_foul = Esta repetición fue modificada: tiene una jugada que las reglas no permiten.
page_replay_bad_options = Esta repetición fue modificada: tiene opciones que no existen en su juego.
