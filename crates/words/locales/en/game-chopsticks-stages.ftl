### The stages of Chopsticks. An idea is read before a stage starts, and tells what is new in it.

chopsticks_stage_1_idea = Pip taps your bigger hand with his bigger hand, without thinking what comes next.
chopsticks_rule_1 = You cannot tap your own hand.
chopsticks_stage_2_idea = Mina cannot resist a split, even when it does her no good.
chopsticks_rule_2 = You can split in any way that you like.
chopsticks_stage_3_idea = Mack grabs every hand that he can knock out. Offer him one as bait.
chopsticks_rule_3 = Only exactly five is out. More than five rolls over.
chopsticks_stage_4_idea = Kancil thinks far ahead, but she only ever taps with her bigger hand.
chopsticks_rule_4 = You can tap your own hand, but nobody can split.
chopsticks_stage_5_idea = The captain plays well, but he is too proud to split.
chopsticks_rule_5 = More than five rolls over, and you can split in any way.
chopsticks_stage_6_idea = She plays perfectly. But by these rules the second player can always win, and that is you.
chopsticks_rule_6 = There are only taps: no splits, and no tapping your own hand.
chopsticks_stage_puzzles_1 = First steps
chopsticks_stage_puzzles_1_idea = Each puzzle gets one try. Win within the moves that it gives you.
chopsticks_stage_puzzles_2 = Taps only
chopsticks_stage_puzzles_2_idea = Before you tap, work out what she can tap back.
chopsticks_stage_puzzles_3 = Share them out
chopsticks_stage_puzzles_3_idea = A split can save a hand, or bring one back.
chopsticks_stage_puzzles_4 = Help yourself
chopsticks_stage_puzzles_4_idea = Sometimes the best hand to tap is your own.
chopsticks_stage_puzzles_5 = Three ahead
chopsticks_stage_puzzles_5_idea = Every kind of move is allowed, and each puzzle takes three.
chopsticks_stage_puzzles_6 = Roll over
chopsticks_stage_puzzles_6_idea = Only exactly five is out, so a big tap can make a hand smaller.
chopsticks_stage_puzzles_7 = Any split
chopsticks_stage_puzzles_7_idea = You can share your fingers out in any way that you like.
chopsticks_stage_puzzles_8 = Four ahead
chopsticks_stage_puzzles_8_idea = The quick knockout is often a trap. Look for a quiet move.
chopsticks_stage_puzzles_9 = Round and round
chopsticks_stage_puzzles_9_idea = There are only taps, and they roll over. Count carefully.
chopsticks_stage_puzzles_10 = The long way
chopsticks_stage_puzzles_10_idea = Rolling over and splitting make for long chases.
chopsticks_stage_puzzles_11 = Anything goes
chopsticks_stage_puzzles_11_idea = Every house rule is on at once.
chopsticks_stage_puzzles_12 = Grandmaster
chopsticks_stage_puzzles_12_idea = These are the longest wins that Grandma Tortoise knows.
chopsticks_stage_daily_idea = Everyone has this same puzzle today. Only one line of play wins in time.

## Stickers that stars unlock

look_chopsticks_1 = Noodle bowl
look_chopsticks_2 = High five
look_chopsticks_3 = Lucky dumpling
