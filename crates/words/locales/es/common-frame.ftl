language = Idioma
language_not_fetched = No se cargó ese idioma. Revisa tu conexión e inténtalo de nuevo.
lobby_link = Inicio de Recess
site_label = Sitio
site_contact = Para contactar a quien administra este sitio: { $contact }
log_in_label = Entrar a tu cuenta
name_and_account = Tu nombre y tu cuenta
sound = Sonido
music = Música
how_to_play = Cómo jugar
rules_in_this_match = En esta partida:
loading_title = Cargando
offline_title = Sin conexión
offline_note = No tienes conexión.
offline_note_detail = Aún puedes jugar en este dispositivo, pero nada contará para el ranking.
part_missing = Esta parte no se cargó
part_missing_detail = Revisa tu conexión. Esta página lo seguirá intentando sola.
out_of_reach = No hay conexión con el servidor
out_of_reach_detail = Revisa tu wifi. Esta página lo seguirá intentando sola.
server_out_of_reach = No hay conexión con el servidor. Revisa tu red e inténtalo de nuevo.
not_found_title = No encontrada
not_found = Esa página no existe
not_found_detail = Puede que el enlace sea antiguo o esté incompleto.
nothing_to_see = Aquí no hay nada que ver
proxy_sign_in = Recarga la página para volver a acceder a este sitio.
proxy_sign_in_banner = Tu acceso a este sitio caducó. Recarga la página para volver a acceder.
storage_full = Este navegador no tiene más espacio, así que las puntuaciones y partidas nuevas no se guardan en este dispositivo.
copied = ¡Copiado!
copy_by_hand = Ya está seleccionado. Cópialo del recuadro.
share = Compartir
upload_unreadable = No se pudo leer ese archivo.
show_password = Mostrar lo que escribí
qr_code = Código QR
link_is_local = Este enlace solo funciona en esta computadora.
link_needs_lan = Para que se unan los teléfonos de tu wifi, detén Recess y ejecuta el mismo comando añadiendo { $flag }. No se perderá nada.
link_needs_network = No está en ninguna red. Conéctala al wifi y recarga esta página.
set_length = Duración
set_length_choice = { $wins ->
    [1] Una partida
   *[other] A { $wins } victorias
}
numbered_stage = Etapa { $number }: { $name }
deleted_player = Jugador eliminado
watch_replay = Ver la repetición
replay_caption = Ver
standings = Ranking
standings_rank = Puesto
standings_player = Jugador
standings_rating = Destreza
standings_wins = Victorias
standings_circle_wins = Victorias en círculo
standings_own_rating = Estás en el puesto { $rank } de { $total }, con { $rating } de destreza.
standings_own_wins = Estás en el puesto { $rank } de { $total }, con { $wins } { $wins ->
    [one] victoria
   *[other] victorias
}.
standings_own_score = Estás en el puesto { $rank } de { $total }, con un récord de { $score }.
