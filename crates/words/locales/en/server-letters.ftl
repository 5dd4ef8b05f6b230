### The Ten-Key Test's certificate, mail, workbooks, and the names that the site makes up.

certificate_title = Ten-Key Test certificate
certificate_gone = There is no such certificate
certificate_gone_detail = Its owner may have withdrawn it, or the address may have a mistake in it. Do not rely on a printed copy.
certificate_net = Net keystrokes per hour
certificate_gross = Gross keystrokes per hour
# Only the number, since its heading gives the unit.
certificate_speed = { $speed }
certificate_accuracy = Accuracy
# $zone is a time zone, such as Asia/Singapore.
certificate_date = Date ({ $zone })
certificate_day = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
certificate_length = Length
certificate_minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
certificate_correct = Correct entries
certificate_correct_of = { $correct } of { $entries }
certificate_code = QR code of this page
certificate_checked = What was checked
certificate_checked_detail = This site chose the amounts, received every keystroke, and worked the result out itself. The test took at least as long as it says. Net speed counts only the keystrokes of correct entries.
certificate_unchecked = What was not checked
certificate_unchecked_detail = Nobody watched the test. The site does not know who typed, or whether a program did, and the test could be paused or taken again. The name was typed in afterwards.
certificate_scan = Scan the code, or go to { $address }, and see that the facts are the same.
certificate_for_bot = A bot cannot have a certificate.
certificate_too_many = A test can have { $most } certificates. Withdraw one first.

## Mail. Leave each link on a line of its own.

mail_confirm_subject = Confirm your address for Recess
mail_confirm =
    Open this link within a day to add your address to the Recess account "{ $name }":

    { $link }

    It is used only for logging in and for resetting the password.
    If that account is not yours, ignore this mail.
mail_reset_subject = Reset your Recess password
mail_reset =
    Open this link within an hour to choose a new password for the Recess account "{ $name }":

    { $link }

    It works once. If you did not ask for it, ignore this mail: nothing has changed.

## A class's report as a workbook. A sheet's name has 31 characters at most, and none of : / ? * [ ].

sheet_pupils = Pupils
sheet_weeks = Weeks
sheet_questions = Questions
sheet_keys = Keys
column_name = name
# A pupil's number in the class register.
column_number = number
column_week = week
column_games = games
column_questions = questions
# The number of right answers.
column_right = right
column_right_share = right %
column_speed = keystrokes per hour
column_trend = trend %
column_overdue = overdue
column_concerns = may need help
# A question, or a key of the number pad.
column_subject = asked for
column_answer = answer
column_times = times
column_missed = missed
column_missed_share = missed %
concern_low_accuracy = Many wrong answers.
concern_falling_scores = Scores have fallen.
concern_goal_out_of_reach = Has not reached a goal.

## A new player's name, such as Brave Otter. With any animal, it must fit in 21 characters.

name_made_up = { $adjective } { $animal }
# At least 30 kind words, with commas between them. Each must suit every animal, whatever its gender.
name_adjectives =
    Bold, Bouncy, Brave, Breezy, Bright, Calm, Cheery, Chirpy, Clever, Cosmic, Cosy, Curious,
    Daring, Dashing, Eager, Fancy, Fizzy, Fluffy, Gentle, Golden, Happy, Jazzy, Jolly, Keen,
    Kind, Lively, Lucky, Mellow, Merry, Mighty, Nifty, Nimble, Noble, Plucky, Polite, Quick,
    Quiet, Sharp, Shiny, Snappy, Speedy, Starry, Sunny, Super, Swift, Witty, Zesty, Zippy
animal_otter = Otter
animal_heron = Heron
animal_fox = Fox
animal_panda = Panda
animal_frog = Frog
animal_owl = Owl
animal_tiger = Tiger
animal_koala = Koala
animal_rabbit = Rabbit
animal_penguin = Penguin
animal_lion = Lion
animal_walrus = Walrus
