chopsticks_tip = 碰对方的手来加手指。到五就出局！
chopsticks_split_button = 分成{ $fewer }和{ $more }
chopsticks_other_moves = 其他走法
chopsticks_prompt_tap = 现在碰对方的一只手。
chopsticks_prompt_tap_named = { $name }，碰对方的一只手。
chopsticks_prompt_pick = 轮到你了。选自己的一只手。
chopsticks_prompt_pick_named = { $name }，选自己的一只手。
chopsticks_move_tap = 用自己的{ $own }碰对方的{ $theirs }
chopsticks_move_self_tap = 把{ $added }加到旁边的{ $other }上
chopsticks_move_split = 分成{ $fewer }和{ $more }
chopsticks_lesson_1_ask = 在下方选一只你的手，再用它碰我的一只手。
chopsticks_lesson_1_hint = 先选下方的一只手，再选上方我的一只手。
chopsticks_lesson_1_praise = 我的手加上了你的手指：1 + 1 = 2。你的手不变。现在轮到我了。
chopsticks_lesson_2_ask = 你也可以碰自己。选你有1根手指的手，再按“加到另一只手”。
chopsticks_lesson_2_hint = 先选你有1根手指的手，再按“加到另一只手”。
chopsticks_lesson_2_praise = 手指越多，威力越大。不过要小心：到五的手就出局了。
chopsticks_lesson_3_ask = 你的4再被碰一下就出局了！按“分成2和3”，把五根手指重新分一分。
chopsticks_lesson_3_hint = 先别选任何一只手，直接按“分成2和3”。
chopsticks_lesson_3_praise = 安全多了。分指还能让出局的手复活呢。
chopsticks_lesson_4_ask = 到五或超过五就出局。用你的4，让我有2根手指的手出局吧。
chopsticks_lesson_4_hint = 选你有4根手指的手，再碰我有2根手指的手。
chopsticks_lesson_4_praise = 4 + 2超过了五，所以这只手出局。它不能碰别人，也不能被碰。
chopsticks_lesson_5_ask = 让我最后一只手出局，你就赢了。你哪只手能凑成五？
chopsticks_lesson_5_hint = 我有1根手指，4 + 1 = 5。用你的4来碰它。
chopsticks_lesson_5_praise = 你赢了！每一步都要想想，对方接下来会怎么碰你的手。
chopsticks_overflow = 超过五
chopsticks_cutoff = 出局
chopsticks_cutoff_rule = 到五或超过五，这只手就出局。
chopsticks_rollover = 循环
chopsticks_rollover_rule = 正好是五才出局：六会变回一。
chopsticks_splits = 分指
chopsticks_splits_even = 平均
chopsticks_splits_even_rule = 分指时要尽量平均。
chopsticks_splits_free = 自由
chopsticks_splits_free_rule = 和原来不同就行，每只手1到4根。
chopsticks_splits_none = 不分
chopsticks_splits_none_rule = 不能分指。
chopsticks_self_tap = 碰自己
chopsticks_self_tap_on_rule = 可以碰自己的另一只手。
chopsticks_self_tap_off_rule = 不能碰自己的手。
chopsticks_how_tap_title = 碰一碰，加手指
chopsticks_how_tap = 开始时每只手伸出一根手指。轮到你时，用你的一只手碰对方的一只手。对方的手要加上你的手指数，你的手不变。
chopsticks_how_five_title = 到五就出局
chopsticks_how_five = 到五或超过五的手就出局，不能碰别人，也不能被碰。选了“循环”，就只有正好是五才出局，六会变回一。
chopsticks_how_split_title = 也可以帮自己
chopsticks_how_split = 不碰对方的话，你可以碰自己的另一只手，或者分指：两只手相差两根或更多时，把手指分平均。分指能让出局的手复活！在选项里可以改成自由分指，也可以关掉这两种走法。
chopsticks_how_win_title = 对方两只手都出局，你就赢
chopsticks_how_win = 同一个局面出现三次，或走满200步，就是平局。
chopsticks_out = 出局
chopsticks_sum_split = 分成了{ $fewer }和{ $more }
chopsticks_sum = { $had } + { $added } = { $total }
chopsticks_sum_out = { $had } + { $added } = { $total }，出局！
chopsticks_sum_wraps = { $had } + { $added } = { $total }，变回{ $left }
chopsticks_your_turn = 轮到你了
chopsticks_turn_of = 轮到{ $name }了
chopsticks_self_tap_button = 加到另一只手：{ $change }
chopsticks_your_hand = { $is_left ->
    [yes] 你的左手
   *[no] 你的右手
}
chopsticks_hand_of = { $is_left ->
    [yes] { $name }的左手
   *[no] { $name }的右手
}
chopsticks_hand_state = { $hand }：{ $fingers ->
    [0] 已出局
   *[other] { $fingers }根手指
}
chopsticks_hand_offer = { $state }。{ $fingers ->
    [0] 碰一下就出局
   *[other] 碰一下变成{ $fingers }
}
chopsticks_did_split = { $is_you ->
    [yes] 你把{ $left }和{ $right }分成了{ $fewer }和{ $more }。
   *[no] { $name }把{ $left }和{ $right }分成了{ $fewer }和{ $more }。
}
chopsticks_tapped_own = { $is_you ->
    [yes] 你用{ $added }碰了自己的{ $had }。
   *[no] { $name }用{ $added }碰了自己的{ $had }。
}
chopsticks_tapped_other = { $is_you ->
    [yes] 你用{ $added }碰了{ $owner }的{ $had }。
   *[no] { $name }用{ $added }碰了{ $owner }的{ $had }。
}
chopsticks_tapped_yours = { $name }用{ $added }碰了你的{ $had }。
chopsticks_tap_result = { $fingers ->
    [0] 那只手出局了。
   *[other] 那只手变成了{ $fingers }。
}
