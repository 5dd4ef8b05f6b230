certificate_title = பத்து விசைத் தேர்வுச் சான்றிதழ்
certificate_gone = அப்படி ஒரு சான்றிதழ் இல்லை
certificate_gone_detail = உரியவர் அதை ரத்து செய்திருக்கலாம், அல்லது முகவரியில் பிழை இருக்கலாம். அச்சிட்ட நகலை நம்ப வேண்டாம்.
certificate_net = மணிக்கு நிகர விசைகள்
certificate_gross = மணிக்கு மொத்த விசைகள்
certificate_speed = { $speed }
certificate_accuracy = துல்லியம்
certificate_date = தேதி ({ $zone })
certificate_day = { $day } { $month ->
    [1] ஜனவரி
    [2] பிப்ரவரி
    [3] மார்ச்
    [4] ஏப்ரல்
    [5] மே
    [6] ஜூன்
    [7] ஜூலை
    [8] ஆகஸ்ட்
    [9] செப்டம்பர்
    [10] அக்டோபர்
    [11] நவம்பர்
   *[12] டிசம்பர்
} { $year }
certificate_length = நேரம்
certificate_minutes = { $count ->
    [one] { $count } நிமிடம்
   *[other] { $count } நிமிடங்கள்
}
certificate_correct = சரியான உள்ளீடுகள்
certificate_correct_of = { $correct }/{ $entries }
certificate_code = இந்தப் பக்கத்தின் QR குறியீடு
certificate_checked = சரிபார்த்தவை
certificate_checked_detail = இந்தத் தளமே தொகைகளைத் தேர்ந்தெடுத்து, ஒவ்வொரு விசை அழுத்தத்தையும் பெற்று, முடிவைக் கணக்கிட்டது. தேர்வு குறைந்தது இதில் குறிப்பிட்ட நேரம் நடந்தது. நிகர வேகத்தில் சரியான உள்ளீடுகளின் விசைகள் மட்டுமே சேரும்.
certificate_unchecked = சரிபார்க்காதவை
certificate_unchecked_detail = தேர்வை யாரும் கண்காணிக்கவில்லை. தட்டச்சு செய்தது யார், அது ஒரு நிரலா என்பது தளத்துக்குத் தெரியாது. தேர்வை இடையில் நிறுத்தவும் மீண்டும் செய்யவும் முடிந்தது. பெயர் பிறகு உள்ளிடப்பட்டது.
certificate_scan = குறியீட்டை ஸ்கேன் செய்து அல்லது { $address } சென்று, விவரங்கள் பொருந்துகின்றனவா எனப் பாருங்கள்.
certificate_for_bot = ரோபோவுக்குச் சான்றிதழ் இல்லை.
certificate_too_many = ஒரு தேர்வுக்கு { $most } சான்றிதழ்கள் வரை இருக்கலாம். முதலில் ஒன்றை ரத்து செய்யுங்கள்.
mail_confirm_subject = Recess: உங்கள் முகவரியை உறுதிசெய்யுங்கள்
mail_confirm =
    “{ $name }” என்ற Recess கணக்கில் உங்கள் முகவரியைச் சேர்க்க, ஒரு நாளுக்குள் இந்த இணைப்பைத் திறங்கள்:

    { $link }

    உள்நுழையவும் கடவுச்சொல்லை மீட்கவும் மட்டுமே முகவரி பயன்படும்.
    அது உங்கள் கணக்கு இல்லையென்றால், இந்த மின்னஞ்சலை விட்டுவிடுங்கள்.
mail_reset_subject = Recess கடவுச்சொல் மீட்பு
mail_reset =
    “{ $name }” என்ற Recess கணக்குக்குப் புதிய கடவுச்சொல் அமைக்க, ஒரு மணி நேரத்துக்குள் இந்த இணைப்பைத் திறங்கள்:

    { $link }

    இது ஒரு முறை மட்டுமே செல்லும். நீங்கள் கேட்கவில்லை என்றால், இந்த மின்னஞ்சலை விட்டுவிடுங்கள்: எதுவும் மாறவில்லை.
sheet_pupils = மாணவர்கள்
sheet_weeks = வாரங்கள்
sheet_questions = கேள்விகள்
sheet_keys = விசைகள்
column_name = பெயர்
column_number = எண்
column_week = வாரம்
column_games = ஆட்டங்கள்
column_questions = கேள்விகள்
column_right = சரி
column_right_share = சரி %
column_speed = மணிக்கு விசைகள்
column_trend = போக்கு %
column_overdue = நிலுவை
column_concerns = உதவி தேவைப்படலாம்
column_subject = கேட்டது
column_answer = விடை
column_times = முறை
column_missed = தவறியது
column_missed_share = தவறியது %
concern_low_accuracy = பல தவறான விடைகள்.
concern_falling_scores = புள்ளிகள் குறைந்துள்ளன.
concern_goal_out_of_reach = இலக்கை அடையவில்லை.
name_made_up = { $adjective } { $animal }
name_adjectives =
    அன்பான, அழகான, இனிய, பணிவான, கனிவான, துணிவான, வீரமான, வேகமான, அமைதியான,
    அறிவுள்ள, அருமையான, வலிமையான, திறமையான, பொறுமையான, நேர்மையான, உறுதியான,
    ஒளிரும், மின்னும், பாடும், ஆடும், துள்ளும், சிரிக்கும், பறக்கும், வெல்லும், உதவும்,
    நல்ல, சிறந்த, பண்பான, பாசமான, நட்பான, மகிழும், உற்சாகமான, ஆர்வமுள்ள, கம்பீரமான
animal_otter = நீர்நாய்
animal_heron = கொக்கு
animal_fox = நரி
animal_panda = பாண்டா
animal_frog = தவளை
animal_owl = ஆந்தை
animal_tiger = புலி
animal_koala = கோவாலா
animal_rabbit = முயல்
animal_penguin = பெங்குவின்
animal_lion = சிங்கம்
animal_walrus = வால்ரஸ்
