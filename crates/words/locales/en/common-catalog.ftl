### The names of the games, of the ways to play them, and of the opponents.

## Games

# A Singaporean playground hand game, named after the shout that goes with it.
game_zha = Zha
game_zha_blurb = Plane, Human or Bomb? Outguess your friends and knock out their lives.
game_thumbs = Thumbs
game_thumbs_blurb = How many thumbs will pop up? Call it right twice and you win.
# The finger-counting hand game, not the utensils.
game_chopsticks = Chopsticks
game_chopsticks_blurb = Tap, add and split fingers. Push both of their hands to five.
# The Snark is the imaginary creature of Lewis Carroll’s poem.
game_snark = Hunt the Snark
game_snark_blurb = Snarks hide in the swamplands of Seaford. Follow the clues and net them all.
game_moles = Whack-a-Mole
game_moles_blurb = Bop the moles before they duck. Aim well: a miss stuns your mallet.
# A pun on “number” and “warrior”.
game_numwarrior = NumWarrior
game_numwarrior_blurb = Type your way across the tiles and catch the evil little pigs.
# A test of typing on the number pad.
game_tenkey = Ten-Key Test
game_tenkey_blurb = How fast is your numpad hand? Take the test, then train your weak keys.
game_blaster = Blaster Run
game_blaster_blurb = Jump, duck and blast through three waves of the Rust Gang’s robots.

## Ways to play a game, each with its own leaderboard

preset_easy = Easy
preset_normal = Normal
preset_hard = Hard
# It gets harder until the player loses.
preset_endless = Endless
preset_standard = Standard
# Every tile shows a piece of arithmetic.
preset_sums = Sums
# The modern way to play Blaster Run, as opposed to Classic.
preset_arcade = Arcade
preset_classic = Classic
preset_1_minute = 1 minute
preset_3_minutes = 3 minutes
preset_5_minutes = 5 minutes
# The board of matches won.
preset_wins = Wins
# The board of skill ratings.
preset_rating = Rating
# The board of wins in matches of three or more players.
preset_circle_wins = Circle wins
# The size of the swamp in Hunt the Snark, and how many Snarks hide in it.
preset_snark_5_1 = 5×5, 1 Snark
preset_snark_5_1_plain = 5×5, 1 Snark, no items
preset_snark_5_3 = 5×5, 3 Snarks
preset_snark_5_3_plain = 5×5, 3 Snarks, no items
preset_snark_5_5 = 5×5, 5 Snarks
preset_snark_5_5_plain = 5×5, 5 Snarks, no items
preset_snark_7_1 = 7×7, 1 Snark
preset_snark_7_1_plain = 7×7, 1 Snark, no items
preset_snark_7_3 = 7×7, 3 Snarks
preset_snark_7_3_plain = 7×7, 3 Snarks, no items
preset_snark_7_5 = 7×7, 5 Snarks
preset_snark_7_5_plain = 7×7, 5 Snarks, no items
preset_snark_9_1 = 9×9, 1 Snark
preset_snark_9_1_plain = 9×9, 1 Snark, no items
preset_snark_9_3 = 9×9, 3 Snarks
preset_snark_9_3_plain = 9×9, 3 Snarks, no items
preset_snark_9_5 = 9×9, 5 Snarks
preset_snark_9_5_plain = 9×9, 5 Snarks, no items
preset_snark_13_1 = 13×13, 1 Snark
preset_snark_13_1_plain = 13×13, 1 Snark, no items
preset_snark_13_3 = 13×13, 3 Snarks
preset_snark_13_3_plain = 13×13, 3 Snarks, no items
preset_snark_13_5 = 13×13, 5 Snarks
preset_snark_13_5_plain = 13×13, 5 Snarks, no items
# A wild swamp in Hunt the Snark.
preset_the_wilds = The Wilds

## Opponents

# A pangolin, who is a boy.
opponent_pip = Pip
# A mynah bird, who is a girl.
opponent_mina = Mina
# A macaque, who is a boy.
opponent_mack = Mack
# The clever mousedeer of Malay folk tales, here a girl.
opponent_kancil = Kancil
opponent_hornbill = Captain Hornbill
opponent_tortoise = Grandma Tortoise
# The name of a computer player.
opponent_easy = Easy Bot
opponent_medium = Medium Bot
opponent_perfect = Perfect Bot
# One of several bots at a table, such as “Easy Bot 2”.
opponent_numbered = { $name } { $number }

## Avatars that stars unlock

look_pangolin = Pip the pangolin
look_mynah = Mina the mynah
look_macaque = Mack the macaque
look_mousedeer = Kancil the mousedeer
