### The stages of Whack-a-Mole. An idea is read before a stage starts, and tells what is new in it.

moles_stage_1 = Wake-up call
moles_stage_1_idea = Bop the moles before they hide. The quicker you are, the more of them come.
moles_stage_2 = Gold rush
moles_stage_2_idea = A gold mole is worth 3, but it does not stay long.
moles_stage_3 = On a roll
moles_stage_3_idea = Five hits with no miss double your points, and ten triple them.
moles_stage_4 = Hard hats
moles_stage_4_idea = A mole in a helmet takes two hits, and is worth 2.
moles_stage_5 = Mind the hedgehog
moles_stage_5_idea = Leave the hedgehog alone! Hitting it costs 3 points and your combo.
moles_stage_6 = High tide
moles_stage_6_idea = The last eight seconds are a frenzy, with more moles and double points.
moles_stage_7 = Peekaboo
moles_stage_7_idea = A masked mole ducks as you swing. Wait until it comes back up.
moles_stage_8 = The parade
moles_stage_8_idea = They rise in order, hole after hole. Follow along, but skip the hedgehogs.
moles_stage_9 = The Mole King
moles_stage_9_idea = The king leaps away each time you hit him. The fourth hit is worth 10.
moles_stage_10 = Fireworks
moles_stage_10_idea = Hit a mole with a rocket, and it bops every mole that is up.
moles_stage_11 = Lights out
moles_stage_11_idea = You can see only their shadows. The spiky ones are hedgehogs.
moles_stage_12 = Craters
moles_stage_12_idea = There are sixteen holes to watch, and the gold is gone in a blink.
moles_stage_13 = The king’s guard
moles_stage_13_idea = The king hides among helmets and hedgehogs. Keep your eye on the crown.
moles_stage_14 = Sugar rush
moles_stage_14_idea = There are only six holes, and nobody stays for long.
moles_stage_15 = The big party
moles_stage_15_idea = Everyone is here at once. Pick the best mole, and keep your combo.
moles_stage_endless_idea = They keep coming, faster and faster. You lose a heart for each mole that gets away, unless it is gold, and for each hedgehog that you hit.

## Stickers, mallets and landscapes that stars unlock

look_moles_1 = Carrot
look_moles_2 = Hedgehog
look_moles_3 = Mole king
look_mallet_squeaky = Squeaky hammer
look_landscape_night = Pumpkin patch
look_mallet_pan = Frying pan
look_landscape_candy = Candy land
look_mallet_gold = Golden mallet
