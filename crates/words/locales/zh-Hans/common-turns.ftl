menu_music = 音乐
menu_ratings = 等级分
menu_best_run_method = 每位玩家最好的一局，已由服务器回放核对。
menu_play_friend = 和朋友玩
menu_play_circle = 围圈玩（最多{ $seats }人）
menu_play_bot = 和机器人玩
menu_play_anyone = 随机匹配
menu_pass_and_play = 传着玩
menu_unranked_offline = 连不上服务器，所以这局不计排名。
menu_options = 选项
menu_clock = 每回合限时
menu_clock_rule_circle = 没按时出招的人就退赛。和朋友玩时，“自动”是30秒。
menu_clock_rule_auto = 和朋友玩不限时，和其他人玩限30秒。
menu_clock_rule_timed = 没按时出招的人就输。“随机匹配”会找选了相同时间的人。
menu_own_code = 自定房间码
menu_own_code_hint = 不填的话，我们会帮你编一个。
menu_invite_with_options = 用这些选项邀请
turn_match_over = 对局结束
turn_reset = 重选
turn_lock_in = 锁定
unnamed_player = 玩家{ $number }
turn_table = 游戏桌
turn_controls = 操作
turn_round_announcement = 第{ $round }回合。{ $line }
turn_past_rounds = 之前的回合
turn_rounds = 回合
turn_see_all_rounds = 查看所有回合
turn_no_rounds = 一个回合也没玩。
turn_rounds_to_come = 每个回合都会记在这里。
turn_you_win_set = 你赢得了系列赛！
turn_wins_set = { $name }赢得了系列赛！
turn_no_winner = 没有赢家
turn_first_place_shared = 并列第一！
turn_draw = 平局！
turn_everyone_else_out = 其他人都出局了。
turn_repetition = 同一个局面出现了三次。
turn_round_limit = 回合数到上限了。
turn_nobody_moved = 没有人按时出招。
turn_places = 名次
quiz_right = 答对了
quiz_missed = 没答对
quiz_right_answers = 答对题数
quiz_right_of_asked = { $right }/{ $asked }
tutorial_offer = 第一次玩这个游戏？
tutorial_teach_me = 教教我
tutorial_no_thanks = 不用了
review_title = 回顾
menu_clock_auto = 自动
menu_clock_seconds = { $seconds }秒
menu_clock_minutes = { $minutes }分钟
turn_option_in_brief = { $option }：{ $value }。
turn_wins = { $is_you ->
    [yes] 你赢了！
   *[no] { $name }赢了！
}
turn_resigned = { $is_you ->
    [yes] 你认输了。
   *[no] { $name }认输了。
}
turn_out_of_time = { $is_you ->
    [yes] 你超时了。
   *[no] { $name }超时了。
}
turn_stayed_away = { $is_you ->
    [yes] 你离开太久了。
   *[no] { $name }离开太久了。
}
keypad_enter = Enter键
keypad_backspace = 退格键
