### What surrounds every page, and the parts that many pages share.

language = Language
language_not_fetched = That language did not load. Check your connection, then try again.
# The label of the logo, which leads to the first page.
lobby_link = Recess lobby
# A screen reader's name for the line that holds the site's name.
site_label = Site
site_contact = To reach whoever runs this site: { $contact }
log_in_label = Log in to your account
name_and_account = Your name and account
sound = Sound
music = Music
how_to_play = How to play
# The options of this match follow it.
rules_in_this_match = In this match:
loading_title = Loading
offline_title = Offline
offline_note = You are offline.
offline_note_detail = You can still play on this device, unranked: nothing goes on a leaderboard.
part_missing = This part did not load
part_missing_detail = Check your connection. This page will keep trying by itself.
out_of_reach = We cannot reach the server
out_of_reach_detail = Check your Wi-Fi. This page will keep trying by itself.
server_out_of_reach = We cannot reach the server. Check your connection, then try again.
not_found_title = Not found
not_found = There is no such page
not_found_detail = The link may be old, or cut short.
nothing_to_see = Nothing to see here
proxy_sign_in = Reload the page to sign in to this site again.
proxy_sign_in_banner = Your sign-in to this site has run out. Reload the page to sign in again.
storage_full = This browser has no room left, so new scores and games are not being kept on this device.
copied = Copied!
copy_by_hand = It is selected. Copy it from the box.
share = Share
upload_unreadable = That file could not be read.
show_password = Show what I typed
qr_code = QR code
link_is_local = This link works only on this computer.
# $flag is something to type, such as --lan.
link_needs_lan = To let phones on your Wi-Fi join, stop Recess, and run the same command again with { $flag } added. Nothing here will be lost.
link_needs_network = It is not on a network. Connect it to Wi-Fi, then reload this page.
# How many matches a set takes.
set_length = Length
set_length_choice = { $wins ->
    [1] One match
   *[other] First to { $wins } wins
}
numbered_stage = Stage { $number }: { $name }
deleted_player = Deleted player
watch_replay = Watch the replay
# Under a small icon, so it must be one short word.
replay_caption = Replay

## A leaderboard.

standings = Leaderboard
standings_rank = Rank
standings_player = Player
standings_rating = Rating
standings_wins = Wins
standings_circle_wins = Circle wins
standings_own_rating = You are number { $rank } of { $total }, rated { $rating }.
standings_own_wins = { $wins ->
    [one] You are number { $rank } of { $total }, with { $wins } win.
   *[other] You are number { $rank } of { $total }, with { $wins } wins.
}
standings_own_score = You are number { $rank } of { $total }, with a best of { $score }.
