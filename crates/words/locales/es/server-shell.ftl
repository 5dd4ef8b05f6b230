shell_description = Juegos del recreo con tus amigos, en tu navegador. Sin registro y sin anuncios.
shell_no_script = Recess necesita JavaScript. Actívalo y recarga esta página.
shell_no_connection = Los juegos no se cargaron. Revisa tu conexión y recarga esta página.
shell_no_webassembly = Los juegos necesitan WebAssembly, que está desactivado en este navegador. Puede deberse al modo de aislamiento (Lockdown Mode), a un ajuste de seguridad estricto o a las normas de una escuela. Permítelo en este sitio o prueba con otro navegador.
shell_headline = ¡Sal a jugar!
shell_pitch = Envía el enlace a un amigo o bate un récord. Sin registro y sin anuncios.
shell_play_with_friends = Jugar con amigos
shell_join = Unirse con código
shell_parties = Fiestas y clases
shell_games = Juegos
shell_more_ways = Más formas de jugar
shell_host_party = Organizar una fiesta
shell_host_party_blurb = Una clase o una tarde de juegos con un solo código. Hasta 200 jugadores, sin cuentas.
shell_daily = Reto del día
shell_daily_blurb = Hoy, las mismas partidas para todos. Un solo intento y una racha que mantener.
shell_leaderboards = Rankings
shell_most_wins = Más victorias
shell_overall = General
shell_ratings = Destreza
shell_high_scores = Récords
shell_replays = Repeticiones
shell_open_replay = Abrir archivo
shell_invitation = Ven a jugar en { $site }
shell_top_wins = Más victorias: { $game }
shell_top_ratings = Más destreza: { $game }
shell_top_scores = Récords: { $game }
shell_players = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
shell_players_between = { $least } a { $most } jugadores
shell_minutes = { $minutes } min
server_unavailable = El servidor no puede hacer eso ahora. Inténtalo de nuevo en un momento.
server_stopping = Este servidor se está deteniendo.
server_unhealthy = La base de datos no está disponible, es de solo lectura o está llena. El registro del servidor indica la causa.
server_socket_only = Esta dirección es para un WebSocket. Si hay un proxy delante, debe reenviar las solicitudes de upgrade.
server_socket_text = Envía el JSON como texto.
server_socket_size = Un mensaje puede ocupar { $bytes } bytes como máximo.
