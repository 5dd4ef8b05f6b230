### Zha, the game of Planes, Humans and Bombs, for two players.

# The three signs, which are shapes made with a hand. They also stand inside sentences.
zha_plane = Plane
zha_human = Human
zha_bomb = Bomb
zha_tip = Beat their signs when you attack, to take their lives.
# The lessons are spoken by the coach, who is the learner's opponent.
zha_lesson_1_ask = You attack first, with one sign for each of your two lives. I will show two Humans. Pick a Plane and a Bomb, then Lock in.
zha_lesson_1_hint = Only a Plane beats a Human. Pick Plane, then Bomb, then Lock in.
zha_lesson_1_praise = Plane beats Human, so I lose a life. Your Bomb beats only Planes, so it hit nothing.
zha_lesson_2_ask = Now I attack, with one sign for my one life. Psst: it is a Plane. Pick two signs that a Plane cannot beat.
zha_lesson_2_hint = My Plane would beat your Human, and you would lose a life. Pick only Planes and Bombs.
zha_lesson_2_praise = Safe! Only the defender can be hurt, so nothing that you showed could hurt me.
zha_lesson_3_ask = Your attack. I am hiding a Bomb. Which sign beats it? Make that one of your two, and take my last life.
zha_lesson_3_hint = Only a Human beats a Bomb. Make one of your two signs a Human.
zha_lesson_3_praise = You win! In a real match nobody tells you their signs, so watch for their habits.
zha_how_pick_title = Pick a sign for each life
zha_how_pick = You start with two lives. Every round, both of you secretly pick one sign for each life you have left. You may pick the same sign twice.
zha_how_beats_title = Know who beats whom
zha_how_beats = Plane beats Human, Human beats Bomb, and Bomb beats Plane.
zha_how_attack_title = Take turns to attack
zha_how_attack = Only the defender can be hurt. Each attacking sign knocks out one sign that it beats, and each sign knocked out costs a life. Two Planes against a Human and a Bomb take one life.
# Short for "versus", between two rows of pictures.
zha_versus = vs
zha_how_win_title = Be the last one standing
zha_how_win = Lose both lives and you are out. After 100 rounds it is a draw.
# What the players chant before they show their signs.
zha_chant = Zha… zha… zha!
zha_signs = Signs
# $signs is the signs picked, such as "Plane + Bomb".
zha_lock_it_in = { $signs }. Lock it in!
zha_sign_beats_sign = { $winner } beats { $loser }!
zha_double_knockout = Double knockout!
zha_card_empty = No sign picked yet
zha_card_secret = A secret sign
zha_card_fallen = { $sign }, knocked out
# These four are short tags that give a player's part in this round, or in the one just played.
zha_role_attack = Attack
zha_role_attacked = Attacked
zha_role_defend = Defend
zha_role_defended = Defended
# Goes under a sign's name on its button, as in "Plane, beats Human". There is little room.
zha_beats = beats { $sign }
zha_attacks = { $is_you ->
    [yes] You attack!
   *[no] { $name } attacks!
}
zha_is_safe = { $is_you ->
    [yes] You are safe!
   *[no] { $name } is safe!
}
zha_prompt_attack = You attack. { $count ->
    [one] Pick { $count } sign.
   *[other] Pick { $count } signs.
}
zha_prompt_defend = You defend. { $count ->
    [one] Pick { $count } sign.
   *[other] Pick { $count } signs.
}
# $signs is what has been picked so far, and $more is how many signs are still to pick.
zha_more_to_attack = { $signs }, and { $more } more to attack.
zha_more_to_defend = { $signs }, and { $more } more to defend.
zha_nobody_was_hurt = Nobody was hurt.
zha_you_lost_lives = { $count ->
    [one] You lost { $count } life.
   *[other] You lost { $count } lives.
}
zha_lost_lives = { $count ->
    [one] { $name } lost { $count } life.
   *[other] { $name } lost { $count } lives.
}
# $attack and $defence are signs, such as "Plane + Bomb".
zha_attacked_with = { $is_you ->
    [yes] You attacked with { $attack } against { $defence }.
   *[no] { $name } attacked with { $attack } against { $defence }.
}
# Headings. $theirs is how many lives the other player has.
zha_when_attacking = { $lives ->
    [one] Attacking with { $lives } life against { $theirs }
   *[other] Attacking with { $lives } lives against { $theirs }
}
zha_when_defending = { $lives ->
    [one] Defending with { $lives } life against { $theirs }
   *[other] Defending with { $lives } lives against { $theirs }
}
# $player is a name, or "You".
zha_lives = { $player }: { $count ->
    [one] { $count } life
   *[other] { $count } lives
}
