### NumWarrior: its board, tutorial and rules.

numwarrior_how_to_answer = Do not type the answer! Type yellow numbers to walk to the pig that has it, and press Enter.
numwarrior_tip = Walk by typing numbers, and catch as many pigs as you can in a minute.
numwarrior_lesson_step = You are the warrior. Type the number on a yellow tile beside you to step onto it.
numwarrior_lesson_walk = Keep typing the yellow numbers, and walk onto a pig.
numwarrior_lesson_catch = Stand on the pig and press Enter to catch it!
numwarrior_lesson_more = 100 points! A wrong key costs 10, so look before you type. Catch one more.
numwarrior_slip = Only a yellow number moves you, and Enter works only on a pig.
numwarrior_prompt_start = Type a yellow number to start walking.
numwarrior_prompt_lock = Type the code of the lock!
numwarrior_prompt_catch = Press Enter to catch it!
numwarrior_prompt_quiz = Walk to the pig with the right answer.
numwarrior_prompt_rush = Supper time! Every pig is worth double.
numwarrior_prompt_walk = Walk onto a pig, then press Enter.
# Labels the bonus for catches in a row. There is room for one short word.
numwarrior_streak = Streak
numwarrior_caught = Pigs caught
numwarrior_keys_per_hour = Keystrokes per hour
numwarrior_accuracy = Accuracy
numwarrior_how_walk = Walk by typing
numwarrior_how_walk_text = Type the number above, below, left or right of your warrior to step there. The numpad is best, but the top row works too.
numwarrior_how_catch = Catch the pigs
numwarrior_how_catch_text = Stand on a pig and press Enter for 100 points. When one pig is left, four more arrive.
# What is printed on the Enter key.
numwarrior_enter_key = Enter
numwarrior_how_accurate = Stay accurate
numwarrior_how_accurate_text = A wrong number, or Enter with no pig, costs 10 points. You have 60 seconds from your first key.
# The grid of tiles that the game is played on.
numwarrior_board = Board
