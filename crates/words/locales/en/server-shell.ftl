### The lobby, and the rest of the page that the server sends.

shell_description = Playground games with a friend, right in your browser. No sign-up, no adverts.
shell_no_script = Recess needs JavaScript. Switch it on, then reload this page.
shell_no_connection = The games did not load. Check your connection, then reload this page.
shell_no_webassembly = The games need WebAssembly, which is switched off in this browser. Lockdown Mode, a strict security setting or a school’s rules can do that. Allow it for this site, or try another browser.
shell_headline = Come out and play!
shell_pitch = Send a friend the link, or chase a high score. No sign‑up, no adverts.
shell_play_with_friends = Play with friends
shell_join = Join with a code
shell_parties = Parties and classes
shell_games = Games
shell_more_ways = More ways to play
shell_host_party = Host a party
shell_host_party_blurb = A class or a games night on one code. Up to 200 players, and no accounts.
shell_daily = Daily challenge
shell_daily_blurb = The same games for everyone today. One try each, and a streak to keep.
shell_leaderboards = Leaderboards
shell_most_wins = Most wins
shell_overall = Overall
shell_ratings = Ratings
shell_high_scores = High scores
shell_replays = Replays
shell_open_replay = Open a file
# The title of a link to the site in a chat app.
shell_invitation = Come and play at { $site }
shell_top_wins = Top wins: { $game }
shell_top_ratings = Top rating: { $game }
shell_top_scores = Top scores: { $game }
shell_players = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
shell_players_between = { $least } to { $most } players
# How long a game takes. There is little room.
shell_minutes = { $minutes } min
server_unavailable = The server cannot do that right now. Try again in a moment.
server_stopping = This server is stopping.
server_unhealthy = The database is away, read-only or full. The server's log says which.
server_socket_only = This address is for a WebSocket. A proxy in front must pass upgrades on.
server_socket_text = Send JSON as text.
server_socket_size = A message can be { $bytes } bytes at most.
