### What Hunt the Snark says of a save file or an item list.

## What is wrong with a name or an option. Each follows a colon, so it has no capital or full stop

snark_rule_sizes = the size can be 5, 7, 9 or 13
snark_rule_counts = there can be 1, 3 or 5 Snarks
snark_rule_name_missing = the name is missing
snark_rule_name_too_long = the name is over 24 characters

## Save files

file_save_foreign = That is not a Hunt the Snark save file.
file_save_newer = That save is from a newer version of Recess, so this one cannot read it.
file_save_too_large = That is not a Hunt the Snark save file. A save has 64 KB at most.
file_save_garbled = That save is damaged: it is cut short or garbled.
file_save_no_format = That save is damaged: it has no format number.
file_save_bad_options = That save is damaged: its options cannot be read.
# $reason is one of the clauses at the top of this file.
file_save_damaged = That save is damaged: { $reason }.
file_save_wide_encoding = That save cannot be read, because it is in UTF-32, or in UTF-16 with no byte order mark. Save it as UTF-8, then try again.
file_save_legacy_encoding = That save cannot be read, because it has a character in an older encoding, such as Windows-1252. Save it as UTF-8, then try again.

## Item lists. AMMO, CANNON, HINT, SNARK_NEST, SNARK_HINT and ITEM_HINT are typed in the file, so they stay as they are

file_items_too_large = That file is too big to be an item list, which can have 64 KB at most.
file_items_not_text = This is not a text file. It may be a workbook or a document. Save it as CSV or plain text, in UTF-8, then try again.
file_items_foreign = That is not an item list. Put one item on each line, such as AMMO,5.
file_items_empty = The file has no items. Put one on each line, such as AMMO,5.
file_items_wide_encoding = This file cannot be read, because it is in UTF-32, or in UTF-16 with no byte order mark. Save the file as UTF-8, then try again.
# $remark is one of the messages below, which is why they start with no capital.
file_items_line = Line { $line }: { $remark }
file_items_title = skipped “{ $text }”, as a title or header.
file_items_note = skipped “{ $text }”, as a note beside an empty row.
file_items_legacy_encoding = this line cannot be read, because it has a character in an older encoding, such as Windows-1252. Save the file as UTF-8, then try again.
# $item is written as in the file, such as AMMO,5.
file_items_repeat = { $item } is a repeat, and counts once.
# “Read” is in the past tense.
file_items_partly_read = read { $item }, and skipped “{ $text }”.
file_items_extra = there is more after the value: “{ $text }”. Give one kind and one whole number on each line.
# The comma in the example is part of what must be typed.
file_items_no_value = { $kind } has no value. Write it like { $kind },{ $example }.
file_items_not_hint = “{ $text }” is not a hint. Use SNARK_HINT or ITEM_HINT.
file_items_misspelt_kind = unknown kind “{ $text }”. Did you mean { $kind }?
file_items_unknown_kind = unknown kind “{ $text }”. The kinds are { $kinds }.
file_items_not_number = “{ $text }” is not a number. { $kind } takes a whole number from 1 to { $most }.
file_items_ambiguous = “{ $text }” could mean thousands or decimals. { $kind } takes a whole number from 1 to { $most }.
file_items_not_whole = “{ $text }” is not a whole number. { $kind } takes a whole number from 1 to { $most }.
file_items_too_low = “{ $text }” is under 1. { $kind } takes a whole number from 1 to { $most }.
file_items_too_high = “{ $text }” is over { $most }. { $kind } takes a whole number from 1 to { $most }.
