### The stages of Ten-Key Test. An idea is read before a stage starts, and tells what is new in it.

tenkey_stage_1 = Home row
tenkey_stage_1_idea = Rest three fingers on 4, 5 and 6. The 5 has a bump, so you can find it without looking.
tenkey_stage_2 = Reach up
tenkey_stage_2_idea = Reach up for 7, 8 and 9, and come back home after each.
tenkey_stage_3 = Reach down
tenkey_stage_3_idea = Curl the same fingers down for 1, 2 and 3.
tenkey_stage_4 = The thumb
tenkey_stage_4_idea = Your thumb has one job: the 0.
tenkey_stage_5 = The point
tenkey_stage_5_idea = Your ring finger takes the point. Type the point, but not the comma.
tenkey_stage_6 = Doubles
tenkey_stage_6_idea = Tap each key twice, without lifting your hand.
tenkey_stage_7 = The four corners
tenkey_stage_7_idea = 1, 3, 7 and 9 are the longest reaches. Keep your middle finger on the 5.
tenkey_stage_8 = On your own
tenkey_stage_8_idea = There is no finger guide from now on. These are short, so get a rhythm with Enter.
tenkey_stage_9 = At the till
tenkey_stage_9_idea = Shop prices end in a few familiar ways. Type each ending as one move.
tenkey_stage_10 = The timetable
tenkey_stage_10_idea = Type a time as four digits. Keep a 0 at the start, and skip the colon.
tenkey_stage_11 = Birthdays
tenkey_stage_11_idea = Type a date as its year, month and day, with no dashes.
tenkey_stage_12 = Millions
tenkey_stage_12_idea = Read a long number three digits at a time.
tenkey_stage_13 = In ink
tenkey_stage_13_idea = Backspace does not work here. Slow down until you make no slips.
tenkey_stage_14 = The phone book
tenkey_stage_14_idea = Take in four digits at a glance, and skip the space.
tenkey_stage_15 = One at a time
tenkey_stage_15_idea = You cannot read ahead. Each number shows only when its turn comes.
tenkey_stage_16 = Account numbers
tenkey_stage_16_idea = There are nine digits, and every one counts. Skip the dashes.
tenkey_stage_17 = From memory
tenkey_stage_17_idea = Each number vanishes at your first key. Read all of it first.
tenkey_stage_18 = Invoices
tenkey_stage_18_idea = Each invoice is a date, an account number and an amount.
tenkey_stage_19 = The audit
tenkey_stage_19_idea = Here is every kind of number, and Backspace does not work.
tenkey_stage_20 = The job interview
tenkey_stage_20_idea = Keep it up for two minutes. Job adverts commonly ask for 9,000 to 12,000.
tenkey_stage_easy_idea = Type each small number, and then press Enter.

## Stickers that stars unlock

# The key on which a finger rests.
look_tenkey_1 = Home key
look_tenkey_2 = Speedy snail
look_tenkey_3 = Lightning fingers
