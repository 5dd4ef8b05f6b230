### The Ten-Key Test: its ledger, report, certificate, tutorial and rules.

tenkey_tip = Key in each amount and press Enter, as fast and as surely as you can.
# KPH is keystrokes per hour. The net figure counts only correct entries, and the gross counts all.
tenkey_net_kph = Net KPH
tenkey_targets_note = The targets are in keystrokes per hour (KPH). Only correct entries count.
# In every language, amounts are printed as 4,817.25 and typed as 4817.25.
tenkey_lesson_type = Type the amount in the marked row, with its point but not its comma. Then press Enter.
tenkey_lesson_slip = Entered! Slips happen. Start the next amount with a wrong digit, on purpose.
tenkey_lesson_backspace = The box warns you. Press Backspace to rub it out.
tenkey_lesson_more = Your score is KPH, keystrokes per hour, from correct amounts only. Rest on 4, 5 and 6, and enter two more.
tenkey_slip = That did not match. Type every digit and the point, and then press Enter.
# $digits is a list, such as "3, 7, 9".
tenkey_weak_keys = Weak keys: { $digits }
tenkey_gross_kph = Gross KPH
tenkey_accuracy = Accuracy
# Labels the number of correct entries.
tenkey_correct = Correct
tenkey_correct_of = { $correct } of { $entries }
tenkey_take_test = Take the test
tenkey_my_progress = My progress and weak keys
tenkey_how_key = Key in the amount
tenkey_how_key_text = Type its digits and the point, but not the comma. Backspace corrects, and Enter posts it. The clock starts at your first key.
tenkey_how_hand = Keep your hand at home
tenkey_how_hand_text = Rest three fingers on 4, 5 and 6, where the 5 has a bump. Each finger takes its own column, the thumb takes 0, and the little finger takes Enter.
tenkey_how_score = Only correct entries score
tenkey_how_score_text = Your score is net KPH: the characters and Enter of each correct entry × 3600 ÷ seconds. Job adverts commonly ask for 9,000 to 12,000.
tenkey_prompt_start = The clock starts at your first key.
tenkey_prompt_no_backspace = There is no Backspace. Enter posts each number.
tenkey_prompt_marks = Skip commas, dashes and spaces.
tenkey_prompt_amounts = No commas. Enter posts each amount.
tenkey_amounts = Amounts
tenkey_drill = Drill weak keys
tenkey_no_progress = Take a test, and your progress and weakest keys will show here.
tenkey_drill_these = Drill my weak keys: { $digits }
tenkey_no_weak_keys = No key stands out as weak yet.
tenkey_daily_bests = Best test of each day
tenkey_day = Day
tenkey_tests = Tests
tenkey_best_kph = Best KPH
tenkey_daily_chart = Best net KPH by day
tenkey_faster = You are { $percent }% faster than on your first day.
tenkey_speed_over_time = Speed over time
tenkey_your_keys = Your keys
tenkey_how_counted = How it is counted
tenkey_wrong_entries = Wrong entries
tenkey_progress = Progress
tenkey_print = Print this result
tenkey_milliseconds = { $mean } ms
# How often a key was missed. It is written on the key, so keep it short.
tenkey_missed = { $count } missed
tenkey_heat_map = The mean time to reach each key from the one before. Red keys are slower or missed more than your others.
tenkey_kph_meaning = KPH is keystrokes per hour.
# There were no wrong entries.
tenkey_none_wrong = None.
# More wrong entries than are listed.
tenkey_more_wrong = And { $count } more.
tenkey_amount = Amount
tenkey_you_typed = You typed
tenkey_certificate = Certificate
tenkey_certificate_offer = After a timed test, you can print a certificate of your speed.
tenkey_finding_tests = Looking for your tests…
tenkey_certificate_name = Name on the certificate
tenkey_certificate_name_hint = It is on no leaderboard. Anyone who has the certificate can see it.
tenkey_make_certificate = Make the certificate
# A noun, which labels the choice of test.
tenkey_test = Test
tenkey_certificate_guest = You are a guest, so only this browser can withdraw it. Sign up to keep it in your hands.
# Cancels a certificate.
tenkey_withdraw = Withdraw
tenkey_withdraw_title = Withdraw this certificate?
tenkey_withdraw_warning = The QR code on every printed copy will stop working. This cannot be undone.
tenkey_withdraw_no = Keep it
tenkey_withdraw_yes = Withdraw it
tenkey_open_and_print = Open and print
tenkey_export = Export CSV
tenkey_kph = { $speed } KPH
# These five say which key to press next, and with which finger.
tenkey_guide_first = { $finger ->
    [thumb] { $digit } with your thumb. Skip the commas.
    [index] { $digit } with your index finger. Skip the commas.
    [middle] { $digit } with your middle finger. Skip the commas.
   *[ring] { $digit } with your ring finger. Skip the commas.
}
tenkey_guide_digit = { $finger ->
    [thumb] { $digit } with your thumb
    [index] { $digit } with your index finger
    [middle] { $digit } with your middle finger
   *[ring] { $digit } with your ring finger
}
tenkey_guide_point = The point with your ring finger
tenkey_guide_enter = Enter with your little finger
tenkey_guide_backspace = Backspace, or the numpad’s minus, with your little finger
# Goes under a chart, which has a point for every $step seconds.
tenkey_speed_chart = { $step ->
    [one] Gross KPH in each second, from the start to { $seconds } s.
   *[other] Gross KPH in each { $step } seconds, from the start to { $seconds } s.
}
tenkey_adverts = Job adverts commonly ask for 9,000 to 12,000.
# In these four, $name is a label in bold, such as "Gross KPH".
tenkey_gross_sum = { $keystrokes ->
    [one] { $name } = { $keystrokes } keystroke × 3600 ÷ { $seconds } s = { $speed }
   *[other] { $name } = { $keystrokes } keystrokes × 3600 ÷ { $seconds } s = { $speed }
}
tenkey_net_sum = { $keystrokes ->
    [one] { $name } = { $keystrokes } keystroke in correct entries × 3600 ÷ { $seconds } s = { $speed }
   *[other] { $name } = { $keystrokes } keystrokes in correct entries × 3600 ÷ { $seconds } s = { $speed }
}
tenkey_accuracy_sum = { $entries ->
    [one] { $name } = { $correct } correct ÷ { $entries } entry = { $accuracy }
   *[other] { $name } = { $correct } correct ÷ { $entries } entries = { $accuracy }
}
# $places lists the tenkey_on messages.
tenkey_digit_places = { $name }: { $places }
tenkey_digits_typed = Digits typed
# These three say how many digits were typed in each place.
tenkey_on_numpad = { $count } on the numpad
tenkey_on_top_row = { $count } on the top row
tenkey_on_screen = { $count } on the screen’s keypad
