tenkey_tip = 输入每个金额，再按Enter，越快越准越好。
tenkey_net_kph = 净速度
tenkey_targets_note = 目标按每小时按键数（键/时）来算。只算输对的条目。
tenkey_lesson_type = 输入标出的那一行金额，要输小数点，不用输逗号。然后按Enter。
tenkey_lesson_slip = 输好了！谁都会按错。下一个金额，故意先按一个错的数字。
tenkey_lesson_backspace = 输入框在提醒你。按退格键把它删掉。
tenkey_lesson_more = 你的分数是每小时按键数（键/时），只算输对的金额。手指放在4、5、6上，再输两个。
tenkey_slip = 对不上。请输入每一位数字和小数点，再按Enter。
tenkey_weak_keys = 不熟的键：{ $digits }
tenkey_gross_kph = 总速度
tenkey_accuracy = 正确率
tenkey_correct = 正确
tenkey_correct_of = { $correct }/{ $entries }
tenkey_take_test = 开始测试
tenkey_my_progress = 我的进步和不熟的键
tenkey_how_key = 输入金额
tenkey_how_key_text = 输入数字和小数点，不用输逗号。退格键用来改错，Enter用来提交。按下第一个键就开始计时。
tenkey_how_hand = 手放在基准键上
tenkey_how_hand_text = 把三根手指放在4、5、6上，5上有个小凸点。每根手指管自己那一列，拇指管0，小指管Enter。
tenkey_how_score = 输对了才得分
tenkey_how_score_text = 你的分数是净速度（键/时）：输对的条目共按了几个键（包括Enter）× 3600 ÷ 秒数。招聘时通常要求9,000到12,000。
tenkey_prompt_start = 按下第一个键就开始计时。
tenkey_prompt_no_backspace = 不能用退格键。按Enter提交每个数。
tenkey_prompt_marks = 逗号、横线和空格都不用输。
tenkey_prompt_amounts = 不用输逗号。按Enter提交每个金额。
tenkey_amounts = 金额
tenkey_drill = 练不熟的键
tenkey_no_progress = 测一次，就能看到你的进步和不熟的键。
tenkey_drill_these = 练我不熟的键：{ $digits }
tenkey_no_weak_keys = 还没发现特别不熟的键。
tenkey_daily_bests = 每天最好的一次测试
tenkey_day = 日期
tenkey_tests = 测试次数
tenkey_best_kph = 最快速度
tenkey_daily_chart = 每天的最高净速度
tenkey_faster = 你比第一天快了{ $percent }%。
tenkey_speed_over_time = 速度变化
tenkey_your_keys = 你的按键
tenkey_how_counted = 怎么算的
tenkey_wrong_entries = 输错的条目
tenkey_progress = 进步
tenkey_print = 打印这次成绩
tenkey_milliseconds = { $mean }毫秒
tenkey_missed = 错{ $count }次
tenkey_heat_map = 从上一个键到这个键的平均用时。红色的键比你其他的键更慢，或错得更多。
tenkey_kph_meaning = 速度的单位是“键/时”，也就是每小时按键数。
tenkey_none_wrong = 没有。
tenkey_more_wrong = 还有{ $count }条。
tenkey_amount = 金额
tenkey_you_typed = 你输入的
tenkey_certificate = 证书
tenkey_certificate_offer = 完成计时测试后，可以打印一张速度证书。
tenkey_finding_tests = 正在查找你的测试…
tenkey_certificate_name = 证书上的姓名
tenkey_certificate_name_hint = 它不会上排行榜。拿到证书的人都能看到。
tenkey_make_certificate = 生成证书
tenkey_test = 测试
tenkey_certificate_guest = 你是游客，所以只有这个浏览器能撤回证书。注册后就能随时自己管理。
tenkey_withdraw = 撤回
tenkey_withdraw_title = 撤回这张证书？
tenkey_withdraw_warning = 所有打印件上的二维码都会失效，而且无法恢复。
tenkey_withdraw_no = 保留
tenkey_withdraw_yes = 确定撤回
tenkey_open_and_print = 打开并打印
tenkey_export = 导出CSV
tenkey_kph = { $speed }键/时
tenkey_guide_first = { $finger ->
    [thumb] 用拇指按{ $digit }。逗号不用输。
    [index] 用食指按{ $digit }。逗号不用输。
    [middle] 用中指按{ $digit }。逗号不用输。
   *[ring] 用无名指按{ $digit }。逗号不用输。
}
tenkey_guide_digit = { $finger ->
    [thumb] 用拇指按{ $digit }
    [index] 用食指按{ $digit }
    [middle] 用中指按{ $digit }
   *[ring] 用无名指按{ $digit }
}
tenkey_guide_point = 用无名指按小数点
tenkey_guide_enter = 用小指按Enter
tenkey_guide_backspace = 用小指按退格键，或小键盘上的减号
tenkey_speed_chart = 从开始到第{ $seconds }秒，每{ $step }秒的总速度。
tenkey_adverts = 招聘时通常要求9,000到12,000键/时。
tenkey_gross_sum = { $name } = { $keystrokes }次按键 × 3600 ÷ { $seconds }秒 = { $speed }
tenkey_net_sum = { $name } = 正确条目的{ $keystrokes }次按键 × 3600 ÷ { $seconds }秒 = { $speed }
tenkey_accuracy_sum = { $name } = 正确{ $correct }条 ÷ 共{ $entries }条 = { $accuracy }
tenkey_digit_places = { $name }：{ $places }
tenkey_digits_typed = 输入的数字
tenkey_on_numpad = 小键盘{ $count }个
tenkey_on_top_row = 上排数字键{ $count }个
tenkey_on_screen = 屏幕键盘{ $count }个
