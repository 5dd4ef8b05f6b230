### The stages of Hunt the Snark. An idea is read before a stage starts, and tells what is new in it.

snark_stage_1 = Setting out
snark_stage_1_idea = Clear the swamps one after another. Spare shots come with you, and you pick some kit on the way.
snark_stage_2 = Two at once
snark_stage_2_idea = The compass points only to the nearest Snark. Once you catch one, your old clues may mislead you.
snark_stage_3 = Stepping stones
snark_stage_3_idea = Nothing hides under a rock, so there are fewer places to look than it seems.
snark_stage_4 = Morning mist
snark_stage_4_idea = A miss in the mist gives no clue. Take your bearings from outside it.
snark_stage_5 = The lookouts
snark_stage_5_idea = A miss at a lookout also counts the steps to the nearest Snark, going along rows and columns.
snark_stage_6 = Brambles
snark_stage_6_idea = A miss in a thicket costs two shots. Shoot there only when you are fairly sure.
snark_stage_7 = Skittish Snarks
snark_stage_7_idea = Miss right beside a Snark, and it runs 2 to 4 squares in a straight line. Follow its tracks.
snark_stage_8 = Beware the Boojum
snark_stage_8_idea = The Boojum is under one of the bubbling pools, and finding it ends the hunt. A Snark may be under another.
snark_stage_9 = Chase in the fog
snark_stage_9_idea = These Snarks run, and they like to run into the mist.
snark_stage_10 = A whole family
snark_stage_10_idea = There are many Snarks and few shots. A cannon may catch two at once.
snark_stage_11 = Boojum Hollow
snark_stage_11_idea = Mist, thickets and pools fill the middle. A cannon’s splash can wake the Boojum too.
snark_stage_12 = The last swamp
snark_stage_12_idea = This is the longest way, with everything that you have met. Save your shots for the end.
snark_stage_wilds_idea = Three Snarks hide in one wild swamp. Mind the pools: the Boojum is under one of them.

## Stickers that stars unlock

look_snark_1 = Compass
look_snark_2 = Baby Snark
look_snark_3 = Sleeping Boojum
