### The stages of Thumbs. An idea is read before a stage starts, and tells what is new in it.

thumbs_stage_1_idea = Pip is too shy to raise a thumb, and thinks that you are too.
thumbs_rule_1 = You each have one thumb, and Pip calls first.
thumbs_stage_2_idea = Mina copies what you raised last time, and expects you to do it again.
thumbs_rule_2 = Mina calls first in every match.
thumbs_stage_3_idea = Mack counts on his thumbs, round and round. He expects you to raise them all.
thumbs_rule_3 = You may not raise the same number twice running.
thumbs_stage_4_idea = Kancil does one thing when she calls, and the opposite when you do.
thumbs_rule_4 = Kancil needs only one right call.
thumbs_stage_5_idea = The captain always does the opposite of what you did, and expects you to copy him.
thumbs_rule_5 = You may not call 0 or 2.
thumbs_stage_6_idea = She has no habit at all. Call only totals that can happen, and hope.
thumbs_rule_6 = You call first in every match.

## Stickers that stars unlock

look_thumbs_1 = Thumbs up
look_thumbs_2 = Thumb wrestler
look_thumbs_3 = Golden thumb
