### Why the server refuses something to do with names, accounts, logins or admins.

error_no_player = There is no such player.
error_name_unkind = Please pick a kinder name. If this is really yours, an admin can set it for you.
error_name_needs_letter = A name needs at least one letter.
error_name_too_long = { $most ->
    [one] A name can be { $most } character at most.
   *[other] A name can be { $most } characters at most.
}
error_name_has_at = A name cannot have @ in it.
error_name_has_controls = A name cannot have line breaks or control characters in it.
error_name_of_bot = That is the name of one of our bots.
error_name_of_deleted = That name is kept for players who have left.
error_too_many_tries = Too many wrong tries. Wait half a minute, then try again.
error_invitation_needed = This site is private. Ask an admin for an invitation.
error_bad_invitation = That invitation has been used, or is too old. Ask an admin for another.
error_sign_ups_closed = This site is not taking new accounts.
error_bad_login = That name and password do not match.
error_confirm_first = Press “Confirm that it is you” first, and then do this within five minutes.
error_account_needed = That needs an account. Sign up first.
error_account_has_no_password = That needs a password, and this account has none.
error_wrong_password = That is not your password.
error_rename_needs_password = You log in with your name, so changing it needs your password.
error_logins_busy = A lot of people are logging in. Try again in a moment.
error_password_too_long = { $most ->
    [one] A password can be { $most } character at most.
   *[other] A password can be { $most } characters at most.
}
# A token is a secret with which a program uses an account.
error_token_label = { $most ->
    [one] Say what the token is for, in one line of up to { $most } character.
   *[other] Say what the token is for, in one line of up to { $most } characters.
}
error_too_many_tokens = { $most ->
    [one] An account can have { $most } token. Revoke one first.
   *[other] An account can have { $most } tokens. Revoke one first.
}
error_no_token = You have no such token.
error_no_sign_on = This site has no single sign-on.
error_sign_on_other_person = That did not confirm this account. Sign in afresh, as the person it belongs to.
error_sign_on_has_no_account = That sign-in has no account here. To link it to yours, use Settings. To make a new account with it, log out first.
error_sign_on_linked = That sign-in belongs to another account here, or yours is linked already.
error_sign_on_stale = That sign-in took too long, or was begun in another browser. Please start again.
error_sign_on_unreachable = The sign-in service is not answering. Try again in a moment.
error_sign_on_unchecked = That sign-in could not be checked. Start again, and if it fails again, tell whoever runs this site.
error_sign_on_not_allowed = That account may not sign in here. Try your school or work account.
error_admin_protected = That is done to an admin only from the command line.
error_overall_is_sum = The overall score is a sum. Remove a game's wins instead.
error_no_score = This player has no score on that board.
error_guest_has_no_password = A guest has no password to reset.
error_login_ended = That login has ended. Log in again, or play as a guest.
error_banned = An admin of this site has banned this player.
error_login_needed = That needs a login. Start as a guest, with cookies on.
error_admin_only = Only an admin can do that.
error_no_backups = This site makes no backups by itself.
error_backup_link_old = That link is too old. Make another on the admin's page.
error_name_locked = An admin gave you your name, so it stays for 30 days. Ask them if it needs to change sooner.
error_name_taken_suggestion = That name is taken. How about “{ $suggestion }”?
error_name_taken = That name is taken. Try another.
error_no_profile = This player has no profile here. They may have left the site.
# $cause is a technical detail in English.
error_backup_failed = The backup failed: { $cause }.

# $reason is one of the sentences that follow.
error_weak_password = That password is too easy to guess. { $reason } Three odd words together work well.
error_weak_own_name = It has your name in it.
error_weak_short = It needs to be longer.
error_weak_key_row = Straight rows of keys are easy to guess.
error_weak_key_pattern = Short keyboard patterns are easy to guess.
error_weak_repeated_letter = Repeats like "aaa" are easy to guess.
error_weak_repeated_part = Repeats like "abcabcabc" are only slightly harder to guess than "abc".
error_weak_top_ten = This is a top-10 common password.
error_weak_top_hundred = This is a top-100 common password.
error_weak_common = This is a very common password.
error_weak_nearly_common = This is similar to a commonly used password.
error_weak_sequence = Sequences like abc or 6543 are easy to guess.
error_weak_year = Recent years are easy to guess.
error_weak_word = A word by itself is easy to guess.
error_weak_date = Dates are often easy to guess.
error_weak_name = Names and surnames by themselves are easy to guess.
error_weak_common_name = Common names and surnames are easy to guess.
error_not_an_email = That does not look like an email address.
error_password_changed_since_mail = The password has changed since this link was mailed. Log in, then open the link again.
error_email_in_use = Another account here already uses this address. Remove it there first.
error_link_spent = That link has been used or has run out. Ask for a new one.
error_site_sends_no_mail = This site cannot send mail. Use your recovery code, or ask an admin for a link.
error_email_missing = Type your email address.
error_recovery_code_wrong = That name and recovery code do not match.
error_reset_fields = Send `token`, or `name` and `recovery_code`.
