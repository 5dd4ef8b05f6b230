### Why a replay cannot be read or checked.

## Why an input of a run was refused. “It” is the input, and a tick is one step of the game’s clock

refusal_input_impossible = It is not a tick followed by an input of this game.
refusal_input_out_of_order = Its tick is earlier than the one before.
refusal_input_too_fast = It comes faster than hands can play.
refusal_input_after_end = It comes after the end of the game.

## Replay files

file_replay_unknown_format = This replay is in format { $format }, which this release cannot read. Try a newer Recess.
# An input is one move or key press. $reason is a whole sentence.
file_replay_bad_input = Input { $index } of this replay does not hold. { $reason }
file_run_bad_input = Input { $index } of this run does not hold. { $reason }
file_replay_too_large = A replay can be { $megabytes } MB at most.
file_replay_unfinished = This replay stops before its match is over.
# $field is the name of a field in the file, such as score.
file_replay_wrong_number = This replay gives `{ $field }` as { $claimed }, but its inputs make it { $found }.
file_replay_wrong_field = The `{ $field }` in this replay is not the one that its inputs lead to.
# $detail is a technical note in English.
file_replay_damaged = This is not a Recess replay, or it is damaged: { $detail }.
# Keep `format` as it is.
file_replay_no_format = This is not a Recess replay, or it is damaged: it has no `format` number.
file_replay_cut_short = This is not a Recess replay, or it is damaged: it is cut short, at line { $line }.
file_replay_not_json = This is not a Recess replay, or it is damaged: it is not JSON, at line { $line }.
file_replay_wide_encoding = This replay cannot be read, because it is in UTF-32, or in UTF-16 with no byte order mark. Save it as UTF-8, then try again.
file_replay_legacy_encoding = This replay cannot be read, because it has a character in an older encoding, such as Windows-1252. Save it as UTF-8, then try again.
