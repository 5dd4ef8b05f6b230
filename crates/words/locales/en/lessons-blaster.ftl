### Blaster Run’s tutorial.

# Each argument in this file is the name of a key on the keyboard.
blaster_lesson_walk_keys = Nothing can hurt you here. Hold { $left } or { $right } to walk.
blaster_lesson_walk_touch = Nothing can hurt you here. Hold an arrow to walk.
blaster_lesson_shoot_keys = Point at a robot, or aim with { $up } and { $down }. Click or press { $shoot } to shoot. Heads score double. Land two hits.
blaster_lesson_shoot_touch = Hold Shoot and tilt it towards a robot, or touch the robot. Heads score double. Land two hits.
blaster_lesson_reload_keys = Press { $key } to reload before you run dry.
blaster_lesson_reload_touch = Tap Reload to reload before you run dry.
blaster_lesson_jump_keys = Press { $key } to jump. That clears low shots and saws.
blaster_lesson_jump_touch = Tap Jump to jump. That clears low shots and saws.
blaster_lesson_crouch_keys = Hold { $key } to duck under high shots. You cannot shoot while you dodge.
blaster_lesson_crouch_touch = Hold Crouch to duck under high shots. You cannot shoot while you dodge.
