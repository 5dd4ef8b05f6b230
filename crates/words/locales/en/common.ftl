### Words that many screens share.

loading = Loading…
reload = Reload
back = Back
cancel = Cancel
close = Close
save = Save
done = Done
next = Next
play = Play
play_again = Play again
try_again = Try again
start = Start
remove = Remove
delete = Delete
copy = Copy
print = Print
skip = Skip
# A setting that is switched on.
on = On
off = Off
# Stands for the reader, in place of their name, as a label.
you = You
# A tag beside the name of a computer player.
bot = Bot
go_to_lobby = Go to the lobby
pick_a_game = Pick a game
log_in = Log in
your_name = Your name
percent = { $share }%
# For a screen reader. $name is a chart’s title, and the others are its first and last values.
chart_described = { $name }, from { $first } to { $last }
