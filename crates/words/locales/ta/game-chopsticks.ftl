chopsticks_tip = எதிராளியின் கையைத் தட்டி விரல்களைக் கூட்டுங்கள். ஐந்து வந்தால் அவுட்!
chopsticks_split_button = பிரி: { $fewer }, { $more }
chopsticks_other_moves = மற்ற நகர்வுகள்
chopsticks_prompt_tap = இப்போது அவர் கையைத் தட்டுங்கள்.
chopsticks_prompt_tap_named = { $name }, அவர் கையைத் தட்டுங்கள்.
chopsticks_prompt_pick = உங்கள் முறை. உங்கள் கை ஒன்றைத் தொடுங்கள்.
chopsticks_prompt_pick_named = { $name }, உங்கள் கை ஒன்றைத் தொடுங்கள்.
chopsticks_move_tap = { $own } விரல் கையால் எதிராளியின் { $theirs } விரல் கையைத் தட்டுவது
chopsticks_move_self_tap = { $added } விரலைப் பக்கத்திலுள்ள { $other } விரலுடன் கூட்டுவது
chopsticks_move_split = { $fewer }, { $more } எனப் பிரிப்பது
chopsticks_lesson_1_ask = கீழே உள்ள உங்கள் கை ஒன்றைத் தொடுங்கள். பிறகு என் கை ஒன்றைத் தட்டுங்கள்.
chopsticks_lesson_1_hint = முதலில் கீழே ஒரு கை. பிறகு மேலே என் கை.
chopsticks_lesson_1_praise = உங்கள் விரல் என் கையில் கூடியது: 1 + 1 = 2. உங்கள் கை மாறாது. இப்போது என் முறை.
chopsticks_lesson_2_ask = உங்கள் கையையே தட்டவும் முடியும். 1 விரல் கையைத் தொட்டு, “மறு கையில் கூட்டு” அழுத்துங்கள்.
chopsticks_lesson_2_hint = முதலில் உங்கள் 1 விரல் கையைத் தொடுங்கள். பிறகு “மறு கையில் கூட்டு” அழுத்துங்கள்.
chopsticks_lesson_2_praise = பெரிய கைக்குப் பலம் அதிகம். ஆனால் கவனம்: ஐந்து வந்தால் கை அவுட்.
chopsticks_lesson_3_ask = ஒரே தட்டில் உங்கள் 4 அவுட் ஆகிவிடும்! “பிரி” அழுத்தி, ஐந்து விரல்களை 2, 3 எனப் பிரியுங்கள்.
chopsticks_lesson_3_hint = கைகளைத் தொடாமல் “பிரி” பொத்தானை அழுத்துங்கள்.
chopsticks_lesson_3_praise = இப்போது பாதுகாப்பு. பிரித்தால் அவுட் ஆன கைகூடத் திரும்ப வரும்.
chopsticks_lesson_4_ask = ஐந்தோ அதற்கு மேலோ அவுட். உங்கள் 4 விரல் கையால் என் 2 விரல் கையை அவுட் ஆக்குங்கள்.
chopsticks_lesson_4_hint = உங்கள் 4 விரல் கையைத் தொட்டு, என் 2 விரல் கையைத் தட்டுங்கள்.
chopsticks_lesson_4_praise = 4 + 2 ஐந்தைத் தாண்டியதால் அந்தக் கை அவுட். இனி அது தட்டாது, அதையும் தட்ட முடியாது.
chopsticks_lesson_5_ask = என் கடைசிக் கையை அவுட் ஆக்கி வெல்லுங்கள். எந்தக் கையால் ஐந்து வரும்?
chopsticks_lesson_5_hint = என்னிடம் 1 விரல். 4 + 1 = 5. உங்கள் 4 விரல் கையால் தட்டுங்கள்.
chopsticks_lesson_5_praise = வென்றீர்கள்! எதிராளி அடுத்து என்ன செய்யலாம் என்று எப்போதும் பாருங்கள்.
chopsticks_overflow = ஐந்துக்கு மேல்
chopsticks_cutoff = அவுட்
chopsticks_cutoff_rule = ஐந்தோ அதற்கு மேலோ வந்தால் கை அவுட்.
chopsticks_rollover = சுழற்சி
chopsticks_rollover_rule = சரியாக ஐந்து மட்டுமே அவுட்: ஆறு சுழன்று ஒன்றாகும்.
chopsticks_splits = பிரிப்பு
chopsticks_splits_even = சமம்
chopsticks_splits_even_rule = விரல்கள் முடிந்த அளவு சமமாகப் பிரியும்.
chopsticks_splits_free = எதுவும்
chopsticks_splits_free_rule = கைக்கு 1 முதல் 4 வரை, எந்தப் புதிய வகையிலும் பிரிக்கலாம்.
chopsticks_splits_none = இல்லை
chopsticks_splits_none_rule = பிரிக்க முடியாது.
chopsticks_self_tap = தன் கைத் தட்டு
chopsticks_self_tap_on_rule = உங்கள் மறு கையைத் தட்டலாம்.
chopsticks_self_tap_off_rule = உங்கள் கையையே தட்ட முடியாது.
chopsticks_how_tap_title = தட்டினால் விரல் கூடும்
chopsticks_how_tap = முதலில் ஒவ்வொரு கையிலும் ஒரு விரல். உங்கள் முறையில், ஒரு கையால் எதிராளியின் கை ஒன்றைத் தட்டுங்கள். உங்கள் விரல்கள் அவர் கையில் கூடும். உங்கள் கை மாறாது.
chopsticks_how_five_title = ஐந்து வந்தால் அவுட்
chopsticks_how_five = ஐந்தோ அதற்கு மேலோ வந்த கை அவுட். அது தட்டாது, அதையும் தட்ட முடியாது. “சுழற்சி” தெரிவில் சரியாக ஐந்து மட்டுமே அவுட். ஆறு சுழன்று ஒன்றாகும்.
chopsticks_how_split_title = தன் கையே உதவி
chopsticks_how_split = எதிராளியைத் தட்டாமல், உங்கள் மறு கையைத் தட்டலாம். அல்லது பிரிக்கலாம்: இரு கைக்கும் இரண்டோ அதற்கு மேலோ வித்தியாசம் இருந்தால் சமமாக்கலாம். பிரித்தால் அவுட் ஆன கை திரும்ப வரும்! தெரிவுகளில், எப்படியும் பிரிக்க அனுமதிக்கலாம், அல்லது இந்த நகர்வுகளை நீக்கலாம்.
chopsticks_how_win_title = இரு கையையும் அவுட் ஆக்கினால் வெற்றி
chopsticks_how_win = ஒரே நிலைமை மூன்று முறை வந்தாலோ 200 நகர்வுகள் ஆனாலோ போட்டி சமன்.
chopsticks_out = அவுட்
chopsticks_sum_split = { $fewer }, { $more } எனப் பிரிந்தது
chopsticks_sum = { $had } + { $added } = { $total }
chopsticks_sum_out = { $had } + { $added } = { $total }. அவுட்!
chopsticks_sum_wraps = { $had } + { $added } = { $total }, சுழன்று { $left }
chopsticks_your_turn = உங்கள் முறை
chopsticks_turn_of = இப்போது { $name }
chopsticks_self_tap_button = மறு கையில் கூட்டு: { $change }
chopsticks_your_hand = { $is_left ->
    [yes] உங்கள் இடது கை
   *[no] உங்கள் வலது கை
}
chopsticks_hand_of = { $is_left ->
    [yes] { $name }, இடது கை
   *[no] { $name }, வலது கை
}
chopsticks_hand_state = { $hand }: { $fingers ->
    [0] அவுட்
    [one] { $fingers } விரல்
   *[other] { $fingers } விரல்கள்
}
chopsticks_hand_offer = { $state }. { $fingers ->
    [0] தட்டினால் அவுட் ஆகும்
   *[other] தட்டினால் { $fingers } ஆகும்
}
chopsticks_did_split = { $is_you ->
    [yes] உங்கள் { $left }, { $right } விரல்களை { $fewer }, { $more } எனப் பிரித்தீர்கள்.
   *[no] { $name } தன் { $left }, { $right } விரல்களை { $fewer }, { $more } எனப் பிரித்தார்.
}
chopsticks_tapped_own = { $is_you ->
    [yes] உங்கள் { $had } விரல் கையை { $added } விரலால் தட்டினீர்கள்.
   *[no] { $name } தன் { $had } விரல் கையை { $added } விரலால் தட்டினார்.
}
chopsticks_tapped_other = { $is_you ->
    [yes] { $owner } நீட்டிய { $had } விரல் கையை { $added } விரலால் தட்டினீர்கள்.
   *[no] { $owner } நீட்டிய { $had } விரல் கையை { $name } தன் { $added } விரலால் தட்டினார்.
}
chopsticks_tapped_yours = { $name } உங்கள் { $had } விரல் கையை { $added } விரலால் தட்டினார்.
chopsticks_tap_result = { $fingers ->
    [0] அந்தக் கை அவுட்.
   *[other] இப்போது அதில் { $fingers }.
}
