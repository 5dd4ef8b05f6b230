zha_plane = 飞机
zha_human = 人类
zha_bomb = 炸弹
zha_tip = 进攻时赢过对方的手势，就能打掉对方的命。
zha_lesson_1_ask = 你先进攻。你有两条命，每条命出一个手势。我会出两个人类。选“飞机”和“炸弹”，再按“锁定”。
zha_lesson_1_hint = 只有飞机能赢人类。先选“飞机”，再选“炸弹”，然后按“锁定”。
zha_lesson_1_praise = 飞机赢人类，所以我丢了一条命。炸弹只能赢飞机，所以什么也没打中。
zha_lesson_2_ask = 现在我进攻。我只有一条命，只出一个手势。悄悄告诉你：是飞机。选两个飞机赢不了的手势。
zha_lesson_2_hint = 我的飞机会赢你的人类，让你丢一条命。只选飞机和炸弹。
zha_lesson_2_praise = 安全！只有防守的人会受伤，所以你出什么都伤不到我。
zha_lesson_3_ask = 该你进攻了。我藏着一个炸弹。哪个手势能赢它？两个手势里选上它，打掉我最后一条命。
zha_lesson_3_hint = 只有人类能赢炸弹。两个手势里要有一个是人类。
zha_lesson_3_praise = 你赢了！真正对局时，没人会告诉你要出什么，所以要留意对方的习惯。
zha_how_pick_title = 一条命，一个手势
zha_how_pick = 开始时你有两条命。每回合，双方悄悄选手势，剩几条命就选几个。两个手势可以一样。
zha_how_beats_title = 记住谁赢谁
zha_how_beats = 飞机赢人类，人类赢炸弹，炸弹赢飞机。
zha_how_attack_title = 轮流进攻
zha_how_attack = 只有防守的人会受伤。每个进攻的手势能打掉一个它赢得了的手势，每被打掉一个就丢一条命。两架飞机打一个人类和一个炸弹，能打掉一条命。
zha_versus = 对
zha_how_win_title = 坚持到最后
zha_how_win = 两条命都丢了就出局。打满100回合是平局。
zha_chant = 炸…炸…炸！
zha_signs = 手势
zha_lock_it_in = { $signs }。锁定吧！
zha_sign_beats_sign = { $winner }赢{ $loser }！
zha_double_knockout = 一下打掉两个！
zha_card_empty = 还没选手势
zha_card_secret = 保密的手势
zha_card_fallen = { $sign }，被打掉了
zha_role_attack = 进攻
zha_role_attacked = 刚进攻
zha_role_defend = 防守
zha_role_defended = 刚防守
zha_beats = 赢{ $sign }
zha_attacks = { $is_you ->
    [yes] 你进攻！
   *[no] { $name }进攻！
}
zha_is_safe = { $is_you ->
    [yes] 你没事！
   *[no] { $name }没事！
}
zha_prompt_attack = 你进攻。选{ $count }个手势。
zha_prompt_defend = 你防守。选{ $count }个手势。
zha_more_to_attack = { $signs }，再选{ $more }个来进攻。
zha_more_to_defend = { $signs }，再选{ $more }个来防守。
zha_nobody_was_hurt = 没人受伤。
zha_you_lost_lives = 你丢了{ $count }条命。
zha_lost_lives = { $name }丢了{ $count }条命。
zha_attacked_with = { $is_you ->
    [yes] 你用{ $attack }进攻，对上了{ $defence }。
   *[no] { $name }用{ $attack }进攻，对上了{ $defence }。
}
zha_when_attacking = 进攻时，{ $lives }条命对{ $theirs }条
zha_when_defending = 防守时，{ $lives }条命对{ $theirs }条
zha_lives = { $player }：{ $count }条命
