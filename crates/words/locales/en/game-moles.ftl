### Whack-a-Mole: its field, settings, tutorial and rules.

# The ground that the holes are in.
moles_field = Field
moles_frenzy = Frenzy! ×{ $factor }
moles_combo = Combo ×{ $factor }
# Tells the player to hit a mole in a helmet once more. This and the next three fly up from a hole, so keep them short.
moles_hit_again = Again!
moles_ouch = Ouch! −{ $points }
moles_wrong = Wrong
moles_miss = Miss
# $text is an answer to a quiz question.
moles_hole_with_answer = Hole { $hole }: { $text }
# $animal is one of the moles_kind messages.
moles_hole_with_animal = Hole { $hole }: { $animal }!
moles_hole = Hole { $hole }
moles_garden = Garden
moles_snow = Snow
moles_beach = Beach
moles_moon = Moon
moles_kind_plain = mole
moles_kind_gold = gold mole
moles_kind_helmet = mole in a helmet
moles_kind_hedgehog = hedgehog
moles_kind_ducker = masked mole
moles_kind_rocket = mole with a rocket
moles_kind_king = Mole King
moles_tip = Bop as many moles as you can before the time runs out.
moles_lesson_start = The moles are only peeking. Press Start, and they will hide.
moles_lesson_tap = Here comes one! Tap it.
moles_lesson_click = Here comes one! Click it, or press the key beside its hole.
moles_lesson_miss = That scores 1. Now miss on purpose: whack an empty hole.
moles_lesson_aim = A miss stuns your mallet for a moment, so aim! Quick hits bring moles sooner. Bop three more.
moles_out_of_hearts = Out of hearts!
moles_custom_name = { $holes ->
    [one] { $holes } hole, { $seconds } s
   *[other] { $holes } holes, { $seconds } s
}
# The lives that are left.
moles_hearts = Hearts
moles_how_to_answer = Hit the right answer! A wrong one costs a point.
moles_milliseconds = { $time } ms
# Labels the number of moles that were not hit in time.
moles_got_away = Got away
moles_misses = Misses
moles_best_combo = Best combo
# Labels the player's reaction time.
moles_reaction = Reaction
moles_how_bop = Bop the moles
moles_how_bop_text = Click or tap a mole, or press the key beside its hole. Each one scores 1. With three holes across, the numpad works too.
moles_how_quick = Be quick
moles_how_quick_text = The next mole comes when the last has gone, so quick hits bring you more moles.
moles_how_aim = Aim, do not mash
moles_how_aim_text = A miss stuns your mallet for a moment. So does swinging at a mole that has only just started to rise.
moles_holes = Holes
# "Time up" is how long a mole stays out of its hole.
moles_shortest_up = Shortest time up (ms)
moles_longest_up = Longest time up (ms)
moles_game_time = Game time (seconds)
moles_wooden_mallet = Wooden mallet
moles_landscape = Landscape
moles_mallet = Mallet
moles_show_timer = Show
moles_hide_timer = Hide
# A noun: the settings for how the game looks.
moles_display = Display
moles_timer = Timer
# $label is the name of a field.
moles_out_of_range = { $label }: give a whole number from { $least } to { $most }.
moles_times_crossed = The shortest time up cannot be more than the longest.
moles_range = { $least } to { $most }
moles_custom_unranked = Custom levels are unranked.
moles_play_custom = Play this level
moles_custom = Custom level
# Flies up from a hole when its mole has got away.
moles_gone = Gone!
