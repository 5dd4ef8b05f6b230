### The stages of Zha. An idea is read before a stage starts, and tells what is new in it.

zha_stage_1_idea = Pip has one favourite sign for attacking, and another for defending.
zha_rule_1 = You each have one life, and Pip attacks first.
zha_stage_2_idea = Mina is a copycat. Remember what you showed last time.
zha_rule_2 = Mina attacks first in every match.
zha_stage_3_idea = Mack swings round and round, always in the same order.
zha_rule_3 = You may not show the same signs twice running.
zha_stage_4_idea = Kancil thinks that you will show the same again, and gets ready to beat it.
zha_rule_4 = You start with only one life.
zha_stage_5_idea = The captain has a plan for attack and one for defence, and new ones once he is hurt.
zha_rule_5 = Your two signs must be different.
zha_stage_6_idea = She has no habit at all. Attack with two different signs, defend with two the same, and hope.
zha_rule_6 = You attack first in every match.

## Stickers that stars unlock

look_zha_1 = Paper plane
look_zha_2 = Friendly bomb
look_zha_3 = Flying ace
