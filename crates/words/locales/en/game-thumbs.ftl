### Thumbs, the game of guessing how many thumbs will be up, for two players.

thumbs_tip = Call the total of thumbs up. Be right twice to win.
# The lessons are spoken by the coach, who is the learner's opponent. To call is to guess the total aloud.
thumbs_lesson_1_ask = You call first. I will raise 1 thumb. Raise as many as you like, call the total of yours and mine, then Lock in.
thumbs_lesson_1_hint = Call your raised thumbs plus my 1. If you raise 2, call 3.
thumbs_lesson_1_praise = Right call! That puts one of your thumbs away. The first with no thumbs left wins.
thumbs_lesson_2_ask = My call. Psst: I will raise 1 and call 2. Raise your thumb or keep it down, so that I am wrong.
thumbs_lesson_2_hint = Your thumb and mine would make 2, which is my call. Raise 0.
thumbs_lesson_2_praise = Wrong call, so I keep both my thumbs. The call passes back to you.
thumbs_lesson_3_ask = I will raise both thumbs. Call the total again to put your last thumb away.
thumbs_lesson_3_hint = Call your raised thumbs plus my 2. If you raise 1, call 3.
thumbs_lesson_3_praise = You win! In a real match nobody tells you what they will raise, so watch for their habits.
thumbs_how_raise_title = Raise some thumbs
thumbs_how_raise = You start with two thumbs. Every round, both of you secretly choose how many to raise: none, one or both.
thumbs_how_call_title = Take turns to call
thumbs_how_call = The caller also secretly guesses how many thumbs will be up in all, counting both players.
thumbs_how_right_title = A right call puts a thumb away
thumbs_how_right = If the caller is right, one of their own thumbs leaves the game. Right or wrong, the other player calls next.
thumbs_how_win_title = Run out of thumbs to win
thumbs_how_win = The first to put both thumbs away wins. After 100 rounds it is a draw.
thumbs_chant = Ready… steady…
# A short verb, before a row of keys for how many thumbs to raise.
thumbs_raise = Raise
# A short verb, before a row of keys for the total to guess.
thumbs_call = Call
thumbs_they_call = They call this round. Try to make them wrong!
thumbs_lower_totals = Lower totals
thumbs_higher_totals = Higher totals
thumbs_prompt_both = Raise thumbs and call the total.
thumbs_prompt_raise = How many thumbs will you raise?
thumbs_prompt_call = Now call the total, theirs too.
thumbs_lock_in_both = Raise { $raise }, call { $call }. Lock it in!
thumbs_lock_in_raise = Raise { $raise }. Lock it in!
thumbs_raise_number = Raise { $number }
thumbs_move_guess = Guess that they raise { $theirs }
thumbs_move_impossible = Call a total that cannot happen
# Short tags for the player who has just called, and for the one who is to call.
thumbs_role_called = Called
thumbs_role_caller = Caller
thumbs_call_number = Call { $number }
thumbs_calls_this_round = { $is_you ->
    [yes] You call this round
   *[no] { $name } calls this round
}
thumbs_up_count = { $count ->
    [one] { $count } thumb up.
   *[other] { $count } thumbs up.
}
thumbs_right_call = Right call!
thumbs_wrong_call = Wrong call!
# $total is the number of thumbs that were raised.
thumbs_outcome = { $is_right ->
    [yes] Right call: { $total } up.
   *[no] Wrong call: { $total } up.
}
thumbs_called_and_raised = { $is_you ->
    [yes] You called { $call } and raised { $raise }.
   *[no] { $name } called { $call } and raised { $raise }.
}
thumbs_raised = { $is_you ->
    [yes] You raised { $raise }.
   *[no] { $name } raised { $raise }.
}
# Headings. $theirs is how many thumbs the other player has.
thumbs_when_calling = { $count ->
    [one] Calling, with { $count } thumb against { $theirs }
   *[other] Calling, with { $count } thumbs against { $theirs }
}
thumbs_when_not_calling = { $count ->
    [one] Not calling, with { $count } thumb against { $theirs }
   *[other] Not calling, with { $count } thumbs against { $theirs }
}
# $player is a name, or "You".
thumbs_left = { $player }: { $count ->
    [one] { $count } thumb left
   *[other] { $count } thumbs left
}
