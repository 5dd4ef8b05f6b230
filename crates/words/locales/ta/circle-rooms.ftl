gathering_only_for_two = மேதை ரோபோ, அலசல், திறன் எண் ஆகியவை இருவர் போட்டிக்கு மட்டுமே.
gathering_join = வட்டத்தில் சேர்
gathering_invites_you = { $name } உங்களை { $game } வட்டத்துக்கு அழைக்கிறார்
gathering_alone = நண்பர்களுக்கு இணைப்பை அனுப்புங்கள், அல்லது ரோபோவைச் சேருங்கள்.
gathering_start_hint = எல்லாரும் வந்ததும் தொடங்குங்கள். தாமதமாக வருபவர்கள் அடுத்த போட்டியில் சேர்வார்கள்.
gathering_joined = சேர்ந்துவிட்டீர்கள்! { $name } போட்டியைத் தொடங்குவார்.
gathering_start = தொடங்கு
gathering_leave_circle = வட்டத்தை விட்டு விலகு
gathering_heading = { $game } வட்டம்
gathering_title = வட்டம் கூடுகிறது
gathering_teach_me = கற்றுக்கொடு
gathering_seats_taken = நிரம்பிய இருக்கைகள்: { $taken }/{ $max_seats }.
gathering_rename_hint = நண்பர்கள் உங்களை அறிய, பென்சிலை அழுத்துங்கள்.
gathering_free_seat = இருக்கையைக் காலி செய்
gathering_players = வீரர்கள்
gathering_add_easy_bot = எளிய ரோபோவைச் சேர்
gathering_add_medium_bot = நடுத்தர ரோபோவைச் சேர்
gathering_set_wins = { $wins }/{ $first_to }
gathering_all_left = மற்றவர்கள் போய்விட்டார்கள். யாரையாவது அழையுங்கள், அல்லது ரோபோவைச் சேருங்கள்.
gathering_ready = { $ready ->
    [one] மீண்டும் ஆட { $ready } வீரர் தயார்.
   *[other] மீண்டும் ஆட { $ready } பேர் தயார்.
}
gathering_newcomer = அடுத்த போட்டியில் { $name } சேர்வார்.
gathering_newcomers = அடுத்த போட்டியில் மேலும் { $count } பேர் சேர்வார்கள்.
gathering_new_set = புதிய தொடர்
gathering_i_am_ready = நான் தயார்
gathering_play_this = இதை விளையாடு
gathering_leave = விலகு
gathering_you_play_next = அடுத்த போட்டியில் நீங்கள் ஆடலாம்.
gathering_you_dropped_out = உங்கள் நேரம் முடிந்தது, அல்லது கைவிட்டீர்கள்.
gathering_you_are_out = நீங்கள் அவுட். இருந்து கைதட்டுங்கள்!
gathering_locked_in = உறுதியானது. மற்றவர்கள் ஆடட்டும்…
gathering_watch_others = மற்றவர்கள் ஆடுவதைப் பாருங்கள்.
gathering_one_away = { $name } இங்கில்லை…
gathering_one_thinking = { $name } யோசிக்கிறார்…
gathering_two_thinking = { $first }, { $second } யோசிக்கிறார்கள்…
gathering_many_thinking = { $count ->
    [one] { $count } வீரர் யோசிக்கிறார்…
   *[other] { $count } பேர் யோசிக்கிறார்கள்…
}
gathering_watchers = பார்ப்போர்: { $count }
gathering_player_left = சென்றார்
gathering_player_dropped_out = விலகினார்
gathering_wins_in_set = இந்தத் தொடரில் வெற்றி: { $count }
gathering_skip_to_end = முடிவுக்குப் போ
gathering_give_up_seat = இருக்கையை விடு
gathering_join_next = அடுத்த போட்டியில் சேர்
gathering_full = வட்டம் நிரம்பியது. புதிதாகத் தொடங்கு
