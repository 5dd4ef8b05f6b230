certificate_title = 小键盘测试证书
certificate_gone = 没有这张证书
certificate_gone_detail = 可能是持有人撤回了，也可能是网址有误。请不要只凭打印件就相信它。
certificate_net = 净速度（键/时）
certificate_gross = 总速度（键/时）
certificate_speed = { $speed }
certificate_accuracy = 正确率
certificate_date = 日期（{ $zone }）
certificate_day = { $year }年{ $month }月{ $day }日
certificate_length = 时长
certificate_minutes = { $count }分钟
certificate_correct = 正确条数
certificate_correct_of = { $correct }/{ $entries }
certificate_code = 本页的QR码
certificate_checked = 核对了什么
certificate_checked_detail = 金额由本站给出，每次按键都由本站接收，成绩也由本站计算。测试实际用时不少于所写的时长。净速度只计算正确条目的按键。
certificate_unchecked = 没有核对什么
certificate_unchecked_detail = 测试无人监考。本站不知道是谁输入的，也不知道是不是程序输入的，而且测试可以暂停或重做。姓名是事后填写的。
certificate_scan = 请扫码，或打开 { $address }，核对内容是否一致。
certificate_for_bot = 机器人不能获得证书。
certificate_too_many = 一次测试最多有{ $most }张证书。请先撤回一张。
mail_confirm_subject = 请确认你的Recess邮箱
mail_confirm =
    请在一天内打开下面的链接，把你的邮箱添加到Recess账号“{ $name }”：

    { $link }

    邮箱只用于登录和重设密码。
    如果这不是你的账号，请忽略这封邮件。
mail_reset_subject = 重设你的Recess密码
mail_reset =
    请在一小时内打开下面的链接，为Recess账号“{ $name }”设置新密码：

    { $link }

    链接只能用一次。如果不是你申请的，请忽略这封邮件，账号没有任何变动。
sheet_pupils = 学生
sheet_weeks = 各周
sheet_questions = 题目
sheet_keys = 按键
column_name = 姓名
column_number = 学号
column_week = 周
column_games = 游戏次数
column_questions = 题数
column_right = 答对
column_right_share = 正确率%
column_speed = 每小时按键数
column_trend = 趋势%
column_overdue = 逾期
column_concerns = 可能需要帮助
column_subject = 考查内容
column_answer = 答案
column_times = 次数
column_missed = 出错
column_missed_share = 出错率%
concern_low_accuracy = 答错的题很多。
concern_falling_scores = 分数下降了。
concern_goal_out_of_reach = 没达到目标分数。
name_made_up = { $adjective }{ $animal }
name_adjectives =
    勇敢, 快乐, 聪明, 活泼, 开朗, 温柔, 善良, 好奇, 机灵, 幸运, 可爱, 友好,
    热心, 大方, 淡定, 认真, 勤劳, 细心, 灵巧, 敏捷, 威风, 神奇, 闪亮, 金色,
    阳光, 爱笑, 安静, 自信, 坚强, 真诚, 幽默, 乐观, 飞快, 无敌, 优雅, 机智,
    贴心, 欢快, 好学, 礼貌, 耐心, 开心, 神气, 追风, 追梦, 酷酷
animal_otter = 水獭
animal_heron = 白鹭
animal_fox = 狐狸
animal_panda = 熊猫
animal_frog = 青蛙
animal_owl = 猫头鹰
animal_tiger = 老虎
animal_koala = 考拉
animal_rabbit = 小兔
animal_penguin = 企鹅
animal_lion = 狮子
animal_walrus = 海象
