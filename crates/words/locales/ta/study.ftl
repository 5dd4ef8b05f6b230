tutorial_not_quite = அப்படி இல்லை!
tutorial_leave = பயிற்சியை விடு
tutorial_subtitle = பயிற்சி
tutorial_coach = குரு
tutorial_step_of = { $step }/{ $steps }
tutorial_finish = முடி
review_no_rounds = ஒரு சுற்றும் ஆடவில்லை. அதனால் அலச ஒன்றுமில்லை.
review_turning_points = திருப்புமுனைகள்
review_no_mistakes = யாரும் வெற்றியையோ சமனையோ நழுவ விடவில்லை. நல்ல ஆட்டம்!
review_ended_early = போட்டி முன்பே முடிந்தது. அதுவரை யாரும் வெற்றியையோ சமனையோ நழுவ விடவில்லை.
review_more_mistakes = வரைபடத்தின் புள்ளிகள் இவற்றையும் மேலும் { $earlier } தவறையும் காட்டும்.
review_show_me = காட்டு
review_chart_start = தொடக்கம்
review_chart_round = சுற்று { $rounds }
review_method_turns = அதன் பின் இருவரும் பிழையின்றி ஆடினால். 50% என்றால் சமன்.
review_method_luck = அதன் பின் இருவரும் பிழையின்றி ஆடினால். மீதி அதிர்ஷ்டம்.
review_habits_title = உங்களை எளிதில் ஊகிக்கலாமா?
review_habits_table = உங்கள் நகர்வுகளும் மேதையின் நகர்வுகளும்
review_column_move = நகர்வு
review_column_perfect = மேதை
review_chances_title = { $is_you ->
    [yes] நீங்கள் வெல்லும் வாய்ப்பு
   *[no] { $name } வெல்லும் வாய்ப்பு
}
review_chances_described = { $title }, தொடக்கத்திலும் ஒவ்வொரு சுற்றுக்குப் பின்னும்: { $chances }
review_chance_after_round = சுற்று { $round }-க்குப் பின் { $share }%
review_threw_away_win = { $is_you ->
    [yes] சுற்று { $round }: வெற்றியை நழுவ விட்டீர்கள்
   *[no] சுற்று { $round }: { $name } வெற்றியை நழுவ விட்டார்
}
review_threw_away_draw = { $is_you ->
    [yes] சுற்று { $round }: சமனை நழுவ விட்டீர்கள்
   *[no] சுற்று { $round }: { $name } சமனை நழுவ விட்டார்
}
review_advice = { $blame }. நல்ல நகர்வு: { $better }.
review_better = நல்ல நகர்வு:
review_better_move = { $label } { $better }.
review_too_soon = இப்போதே சொல்ல முடியாது.
review_too_soon_advice = இன்னும் சில போட்டிகள் ஆடுங்கள்.
review_hard_to_read = ஊகிப்பது கடினம்.
review_hard_to_read_advice = மேதையைப் போல் நகர்வுகளை மாற்றி மாற்றி ஆடுகிறீர்கள்.
review_predictable = ஓரளவு ஊகிக்கலாம்.
review_predictable_advice = உங்களைக் கவனிப்பவர் உங்கள் நகர்வுகளை ஊகிக்கத் தொடங்கலாம்.
review_easy_to_read = ஊகிப்பது எளிது.
review_easy_to_read_advice = உங்களைக் கவனிப்பவர் அதிகம் வெல்வார். மேதையைப் போல் மாற்றி மாற்றி ஆடுங்கள்.
review_habits_basis = { $matches ->
    [one] இது உங்கள் கடைசிப் போட்டியின் { $rounds } சுற்றை வைத்துச் சொல்வது.
   *[other] இது உங்கள் கடைசி { $matches } போட்டிகளின் { $rounds } சுற்றை வைத்துச் சொல்வது.
}
