### Watching a finished game again.

replay_try_to_beat = Try to beat this run
replay_before_round = Before round { $round }
# The position before the first round. It is not a button.
replay_start = Start
# The position after the last round.
replay_end = End
replay_round_of = Round { $position } of { $rounds }
replay_unplayable = This replay will not play
replay_unplayable_why = It needs other rules than this page has. Reloading may bring them.
# A noun, under the name of the game.
replay_title = Replay
replay_download = Download the replay
replay_pitch = Watch this game of { $game }!
replay_link = Replay link
replay_open_to_all = Anyone with this link can watch it.
replay_only_here = This link works only on this computer. To share the replay, download it.
replay_share = Share
replay_share_title = Share this replay
# Sets the replay going, as on a video.
replay_play = Play
# Shows the replay again from its start.
replay_play_again = Play again
replay_controls = Playback
# Names the slider that moves through the replay.
replay_position = Position
replay_step_back = Step back
replay_step_forward = Step forward
# $speed is such as 2×.
replay_speed = Speed: { $speed }
# $score_name is a label, such as "Points" or "Net KPH".
replay_final_score = { $score } { $score_name }
