refusal_unknown_game = இங்கே அப்படி ஒரு விளையாட்டு இல்லை.
refusal_unknown_version = இதற்கு விதிகளின் பதிப்பு { $version } தேவை. இந்த வெளியீட்டில் அது இல்லை.
refusal_seats = { $players ->
    [one] இதை { $players } வீரர் விளையாட முடியாது.
   *[other] இதை { $players } பேர் விளையாட முடியாது.
}
refusal_unknown_preset = இந்த விளையாட்டில் அப்படி ஒரு நிலை இல்லை.
refusal_not_in_rooms = இது தனி ஆட்டம். அறையில் ஆட முடியாது.
refusal_not_in_runs = இதை அறையில்தான் ஆட வேண்டும். இது தனி ஆட்டம் அல்ல.
refusal_over = இந்தப் போட்டி முடிந்தது.
refusal_already_sealed = இந்தச் சுற்றுக்கான நகர்வை ஏற்கெனவே உறுதிசெய்துவிட்டீர்கள்.
refusal_out_of_turn = இது உங்கள் முறை இல்லை.
refusal_illegal = விதிப்படி அந்த நகர்வு கூடாது.
refusal_no_such_seat = இந்தப் போட்டியில் அப்படி ஓர் இருக்கை இல்லை.
refusal_out = இந்தப் போட்டியில் நீங்கள் அவுட்.
refusal_target_out = அந்த வீரர் அவுட். இன்னும் ஆடும் ஒருவரைத் தேர்ந்தெடுங்கள்.
refusal_options = அந்தத் தெரிவுகள் இந்த விளையாட்டுக்குப் பொருந்தாது: { $detail }.
refusal_options_not_object = அந்தத் தெரிவுகள் இந்த விளையாட்டுக்குப் பொருந்தாது: JSON object வேண்டும்.
refusal_room_code = அறைக் குறியீட்டில் 3 முதல் 32 எழுத்துகள் (A முதல் Z), இலக்கங்கள் அல்லது சிறுகோடுகள் இருக்க வேண்டும்.
refusal_detail_seats = ஒரு மேசையில் 8 இருக்கைகள் வரை மட்டுமே உண்டு
refusal_detail_place = இடம் 1 முதல் இருக்கைகளின் எண்ணிக்கை வரை இருக்கலாம், அதிகபட்சம் 8
refusal_detail_seat = இருக்கை 0 முதல் 7 வரை இருக்கலாம்
refusal_detail_key = இது எண் பலகையின் விசை அல்ல
refusal_detail_chopsticks_move = நகர்வு என்பது ஒரு தட்டு, தன் கைத் தட்டு அல்லது பிரிப்பு
refusal_detail_snark_move = நகர்வு என்பது ஒரு சதுரம் அல்லது ஓர் உதவிப் பொருள்
refusal_detail_item = “{ $line }” ஒரு பொருள் அல்ல
refusal_detail_stage_options = கட்டத்துக்குச் சொந்தச் சதுப்புகள் உண்டு, அதனால் அளவு, ஸ்னார்க்குகள், பொருள்கள் இயல்பாகவே இருக்க வேண்டும்
refusal_detail_stage = அப்படி ஒரு கட்டம் இல்லை
