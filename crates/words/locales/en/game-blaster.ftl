### Blaster Run’s screens.

blaster_tip = Survive three waves of robots. Aim for their heads, and dodge what they throw.
blaster_points = Points
blaster_retry = Retry
blaster_start_screen = Start screen
blaster_survived = You Survived
blaster_game_over = Game Over
blaster_enemies_spawned = Enemies spawned
blaster_waves_completed = Waves completed
blaster_highest_combo = Highest combo
blaster_how_shoot_title = Aim and shoot
# In these rules, each argument is the name of a key on the keyboard.
blaster_how_shoot = Aim with the pointer, or with { $up } and { $down }. Click or press { $shoot } to shoot. On a phone, hold the aim stick, or touch your target. A head hit does the most damage and scores 20, a body hit 10, and a kill 50 more.
blaster_how_jump_title = Jump the low ones
blaster_how_jump_touch = Every attack has a warning. Tap Jump to clear saws, rollers and low shots. You cannot shoot while you dodge.
blaster_how_jump_keys = Every attack has a warning. Jump with { $jump } over saws, rollers and low shots. You cannot shoot while you dodge.
blaster_how_duck_title = Duck the high ones, and dodge the bombs
blaster_how_duck_touch = Hold Crouch under beams, buzzards and high shots. Walk out of a bomb’s ring with the arrows.
blaster_how_duck_keys = Crouch with { $crouch } under beams, buzzards and high shots. Walk out of a bomb’s ring with { $left } or { $right }.
blaster_how_reload_title = Keep going
blaster_how_reload_touch = Tap Reload when you run low, and a health pack mends you. Each hit adds to your combo, which joins your score when you are hurt or the game ends.
blaster_how_reload_keys = { $reload } reloads, and a health pack mends you. Each hit adds to your combo, which joins your score when you are hurt or the game ends.
blaster_how_modes_title = Arcade or Classic
blaster_how_modes = Arcade has five kinds of robot, a boss to beat within two minutes after each wave, and three lives. Losing one restarts the wave and its score. Classic has only troopers, one life, one bullet at a time and a slow reload.
blaster_controls = Controls
blaster_press_key = Press a key…
# The long key at the bottom of the keyboard.
blaster_space_bar = Space
blaster_controls_hint = Pick an action, then press its new key. The mouse aims, and a click shoots.
blaster_default_keys = Default keys
blaster_controls_touch = Touch: the pad moves, jumps and crouches. Hold a finger on your target to shoot.
blaster_controls_gamepad = Gamepad: the left stick moves, the right stick aims, and the right trigger shoots. A or the left bumper jumps, B or the left trigger crouches, X reloads, and Start pauses.
# $name is the name of a level, such as Arcade.
blaster_changed_level = { $name }, with your options
blaster_perk_classic = Classic: troopers only, one life, and no perks.
blaster_perk_juno = Juno the smuggler runs faster and reloads in half the time.
blaster_perk_moss = Moss the co-pilot has 120 health instead of 100.
blaster_unranked = You have changed the options, so this is unranked.
blaster_hero = Hero
# The names of the two heroes.
blaster_juno = Juno
blaster_moss = Moss
blaster_map = Map
blaster_desert = Desert
blaster_forest = Forest
blaster_skip_intro = Skip intro
blaster_options = Options
# $name is the name of a level, such as Arcade.
blaster_options_hint = These are for { $name }. A game with changed options is unranked.
blaster_default_options = Default
# The upgrades: each one's name, and then what it does. They are on small cards.
blaster_gun = Blaster
blaster_gun_effect = Quick single shots
blaster_scatter = Scatter gun
blaster_scatter_effect = Three shots in a fan
blaster_lance = Lance
blaster_lance_effect = Slow, but goes through
blaster_armour = Armour
blaster_armour_effect = 30 more health
# The part of a gun that holds its bullets.
blaster_magazine = Magazine
blaster_magazine_effect = 8 more bullets
blaster_boots = Boots
blaster_boots_effect = Run faster
blaster_trigger = Trigger
blaster_trigger_effect = Shoot faster
# An upgrade's card, as a screen reader says it.
blaster_offer = { $name }: { $effect }
blaster_pick_upgrade = Pick an upgrade
blaster_story_landing = On the far side of the Tin Star, the last mail ship has made a bumpy landing.
blaster_story_gang = The Rust Gang saw it come down. They want every parcel on board, and every bolt that holds the ship together.
blaster_story_heroes = Juno and Moss have never lost a letter, and they do not mean to start today.
blaster_story_help = Help is three waves away. Hold on!
# The area where the game is played.
blaster_field = Field
# It stands under the Skip button.
blaster_any_key = or press any key
# The names of the three bosses.
blaster_boss_crab = Sheriff Pincer
blaster_boss_baron = The Sky Baron
blaster_boss_boiler = Big Boiler
blaster_last_wave = Last wave!
blaster_wave_number = Wave { $wave }
blaster_wave_cleared = Wave cleared!
blaster_out_of_time = Out of time!
blaster_ouch = Ouch!
blaster_boss_restarts = The boss fight restarts
blaster_wave_restarts = The wave and its score restart
blaster_lives = Lives: { $lives }
blaster_health = Health
# Labels over the numbers at the top of the field. Space is tight.
blaster_bullets = Bullets
blaster_wave = Wave
blaster_time = Time
blaster_combo = Combo
blaster_score = Score
blaster_boss = Boss
blaster_empty_keys = Out of bullets! Press { $key } to reload.
blaster_empty_touch = Out of bullets! Tap Reload.
# One short line. Each argument is the name of a key on the keyboard.
blaster_advice_keys = { $left } { $right } move · { $jump } jump · { $crouch } crouch · click or { $shoot } shoot · { $reload } reload
blaster_advice_touch = Hold Shoot, and tilt it to aim. Dodge with your other thumb.
# Drawn over the hero's head while the gun is being filled.
blaster_reloading = Reloading
# Warnings drawn over the hero's head, to be read in an instant.
blaster_call_move = Move!
blaster_call_jump = Jump!
blaster_call_duck = Duck!
# What the keys do. Shoot, Jump, Crouch and Reload are also written on small round buttons.
blaster_left = Left
blaster_right = Right
blaster_shoot = Shoot
blaster_jump = Jump
blaster_crouch = Crouch
# To put more bullets in the gun.
blaster_reload = Reload
blaster_aim_up = Aim up
blaster_aim_down = Aim down
blaster_pause = Pause
blaster_aim_stick = Aim and shoot
blaster_lives_left = { $lives ->
    [1] Last life
   *[other] { $lives } lives left
}
