### A teacher’s pages for a class, and the page about pupils’ data.

class_pupils = Pupils
class_assignments = Assignments
class_questions = Questions
# A noun: the name of a tab.
class_report = Report
class_settings = Settings
class_i_am_a_pupil = I am a pupil
class_for_teachers = This page is for the class’s teachers
class_for_teachers_detail = Log in, or open the host link that you saved.
# A class of pupils.
class_title = Class
# The name of a class that has been given none.
class_unnamed = Party { $code }
class_your_classes = Your classes
class_start_lesson = Start a lesson
class_code = Class code: { $code }
class_replace_all_title = Replace every card?
class_replace_all_warning = All the old cards stop working, and every pupil is signed out.
class_replace_all_no = Keep the old ones
class_replace_all_yes = Make new cards
class_replace_one_title = Replace this card?
class_replace_one_warning = The old card stops working, and whoever has signed in with it is signed out.
class_replace_one_no = Keep the old one
class_replace_one_yes = Make a new card
class_erase_pupil_title = Erase this pupil?
class_erase_pupil_warning = Their name, number, card and results are deleted for good. To keep their results, archive them instead.
# "Them" is one pupil, here and on the other buttons about a pupil.
class_erase_pupil_no = Keep them
class_erase_pupil_yes = Erase them
class_bring_in_pupils = Bring in your pupils
# A card is a printed slip with a code that signs its pupil in.
class_no_card = No card
class_easier_level = Easier level
class_archived_pupils = Archived pupils
class_make_missing_cards = Make the missing cards
class_add_pupil = Add a pupil
class_bring_in_list = Bring in a list
class_replace_all = Replace every card
class_pupil_count = Pupils: { $count }
# The heading over the pupils who have been archived.
class_archived = Archived
class_pupil = Pupil
class_name = Name
# A pupil's number in the class list.
class_register_number = Register number
class_optional = You can leave this empty.
class_add_with_card = Add them, and make their card
class_give_easier = Give them an easier level
class_give_easier_hint = They get the next level down, and two answers to choose from instead of four. Other pupils are not told.
class_replace_card = Replace their card
class_make_card = Make their card
class_unarchive = Bring them back
# A verb: this button archives one pupil.
class_archive = Archive
class_export_pupil = Export their data
class_erase_pupil = Erase
class_lesson_results = Results in lessons
class_put_away_title = Have you printed the cards?
class_put_away_warning = They cannot be shown again. You can always make new ones.
class_put_away_no = Not yet
class_put_away_yes = Put them away
# This is printed on a card, by its QR code. The address is that of a web page.
class_card_how = Scan this, or type the code at { $address }
class_print_cards = Print the cards
class_cards_hint = Print these now, or save them as a PDF. Once you close this tab, they cannot be shown again. A card signs its pupil in on any device, so treat it like a key.
class_cards_title = Sign-in cards
class_cards = Cards
class_file_too_big = That file is over { $megabytes } MB. Copy the list out of it, and paste that instead.
class_file_unreadable = That file could not be read.
class_upload = Upload a file
class_check_list = Check the list
class_paste_list = Paste your class list
# An example in an empty box: a register number and a name on each line.
class_list_example =
    01  Ada Lovelace
    02  Alan Turing
class_paste_list_hint = Put one pupil on each line, with or without a register number. Or upload an .xlsx or CSV file. Only names and numbers are kept.
class_change_list = Change the list
class_list_summary = Pupils in this list: { $count }. New to the class: { $new }.
class_add_list = Add them to the class
class_pupil_known = In the class already
# This is said of a pupil who is not in the class yet.
class_pupil_new = New
# A noun: the name of a table that shows what will be saved.
class_preview = Preview
# A pupil’s register number.
class_number = Number
class_status = Status
class_rest_of_names = The rest of each name
# No column of the spreadsheet.
class_no_column = None
class_register_numbers = Register numbers
# One sheet of a spreadsheet file.
class_sheet = Sheet
class_names = Names
class_guess_column = Work it out for me
class_choose_columns = Choose the columns
class_delete_work_title = Delete this assignment?
class_delete_work_warning = The pupils’ results for it are deleted too.
class_delete_work_no = Keep it
class_delete_work_yes = Delete it
# How many pupils have done an assignment.
class_work_done = { $done } of { $pupils } done
class_results = Results
class_no_work = Set a game to play at home or in a spare moment. Pupils see it when they sign in, and the server checks every score.
class_set_work = Set an assignment
class_assignment = Assignment
class_pick_due_day = Pick the day on which it is due.
class_whole_numbers = A goal and a number of attempts are whole numbers. You can leave them empty.
class_no_solo_games = This server offers no games for one.
class_level = Level
class_goal = Goal score
class_attempts = Attempts
class_game = Game
# The label of a field for a date.
class_due_on = Due on
class_work_hint = A right answer scores 1 in Whack-a-Mole, and 100 in NumWarrior. With no goal, one finished game counts as done. With no number of attempts, they can try as often as they like.
# This button gives the assignment to the class.
class_set_it = Set it
class_right_answers = { $right } of { $asked } right
# A pupil’s best score.
class_best = Best
class_change_work = Change or delete
class_delete_set_title = Delete these questions?
class_delete_set_warning = Results are kept, and work that you have set goes on asking them.
class_delete_set_no = Keep them
class_delete_set_yes = Delete them
class_download = Download
class_edit = Edit
# The games are a list of those that can ask these questions.
class_set_summary = Questions: { $count } · { $games }
class_sets_hint = The moles hold up the answers, and in NumWarrior the pigs carry them. Pick a set when you add a round to a lesson, or set an assignment.
# A set is a set of questions.
class_write_set = Write a set
class_own_sets = Your sets
class_built_in = Built in: sums, number bonds and times tables
class_built_in_sets = Built-in sets
class_name_the_set = Give the set a name.
class_check_questions = Check the questions
class_set_name = The name of this set
class_paste_questions = Type or paste the questions
# An example in an empty box. Keep the | between a question and its answers.
class_questions_example = 7 × 8 | 56
    The capital of Peru | Lima | Quito | La Paz
