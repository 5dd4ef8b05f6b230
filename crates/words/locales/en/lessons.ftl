### What the coach says in the tutorial of any timed game.

lesson_fresh_clock = No hurry: here is a fresh clock, and we go on from the same step.
lesson_all_done = That’s it. Well done!
# It is in bold, and lesson_fresh_clock follows.
lesson_time_up = Time is up.
