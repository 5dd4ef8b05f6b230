party_title = விழா
party_offline_title = இணையம் இல்லை
party_removed_detail = தெரியாமல் நீக்கியிருந்தால், மீண்டும் அனுமதிக்கக் கேளுங்கள். இந்தப் பக்கம் தானாக மாறும்.
party_removed = நடத்துநர் உங்களை நீக்கிவிட்டார்
party_banned = நீங்கள் இங்கே ஆட முடியாது
party_reconnecting = மீண்டும் இணைகிறது… விழா பத்திரம்.
party_deleted = இந்த விழா முடிந்தது
party_deleted_detail = நடத்துநர் இதை அழித்துவிட்டார். விளையாடியதற்கு நன்றி!
party_missing = அந்தக் குறியீட்டில் விழா இல்லை
party_missing_detail = நடத்துநரின் திரையைப் பார்த்துக் குறியீட்டைச் சரிபாருங்கள்.
party_type_code = குறியீட்டை உள்ளிடு
party_missing_title = விழா இல்லை
party_host_one = விழா நடத்து
party_join_with_code = குறியீட்டுடன் சேர்
party_and_classes = விழாக்கள், வகுப்புகள்
party_landing_title = விழாக்கள்
party_all_games = விளையாட்டுகள்
party_about = முழு வகுப்புக்கும் நண்பர் கூட்டத்துக்கும் ஒரே குறியீடு. அதைப் பெரிய திரையில் காட்டி, விளையாட்டுகளை வரிசைப்படுத்துங்கள். எல்லாரும் ஒன்றாக ஆடலாம். 200 பேர் வரை. யாருக்கும் கணக்கு தேவையில்லை.
party_sign_up_hint = வகுப்பு நடத்துகிறீர்களா? { $link }. பிறகு எந்தக் கணினியிலும் நடத்தலாம்.
party_sign_up_link = கணக்கு தொடங்குங்கள்
party_player_count = { $count ->
    [one] { $count } வீரர்
   *[other] { $count } பேர்
}
party_class_about = வகுப்பில் மாணவர்கள் ஆண்டு முழுதும் இருப்பார்கள். பட்டியலைச் சேருங்கள், ஆளுக்கொரு நுழைவு அட்டை அச்சிடுங்கள், பணி கொடுங்கள், யாருக்கு உதவி தேவை எனப் பாருங்கள். மாணவர்களுக்குக் கணக்கு தேவையில்லை.
party_class_name = உங்கள் வகுப்பின் பெயர்
party_set_up_class = வகுப்பை அமை
party_for_teachers = ஆசிரியர்களுக்கு
party_privacy_link = மாணவர் பற்றி என்ன சேமிக்கிறோம்
party_open = திற
party_host_it = நடத்து
party_rejoin = மீண்டும் சேர்
party_your_parties = உங்கள் விழாக்கள்
party_play_for = { $minutes } நிமிடம் ஆடு
party_friends_about = ஓர் இணைப்பை அனுப்பினால் போதும். நீங்களும் நண்பர்களும் அவரவர் கைப்பேசியில் ஆடலாம். பந்தயங்களும் வட்ட விளையாட்டுகளும் கலந்து வரும். இறுதிச் சுற்றில் இரட்டைப் புள்ளி.
party_friends = நண்பர்களுடன் ஆடு
party_nickname = உங்கள் செல்லப்பெயர்
party_nickname_hint = இந்த விழாவில் மட்டுமே தெரியும்.
party_join = விழாவில் சேர்
party_card_heading = அட்டையுடன் நுழையுங்கள்
party_locked_out = நடத்துநர் கதவைப் பூட்டியுள்ளார். திறக்கக் கேளுங்கள். இந்தப் பக்கம் தானாக மாறும்.
party_name_given = உங்களுக்கு ஒரு பெயர் தருவோம்.
party_with_code = விழா { $code }
party_lost_login = நீங்கள் வெளியேற்றப்பட்டீர்கள். விழாவும் முடிவுகளும் பத்திரம்.
party_lost_hosting = இந்த விழா இப்போது வேறு உலாவியிலிருந்து நடத்தப்படுகிறது.
party_lost_place = உங்கள் இடம் வேறு கருவிக்கு மாறிவிட்டது. மாற்றியது நீங்கள் இல்லையென்றால், நடத்துநரிடம் சொல்லுங்கள்.
party_log_in_again = மீண்டும் உள்நுழை
party_host_advice = சேமித்த நடத்துநர் இணைப்பைத் திறங்கள். கணக்கு இருந்தால் உள்நுழையுங்கள். தள நிர்வாகியும் விழாவை உங்களிடம் ஒப்படைக்கலாம்.
party_are_you_host = நீங்கள் நடத்துநரா?
party_log_in_to_host = நடத்த உள்நுழை
party_host_as = { $name } ஆக நடத்து
party_place_code = உங்கள் இடக் குறியீடு
party_place_code_hint = பெயரையும் புள்ளிகளையும் திரும்பப் பெற, இதை நடத்துநரிடம் கேளுங்கள்.
party_take_place = என் இடத்தைப் பெறு
party_played_before = முன்பே ஆடினீர்களா?
party_back_to_code = { $code } விழாவுக்குத் திரும்பு
party_take_place_about = உங்கள் இடத்தைப் பெயருடனும் புள்ளிகளுடனும் நடத்துநர் அனுப்பியுள்ளார். அது இந்தக் கருவிக்கு மாறும்.
party_take_over_about = இந்த இணைப்பு உங்களை விழாவின் நடத்துநர் ஆக்கும். எல்லா முடிவுகளும் கிடைக்கும். இணைப்பை வைத்திருங்கள்: மீண்டும் பயன்படும்.
party_take_over = இந்த விழாவை நடத்து
party_teach_about = இந்த வகுப்பில் கற்பிக்க உங்களையும் அழைக்கிறார்கள். கணக்கு இருந்தால், ஏற்கும் முன் உள்நுழையுங்கள். அப்போது எங்கிருந்தும் வகுப்பைத் திறக்கலாம்.
party_teach = இந்த வகுப்பில் கற்பி
party_teach_heading = சேர்ந்து கற்பிக்க ஒரு வகுப்பு
party_no_card_hint = அட்டை இல்லையா? ஆசிரியரிடம் வகுப்புக் குறியீட்டைக் கேளுங்கள்.
party_type_class_code = வகுப்புக் குறியீட்டை உள்ளிடு
party_sign_in = நுழை
party_card_code = அட்டையிலுள்ள குறியீடு
party_sign_out = வெளியேறு
party_are_you = நீங்கள்தான் { $name } என்பவரா?
party_it_is_me = ஆம், நான்தான்
party_it_is_not_me = இல்லை, வெளியேறு
party_signed_in_here = இந்தக் கருவியில் நுழைந்துள்ளவர்
party_applied = உங்களை அனுமதிக்க ஆசிரியரிடம் கேட்டுள்ளோம். இந்தப் பக்கம் தானாக மாறும்.
party_turned_away = உங்களுக்கு அனுமதி கிடைக்கவில்லை. ஆசிரியரிடம் பேசுங்கள்.
party_withdraw = வேண்டாம்
party_name_hint = ஆசிரியருக்கு மட்டுமே தெரியும்.
party_ask_to_join = சேரக் கேள்
party_no_card = என்னிடம் அட்டை இல்லை
party_round_starting = சுற்று தொடங்குகிறது!
party_my_results = என் முடிவுகள்
party_lobby = முகப்பு
party_news_invite = நண்பர்களுக்கு இணைப்பை அனுப்பிவிட்டுத் தொடங்குங்கள்.
party_news_here = { $players ->
    [one] { $players } வீரர் வந்துள்ளார். தயாரானதும் தொடங்குங்கள்.
   *[other] { $players } பேர் வந்துள்ளார்கள். தயாரானதும் தொடங்குங்கள்.
}
party_news_signed_in = நுழைந்துவிட்டீர்கள். பாடம் இங்கே தானாகத் தொடங்கும்.
party_news_joined = சேர்ந்துவிட்டீர்கள்! இந்தப் பக்கத்தை மூடாதீர்கள்.
party_news_missed = நீங்கள் வரும் முன் இந்தச் சுற்று தொடங்கிவிட்டது. அடுத்ததில் ஆடலாம்.
party_news_result = உங்கள் முடிவு: { $result }. மற்றவர்கள் முடிக்கட்டும்…
party_news_still_in = நீங்கள் அவுட் ஆகவில்லை! அடுத்த போட்டி தானாகத் தொடங்கும்.
party_news_waiting = சுற்று முடியட்டும்…
party_news_finish = { $points ->
    [one] { $points } புள்ளியுடன் { $rank }-ஆம் இடம் பிடித்தீர்கள்.
   *[other] { $points } புள்ளிகளுடன் { $rank }-ஆம் இடம் பிடித்தீர்கள்.
}
party_news_won = { $points ->
    [one] { $points } புள்ளியுடன் வென்றீர்கள்!
   *[other] { $points } புள்ளிகளுடன் வென்றீர்கள்!
}
party_news_finish_no_points = 0 புள்ளியுடன் முடித்தீர்கள்.
party_news_gain = அந்தச் சுற்றுக்கு +{ $points }!
party_news_no_result = அந்தச் சுற்றில் உங்களுக்கு முடிவு இல்லை.
party_news_standing = { $points ->
    [one] { $points } புள்ளியுடன் { $rank }-ஆம் இடத்தில் இருக்கிறீர்கள்.
   *[other] { $points } புள்ளிகளுடன் { $rank }-ஆம் இடத்தில் இருக்கிறீர்கள்.
}
party_news_no_points = இப்போது உங்களுக்கு 0 புள்ளி.
party_questions_aim = கேள்வியைப் படித்து, சரியான விடையைப் பிடியுங்கள். தவறினால் புள்ளி குறையும்.
party_knockout = நாக் அவுட்
party_in_circles = வட்டங்களில்
party_first_to = { $wins } வெற்றி வரை
party_double_points = இரட்டைப் புள்ளி
party_set_sums = { $most } வரை கூட்டல், கழித்தல்
party_set_bonds = { $whole }-இன் எண் இணைகள்
party_set_table = { $table }-ஆம் வாய்பாடு
party_set_first_tables = வாய்பாடு: 2, 5, 10
party_set_all_tables = வாய்பாடு: 12 வரை
party_mark_place = இடம் { $place }
party_mark_won = வெற்றி
party_mark_lost = தோல்வி
party_mark_drew = சமன்
party_paused = இடைவேளை
party_starts_in = தொடங்க இன்னும் { $seconds }
party_time_left = இன்னும் { $time }
party_no_rounds = அட்டவணையில் சுற்றுகள் இல்லை
party_all_done = விழா நிறைவு!
party_round = சுற்று
party_round_of = சுற்று { $number }/{ $rounds }
party_next_round_of = அடுத்து: சுற்று { $number }/{ $rounds }
party_after_rounds = { $count ->
    [one] { $count } சுற்றுக்குப் பின்
   *[other] { $count } சுற்றுகளுக்குப் பின்
}
party_progress_offline = ஆடுவோர் { $playing }, முடித்தோர் { $finished }, இணையம் இல்லாதோர் { $offline }
party_progress = ஆடுவோர் { $playing }, முடித்தோர் { $finished }
party_collecting = முடிந்தது! புள்ளிகளைச் சேர்க்கிறோம்…
party_waiting_for_host = நடத்துநருக்குக் காத்திருக்கிறோம்…
party_nobody_scored = சுற்று { $round }-இல் யாரும் புள்ளி எடுக்கவில்லை.
party_round_won = சுற்று { $round }-இல் { $name } வென்றார்!
party_round_tied = { $count ->
    [one] சுற்று { $round }-இல் { $count } வீரருக்கு முதலிடம்.
   *[other] சுற்று { $round }-இல் { $count } பேருக்கு முதலிடம்.
}
party_how_to_play = ஆடும் விதம்
party_game_aim = { $game }: { $aim }
party_time_left_in = சுற்று { $number }: இன்னும் { $time }
party_round_paused = சுற்று { $number }: இடைவேளை
party_round_over = சுற்று { $number } முடிந்தது
party_get_ready_for = சுற்று { $number } வருகிறது. தயாரா?
party_outdated = Recess-இன் புதிய பதிப்பு வந்துள்ளது
party_outdated_round = இந்தச் சுற்றை ஆட, பக்கத்தைப் புதுப்பியுங்கள்.
party_hurry = சுற்றின் நேரம் ஓடிக்கொண்டிருக்கிறது.
party_checking_score = புள்ளிகளைச் சரிபார்க்கிறோம்…
party_score_in = உங்கள் புள்ளி { $score } சேர்ந்தது. இதோ விழாவுக்குத் திரும்புகிறோம்…
party_score_retrying = சேவையகம் கிடைக்கவில்லை. தொடர்ந்து முயல்வோம்.
party_score_kept = விழாவில் ஏற்கெனவே உள்ள உங்கள் புள்ளியே செல்லும்.
party_score_late = இது நேரத்துக்குள் விழாவுக்குப் போகவில்லை. அதற்கு முன் ஆடியது செல்லும்.
party_not_counted = சேர்க்கவில்லை. { $reason }
party_get_ready = தயாராகுங்கள்!
party_host_paused = நடத்துநர் இடைவேளை விட்டுள்ளார்
party_clocks_stopped = எல்லாக் கடிகாரங்களும் நின்றுள்ளன. எதுவும் அழியவில்லை.
party_carry_on = தொடரு
party_watching = நீங்கள் பார்க்கிறீர்கள்
party_race_heading = பந்தயம்
party_racing = { $others ->
    [one] பந்தயத்தில் { $others } வீரர்.
   *[other] பந்தயத்தில் { $others } பேர்.
}
party_race = பந்தயம்
party_more = மேலும் { $count }
party_of_racers = / { $racers }
party_your_place = உங்கள் இடம்
party_ahead = உங்களுக்கு முன்:
party_behind = உங்களுக்குப் பின்:
party_tables_heading = மேசைகள்
party_still_playing = இன்னும் ஆட்டத்தில்
party_tables = மேசைகள்
party_watch = பார்
party_seat_choosing = யோசிக்கிறார், மீதி { $tokens }
party_seat_ready = தயார், மீதி { $tokens }
party_seat_won = வென்றார், மீதி { $tokens }
party_seat_out = அவுட், மீதி { $tokens }
party_set_wins = இந்தத் தொடரில் வெற்றிகள்
party_champion = சாம்பியன்
party_final = இறுதி
party_semi_finals = அரையிறுதி
party_quarter_finals = காலிறுதி
party_last_players = கடைசி { $players }
party_bye = நேரடித் தகுதி
party_bracket = போட்டி வரைபடம்
party_is_out = அவுட்
party_headcount = வந்தோர்: { $here }/{ $on_roster }
party_waiting_for_first = முதல் வீரர் வரட்டும்…
party_top_five = முதல் ஐவர்
party_standings = நிலவரம்
party_leaders = முன்னணி வீரர்களும் நீங்களும்
party_more_tied = { $hidden ->
    [one] இதே புள்ளியுடன் மேலும் { $hidden } வீரர்
   *[other] இதே புள்ளியுடன் மேலும் { $hidden } பேர்
}
party_status_playing = ஆடுகிறார்
party_status_finished = முடித்தார்
party_status_offline = இணையம் இல்லை
party_status_absent = வரவில்லை
party_status_removed = நீக்கம்
party_players = வீரர்கள்
party_scored = எடுத்தது { $score } · +{ $points }
party_points_unit = { $points ->
    [one] புள்ளி
   *[other] புள்ளிகள்
}
party_others_in_top = முதல் ஐந்தில் மற்றவர்கள்: { $tied }
party_players_in_all = { $count ->
    [one] மொத்தம் { $count } வீரர்
   *[other] மொத்தம் { $count } பேர்
}
party_picture = பகிர ஒரு படம்
party_points = { $points ->
    [one] { $points } புள்ளி
   *[other] { $points } புள்ளிகள்
}
party_podium = வெற்றி மேடை
party_teams = அணிகள்
party_team_red = சிவப்பு ராக்கெட்
party_team_blue = நீல வால்மீன்
party_team_green = பச்சை டிராகன்
party_team_yellow = மஞ்சள் தேனீ
party_team_purple = ஊதா மாயாவி
party_team_pink = ரோஜா நாரை
party_team = அணி
party_award_comeback = மீண்டு வந்தவர்
party_award_comeback_for = அதிக இடங்கள் முன்னேறினார்
party_award_spark = மின்னல்
party_award_spark_for = ஒரு சுற்றில் அசத்தினார்
party_award_finish = அசத்தல் முடிவு
party_award_finish_for = கடைசியில் கலக்கினார்
party_award_steady = விடாமுயற்சி
party_award_steady_for = எல்லாச் சுற்றிலும் தளராமல் ஆடினார்
party_award_other = நல்ல ஆட்டம்
party_awards = விருதுகள்
party_picture_failed = படத்தை உருவாக்க முடியவில்லை. இணையத்தைச் சரிபார்த்து மீண்டும் முயலுங்கள்.
party_picture_share = பகிர்
party_picture_alt = வெற்றி மேடையும் விருதுகளும்
party_picture_save = படத்தைச் சேமி
party_picture_heading = என்ன ஒரு விழா!
party_no_results = முதல் சுற்றுக்குப் பின் முடிவுகள் இங்கே வரும்.
party_results_over_time = இதுவரையான முடிவுகள்
party_column_game = விளையாட்டு
party_column_result = முடிவு
party_column_points = புள்ளி
party_speed_chart = { $game }: மணிக்கு விசைகள்
party_kph = { $kph } KPH
party_accurate = { $share } துல்லியம்
party_kph_accurate = { $kph } KPH, { $share } துல்லியம்
homework_due = கடைசி நாள்: { $day }
homework_goal = இலக்கு: { $goal }
homework_attempts_allowed = முயற்சி வரம்பு: { $attempts }
homework_done_late = தாமதமாக முடிந்தது
homework_done = முடிந்தது
homework_overdue = நிலுவை
homework_not_started = தொடங்கவில்லை
homework_short_of_goal = இலக்கை இன்னும் எட்டவில்லை
homework_started = தொடங்கியது
homework_yours = உங்கள் பணிகள்
homework_none = இப்போது உங்களுக்குப் பணி எதுவும் இல்லை.
homework_best = சிறந்த புள்ளி: { $best }
homework_right = { $right }/{ $asked } சரி
homework_attempts_used = செய்த முயற்சிகள்: { $attempts }
homework_earlier = முந்திய பணிகள்
homework_outdated = இதை ஆட, பக்கத்தைப் புதுப்பியுங்கள்.
homework_hurry = இந்த முயற்சியைப் பிறகு தொடரலாம்.
homework_back = பணிக்குத் திரும்பு
homework_score_in = உங்கள் புள்ளி { $score } ஆசிரியருக்குப் போய்விட்டது.
homework_score_retrying = சேவையகம் கிடைக்கவில்லை. இந்தப் பக்கத்தை மூடாதீர்கள். தொடர்ந்து முயல்வோம்.
homework_score_kept = இந்த முயற்சி வேறு இடத்தில் முடிந்தது. அந்தப் புள்ளியே செல்லும்.
homework_goal_reached = இலக்கு { $goal }-ஐ எட்டிவிட்டீர்கள்!
homework_goal_missed = இலக்கு { $goal }. இன்னும் எட்டவில்லை.
