### Hunt the Snark’s screens. A Snark is a shy creature that hides in a swamp; the Boojum is a dangerous one.

snark_tip = Catch every Snark before your shots run out.
snark_points = Points
snark_scoring = Each player’s best total over five hunts in a row. A lost or abandoned hunt scores 0.
snark_how_search_title = Search the swamp
snark_how_search = Pick a square to search it. Only an empty square costs a shot. Catch every Snark to win.
snark_how_clues_title = Follow the clues
snark_how_clues = After a miss, the compass points to the nearest Snark. North means straight up the same column. North-east means anywhere up and to the right. Point at a clue to light its squares.
snark_how_items_title = Find the items
snark_how_items = Ammo gives you more shots. A cannon makes your next shot a big splash. A hint names a row or a column. A nest lets more Snarks loose!
snark_how_ground_title = Read the ground
snark_how_ground = The stages have terrain. Rocks hide nothing. A miss in mist gives no clue, and a miss in a thicket costs two shots. A lookout also counts the steps to a Snark. The Boojum is under one of the bubbling pools, and finding it ends the hunt.
snark_how_mark_title = Rule squares out
snark_how_mark = Switch on Mark, right-click, or press X, to cross off a square. The arrow keys move around the swamp, and Enter searches.
snark_how_score_title = Score five in a row
snark_how_score = A win scores 100 for each Snark and 25 for each shot left. The leaderboard takes your best total over five hunts in a row.
# A button. $square is the name of a square, such as C4, here and below.
snark_search_square = Search { $square }
snark_aim_left = Aim left
snark_aim_up = Aim up
snark_aim_down = Aim down
snark_aim_right = Aim right
snark_watching = Watching · { $name }
snark_back_to_work = Back to your work
snark_back_to_menu = Back to menu
snark_lobby = Lobby
snark_back_to_party = Back to the party in a moment…
snark_one_moment = One moment…
snark_idle = The swamp is quiet. Press New Game to start a hunt.
snark_pick_square = Pick a square to search.
snark_reconnecting = Reconnecting… Your hunt is safe.
snark_marking = Pick squares to rule out. Switch Mark off to shoot.
snark_searching = Searching { $square }…
snark_tap_again = Tap { $square } again to fire.
# A switch. While it is on, pressing a square crosses it off.
snark_mark = Mark
snark_give_up_title = Give up this hunt?
snark_give_up_warning = A hunt that you give up scores 0.
snark_give_up_no = Keep hunting
snark_give_up_yes = Give up and start again
snark_new_game = New Game
snark_saved = Your name and options are saved in this browser. Load, on the options screen, brings them back.
snark_not_saved = This browser will not keep anything, but you can take your name and options as a file.
snark_download = Download as a file
snark_options = Options
snark_compass = Compass, pointing { $direction }
snark_compass_idle = Compass, with no clue yet
snark_clues = Clues
snark_key_pool = The Boojum may be in a pool.
snark_key_thicket = A miss in a thicket costs two shots.
snark_key_mist = A miss in mist gives no clue.
snark_key_lookout = A lookout counts steps.
snark_key_miss = A miss gives you a clue.
# A tiny tag on a clue that may no longer be true.
snark_clue_old = old
snark_swamp = Swamp
snark_offline = We cannot reach the server, so this hunt is unranked.
snark_no_answer = The server did not answer.
# A label over the player's name.
snark_hunter = Hunter
# A count, such as 2 of 5.
snark_count_of = { $count } of { $total }
snark_caught_label = Snarks caught
snark_shots_label = Shots left
# $error is a sentence that says what was wrong with the name.
snark_made_up_name = The leaderboard will show a made-up name for you. { $error }
snark_loaded = Loaded.
snark_nothing_saved = Nothing is saved in this browser yet. Save is on the game screen.
# $cause says what is wrong with the name.
snark_cannot_play = You cannot play yet: { $cause }.
snark_bonus_items = Bonus items
snark_name = Name
snark_swamp_size = Swamp size
# A label over the choice of how many Snarks there are.
snark_snarks = Snarks
# A button that brings back the saved name and options.
snark_load = Load
snark_load_file = Load a file
snark_own_items = Your own item list
snark_board_name = The leaderboard shows you as { $name }.
snark_use_name = Use this name
snark_change_name = Change that
snark_use_site_items = Use the site’s list
snark_more_remarks = And { $count } more.
# The words in capitals are typed into the file just as they are, so they stay in English.
snark_item_file_hint = A text or CSV file with lines such as AMMO,5 or CANNON,2 or SNARK_NEST,1 or HINT,SNARK_HINT. Hunts with your own list are unranked.
snark_pick_item_file = Pick an item file
snark_counted = Catch every Snark to score. Each is worth 100, and each spare shot 25.
snark_kit_cannon = Cannon: your first shot searches 3 × 3
snark_kit_spyglass = Spyglass: names a Snark’s row or column
snark_kit_lantern = Lantern: shows the Boojum
snark_pick_kit = Swamp cleared! Pick your kit.
snark_share_lost = Today’s swamp in Hunt the Snark beat me. Can you clear it?
snark_clue_bearing = A Snark is { $direction } of { $square }.
snark_clue_tracks = A Snark ran { $direction } from { $square }.
snark_was_boojum = It was the Boojum!
snark_found_cannon = A cannon!
snark_found_hint = A hint!
snark_found_nest = A nest!
snark_found_nothing = { $square } is empty.
snark_splash_nothing = The splash found nothing.
snark_win = You win!
snark_boojum_title = The Boojum!
snark_boojum_woke = You woke it, and the hunt is over.
snark_time_up = Time’s up!
snark_caught_of = You caught { $count } of { $total }.
snark_best_yet = Your best yet!
snark_five_in_a_row = Five hunts in a row make a score.
# The points of the compass, as they stand inside the sentences that have a $direction.
snark_north = north
snark_north_east = north-east
snark_east = east
snark_south_east = south-east
snark_south = south
snark_south_west = south-west
snark_west = west
snark_north_west = north-west
# It speaks of the nearest Snark.
snark_clue_distance = { $steps ->
    [one] The nearest is { $steps } step from { $square }.
   *[other] The nearest is { $steps } steps from { $square }.
}
snark_clue_snark_row = A Snark is in row { $row }.
snark_clue_item_row = An item is in row { $row }.
snark_clue_snark_column = A Snark is in column { $column }.
snark_clue_item_column = An item is in column { $column }.
snark_clue_no_snarks = There are no Snarks left to find.
snark_clue_no_items = There are no items left to find.
snark_ran_off = A Snark ran off!
snark_mist_hides = The mist hides the way.
snark_thicket_cost = The thicket cost two shots.
snark_you_caught = { $count ->
    [one] You caught a Snark!
   *[other] You caught { $count } Snarks!
}
snark_found_ammo = { $shots ->
    [one] Ammo: { $shots } more shot!
   *[other] Ammo: { $shots } more shots!
}
snark_got_loose = { $count ->
    [one] { $count } more Snark got loose.
   *[other] { $count } more Snarks got loose.
}
# A screen reader describes a square with a list, such as "C4, empty, mist, clue north". This adds one detail to the list.
snark_square_detail = { $so_far }, { $detail }
# These are the details in that list.
snark_square_got_away = Snark that got away
snark_square_caught = Snark caught
snark_square_empty = empty
snark_square_nest = nest
snark_square_ammo = ammo
snark_square_cannon = cannon
snark_square_hint = hint
snark_square_boojum = Boojum
snark_square_ruled_out = ruled out
snark_square_unsearched = unsearched
snark_square_rock = rock
snark_square_mist = mist
# A hill to look out from.
snark_square_lookout = lookout
snark_square_thicket = thicket
snark_square_pool = bubbling pool
snark_square_clue = clue { $direction }
# $more is how many other cannons are waiting to be fired.
snark_aim_cannon = { $more ->
    [0] Aim your cannon: { $side } × { $side } squares.
   *[other] Aim your cannon: { $side } × { $side } squares, with { $more } more to come.
}
snark_new_options = New Game brings your new options.
snark_shots_left = { $shots ->
    [one] { $shots } shot left.
   *[other] { $shots } shots left.
}
# The name offered to a player who has none. It must be at most 24 characters long.
snark_newcomer = Brave Hunter
snark_own_items_summary = { $count ->
    [one] Your list has { $count } item: { $items }
   *[other] Your list has { $count } items: { $items }
}
snark_kit_ammo = { $shots ->
    [one] Ammo: { $shots } more shot
   *[other] Ammo: { $shots } more shots
}
snark_share_won = { $score ->
    [one] I cleared today’s swamp in Hunt the Snark, for { $score } point. Can you?
   *[other] I cleared today’s swamp in Hunt the Snark, for { $score } points. Can you?
}
snark_lose = You lose!
snark_out_of_shots = Out of shots!
snark_got_away = { $count ->
    [one] { $count } Snark got away.
   *[other] { $count } Snarks got away.
}
snark_best = Best: { $score }.
# The player's place on the leaderboard.
snark_rank = { $name } is number { $rank }.
# $total is the sum of their scores.
snark_last_hunts = { $hunts ->
    [one] Last hunt: { $total }.
   *[other] Last { $hunts } hunts: { $total }.
}
# $points is the next message, which ends the sentence.
snark_all_caught = { $shots ->
    [one] All caught, with { $shots } shot to spare: { $points }
   *[other] All caught, with { $shots } shots to spare: { $points }
}
# $score shows the number $count.
snark_points_won = { $count ->
    [one] { $score } point.
   *[other] { $score } points.
}
# $name is the name of the level being played.
snark_unranked = Unranked · { $name }
