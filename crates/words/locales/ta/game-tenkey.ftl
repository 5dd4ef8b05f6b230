tenkey_tip = ஒவ்வொரு தொகையையும் வேகமாக, பிழையின்றி உள்ளிட்டு Enter அழுத்துங்கள்.
tenkey_net_kph = நிகர KPH
tenkey_targets_note = இலக்குகள் மணிக்கு விசைகளில் (KPH) உள்ளன. சரியான உள்ளீடுகள் மட்டுமே சேரும்.
tenkey_lesson_type = குறித்த வரிசையின் தொகையை உள்ளிடுங்கள். தசமப் புள்ளி வேண்டும், காற்புள்ளி வேண்டாம். பிறகு Enter அழுத்துங்கள்.
tenkey_lesson_slip = ஆயிற்று! பிழைகள் வரத்தான் செய்யும். அடுத்த தொகையை வேண்டுமென்றே தவறான இலக்கத்தில் தொடங்குங்கள்.
tenkey_lesson_backspace = பெட்டி எச்சரிக்கிறது. Backspace அழுத்தி அழியுங்கள்.
tenkey_lesson_more = உங்கள் புள்ளி KPH, அதாவது மணிக்கு விசைகள். சரியான தொகைகள் மட்டுமே சேரும். 4, 5, 6 மேல் விரல் வைத்து, இன்னும் இரண்டை உள்ளிடுங்கள்.
tenkey_slip = பொருந்தவில்லை. எல்லா இலக்கங்களையும் தசமப் புள்ளியையும் உள்ளிட்டு Enter அழுத்துங்கள்.
tenkey_weak_keys = தடுமாறும் விசைகள்: { $digits }
tenkey_gross_kph = மொத்த KPH
tenkey_accuracy = துல்லியம்
tenkey_correct = சரி
tenkey_correct_of = { $correct }/{ $entries }
tenkey_take_test = தேர்வைத் தொடங்கு
tenkey_my_progress = முன்னேற்றம், தடுமாறும் விசைகள்
tenkey_how_key = தொகையை உள்ளிடு
tenkey_how_key_text = இலக்கங்களையும் தசமப் புள்ளியையும் உள்ளிடுங்கள். காற்புள்ளி வேண்டாம். திருத்த Backspace, முடிக்க Enter. முதல் விசையில் நேரம் தொடங்கும்.
tenkey_how_hand = கையை நடு வரிசையில் வை
tenkey_how_hand_text = மூன்று விரல்களை 4, 5, 6 மேல் வையுங்கள். 5-இல் சிறு மேடு உண்டு. ஒவ்வொரு விரலுக்கும் ஒரு நெடுவரிசை. கட்டைவிரலுக்கு 0, சுண்டு விரலுக்கு Enter.
tenkey_how_score = சரியானதற்கே புள்ளி
tenkey_how_score_text = உங்கள் புள்ளி நிகர KPH: சரியான உள்ளீடுகளின் விசைகள் (Enter உட்பட) × 3600 ÷ நொடிகள். வேலை விளம்பரங்கள் பொதுவாக 9,000 முதல் 12,000 வரை கேட்கும்.
tenkey_prompt_start = முதல் விசையில் நேரம் தொடங்கும்.
tenkey_prompt_no_backspace = Backspace இல்லை. எண் முடிந்ததும் Enter.
tenkey_prompt_marks = காற்புள்ளி, கோடு, இடைவெளி வேண்டாம்.
tenkey_prompt_amounts = காற்புள்ளி வேண்டாம். முடிந்ததும் Enter.
tenkey_amounts = தொகைகள்
tenkey_drill = தடுமாறும் விசை பழகு
tenkey_no_progress = ஒரு தேர்வை முடித்தால், உங்கள் முன்னேற்றமும் தடுமாறும் விசைகளும் இங்கே தெரியும்.
tenkey_drill_these = இவற்றைப் பழகு: { $digits }
tenkey_no_weak_keys = இதுவரை எந்த விசையிலும் தடுமாற்றம் இல்லை.
tenkey_daily_bests = ஒவ்வொரு நாளின் சிறந்த தேர்வு
tenkey_day = நாள்
tenkey_tests = தேர்வுகள்
tenkey_best_kph = சிறந்த KPH
tenkey_daily_chart = நாள் வாரியாகச் சிறந்த நிகர KPH
tenkey_faster = முதல் நாளைவிட { $percent }% வேகம் கூடியுள்ளது.
tenkey_speed_over_time = வேகத்தின் போக்கு
tenkey_your_keys = உங்கள் விசைகள்
tenkey_how_counted = கணக்கிடும் விதம்
tenkey_wrong_entries = தவறான உள்ளீடுகள்
tenkey_progress = முன்னேற்றம்
tenkey_print = முடிவை அச்சிடு
tenkey_milliseconds = { $mean } ms
tenkey_missed = { $count } பிழை
tenkey_heat_map = முந்திய விசையிலிருந்து ஒவ்வொரு விசைக்கும் வர ஆகும் சராசரி நேரம். சிவப்பு விசைகளில் வேகம் குறைவு அல்லது பிழை அதிகம்.
tenkey_kph_meaning = KPH என்பது ஒரு மணி நேரத்தில் அழுத்தும் விசைகள்.
tenkey_none_wrong = இல்லை.
tenkey_more_wrong = மேலும் { $count }.
tenkey_amount = தொகை
tenkey_you_typed = உள்ளிட்டது
tenkey_certificate = சான்றிதழ்
tenkey_certificate_offer = நேரத் தேர்வுக்குப் பிறகு, உங்கள் வேகத்துக்கான சான்றிதழை அச்சிடலாம்.
tenkey_finding_tests = உங்கள் தேர்வுகளைத் தேடுகிறோம்…
tenkey_certificate_name = சான்றிதழில் பெயர்
tenkey_certificate_name_hint = இது தரவரிசையில் வராது. சான்றிதழ் உள்ள யாரும் இதைப் பார்க்கலாம்.
tenkey_make_certificate = சான்றிதழ் உருவாக்கு
tenkey_test = தேர்வு
tenkey_certificate_guest = நீங்கள் விருந்தினர். அதனால் இந்த உலாவியில் மட்டுமே இதை ரத்து செய்யலாம். எங்கிருந்தும் கையாளப் பதிவு செய்யுங்கள்.
tenkey_withdraw = ரத்து செய்
tenkey_withdraw_title = இந்தச் சான்றிதழை ரத்து செய்யவா?
tenkey_withdraw_warning = அச்சிட்ட எல்லாப் படிகளிலும் உள்ள QR குறியீடு இனி வேலை செய்யாது. இதைத் திரும்பப் பெற முடியாது.
tenkey_withdraw_no = வைத்துக்கொள்
tenkey_withdraw_yes = ஆம், ரத்து செய்
tenkey_open_and_print = திறந்து அச்சிடு
tenkey_export = CSV பதிவிறக்கு
tenkey_kph = { $speed } KPH
tenkey_guide_first = { $finger ->
    [thumb] கட்டைவிரலால் { $digit }. காற்புள்ளி வேண்டாம்.
    [index] சுட்டு விரலால் { $digit }. காற்புள்ளி வேண்டாம்.
    [middle] நடு விரலால் { $digit }. காற்புள்ளி வேண்டாம்.
   *[ring] மோதிர விரலால் { $digit }. காற்புள்ளி வேண்டாம்.
}
tenkey_guide_digit = { $finger ->
    [thumb] கட்டைவிரலால் { $digit }
    [index] சுட்டு விரலால் { $digit }
    [middle] நடு விரலால் { $digit }
   *[ring] மோதிர விரலால் { $digit }
}
tenkey_guide_point = மோதிர விரலால் புள்ளி
tenkey_guide_enter = சுண்டு விரலால் Enter
tenkey_guide_backspace = சுண்டு விரலால் Backspace, அல்லது எண் பலகையின் கழித்தல் குறி
tenkey_speed_chart = { $step ->
    [one] தொடக்கம் முதல் { $seconds } நொடி வரை, ஒவ்வொரு நொடியிலும் மொத்த KPH.
   *[other] தொடக்கம் முதல் { $seconds } நொடி வரை, ஒவ்வொரு { $step } நொடியிலும் மொத்த KPH.
}
tenkey_adverts = வேலை விளம்பரங்கள் பொதுவாக 9,000 முதல் 12,000 வரை கேட்கும்.
tenkey_gross_sum = { $name } = { $keystrokes } விசை × 3600 ÷ { $seconds } நொடி = { $speed }
tenkey_net_sum = { $name } = சரியான உள்ளீடுகளின் { $keystrokes } விசை × 3600 ÷ { $seconds } நொடி = { $speed }
tenkey_accuracy_sum = { $name } = { $correct } சரி ÷ { $entries } உள்ளீடு = { $accuracy }
tenkey_digit_places = { $name }: { $places }
tenkey_digits_typed = உள்ளிட்ட இலக்கங்கள்
tenkey_on_numpad = எண் பலகையில் { $count }
tenkey_on_top_row = மேல் வரிசையில் { $count }
tenkey_on_screen = திரைப் பலகையில் { $count }