class_paste_questions_hint = On each line put a question, its answer, and any wrong answers, with a | between them. Columns pasted from a spreadsheet work too. If you give no wrong answers, Recess picks some.
class_save_set = Save the set
class_set_overtaken = Someone changed or deleted this set while you were editing it, so yours was saved as a new set.
class_set_size = Questions in this set: { $count }.
class_change_set = Change it
class_question = Question
class_answer = Answer
class_wrong_answers = Wrong answers
class_measure_right = Right answers
class_measure_games = Games played
class_measure_speed = Keystrokes per hour
class_spreadsheet = Spreadsheet (.xlsx)
class_csv = CSV
class_needs_help = May need help
class_nobody_needs_help = Nobody stands out just now.
class_work_not_done = Work not done
class_nothing_overdue = Nothing is overdue.
class_missed_questions = Questions missed most
# These are the keys of a keyboard.
class_missed_keys = Keys missed most
# The name of the key.
class_enter_key = Enter
class_low_accuracy = Under 60% right lately.
class_falling_scores = Their scores have fallen.
class_goal_out_of_reach = They have tried, and not reached a goal.
class_was_due = { $game } was due on { $day }.
# It counts one pupil’s assignments.
class_overdue_count = { $count ->
    [one] In all, { $count } is overdue.
   *[other] In all, { $count } are overdue.
}
class_earlier_weeks = Earlier weeks
class_later_weeks = Later weeks
# The label of a list from which to choose what the table shows.
class_show = Show
class_pupils_by_week = Pupils by week
class_trend = Trend
class_trend_up = +{ $share }%
class_trend_down = −{ $share }%
class_weeks = Weeks
class_weeks_hint = Each week is dated by its Monday. Under 60% right is red, and 85% or more is green. A trend compares a pupil’s scores of the last two weeks with their own in the eight weeks before, at the same games and levels.
# How many times a question or key was missed, out of the times it was asked for.
class_missed_share = { $missed } of { $asked }
# The heading of a column of questions or keys.
class_asked_for = Asked for
class_missed = Missed
class_class_name = The name of the class
class_rename = Rename
class_name_saved = The name is saved.
class_export = Export the whole class
class_erase_warning = Every pupil’s name, card and results are deleted, with your questions and assignments. This cannot be undone.
class_erase_for_good = Erase it for good
class_erase = Erase this class
class_teachers = Teachers
class_data = Data
class_privacy_link = What is stored about pupils, and for how long
class_leave = Leave this class
# This is said of one teacher.
class_owner = They own the class.
class_invite_teacher = Invite another teacher
class_invitation = Invitation
class_copy_link = Copy link
class_invitation_hint = It works once, within a week. Whoever accepts can see and do all that you can, except give the class away or erase all of it.
privacy_stored = What is stored
privacy_stored_pupil = For each pupil: a name, a register number if you give one, a scrambled form of their card, their team, and whether they get an easier level.
privacy_stored_play = What they play: each game’s moves or keys, its score, when it was played, and which questions and keys they missed.
privacy_stored_nothing_else = Nothing else from your class list is kept, and nor is the file. Pupils have no accounts, email addresses or passwords. A device that signs in gets one cookie, which holds a random login. Choosing a language sets a second, which holds only that choice.
privacy_seen = Who can see it
privacy_seen_in_class = The class’s teachers see all of it. A pupil sees their own work and results. In a lesson they also see their classmates’ names and that lesson’s standings, and can watch their games.
privacy_seen_outside = Someone who has only the class’s code learns no name. Nothing from a class reaches a leaderboard.
privacy_seen_on_server = It stays on this server. There are no adverts and no trackers, and nothing is sent to anyone else. Whoever runs the server can read its database, and an admin of the site can hand a class to another teacher.
privacy_kept = How long it is kept
privacy_kept_until = It is kept until a teacher erases the pupil or the class. Archiving a pupil switches their card off, and keeps their results. If the owner of a class deletes their account, the class passes to another of its teachers, or is erased if it has none.
privacy_kept_backups = The server may be set to delete old replays sooner. Its backups keep what was erased until they are replaced, so ask whoever runs it how long that is.
privacy_export = Getting it out, or erasing it
privacy_export_how = Under Pupils, pick a pupil to export or erase their data. Under Settings, you can export or erase the whole class. A match against a classmate stays in that classmate’s results, with no name on it.
privacy_back = Parties and classes
privacy_title = Pupils’ data
