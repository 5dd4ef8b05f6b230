tutorial_not_quite = 还差一点！
tutorial_leave = 退出教程
tutorial_subtitle = 教程
tutorial_coach = 教练
tutorial_step_of = { $step }/{ $steps }
tutorial_finish = 完成
review_no_rounds = 一个回合也没玩，没有可以回顾的。
review_turning_points = 转折点
review_no_mistakes = 谁都没有错过获胜或打平的机会。真精彩！
review_ended_early = 这局提前结束了。在那之前，谁都没有错过获胜或打平的机会。
review_more_mistakes = 图上的圆点标出了这几处，以及另外{ $earlier }处。
review_show_me = 给我看看
review_chart_start = 开局
review_chart_round = 第{ $rounds }回合
review_method_turns = 假设之后双方都不出错。50%表示平局。
review_method_luck = 假设之后双方都不出错，剩下的看运气。
review_habits_title = 你的招数好猜吗？
review_habits_table = 你和完美玩家的出招对比
review_column_move = 出招
review_column_perfect = 完美玩家
review_chances_title = { $is_you ->
    [yes] 你的获胜机会
   *[no] { $name }的获胜机会
}
review_chances_described = { $title }，开局时和每回合之后依次是：{ $chances }
review_chance_after_round = 第{ $round }回合后是{ $share }%
review_threw_away_win = { $is_you ->
    [yes] 第{ $round }回合：你错过了获胜的机会
   *[no] 第{ $round }回合：{ $name }错过了获胜的机会
}
review_threw_away_draw = { $is_you ->
    [yes] 第{ $round }回合：你错过了打平的机会
   *[no] 第{ $round }回合：{ $name }错过了打平的机会
}
review_advice = { $blame }。更好的走法：{ $better }。
review_better = 更好的走法：
review_better_move = { $label }{ $better }。
review_too_soon = 现在还看不出来。
review_too_soon_advice = 再多玩几局吧。
review_hard_to_read = 很难猜。
review_hard_to_read_advice = 你出招变化多，就像完美玩家一样。
review_predictable = 有点好猜。
review_predictable_advice = 别人多看你几局，也许就能猜到你的招。
review_easy_to_read = 很好猜。
review_easy_to_read_advice = 看过你玩的人更容易赢你。学学完美玩家，多变变招吧。
review_habits_basis = 这是根据你最近{ $matches }局里的{ $rounds }个回合算出来的。
