### The stages of NumWarrior. An idea is read before a stage starts, and tells what is new in it.

numwarrior_stage_1 = Pigs everywhere
numwarrior_stage_1_idea = Type a yellow number to step, and press Enter on a pig. Go for the nearest one.
numwarrior_stage_2 = The golden pig
numwarrior_stage_2_idea = A golden pig is worth 300, but it soon trots off.
numwarrior_stage_3 = Clean streak
numwarrior_stage_3_idea = Each pig in a row with no wrong key is worth 20 more, up to 100 more.
numwarrior_stage_4 = Stone walls
numwarrior_stage_4_idea = You cannot step on a wall. Find the way round.
numwarrior_stage_5 = Runaways
numwarrior_stage_5_idea = A thin pig runs when you come near. Chase it into a corner for 150.
numwarrior_stage_6 = Supper time
numwarrior_stage_6_idea = In the last ten seconds, every pig is worth double. Save a few for then!
numwarrior_stage_7 = Wild boars
numwarrior_stage_7_idea = When a boar’s path turns red, step off it. Then catch the boar for 150.
numwarrior_stage_8 = Padlocks
numwarrior_stage_8_idea = Stand on a pig in armour, type the code of its lock, and then press Enter.
numwarrior_stage_9 = Shifting sands
numwarrior_stage_9_idea = The numbers change every few seconds, so do not read too far ahead.
numwarrior_stage_10 = The Pig King
numwarrior_stage_10_idea = The king has three long locks, and leaps away after each. The last is worth 1,000.
numwarrior_stage_11 = The maze
numwarrior_stage_11_idea = A dead end is a good place to trap a runaway.
numwarrior_stage_12 = Night hunt
numwarrior_stage_12_idea = Your lantern lights only the numbers beside you. Read each one as you go.
numwarrior_stage_13 = Pig school
numwarrior_stage_13_idea = Every tile is a sum. Type its answer to step there.
numwarrior_stage_14 = Stampede
numwarrior_stage_14_idea = They are all boars, and the numbers keep changing. A pillar stops a charge.
numwarrior_stage_15 = Storm the castle
numwarrior_stage_15_idea = The king is at home with his whole court.
numwarrior_stage_sums_idea = Every tile is a sum. Type its answer to step there.
numwarrior_stage_endless_idea = Each pig puts more time on the clock, but a little less than the one before.

## Stickers that stars unlock

look_numwarrior_1 = Wooden sword
look_numwarrior_2 = Flying pig
look_numwarrior_3 = Champion’s shield
