thumbs_tip = 喊出竖起的拇指总数。喊中两次就赢。
thumbs_lesson_1_ask = 你先喊。我会竖1根拇指。你想竖几根都行，喊出我们俩的总数，再按“锁定”。
thumbs_lesson_1_hint = 用你竖起的拇指加上我的1根。你竖2根，就喊3。
thumbs_lesson_1_praise = 喊中了！你可以收起一根拇指。最先收完拇指的人获胜。
thumbs_lesson_2_ask = 该我喊了。悄悄告诉你：我会竖1根，喊2。想想你的拇指竖不竖，让我喊不中。
thumbs_lesson_2_hint = 你一根加我一根是2，正好是我喊的数。竖0根吧。
thumbs_lesson_2_praise = 没喊中，所以我的两根拇指都还在。又轮到你喊了。
thumbs_lesson_3_ask = 我会把两根都竖起来。再喊中总数，收起你最后一根拇指吧。
thumbs_lesson_3_hint = 用你竖起的拇指加上我的2根。你竖1根，就喊3。
thumbs_lesson_3_praise = 你赢了！真正对局时，没人会告诉你要竖几根，所以要留意对方的习惯。
thumbs_how_raise_title = 竖起拇指
thumbs_how_raise = 开始时你有两根拇指。每回合，双方悄悄决定竖几根：不竖、一根或两根。
thumbs_how_call_title = 轮流喊数
thumbs_how_call = 喊数的人还要悄悄猜两个人一共会竖起几根拇指。
thumbs_how_right_title = 喊中就收起一根
thumbs_how_right = 喊中了，就收起自己的一根拇指。不管中没中，下回合都换对方喊。
thumbs_how_win_title = 收完拇指就赢
thumbs_how_win = 最先收起两根拇指的人获胜。打满100回合是平局。
thumbs_chant = 一…二…
thumbs_raise = 竖
thumbs_call = 喊
thumbs_they_call = 这回合别人喊。想办法让人喊不中！
thumbs_lower_totals = 更小的总数
thumbs_higher_totals = 更大的总数
thumbs_prompt_both = 竖起拇指，再喊总数。
thumbs_prompt_raise = 你要竖几根拇指？
thumbs_prompt_call = 现在喊总数，别人的也要算上。
thumbs_lock_in_both = 竖{ $raise }根，喊{ $call }。锁定吧！
thumbs_lock_in_raise = 竖{ $raise }根。锁定吧！
thumbs_raise_number = 竖{ $number }根
thumbs_move_guess = 猜对方竖{ $theirs }根
thumbs_move_impossible = 喊一个不可能的总数
thumbs_role_called = 刚喊过
thumbs_role_caller = 喊数
thumbs_call_number = 喊{ $number }
thumbs_calls_this_round = { $is_you ->
    [yes] 这回合你喊
   *[no] 这回合{ $name }喊
}
thumbs_up_count = 竖起了{ $count }根拇指。
thumbs_right_call = 喊中了！
thumbs_wrong_call = 没喊中！
thumbs_outcome = { $is_right ->
    [yes] 喊中了：竖起{ $total }根。
   *[no] 没喊中：竖起{ $total }根。
}
thumbs_called_and_raised = { $is_you ->
    [yes] 你喊了{ $call }，竖了{ $raise }根。
   *[no] { $name }喊了{ $call }，竖了{ $raise }根。
}
thumbs_raised = { $is_you ->
    [yes] 你竖了{ $raise }根。
   *[no] { $name }竖了{ $raise }根。
}
thumbs_when_calling = 自己喊时，{ $count }根拇指对{ $theirs }根
thumbs_when_not_calling = 对方喊时，{ $count }根拇指对{ $theirs }根
thumbs_left = { $player }：还剩{ $count }根拇指
