### Why the server refuses something in a party.

error_not_next_round = That is not the next round, or the last is not over yet.
error_nobody_joined = Nobody has joined yet.
# The line-up is the list of a party's rounds.
error_line_up_empty = Add a round to the line-up first.
error_knockout_needs_two = A knockout needs at least two players.
error_line_up_too_long = { $most ->
    [one] A line-up can have { $most } round at most.
   *[other] A line-up can have { $most } rounds at most.
}
error_round_started = A round that has started stays in the line-up as it is.
error_end_round_first = End this round first.
error_too_many_host_links = { $most ->
    [one] A party can have { $most } host link at most. Replace the old ones with a new one.
   *[other] A party can have { $most } host links at most. Replace the old ones with a new one.
}
error_bad_host_link = That host link is cut short, or has been replaced. An admin of this site can also hand the party to you.
error_preset_or_options = A game for one takes a preset, and a game for two takes options.
error_knockout_game = A knockout is for a hand game in pairs.
error_round_time_limit = A round's time limit can be { $least } to { $most } seconds.
# A mix is a ready-made line-up of several games.
error_mix_length = A mix is 10 or 20 minutes long.
error_no_party = There is no party with that code. Check it against the host’s screen.
error_unknown_time_zone = That is not a time zone that Recess knows. Give a name such as Asia/Singapore.
# Said to the host, about one player who has been removed.
error_readmit_first = Let them back in first.
error_browser_has_place = This browser is playing here as { $name }. Open the link in a private window, or ask the host to remove that player.
error_bad_place_link = That link or code is wrong, used or too old. Ask the host for a new one.
error_party_full = { $most ->
    [one] This party is full. It takes { $most } player at most.
   *[other] This party is full. It takes { $most } players at most.
}
error_party_worn_out = Too many people have come and gone here. The host can open a new party.
error_nickname_taken = Someone here has that name. Add the first letter of your last name, or pick another. If you joined before on another device, tell the host.
error_removed_from_party = The host has removed you from this party.
error_party_locked = The host has locked this party. Ask them to let you in.
error_no_member = There is no such player in this party.
error_team_count = A party can have { $least } to { $most } teams.
error_no_team = This party has no such team.
error_host_only = Only the party’s host can do that.
error_banned_host = A banned player cannot host a party.
error_no_party_for_admin = There is no party with that code.
error_results_of_another = Only the host can see another player’s results.
error_too_many_parties = You host as many parties as one person may. Delete one that you do not need first.
# The word between backticks is an id, and stays in English.
error_party_socket_message = A party’s socket takes only `sync`. Moves go to your room.
error_no_meeting = This party has had no meeting with that number.
error_copy_from_own_party = You can copy only from a party that you host.
