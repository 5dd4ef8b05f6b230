### What the server tells teachers and pupils about a class, its lists and its work.

error_owner_only = Only the teacher who owns this class can do that.
error_card_needed = Sign in to this class with your card first.
error_owner_removes_teachers = Only the teacher who owns this class can remove another.
error_too_many_applicants = Too many people are waiting. Ask your teacher for your card.
# Said to a teacher, about one pupil.
error_applicant_gone = They are no longer waiting to join.
error_pupil_archived = That pupil is archived. Bring them back first.
# A card is a printed code with which a pupil signs in.
error_card_off = This card is switched off. Ask your teacher.
error_bad_card = That card does not work. Check each letter, or ask your teacher for a new one.
error_no_pupil = There is no such pupil in this class.
error_no_question_set = This class has no such question set.
error_too_many_question_sets = { $most ->
    [one] A class can have { $most } question set at most. Delete one first.
   *[other] A class can have { $most } question sets at most. Delete one first.
}
error_question_set_in_use = A round in the line-up asks those questions. Take that round out first.
error_too_many_teachers = { $most ->
    [one] A class can have { $most } teacher at most.
   *[other] A class can have { $most } teachers at most.
}
error_bad_teacher_invitation = That invitation is cut short, used or too old. Ask for a new one.
error_work_is_solo = Only a game for one can be set as work.
error_bad_due_date = That due date is not a date.
error_attempt_count = An assignment can allow 1 to { $most } attempts.
error_no_assignment = This class has no such assignment.
error_register_number_too_long = { $most ->
    [one] A register number can be { $most } character at most.
   *[other] A register number can be { $most } characters at most.
}
error_list_has_no_names = There are no names in that list. Put each pupil on a line of their own.
error_list_too_many_pupils = { $count ->
    [one] That list has { $count } pupil. A class can have { $most } at most.
   *[other] That list has { $count } pupils. A class can have { $most } at most.
}
# The heading must be one that Recess knows: Name, Nama, Nombre, 姓名 or பெயர்.
error_name_column_unclear = It is not clear which column has the pupils’ names. Choose the columns, or put the heading “Name” above them.
error_list_has_no_questions = There are no questions in that list. Put each on a line of its own, with its answer after it.
error_list_too_many_questions = { $count ->
    [one] That list has { $count } question. A set can have { $most } at most.
   *[other] That list has { $count } questions. A set can have { $most } at most.
}
error_answers_all_same = Every question here has the same answer, so there is nothing to choose from. Add a wrong answer after each.
error_game_asks_nothing = { $game } cannot ask questions.
error_game_asks_numbers = { $game } can ask only questions whose answers are short numbers.
error_attempt_kind = A real-time game's attempt is a run, and a turn game's is a room.
error_attempts_used = You have used all your attempts at this one.
error_too_many_assignments = A class can have { $most } assignments at most.
error_too_many_cards = That is more pupils than a class can have.
error_no_own_question_set = This class has no such question set of its own.
error_column_number = A column is a number from 1 to { $most }.
error_old_workbook = That is an old .xls file, or a workbook with a password. Save it as .xlsx with no password, or paste the list instead.
error_row_too_wide = { $most ->
    [one] Row { $row }: a list can have { $most } column at most.
   *[other] Row { $row }: a list can have { $most } columns at most.
}
error_row_cell_too_long = Row { $row }: a cell has over { $most } characters. A quotation mark may be missing.
error_too_many_rows = A list can have { $most } rows at most.
error_not_utf8 = That file is not UTF-8 text, so its words would be garbled. Upload the .xlsx file, or paste the list instead.
error_not_a_workbook = That file is not an .xlsx workbook, or it is damaged. Save it as .xlsx, or paste the list instead.
error_sheet_empty = There is nothing in that sheet.
error_workbook_too_large = That workbook unpacks to over { $megabytes } MB. Copy the list into a new one, or paste it.
error_sheet_too_large = That sheet has too much text in it. Copy the list into a new one, or paste it.

# A fault in one row of a teacher's file. $cause is one of the sentences that follow, or a fault in a name.
error_row = Row { $row }: { $cause }
error_row_extra_columns = it has more columns than there are headings. If a name has a comma in it, put that name in quotes.
error_row_email = that is an email address, not a name.
error_row_number_taken = another pupil has that register number, in row { $row }. If this file has several classes, bring in one at a time.
error_row_question_clash = row { $row } has the same question with another answer.
error_row_date = the spreadsheet has turned a cell into a date or a time, as it does with 1/2. Format the cells as text, and type it again.
error_row_no_question = it has an answer but no question.
error_row_no_answer = it has no answer. Put the answer after the question, in the next column or after a | sign.
error_row_no_label = other rows answer with the letter or number of one choice, and this one does not. Give just one, such as B or 2.
error_row_question_too_long = { $most ->
    [one] a question can be { $most } character at most.
   *[other] a question can be { $most } characters at most.
}
error_row_answer_too_long = { $most ->
    [one] an answer can be { $most } character at most, so that it fits on a mole’s sign. If the question has a comma in it, put a | sign between the columns instead.
   *[other] an answer can be { $most } characters at most, so that it fits on a mole’s sign. If the question has a comma in it, put a | sign between the columns instead.
}
error_row_too_many_wrong = { $most ->
    [one] a question can have { $most } wrong answer at most.
   *[other] a question can have { $most } wrong answers at most.
}
error_row_open_quote = a quotation mark opens there, and does not close on that line.

# $named is a list of row numbers, and $reason is one of the five sentences after the next message.
error_notice_rows = { $count ->
    [one] Row { $named } was left out. { $reason }
   *[other] Rows { $named } were left out. { $reason }
}
# $count is over twelve, and $named is a list of the first twelve row numbers.
error_notice_many_rows = { $count } rows were left out, starting with { $named }. { $reason }
error_notice_list_titles = The list starts below its headings.
error_notice_nameless = No pupil’s name is there.
error_notice_repeated_pupil = The same pupil is in an earlier row.
error_notice_question_titles = The questions start below their headings.
error_notice_repeated_question = The same question is in an earlier row.

error_notice_archived = “{ $name }” is archived, and stays so until you bring them back.
error_notice_renumbered = “{ $name }” is in the class already, and now has the number { $number }.
error_notice_alike = “{ $name }” is added as a new pupil, though “{ $other }” has the same name or number. If they are one pupil, change that pupil instead.
error_notice_other_columns = Only the names and register numbers are kept. The other columns are not stored.
error_notice_namesakes = “{ $name }” is in the list more than once. Each is kept as a pupil of their own. Give them register numbers to tell them apart.
# The heading to give must be one that Recess knows: Wrong, Salah, Incorrecta, 错误答案 or தவறு.
error_notice_column_left_out = The column “{ $heading }” was left out. If it holds wrong answers, give it the heading “Wrong”.
error_notice_several_sheets = This workbook has several sheets. Only “{ $name }” was read.
