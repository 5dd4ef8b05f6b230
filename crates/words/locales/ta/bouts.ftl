bout_targets_count_puzzles = எத்தனை புதிர்களைத் தீர்க்கிறீர்கள் என்பதே இலக்கு.
bout_targets_count_wins = { $rule } இரண்டு முறை தோற்பதற்குள் முடிந்த அளவு போட்டிகளை வெல்லுங்கள். சமன் ஆனாலும் தோல்விதான்.
bout_thinking = { $name } யோசிக்கிறார்…
bout_see_result = முடிவைப் பார்
bout_next_puzzle = அடுத்த புதிர்
bout_next_match = அடுத்த போட்டி
bout_puzzle_of = புதிர் { $number }/{ $total }
bout_wins_and_tries = வெற்றி: { $wins }. மீதி வாய்ப்பு: { $tries }.
bout_correction = நகர்வு { $number } இப்படி இருந்திருக்க வேண்டும்: { $name }.
bout_solved = தீர்த்துவிட்டீர்கள்!
bout_not_this_time = இந்த முறை இல்லை.
bout_win_with_this_move = இந்த நகர்விலேயே வெல்லுங்கள்.
bout_match_won = இந்தப் போட்டியில் வென்றீர்கள்!
bout_match_drawn = சமன் ஆனால் ஒரு வாய்ப்பு குறையும்.
bout_match_lost = இந்தப் போட்டியில் தோற்றீர்கள்.
bout_boast_solved = இன்றைய சாப்ஸ்டிக்ஸ் புதிரை ({ $moves } நகர்வில் வெற்றி) முதல் முயற்சியிலேயே தீர்த்தேன். உங்களால் முடியுமா?
bout_boast_missed = இன்றைய சாப்ஸ்டிக்ஸ் புதிரில் { $moves } நகர்வில் வெல்ல வேண்டும். நான் மாட்டிக்கொண்டேன். உங்களால் முடியுமா?
bout_unsolved_title = இந்த முறை இல்லை
bout_puzzles_solved = தீர்த்த புதிர்கள்: { $score }
bout_matches_won = வென்ற போட்டிகள்: { $score }
bout_back_to_menu = மெனுவுக்குப் போ
bout_win_in = { $moves ->
    [one] { $moves } நகர்வில் வெல்லுங்கள்.
   *[other] { $moves } நகர்வுகளில் வெல்லுங்கள்.
}
