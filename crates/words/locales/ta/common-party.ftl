party_back_to_it = விழாவுக்குத் திரும்பு
party_yours = உங்கள் விழா
party_have_left = விழாவை விட்டுவிட்டேன்
party_round_elsewhere = உங்கள் விழாவில் ஒரு சுற்று தொடங்குகிறது. முகப்பு வழியாகத் திரும்பலாம்.
