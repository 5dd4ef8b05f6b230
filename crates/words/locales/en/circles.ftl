### The hand games in a circle, which is a table of three or more players.

circle_menu_title = { $game } in a circle
circle_gather_friends = Gather your friends
circle_play_three_bots = Play three bots
circle_menu_how_to_play = How to play
circle_menu_tutorial = Tutorial
# The leaderboard of matches won in a circle.
circle_menu_wins = Circle wins
circle_one_device = Everyone plays on this device, and passes it round.
circle_people = People
circle_bots = Bots
circle_bots_level = How good are the bots?
circle_bots_easy = Easy
circle_bots_medium = Medium
circle_badge_winner = Winner
# Says that a player has been knocked out.
circle_badge_out = Out
circle_badge_locked_in = Locked in
zha_circle_tip = Your signs attack the next player and guard against the one before.
zha_circle_lesson_1_ask = In a circle, everyone attacks at once. Follow your arrow: you attack me. Psst: I will show two Humans. Take two of my lives!
zha_circle_lesson_1_hint = Only a Plane beats a Human. Pick Plane twice, then Lock in.
zha_circle_lesson_1_praise = Two hits! I have two of my four lives left.
zha_circle_lesson_2_ask = The same signs must guard you against the player before you. Easy Bot will show two Bombs. Pick two signs that Bombs cannot beat.
zha_circle_lesson_2_hint = A Bomb beats a Plane. Pick only Humans and Bombs.
zha_circle_lesson_2_praise = Safe! Keep one eye on each neighbour. The last player with lives left wins.
zha_circle_how_pick_title = Pick two signs
zha_circle_how_pick = You start with four lives. Every round, everyone secretly picks two signs. On your last life you pick only one.
zha_circle_how_attack_title = Attack and defend at once
zha_circle_how_attack = Your signs attack the next player round the table, and the player before you attacks them. Each attacking sign knocks out one sign that it beats, and each sign knocked out costs a life.
zha_circle_how_win = With no lives left you are out, and the circle closes up. A round that would knock out everyone does not count.
# The three beats of the chant before everyone shows their signs.
zha_circle_chant_1 = Zha…
zha_circle_chant_2 = Zha…
zha_circle_chant_3 = ZHA!
zha_circle_everyone_picks = Everyone picks!
zha_circle_all_down = All down! That round does not count.
zha_circle_you_are_out = You are out!
zha_circle_is_out = { $name } is out!
zha_circle_nobody_is_hurt = Nobody is hurt!
zha_circle_is_hit = { $name } is hit!
zha_circle_you_missed = You missed.
zha_circle_you_hit = You hit { $name }!
zha_circle_you_are_safe = You are safe.
zha_circle_hit_you = { $name } hit you!
# $signs is the sign picked so far.
zha_circle_one_more = { $signs }, and 1 more.
zha_circle_void_round = Everyone would have been knocked out, so the round does not count.
# $attacker and $victim are names. $attack and $defence are signs, such as "Plane" or "Plane + Bomb".
zha_circle_beat = { $reader ->
    [attacker] Your { $attack } beat { $victim }’s { $defence }.
    [victim] { $attacker }’s { $attack } beat your { $defence }.
   *[neither] { $attacker }’s { $attack } beat { $victim }’s { $defence }.
}
zha_circle_beat_and_out = { $reader ->
    [attacker] Your { $attack } beat { $victim }’s { $defence }, and { $victim } is out.
    [victim] { $attacker }’s { $attack } beat your { $defence }, and you are out.
   *[neither] { $attacker }’s { $attack } beat { $victim }’s { $defence }, and { $victim } is out.
}
thumbs_circle_tip = Call the total of everyone’s thumbs. Be right twice to win.
thumbs_circle_lesson_ask = In a circle you call everyone’s thumbs. Psst: Easy Bot and I will raise 1 each. Touch your fists to raise yours, then call the total.
thumbs_circle_lesson_hint = Call your raised thumbs plus our 2. If you raise 1, call 3.
thumbs_circle_lesson_praise = Right call! Now the call passes round the circle. The first with no thumbs left wins.
thumbs_circle_how_raise = You start with two thumbs. Every round, everyone secretly chooses how many to raise: none, one or both.
thumbs_circle_how_call_title = The call goes round
thumbs_circle_how_call = The caller also secretly guesses how many thumbs will be up round the whole table. Then the next player calls.
thumbs_circle_how_right = If the caller is right, one of their own thumbs leaves the game.
thumbs_circle_how_win = The first to put both thumbs away wins. The others are placed by the thumbs that they have left.
# The three beats of the chant before everyone shows their thumbs.
thumbs_circle_chant_1 = Ready…
thumbs_circle_chant_2 = Steady…
thumbs_circle_chant_3 = THUMBS!
thumbs_circle_you_call = You call!
thumbs_circle_calls = { $name } calls.
# $total is the number of thumbs that are raised.
thumbs_circle_up = { $total } up!
# To have called it is to have guessed the total rightly.
thumbs_circle_you_called_it = You called it!
thumbs_circle_called_it = { $name } called it!
thumbs_circle_you_called = You called { $call }.
thumbs_circle_called = { $name } called { $call }.
chopsticks_circle_tip = Tap anyone’s hand to add fingers. Five is out!
chopsticks_circle_lesson_ask = In a circle you can tap anyone. Leave me alone! Pick one of your hands, and tap one of Easy Bot’s.
chopsticks_circle_lesson_hint = Pick a hand at the bottom, then one of Easy Bot’s at the top right.
chopsticks_circle_lesson_praise = Now the turn passes round. Lose both hands and you are out. The last player in wins.
chopsticks_circle_how_title = In a circle
chopsticks_circle_how = The turn passes round the table, and you may tap anyone’s hand. Lose both of yours and you are out. The last player in wins.
chopsticks_circle_your_turn = Your turn!
chopsticks_circle_prompt_tap = Now tap anyone’s hand.
chopsticks_circle_prompt_tap_named = { $name }, tap anyone’s hand.
zha_circle_players_out = { $count ->
    [one] { $count } player is out!
   *[other] { $count } players are out!
}
zha_circle_players_hit = { $count ->
    [one] { $count } player is hit!
   *[other] { $count } players are hit!
}
# $target is a player's name.
zha_circle_prompt = { $count ->
    [one] Pick { $count } sign.
   *[other] Pick { $count } signs.
} You attack { $target }.
thumbs_circle_in_play = { $count ->
    [one] { $count } thumb is in play.
   *[other] { $count } thumbs are in play.
}
thumbs_circle_put_away = { $is_you ->
    [yes] You put a thumb away.
   *[no] { $name } put a thumb away.
}
circle_menu_players = For 3 to { $most } players.
