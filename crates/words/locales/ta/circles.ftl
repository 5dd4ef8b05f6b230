circle_menu_title = { $game } வட்டம்
circle_gather_friends = நண்பர்களைக் கூப்பிடு
circle_play_three_bots = 3 ரோபோவுடன் ஆடு
circle_menu_how_to_play = ஆடும் விதம்
circle_menu_tutorial = பயிற்சி
circle_menu_wins = வட்ட வெற்றிகள்
circle_one_device = எல்லாரும் இதே கருவியைக் கைமாற்றி விளையாடலாம்.
circle_people = நபர்கள்
circle_bots = ரோபோக்கள்
circle_bots_level = ரோபோக்களின் திறமை?
circle_bots_easy = எளிது
circle_bots_medium = நடுத்தரம்
circle_badge_winner = வெற்றி
circle_badge_out = அவுட்
circle_badge_locked_in = உறுதி
zha_circle_tip = உங்கள் சைகைகள் அடுத்தவரைத் தாக்கும், முந்தியவரிடமிருந்து காக்கும்.
zha_circle_lesson_1_ask = வட்டத்தில் எல்லாரும் ஒன்றாகத் தாக்குவார்கள். அம்பைப் பாருங்கள்: நீங்கள் தாக்குவது என்னை. ரகசியம்: நான் இரண்டு மனிதன் காட்டுவேன். என் இரண்டு உயிர்களை எடுங்கள்!
zha_circle_lesson_1_hint = விமானம் மட்டுமே மனிதனை வெல்லும். விமானத்தை இரு முறை தொட்டு, “உறுதி” அழுத்துங்கள்.
zha_circle_lesson_1_praise = இரண்டு அடி! என் நான்கு உயிர்களில் இரண்டுதான் மீதி.
zha_circle_lesson_2_ask = இதே சைகைகள்தான் முந்தியவரிடமிருந்து உங்களைக் காக்க வேண்டும். எளிய ரோபோ இரண்டு குண்டு காட்டும். குண்டிடம் தோற்காத இரண்டு சைகைகளை எடுங்கள்.
zha_circle_lesson_2_hint = குண்டு விமானத்தை வெல்லும். மனிதன், குண்டு மட்டும் எடுங்கள்.
zha_circle_lesson_2_praise = தப்பித்தீர்கள்! இரு பக்கமும் ஒரு கண் இருக்கட்டும். கடைசி வரை உயிருடன் இருப்பவருக்கே வெற்றி.
zha_circle_how_pick_title = இரண்டு சைகைகளை எடு
zha_circle_how_pick = முதலில் நான்கு உயிர்கள். ஒவ்வொரு சுற்றிலும் எல்லாரும் ரகசியமாக இரண்டு சைகைகளை எடுப்பார்கள். கடைசி உயிரில் ஒன்று மட்டுமே.
zha_circle_how_attack_title = ஒரே நேரத்தில் தாக்கு, காத்துக்கொள்
zha_circle_how_attack = உங்கள் சைகைகள் அடுத்த வீரரைத் தாக்கும். முந்திய வீரர் அவற்றைத் தாக்குவார். தாக்கும் ஒவ்வொரு சைகையும், தான் வெல்லும் ஒரு சைகையை வீழ்த்தும். ஒரு சைகை வீழ்ந்தால் ஓர் உயிர் போகும்.
zha_circle_how_win = உயிர் தீர்ந்தால் நீங்கள் அவுட். வட்டம் சுருங்கும். எல்லாரும் அவுட் ஆகும் சுற்று செல்லாது.
zha_circle_chant_1 = ஜா…
zha_circle_chant_2 = ஜா…
zha_circle_chant_3 = ஜா!
zha_circle_everyone_picks = எல்லாரும் எடுங்கள்!
zha_circle_all_down = எல்லாரும் அவுட்! இந்தச் சுற்று செல்லாது.
zha_circle_you_are_out = நீங்கள் அவுட்!
zha_circle_is_out = { $name } அவுட்!
zha_circle_nobody_is_hurt = யாருக்கும் அடி இல்லை!
zha_circle_is_hit = { $name } அடிபட்டார்!
zha_circle_you_missed = குறி தவறியது.
zha_circle_you_hit = { $name } மீது அடி!
zha_circle_you_are_safe = தப்பித்தீர்கள்.
zha_circle_hit_you = { $name } உங்களை அடித்தார்!
zha_circle_one_more = { $signs }, இன்னும் 1.
zha_circle_void_round = எல்லாரும் அவுட் ஆகியிருப்பார்கள். அதனால் இந்தச் சுற்று செல்லாது.
zha_circle_beat = { $reader ->
    [attacker] உங்கள் { $attack } வெற்றி, { $victim } காட்டிய { $defence } தோல்வி.
    [victim] { $attacker } காட்டிய { $attack } வெற்றி, உங்கள் { $defence } தோல்வி.
   *[neither] { $attacker } காட்டிய { $attack } வெற்றி, { $victim } காட்டிய { $defence } தோல்வி.
}
zha_circle_beat_and_out = { $reader ->
    [attacker] உங்கள் { $attack } வெற்றி, { $victim } காட்டிய { $defence } தோல்வி. { $victim } அவுட்.
    [victim] { $attacker } காட்டிய { $attack } வெற்றி, உங்கள் { $defence } தோல்வி. நீங்கள் அவுட்.
   *[neither] { $attacker } காட்டிய { $attack } வெற்றி, { $victim } காட்டிய { $defence } தோல்வி. { $victim } அவுட்.
}
thumbs_circle_tip = எல்லாரும் உயர்த்தும் மொத்த விரல்களைக் கணியுங்கள். இரு முறை சரியானால் வெற்றி.
thumbs_circle_lesson_ask = வட்டத்தில் எல்லாருடைய விரல்களையும் கணிக்க வேண்டும். ரகசியம்: நானும் எளிய ரோபோவும் ஆளுக்கு 1 உயர்த்துவோம். உங்கள் கைகளைத் தொட்டு விரலை உயர்த்தி, மொத்தத்தைக் கணியுங்கள்.
thumbs_circle_lesson_hint = நீங்கள் உயர்த்தியதுடன் எங்கள் 2-ஐக் கூட்டுங்கள். 1 உயர்த்தினால், 3 எனக் கணியுங்கள்.
thumbs_circle_lesson_praise = சரியான கணிப்பு! இனி வட்டத்தில் அடுத்தவர் கணிப்பார். யாருக்கு முதலில் விரல் தீர்கிறதோ அவருக்கே வெற்றி.
thumbs_circle_how_raise = முதலில் இரண்டு கட்டைவிரல்கள். ஒவ்வொரு சுற்றிலும், எத்தனை உயர்த்துவது என்று எல்லாரும் ரகசியமாக முடிவெடுப்பார்கள்: 0, 1 அல்லது 2.
thumbs_circle_how_call_title = கணிப்பு சுற்றி வரும்
thumbs_circle_how_call = மேசையில் மொத்தம் எத்தனை விரல்கள் உயரும் என்று ஒருவர் ரகசியமாகக் கணிப்பார். பிறகு அடுத்தவர் கணிப்பார்.
thumbs_circle_how_right = கணிப்பு சரியானால், கணித்தவரின் ஒரு விரல் விலகும்.
thumbs_circle_how_win = இரு விரலையும் முதலில் விலக்குபவருக்கு வெற்றி. மீதி விரல்களைப் பொறுத்து மற்றவர்களுக்கு இடம் கிடைக்கும்.
thumbs_circle_chant_1 = ஒன்று…
thumbs_circle_chant_2 = இரண்டு…
thumbs_circle_chant_3 = உயர்த்து!
thumbs_circle_you_call = நீங்கள் கணியுங்கள்!
thumbs_circle_calls = { $name } கணிக்கிறார்.
thumbs_circle_up = மொத்தம் { $total }!
thumbs_circle_you_called_it = சரியாகக் கணித்தீர்கள்!
thumbs_circle_called_it = { $name } சரியாகக் கணித்தார்!
thumbs_circle_you_called = உங்கள் கணிப்பு { $call }.
thumbs_circle_called = { $name } கணித்தது { $call }.
chopsticks_circle_tip = யாருடைய கையையும் தட்டி விரல்களைக் கூட்டுங்கள். ஐந்து வந்தால் அவுட்!
chopsticks_circle_lesson_ask = வட்டத்தில் யாரையும் தட்டலாம். என்னை விட்டுவிடுங்கள்! உங்கள் கை ஒன்றைத் தொட்டு, எளிய ரோபோவின் கையைத் தட்டுங்கள்.
chopsticks_circle_lesson_hint = முதலில் கீழே ஒரு கை. பிறகு மேலே வலப்பக்கம் எளிய ரோபோவின் கை.
chopsticks_circle_lesson_praise = இனி முறை சுற்றி வரும். இரு கையும் போனால் அவுட். கடைசி வரை இருப்பவருக்கு வெற்றி.
chopsticks_circle_how_title = வட்டத்தில்
chopsticks_circle_how = முறை சுற்றி வரும். யாருடைய கையையும் தட்டலாம். உங்கள் இரு கையும் போனால் அவுட். கடைசி வரை இருப்பவருக்கு வெற்றி.
chopsticks_circle_your_turn = உங்கள் முறை!
chopsticks_circle_prompt_tap = இப்போது யார் கையையாவது தட்டுங்கள்.
chopsticks_circle_prompt_tap_named = { $name }, யார் கையையாவது தட்டுங்கள்.
zha_circle_players_out = { $count ->
    [one] { $count } வீரர் அவுட்!
   *[other] { $count } பேர் அவுட்!
}
zha_circle_players_hit = { $count ->
    [one] { $count } வீரருக்கு அடி!
   *[other] { $count } பேருக்கு அடி!
}
zha_circle_prompt = { $count ->
    [one] { $count } சைகையை எடுங்கள். குறி: { $target }.
   *[other] { $count } சைகைகளை எடுங்கள். குறி: { $target }.
}
thumbs_circle_in_play = { $count ->
    [one] மொத்தம் { $count } விரல் உள்ளது.
   *[other] மொத்தம் { $count } விரல்கள் உள்ளன.
}
thumbs_circle_put_away = { $is_you ->
    [yes] ஒரு விரலை விலக்கினீர்கள்.
   *[no] { $name } ஒரு விரலை விலக்கினார்.
}
circle_menu_players = 3 முதல் { $most } பேர் ஆடலாம்.
