menu_music = இசை
menu_ratings = திறன் எண்கள்
menu_best_run_method = ஒவ்வொரு வீரரின் சிறந்த ஆட்டம். சேவையகம் சரிபார்த்தது.
menu_play_friend = நண்பருடன் ஆடு
menu_play_circle = வட்டமாக ஆடு ({ $seats } பேர் வரை)
menu_play_bot = ரோபோவுடன் ஆடு
menu_play_anyone = யாருடனும் ஆடு
menu_pass_and_play = கைமாற்றி ஆடு
menu_unranked_offline = சேவையகம் கிடைக்காததால், இந்தப் போட்டி தரவரிசையில் சேராது.
menu_options = தெரிவுகள்
menu_clock = ஒரு சுற்றின் நேரம்
menu_clock_rule_circle = நேரத்துக்குள் ஆடாதவர் விலகுவார். “தானே” என்றால் நண்பர்களுடன் 30 நொடி.
menu_clock_rule_auto = நண்பருடன் நேர வரம்பு இல்லை. மற்றவர்களுடன் 30 நொடி.
menu_clock_rule_timed = நேரத்துக்குள் ஆடாதவர் தோற்பார். “யாருடனும் ஆடு” இதே நேரத்தைத் தேர்ந்தெடுத்தவரைத் தேடும்.
menu_own_code = உங்கள் அறைக் குறியீடு
menu_own_code_hint = காலியாக விட்டால் நாங்களே ஒன்று தருவோம்.
menu_invite_with_options = இந்தத் தெரிவுகளுடன் அழை
turn_match_over = போட்டி முடிந்தது
turn_reset = அழி
turn_lock_in = உறுதி
unnamed_player = வீரர் { $number }
turn_table = மேசை
turn_controls = பொத்தான்கள்
turn_round_announcement = சுற்று { $round }. { $line }
turn_past_rounds = முந்திய சுற்றுகள்
turn_rounds = சுற்றுகள்
turn_see_all_rounds = எல்லாச் சுற்றும்
turn_no_rounds = ஒரு சுற்றும் ஆடவில்லை.
turn_rounds_to_come = ஒவ்வொரு சுற்றும் இங்கே எழுதப்படும்.
turn_you_win_set = தொடரை வென்றீர்கள்!
turn_wins_set = { $name } தொடரை வென்றார்!
turn_no_winner = யாரும் வெல்லவில்லை
turn_first_place_shared = முதலிடம் பகிரப்பட்டது!
turn_draw = சமன்!
turn_everyone_else_out = மற்ற எல்லாரும் அவுட்.
turn_repetition = ஒரே நிலைமை மூன்று முறை வந்தது.
turn_round_limit = சுற்றுகளின் வரம்பை அடைந்தீர்கள்.
turn_nobody_moved = நேரத்துக்குள் யாரும் ஆடவில்லை.
turn_places = இடங்கள்
quiz_right = சரி
quiz_missed = தவறு
quiz_right_answers = சரியான விடைகள்
quiz_right_of_asked = { $right }/{ $asked }
tutorial_offer = இந்த விளையாட்டு புதிதா?
tutorial_teach_me = கற்றுக்கொடு
tutorial_no_thanks = வேண்டாம்
review_title = அலசல்
menu_clock_auto = தானே
menu_clock_seconds = { $seconds } நொ
menu_clock_minutes = { $minutes } நிமி
turn_option_in_brief = { $option }: { $value }.
turn_wins = { $is_you ->
    [yes] வென்றீர்கள்!
   *[no] { $name } வென்றார்!
}
turn_resigned = { $is_you ->
    [yes] நீங்கள் கைவிட்டீர்கள்.
   *[no] { $name } கைவிட்டார்.
}
turn_out_of_time = { $is_you ->
    [yes] உங்கள் நேரம் முடிந்தது.
   *[no] { $name } நேரத்துக்குள் ஆடவில்லை.
}
turn_stayed_away = { $is_you ->
    [yes] நீங்கள் நெடுநேரம் திரும்பி வரவில்லை.
   *[no] { $name } நெடுநேரம் திரும்பி வரவில்லை.
}
keypad_enter = என்டர்
keypad_backspace = பேக்ஸ்பேஸ்
