circle_menu_title = 围圈玩{ $game }
circle_gather_friends = 召集朋友
circle_play_three_bots = 和三个机器人玩
circle_menu_how_to_play = 怎么玩
circle_menu_tutorial = 教程
circle_menu_wins = 围圈胜局
circle_one_device = 大家用这一台设备，轮流传着玩。
circle_people = 真人
circle_bots = 机器人
circle_bots_level = 机器人有多厉害？
circle_bots_easy = 简单
circle_bots_medium = 中等
circle_badge_winner = 赢家
circle_badge_out = 出局
circle_badge_locked_in = 已锁定
zha_circle_tip = 你的手势既要攻击下一位，也要防住上一位。
zha_circle_lesson_1_ask = 围圈玩时，大家同时进攻。看你的箭头：你攻击的是我。悄悄告诉你：我会出两个人类。打掉我两条命吧！
zha_circle_lesson_1_hint = 只有飞机能赢人类。选两次“飞机”，再按“锁定”。
zha_circle_lesson_1_praise = 两下都中！我的四条命只剩两条了。
zha_circle_lesson_2_ask = 同样的手势还得防住你的上一位。简单机器人会出两个炸弹。选两个炸弹赢不了的手势。
zha_circle_lesson_2_hint = 炸弹赢飞机。只选人类和炸弹。
zha_circle_lesson_2_praise = 安全！两边的人都要盯着。最后还有命的人获胜。
zha_circle_how_pick_title = 选两个手势
zha_circle_how_pick = 开始时你有四条命。每回合，大家悄悄选两个手势。只剩一条命时，只能选一个。
zha_circle_how_attack_title = 又进攻又防守
zha_circle_how_attack = 你的手势攻击下一位玩家，同时也会被上一位攻击。每个进攻的手势能打掉一个它赢得了的手势，每被打掉一个就丢一条命。
zha_circle_how_win = 没有命就出局，剩下的人接着围成圈。如果一回合会让所有人都出局，这回合就不算。
zha_circle_chant_1 = 炸…
zha_circle_chant_2 = 炸…
zha_circle_chant_3 = 炸！
zha_circle_everyone_picks = 大家一起选！
zha_circle_all_down = 全倒了！这回合不算。
zha_circle_you_are_out = 你出局了！
zha_circle_is_out = { $name }出局了！
zha_circle_nobody_is_hurt = 没人受伤！
zha_circle_is_hit = { $name }被打中了！
zha_circle_you_missed = 你没打中。
zha_circle_you_hit = 你打中了{ $name }！
zha_circle_you_are_safe = 你没事。
zha_circle_hit_you = { $name }打中了你！
zha_circle_one_more = { $signs }，再选1个。
zha_circle_void_round = 所有人都会出局，所以这回合不算。
zha_circle_beat = { $reader ->
    [attacker] 你的{ $attack }赢了{ $victim }的{ $defence }。
    [victim] { $attacker }的{ $attack }赢了你的{ $defence }。
   *[neither] { $attacker }的{ $attack }赢了{ $victim }的{ $defence }。
}
zha_circle_beat_and_out = { $reader ->
    [attacker] 你的{ $attack }赢了{ $victim }的{ $defence }，{ $victim }出局了。
    [victim] { $attacker }的{ $attack }赢了你的{ $defence }，你出局了。
   *[neither] { $attacker }的{ $attack }赢了{ $victim }的{ $defence }，{ $victim }出局了。
}
thumbs_circle_tip = 喊出大家竖起的拇指总数。喊中两次就赢。
thumbs_circle_lesson_ask = 围圈玩时，要把所有人的拇指都算上。悄悄告诉你：我和简单机器人会各竖1根。点你的拳头竖起拇指，再喊总数。
thumbs_circle_lesson_hint = 用你竖起的拇指加上我们的2根。你竖1根，就喊3。
thumbs_circle_lesson_praise = 喊中了！接下来大家轮流喊数。最先收完拇指的人获胜。
thumbs_circle_how_raise = 开始时你有两根拇指。每回合，大家悄悄决定竖几根：不竖、一根或两根。
thumbs_circle_how_call_title = 轮流喊数
thumbs_circle_how_call = 喊数的人还要悄悄猜全桌一共会竖起几根拇指。然后换下一位喊。
thumbs_circle_how_right = 喊中了，就收起自己的一根拇指。
thumbs_circle_how_win = 最先收起两根拇指的人获胜。其他人按剩下的拇指数排名次。
thumbs_circle_chant_1 = 一…
thumbs_circle_chant_2 = 二…
thumbs_circle_chant_3 = 竖拇指！
thumbs_circle_you_call = 你来喊！
thumbs_circle_calls = { $name }来喊。
thumbs_circle_up = 竖起{ $total }根！
thumbs_circle_you_called_it = 你喊中了！
thumbs_circle_called_it = { $name }喊中了！
thumbs_circle_you_called = 你喊了{ $call }。
thumbs_circle_called = { $name }喊了{ $call }。
chopsticks_circle_tip = 碰任何人的手来加手指。到五就出局！
chopsticks_circle_lesson_ask = 围圈玩时，碰谁都可以。可别碰我！选一只你的手，去碰简单机器人的手。
chopsticks_circle_lesson_hint = 先选下方的一只手，再选右上方简单机器人的一只手。
chopsticks_circle_lesson_praise = 接下来大家轮流走。两只手都没了就出局，留到最后的人获胜。
chopsticks_circle_how_title = 围圈玩
chopsticks_circle_how = 大家轮流走，碰谁的手都可以。两只手都没了就出局，留到最后的人获胜。
chopsticks_circle_your_turn = 轮到你了！
chopsticks_circle_prompt_tap = 现在碰任何人的一只手。
chopsticks_circle_prompt_tap_named = { $name }，碰任何人的一只手。
zha_circle_players_out = { $count }人出局了！
zha_circle_players_hit = { $count }人被打中了！
zha_circle_prompt = 选{ $count }个手势。你攻击{ $target }。
thumbs_circle_in_play = 共{ $count }根拇指。
thumbs_circle_put_away = { $is_you ->
    [yes] 你收起了一根拇指。
   *[no] { $name }收起了一根拇指。
}
circle_menu_players = 适合3到{ $most }人。
