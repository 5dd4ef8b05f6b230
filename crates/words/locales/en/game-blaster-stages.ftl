### The stages of Blaster Run. An idea is read before a stage starts, and tells what is new in it.

blaster_stage_1 = Mail call
blaster_stage_1_idea = Aim for their heads, and keep moving: a bomb falls on anyone who stands still. You pick an upgrade after each wave.
blaster_stage_2 = Take cover
blaster_stage_2_idea = Stay behind a crate, and it stops rollers and low shots until it breaks.
blaster_stage_3 = Bird season
blaster_stage_3_idea = The scatter gun fires three shots at once. Duck any buzzard that gets through.
blaster_stage_4 = Sheriff Pincer
blaster_stage_4_idea = A boss is waiting. If he gets you, you start again from him, and not from the wave.
blaster_stage_5 = All in a row
blaster_stage_5_idea = The lance is slow, but it goes through every robot in its line, and even through a roller.
blaster_stage_6 = Bombs away
blaster_stage_6_idea = A crate is no help against a bomb. Walk out of the ring, and then face the Sky Baron.
blaster_stage_7 = One last heart
blaster_stage_7_idea = You have one life and no cover, against the whole gang.
blaster_stage_8 = The three bosses
blaster_stage_8_idea = They come one after another, with hardly a rest. Each repeats a pattern that you can learn.
blaster_stage_9 = The last post
blaster_stage_9_idea = Four fierce waves lead to Big Boiler at full steam. Choose your upgrades with care.
blaster_stage_easy_idea = There are fewer robots, and you have five lives. Keep moving: a bomb falls on anyone who stands still.
blaster_stage_endless_idea = Each wave hits harder, and each brings you an upgrade. Help arrives after ten minutes, if you last.

## The form for a game with the player’s own timing

blaster_rule_field_minutes = Wave minutes
blaster_rule_field_seconds = Wave seconds
blaster_rule_field_between = Seconds between troopers
# How much shorter the time between troopers gets with each wave.
blaster_rule_field_decrease = Decrease per wave
blaster_rule_field_packs = Milliseconds between health packs
# Here and below, $field is one of the five labels above.
blaster_rule_empty = { $field } cannot be empty.
blaster_rule_not_whole = { $field } must be a whole number.
blaster_rule_negative = { $field } cannot be negative.
blaster_rule_too_small = { $field } must be at least { $least }.
blaster_rule_too_large = { $field } can be { $most } at most.
blaster_rule_no_time = A wave needs some time: its minutes and seconds cannot both be 0.
blaster_rule_too_steep = That leaves under 1 second between troopers in the last wave. The decrease can be { $most } at most.

## Stickers that stars unlock

look_blaster_1 = Parcel
look_blaster_2 = Tin star
look_blaster_3 = Mail ship
