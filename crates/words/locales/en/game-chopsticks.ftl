### Chopsticks, the game of adding fingers to hands, for two players.

chopsticks_tip = Tap their hands to add fingers. Five is out!
chopsticks_split_button = Split { $fewer } and { $more }
chopsticks_other_moves = Other moves
chopsticks_prompt_tap = Now tap one of their hands.
chopsticks_prompt_tap_named = { $name }, tap one of their hands.
chopsticks_prompt_pick = Your turn. Pick one of your hands.
chopsticks_prompt_pick_named = { $name }, pick one of your hands.
# These three name a move, after a colon, as in "Better: split into 2 and 3." A hand is named by its number of fingers.
chopsticks_move_tap = tap the other player’s { $theirs } with the { $own }
chopsticks_move_self_tap = add the { $added } to the { $other } beside it
chopsticks_move_split = split into { $fewer } and { $more }
# The lessons are spoken by the coach, who is the learner's opponent.
chopsticks_lesson_1_ask = Pick one of your hands, at the bottom. Then tap one of mine with it.
chopsticks_lesson_1_hint = Pick a hand at the bottom, then one of mine at the top.
chopsticks_lesson_1_praise = My hand gains your finger: 1 + 1 = 2. Yours stays the same. Now it is my turn.
chopsticks_lesson_2_ask = You can tap yourself too. Pick your hand with 1 finger, then press “Add to my other hand”.
chopsticks_lesson_2_hint = Pick your hand with 1 finger first, then press “Add to my other hand”.
chopsticks_lesson_2_praise = A bigger hand hits harder. But careful: a hand that reaches five is out.
chopsticks_lesson_3_ask = Your 4 is one tap from being out! Press “Split” to share your five fingers out as 2 and 3.
chopsticks_lesson_3_hint = Leave your hands unpicked, and press the “Split” button.
chopsticks_lesson_3_praise = Safer. A split can even bring back a hand that is out.
chopsticks_lesson_4_ask = Five or more is out. Knock out my hand with 2 fingers, using your 4.
chopsticks_lesson_4_hint = Pick your hand with 4 fingers, then tap my hand with 2.
chopsticks_lesson_4_praise = 4 + 2 is over five, so that hand is out. It cannot tap or be tapped.
chopsticks_lesson_5_ask = Knock out my last hand to win. Which of yours makes five?
chopsticks_lesson_5_hint = I have 1 finger, and 4 + 1 = 5. Tap it with your 4.
chopsticks_lesson_5_praise = You win! Always check what their hands could do to yours next.
# The option for what happens to a hand that goes past five fingers. Its two short values follow.
chopsticks_overflow = Past five
chopsticks_cutoff = Cutoff
chopsticks_cutoff_rule = A hand is out at five or more.
chopsticks_rollover = Rollover
chopsticks_rollover_rule = Only exactly five is out: six wraps round to one.
# The option for how fingers may be shared out between a player's own hands.
chopsticks_splits = Splits
# Shared equally.
chopsticks_splits_even = Even
chopsticks_splits_even_rule = A split shares fingers as evenly as it can.
# Shared in any way.
chopsticks_splits_free = Free
chopsticks_splits_free_rule = Split any new way, with 1 to 4 on each hand.
chopsticks_splits_none = None
chopsticks_splits_none_rule = No splitting.
chopsticks_self_tap = Self-tap
chopsticks_self_tap_on_rule = You may tap your own other hand.
chopsticks_self_tap_off_rule = No tapping your own hand.
chopsticks_how_tap_title = Tap to add fingers
chopsticks_how_tap = Every hand starts with one finger up. On your turn, tap one of their hands with one of yours. Theirs gains your fingers, and yours stays the same.
chopsticks_how_five_title = Five is out
chopsticks_how_five = A hand that reaches five or more is out. It cannot tap or be tapped. With the Rollover option only exactly five is out, and six wraps round to one.
chopsticks_how_split_title = Or help yourself
chopsticks_how_split = Instead of tapping them, you may tap your own other hand, or split: even out hands that differ by two or more. A split can bring a hand back! Options can make splits free, or turn either move off.
chopsticks_how_win_title = Knock out both hands to win
chopsticks_how_win = If the same position comes up three times, or you reach 200 moves, it is a draw.
# On a small tag, in place of the number of fingers of a hand that is out of the game.
chopsticks_out = out
# Says what has just been done.
chopsticks_sum_split = Split into { $fewer } and { $more }
# The move just played, as a sum in the middle of the table. There is little room.
chopsticks_sum = { $had } + { $added } = { $total }
chopsticks_sum_out = { $had } + { $added } = { $total }. Out!
chopsticks_sum_wraps = { $had } + { $added } = { $total }, wraps to { $left }
chopsticks_your_turn = Your turn
chopsticks_turn_of = { $name }’s turn
# $change shows the hand's fingers before and after, such as "1 → 3".
chopsticks_self_tap_button = Add to my other hand: { $change }
chopsticks_your_hand = { $is_left ->
    [yes] Your left hand
   *[no] Your right hand
}
chopsticks_hand_of = { $is_left ->
    [yes] { $name }’s left hand
   *[no] { $name }’s right hand
}
# For a screen reader. $hand is a label such as "Your left hand".
chopsticks_hand_state = { $hand }: { $fingers ->
    [0] out
    [one] { $fingers } finger
   *[other] { $fingers } fingers
}
# $state is a label such as "Pip’s left hand: 2 fingers".
chopsticks_hand_offer = { $state }. { $fingers ->
    [0] Tap to make it out
   *[other] Tap to make it { $fingers }
}
chopsticks_did_split = { $is_you ->
    [yes] You split { $left } and { $right } into { $fewer } and { $more }.
   *[no] { $name } split { $left } and { $right } into { $fewer } and { $more }.
}
# A hand is named by its number of fingers: $had for the one tapped, and $added for the one that tapped it.
chopsticks_tapped_own = { $is_you ->
    [yes] You tapped your own { $had } with { $added }.
   *[no] { $name } tapped their own { $had } with { $added }.
}
# $owner is the name of the player whose hand was tapped.
chopsticks_tapped_other = { $is_you ->
    [yes] You tapped { $owner }’s { $had } with { $added }.
   *[no] { $name } tapped { $owner }’s { $had } with { $added }.
}
chopsticks_tapped_yours = { $name } tapped your { $had } with { $added }.
# Follows a sentence about a tap, and says what became of the hand that was tapped.
chopsticks_tap_result = { $fingers ->
    [0] That hand is out.
   *[other] It is now { $fingers }.
}
