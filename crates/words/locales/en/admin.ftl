### The page for a site’s admins.

admin_title = Admin
# “recess admin grant” is a command, and stays as it is.
admin_only = This page is for admins. Whoever runs the server makes one with: recess admin grant NAME
# These four are tags beside a player’s name.
admin_tag_banned = Banned
admin_tag_admin = Admin
admin_tag_guest = Guest
admin_tag_account = Account
admin_manage = Manage
admin_find_player = Find a player
admin_find = Find
admin_no_players = Nobody has that in their name.
admin_players = Players
admin_player_column = Player
admin_action_column = Action
admin_log = Admin log
admin_what_column = What
admin_when_column = When
admin_manage_title = Manage a player
admin_log_heading = What admins did
admin_name = Name
admin_rename_hint = They cannot change it for 30 days. An account logs in with its name, so tell its owner.
admin_rename = Rename
admin_renamed = Renamed.
# $name is the name of a leaderboard, such as “Zha wins”.
admin_remove_from_board = Remove { $name }
# $name is the name of a leaderboard, such as “Zha wins”.
admin_confirm_removal = Yes, remove { $name }
admin_score_removed = Score removed.
# The name of a leaderboard, and the player’s score on it.
admin_board_and_score = { $board } ({ $score })
admin_no_scores = This player has no scores.
admin_removal_warning = This takes them off that board for all time, and cannot be undone.
admin_remove_score = Remove a score
admin_handed_over = The party has its new host.
admin_make_reset_link = Make a password reset link
admin_reset_link = Reset link
admin_reset_link_hint = Give it to the owner only. It works once, within a day.
admin_unban = Lift the ban
admin_unbanned = Ban lifted.
admin_ban = Ban this player
admin_banned = Banned.
admin_ban_hint = A ban ends their matches and hides their scores. Lifting it brings the scores back.
# The field for finding a party.
admin_party_search = Its code, or the name of its host
admin_find_party = Find a party
admin_hosted_by = Hosted by { $name }
admin_choose = Choose
admin_no_parties = No party has that in its code or in its host’s name.
admin_parties = Parties
admin_party_column = Party
# $code is the code of a party.
admin_make_host = Make { $name } the host of { $code }
admin_old_host_warning = Its present host will no longer be able to run it.
# “Them” is the one player who is being managed.
admin_give_party = Give them a party
admin_log_rename = { $name } was renamed.
admin_log_ban = { $name } was banned.
admin_log_unban = The ban on { $name } was lifted.
admin_log_remove_score = A score of { $name } was removed.
admin_log_reset_link = A reset link was made for { $name }.
admin_log_grant = { $name } became an admin.
admin_log_revoke = { $name } stopped being an admin.
admin_log_hand_over = { $name } became the host of a party.
admin_log_invite = { $name } made an invitation.
admin_log_backup = { $name } asked to download a backup.
admin_log_other = An admin dealt with { $name }.
# $name is the admin who did it.
admin_log_by = By { $name }
admin_log_command_line = From the command line
# The name of the leaderboard of wins in a game. “Wins” is a noun.
admin_wins_board = { $game } wins
admin_rating_board = { $game } rating
admin_matches = Matches
admin_runs = Runs of games for one
admin_parties_and_classes = Parties and classes
admin_accounts = Accounts
# How many browser tabs are connected to one.
admin_sockets = Pages in a room or party
admin_database = Database
admin_backups = Backups
admin_free_space = Free on the disk
admin_last_week = The last seven days
admin_number_column = Number
admin_site_now = The site now
admin_amount_column = Amount
admin_kilobytes = { $size } KB
admin_megabytes = { $size } MB
admin_no_certificate = Recess has no HTTPS certificate of its own. A proxy in front may have one.
admin_certificate_renews = The HTTPS certificate is good until { $until }, and renews itself.
admin_certificate_from_files = The HTTPS certificate is good until { $until }. It comes from files, which you must renew.
admin_renewal_failed = Renewing it has failed: { $cause }
# “recess backup” is a command, and stays as it is.
admin_no_backups = This site makes no backups by itself. Run “recess backup” on a timer.
admin_backup_failed = The daily backup has failed: { $cause }.
admin_download = Download
admin_backup_warning = It is made afresh, and holds everyone’s data, with email addresses and password hashes. Keep it safe.
admin_latest_backup = Latest daily backup: { $date }. Backups kept: { $count }.
admin_no_backup_yet = There is no daily backup yet.
admin_download_backup = Download a backup
admin_make_invitation = Make an invitation
admin_invitation = Invitation
admin_copy_link = Copy link
admin_invitation_hint = Each link lets one person sign up, within a week.
admin_only_this_computer = No other device can reach this server yet, so the link works only on this computer.
admin_invite = Invite someone
