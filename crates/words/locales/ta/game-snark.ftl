snark_tip = தோட்டா தீரும் முன் எல்லா ஸ்னார்க்குகளையும் பிடியுங்கள்.
snark_points = புள்ளிகள்
snark_scoring = அடுத்தடுத்த ஐந்து வேட்டைகளில் ஒவ்வொரு வீரரின் சிறந்த மொத்தம். தோற்ற அல்லது கைவிட்ட வேட்டைக்கு 0.
snark_how_search_title = சதுப்பில் தேடு
snark_how_search = தேட ஒரு சதுரத்தைத் தொடுங்கள். அது காலியாக இருந்தால் மட்டுமே தோட்டா குறையும். எல்லா ஸ்னார்க்குகளையும் பிடித்தால் வெற்றி.
snark_how_clues_title = துப்புத் துலக்கு
snark_how_clues = தவறினால், திசைகாட்டி அருகிலுள்ள ஸ்னார்க்கைக் காட்டும். வடக்கு என்றால் அதே நெடுவரிசையில் நேர் மேலே. வடகிழக்கு என்றால் மேலே வலப்பக்கம் எங்காவது. துப்பைச் சுட்டினால் அதன் சதுரங்கள் ஒளிரும்.
snark_how_items_title = பொருள்களைக் கண்டுபிடி
snark_how_items = தோட்டாப் பெட்டி கூடுதல் தோட்டா தரும். பீரங்கி கிடைத்தால் அடுத்த அடி பெரிதாக வெடிக்கும். குறிப்பு ஒரு வரிசையையோ நெடுவரிசையையோ சொல்லும். கூட்டிலிருந்து மேலும் ஸ்னார்க்குகள் கிளம்பும்!
snark_how_ground_title = நிலத்தைக் கவனி
snark_how_ground = கட்டங்களில் பல வகை நிலம் உண்டு. பாறையில் எதுவும் இருக்காது. மூடுபனியில் தவறினால் துப்பு இல்லை. புதரில் தவறினால் இரண்டு தோட்டா போகும். மேடு ஸ்னார்க்கின் தூரத்தையும் சொல்லும். குமிழிக் குட்டைகளில் ஒன்றில் பூஜம் உள்ளது. அதைக் கண்டால் வேட்டை முடியும்.
snark_how_mark_title = வேண்டாத சதுரங்களைக் குறி
snark_how_mark = ஒரு சதுரத்தை ஒதுக்க, “குறியிடு” அழுத்துங்கள், வலது கிளிக் செய்யுங்கள், அல்லது X அழுத்துங்கள். அம்பு விசைகளால் நகரலாம். Enter அழுத்தித் தேடலாம்.
snark_how_score_title = அடுத்தடுத்து ஐந்து
snark_how_score = வென்றால், ஒவ்வொரு ஸ்னார்க்குக்கும் 100, மீதித் தோட்டா ஒவ்வொன்றுக்கும் 25. அடுத்தடுத்த ஐந்து வேட்டைகளின் சிறந்த மொத்தம் தரவரிசையில் சேரும்.
snark_search_square = { $square }-இல் தேடு
snark_aim_left = குறி இடது
snark_aim_up = குறி மேலே
snark_aim_down = குறி கீழே
snark_aim_right = குறி வலது
snark_watching = பார்க்கிறீர்கள் · { $name }
snark_back_to_work = பணிக்குத் திரும்பு
snark_back_to_menu = மெனுவுக்குப் போ
snark_lobby = முகப்பு
snark_back_to_party = இதோ விழாவுக்குத் திரும்புகிறோம்…
snark_one_moment = ஒரு நொடி…
snark_idle = சதுப்பு அமைதியாக உள்ளது. வேட்டையைத் தொடங்க “புது ஆட்டம்” அழுத்துங்கள்.
snark_pick_square = தேட ஒரு சதுரத்தைத் தொடுங்கள்.
snark_reconnecting = மீண்டும் இணைகிறது… உங்கள் வேட்டை பத்திரம்.
snark_marking = வேண்டாத சதுரங்களைத் தொடுங்கள். சுட, மீண்டும் “குறியிடு” அழுத்துங்கள்.
snark_searching = { $square }-இல் தேடுகிறோம்…
snark_tap_again = சுட, மீண்டும் { $square } தொடுங்கள்.
snark_mark = குறியிடு
snark_give_up_title = வேட்டையைக் கைவிடவா?
snark_give_up_warning = கைவிட்ட வேட்டைக்கு 0 புள்ளி.
snark_give_up_no = தொடர்ந்து தேடு
snark_give_up_yes = கைவிட்டு, மீண்டும் தொடங்கு
snark_new_game = புது ஆட்டம்
snark_saved = உங்கள் பெயரையும் தெரிவுகளையும் இந்த உலாவியில் சேமித்தோம். தெரிவுகள் திரையில் “ஏற்று” அழுத்தினால் அவை திரும்ப வரும்.
snark_not_saved = இந்த உலாவி எதையும் சேமிக்காது. ஆனால் பெயரையும் தெரிவுகளையும் கோப்பாக எடுக்கலாம்.
snark_download = கோப்பாகப் பதிவிறக்கு
snark_options = தெரிவுகள்
snark_compass = திசைகாட்டி காட்டுவது: { $direction }
snark_compass_idle = திசைகாட்டி, இன்னும் துப்பு இல்லை
snark_clues = துப்புகள்
snark_key_pool = குட்டையில் பூஜம் இருக்கலாம்.
snark_key_thicket = புதரில் தவறினால் இரண்டு தோட்டா போகும்.
snark_key_mist = மூடுபனியில் தவறினால் துப்பு இல்லை.
snark_key_lookout = மேடு தூரத்தைச் சொல்லும்.
snark_key_miss = தவறினால் துப்பு கிடைக்கும்.
snark_clue_old = பழையது
snark_swamp = சதுப்பு
snark_offline = சேவையகம் கிடைக்காததால், இந்த வேட்டை தரவரிசையில் சேராது.
snark_no_answer = சேவையகம் பதில் தரவில்லை.
snark_hunter = வேடர்
snark_count_of = { $count }/{ $total }
snark_caught_label = பிடித்தவை
snark_shots_label = தோட்டா
snark_made_up_name = தரவரிசையில் உங்களுக்கு ஒரு கற்பனைப் பெயர் வரும். { $error }
snark_loaded = ஏற்றினோம்.
snark_nothing_saved = இந்த உலாவியில் இன்னும் எதையும் சேமிக்கவில்லை. “சேமி” ஆட்டத் திரையில் உள்ளது.
snark_cannot_play = இன்னும் ஆட முடியாது: { $cause }.
snark_bonus_items = பரிசுப் பொருள்கள்
snark_name = பெயர்
snark_swamp_size = சதுப்பின் அளவு
snark_snarks = ஸ்னார்க்குகள்
snark_load = ஏற்று
snark_load_file = கோப்பை ஏற்று
snark_own_items = உங்கள் பொருள் பட்டியல்
snark_board_name = தரவரிசையில் உங்கள் பெயர்: { $name }.
snark_use_name = இந்தப் பெயரை வை
snark_change_name = மாற்று
snark_use_site_items = தளத்தின் பட்டியலை வை
snark_more_remarks = மேலும் { $count }.
snark_item_file_hint = AMMO,5 அல்லது CANNON,2 அல்லது SNARK_NEST,1 அல்லது HINT,SNARK_HINT போன்ற வரிகள் உள்ள உரை அல்லது CSV கோப்பு. சொந்தப் பட்டியலுடன் ஆடினால் தரவரிசையில் சேராது.
snark_pick_item_file = பொருள் கோப்பை எடு
snark_counted = புள்ளி பெற எல்லா ஸ்னார்க்குகளையும் பிடியுங்கள். ஒவ்வொன்றுக்கும் 100. மீதித் தோட்டா ஒவ்வொன்றுக்கும் 25.
snark_kit_cannon = பீரங்கி: முதல் அடி 3 × 3 தேடும்
snark_kit_spyglass = தொலைநோக்கி: ஸ்னார்க்கின் வரிசை அல்லது நெடுவரிசை
snark_kit_lantern = விளக்கு: பூஜத்தைக் காட்டும்
snark_pick_kit = சதுப்பு முடிந்தது! உதவிப் பொருளை எடுங்கள்.
snark_share_lost = ஸ்னார்க் வேட்டையில் இன்றைய சதுப்பு என்னைத் தோற்கடித்தது. உங்களால் முடியுமா?
snark_clue_bearing = ஸ்னார்க்: { $square }-இலிருந்து { $direction }.
snark_clue_tracks = { $square }-இலிருந்து { $direction } நோக்கி ஸ்னார்க் ஓடியது.
snark_was_boojum = அது பூஜம்!
snark_found_cannon = பீரங்கி!
snark_found_hint = குறிப்பு!
snark_found_nest = கூடு!
snark_found_nothing = { $square } காலி.
snark_splash_nothing = வெடிப்பில் எதுவும் சிக்கவில்லை.
snark_win = வென்றீர்கள்!
snark_boojum_title = பூஜம்!
snark_boojum_woke = அதை எழுப்பிவிட்டீர்கள். வேட்டை முடிந்தது.
snark_time_up = நேரம் முடிந்தது!
snark_caught_of = { $total }-இல் { $count } பிடித்தீர்கள்.
snark_best_yet = இதுவே உங்கள் சாதனை!
snark_five_in_a_row = அடுத்தடுத்த ஐந்து வேட்டைகளின் மொத்தமே புள்ளி.
snark_north = வடக்கு
snark_north_east = வடகிழக்கு
snark_east = கிழக்கு
snark_south_east = தென்கிழக்கு
snark_south = தெற்கு
snark_south_west = தென்மேற்கு
snark_west = மேற்கு
snark_north_west = வடமேற்கு
snark_clue_distance = அருகிலுள்ளது { $square }-இலிருந்து { $steps } சதுரம் தள்ளி.
snark_clue_snark_row = வரிசை { $row }-இல் ஸ்னார்க் உள்ளது.
snark_clue_item_row = வரிசை { $row }-இல் பொருள் உள்ளது.
snark_clue_snark_column = நெடுவரிசை { $column }-இல் ஸ்னார்க் உள்ளது.
snark_clue_item_column = நெடுவரிசை { $column }-இல் பொருள் உள்ளது.
snark_clue_no_snarks = இனி தேட ஸ்னார்க் இல்லை.
snark_clue_no_items = இனி தேடப் பொருள் இல்லை.
snark_ran_off = ஸ்னார்க் ஓடிவிட்டது!
snark_mist_hides = மூடுபனி வழியை மறைக்கிறது.
snark_thicket_cost = புதரால் இரண்டு தோட்டா போனது.
snark_you_caught = { $count ->
    [one] ஒரு ஸ்னார்க்கைப் பிடித்தீர்கள்!
   *[other] { $count } ஸ்னார்க்குகளைப் பிடித்தீர்கள்!
}
snark_found_ammo = தோட்டாப் பெட்டி: மேலும் { $shots }!
snark_got_loose = { $count ->
    [one] மேலும் { $count } ஸ்னார்க் கிளம்பியது.
   *[other] மேலும் { $count } ஸ்னார்க்குகள் கிளம்பின.
}
snark_square_detail = { $so_far }, { $detail }
snark_square_got_away = தப்பிய ஸ்னார்க்
snark_square_caught = பிடிபட்ட ஸ்னார்க்
snark_square_empty = காலி
snark_square_nest = கூடு
snark_square_ammo = தோட்டாப் பெட்டி
snark_square_cannon = பீரங்கி
snark_square_hint = குறிப்பு
snark_square_boojum = பூஜம்
snark_square_ruled_out = குறியிட்டது
snark_square_unsearched = தேடாதது
snark_square_rock = பாறை
snark_square_mist = மூடுபனி
snark_square_lookout = மேடு
snark_square_thicket = புதர்
snark_square_pool = குமிழிக் குட்டை
snark_square_clue = துப்பு: { $direction }
snark_aim_cannon = { $more ->
    [0] பீரங்கியால் குறி வையுங்கள்: { $side } × { $side } சதுரம்.
   *[other] பீரங்கியால் குறி வையுங்கள்: { $side } × { $side } சதுரம். இன்னும் { $more } உண்டு.
}
snark_new_options = “புது ஆட்டம்” அழுத்தினால் புதிய தெரிவுகள் வரும்.
snark_shots_left = { $shots ->
    [one] மீதி { $shots } தோட்டா.
   *[other] மீதி { $shots } தோட்டாக்கள்.
}
snark_newcomer = வீர வேடர்
snark_own_items_summary = { $count ->
    [one] உங்கள் பட்டியலில் { $count } பொருள்: { $items }
   *[other] உங்கள் பட்டியலில் { $count } பொருள்கள்: { $items }
}
snark_kit_ammo = தோட்டாப் பெட்டி: மேலும் { $shots }
snark_share_won = ஸ்னார்க் வேட்டையில் இன்றைய சதுப்பை { $score } புள்ளிகளுடன் முடித்தேன். உங்களால் முடியுமா?
snark_lose = தோல்வி!
snark_out_of_shots = தோட்டா தீர்ந்தது!
snark_got_away = { $count ->
    [one] { $count } ஸ்னார்க் தப்பியது.
   *[other] { $count } ஸ்னார்க்குகள் தப்பின.
}
snark_best = சிறந்தது: { $score }.
snark_rank = { $name }: இடம் { $rank }.
snark_last_hunts = { $hunts ->
    [one] கடைசி வேட்டை: { $total }.
   *[other] கடைசி { $hunts } வேட்டைகள்: { $total }.
}
snark_all_caught = எல்லாம் பிடிபட்டன, { $shots } தோட்டா மீதி: { $points }
snark_points_won = { $count ->
    [one] { $score } புள்ளி.
   *[other] { $score } புள்ளிகள்.
}
snark_unranked = தரவரிசை இல்லை · { $name }
