### Hunt the Snark’s tutorial and replays.

snark_lesson_first = A Snark hides in this swamp. Search the middle square, C3.
snark_lesson_first_hint = C3 is in column C and row 3: the very middle.
snark_lesson_clue = Empty, which costs a shot. But it gives a clue: the Snark is north-east, somewhere in the lit squares. Try D2.
snark_lesson_clue_hint = Search D2, one up and one to the right of C3.
snark_lesson_catch = Ammo! Finding an item costs nothing. Now the clue says east: the same row, to the right. Go and catch it!
snark_lesson_catch_hint = Only one square is east of D2. Search E2.
snark_lesson_praise = Caught! Real swamps hide several, and a clue points to the nearest. Mark rules squares out. Five hunts in a row make your score.
snark_lesson_finish = Finish
# Stands for a hunter whose name is not known.
snark_replay_someone = Someone
# The place in a replay before the first shot.
snark_replay_start = Start
snark_replay_given_up = Given up
snark_replay_shot = Shot { $position } of { $shots }
snark_replay_won = { $score ->
    [one] All caught, for { $score } point!
   *[other] All caught, for { $score } points!
}
