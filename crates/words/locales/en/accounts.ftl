### Signing up, logging in, lost passwords and settings.

account_card_sign_in = Sign in with a card
account_my_classes = My classes and parties
account_private_site = This site is private. If someone gave you a card or a code, you need no account.
account_join_with_code = Join with a code
account_welcome = Welcome!
account_ask_for_invitation = This site is private. Ask an admin for an invitation.
account_closed = This site is not taking new accounts. You can still play as a guest.
account_name = Name
account_name_hint = Everyone can see it, so a nickname is best.
account_password = Password
account_email_hint = Never shown. We mail you a link to confirm it, and use it only to let you back in.
account_email_optional = Email (optional)
account_guest_reason = You keep your wins and your games, and can play from any device.
account_visitor_reason = Keep your name and wins on any device, and get a rating.
account_invited = You have an invitation. Pick a name and a password.
account_have_one = I already have an account
account_takes_over = The account takes over all that { $name } has. If you are someone else, press the name at the top, and then “Not you?”
account_name_or_email = Name or email
account_wins_stay = Any wins as { $name } stay with that guest. Sign up to keep them.
account_forgot = I forgot my password
account_sharing = Sharing this computer?
account_sharing_hint = Each tab can be a different player. The others stay logged in.
account_password_hint = Anything that is hard to guess. Three odd words together work well.
account_all_set = All set! Here is your recovery code
# A button that makes an API token stop working.
account_revoke = Revoke
account_tokens = API tokens
account_token_column = Token
account_action_column = Action
# The field for the label of a new API token.
account_token_purpose = What is it for?
account_make_token = Make a token
account_new_token = Your new token. Copy it now: we cannot show it again.
# “Authorization: Bearer” is code, and stays as it is.
account_token_usage = A program sends it with each request, as “Authorization: Bearer” and then the token.
account_copy_token = Copy token
account_about_tokens = A token lets a program play as you, through { $link }. Changing your password or logging out everywhere revokes them all.
# The link in account_about_tokens.
account_api_link = the API
account_is_bot = This is a bot account. It is labelled as one, and stays off the leaderboards.
account_bot_warning = If a program plays this account, mark it as a bot. Others will see that, its scores and ratings are removed, and it stays off the leaderboards. This cannot be undone.
account_password_to_confirm = Your password, to confirm
account_mark_as_bot = Mark as a bot for good
account_bot = Bot account
account_code_advice = Write this down somewhere safe. It gets you back in if you forget your password, and we cannot show it again. It replaces any older code, and Settings can make a new one.
# The contents of a text file. $address is the site’s web address.
account_code_file =
    Recess at { $address }
    Name: { $name }
    Recovery code: { $code }
account_save_code = Save it as a file
account_code_noted = I have written it down
account_reset_title = Reset your password
account_new_password = New password
account_set_password = Set my password
account_another_way = Try another way
account_reset_logs_out = This logs you out everywhere else.
account_recovery_code = Recovery code
account_code_hint = You were shown it when you signed up.
account_reset_by_admin = Whoever runs this site can make you a link that sets a new password.
account_no_code = No recovery code?
account_link_spent = That link has been used or has run out. If you have just chosen a password, log in with it.
account_email = Email
account_mail_link = Mail me a link
account_link_sent = If an account has confirmed that address, a link is on its way. It works for an hour.
# Here and below, an address is an email address.
account_confirmed_title = Address confirmed
account_confirmed_detail = You can now use it to log in or to reset your password.
account_confirm_address = Confirm my address
account_confirm_question = Is this your address?
account_confirm_advice = Confirm it only if you asked to add it to your account.
account_confirm_title = Confirm your address
account_logged_out = You are not logged in
account_log_in_for_settings = Log in to see your settings.
account_banned = An admin of this site has banned you. You can still download your data, or delete it.
account_change_name = Change my name
# A button that opens the page for admins.
account_admin_page = Admin
account_playing_as = { $is_guest ->
    [yes] You are playing as { $name }, a guest.
   *[no] You are playing as { $name }.
}
account_export = Download my data
account_keep_wins = Sign up to keep your wins
account_log_out_everywhere = Log out everywhere
account_password_changed = Password changed. You are logged out everywhere else.
account_change_password = Change my password
account_make_code = Make a new code
account_code_replaces = A new code replaces your old one.
account_email_removal = Leave it empty to remove your address.
account_save_address = Save my address
account_email_address = Email address
account_no_address = You have no address here.
account_address_unconfirmed = Open the link that we mailed you to confirm your address. Save it again for a new link.
account_mail_failed = We could not send the mail with your link. Check the address and save it again. If that fails too, tell whoever runs this site.
account_address_confirmed = Your address is confirmed. It is never shown, not even here.
account_change_unconfirmed = Open the link that we mailed to your new address. Your old address works until you do.
account_change_mail_failed = We could not send the mail to your new address, so you still have your old one. Check the new address and save it again.
account_delete_for_good = Delete me for good
account_deleted = Your data has been deleted.
account_delete_warning = This removes your name, wins and ratings, and cannot be undone. People you played keep their matches, against “Deleted player”.
account_delete = Delete my account
account_deletes_parties = It also deletes the parties that you host, with everyone’s results in them. To keep one, first give its host link to someone else.
account_deletes_any_parties = It also deletes any parties that you host.
# $provider is a service that the site trusts, such as a school’s own.
account_sign_in_with = Sign in with { $provider }
account_sign_on_takes_over = If this is your first time, your account takes over all that { $name } has.
account_no_password = Your account has no password. Before anything that cannot be undone, confirm that it is you, and then do it within five minutes.
account_confirm_it_is_you = Confirm that it is you
# An account can be linked to the site’s single sign-on service.
account_linked = Your account is linked, so you can sign in with either.
account_unlink = Unlink
account_link_hint = Link your account, and you can sign in without its password.
account_link = Link my account
account_sign_on = Single sign-on
account_sign_on_refused = The sign-in was cancelled, or the sign-in service refused it.
account_start_again = Start again
account_not_signed_in = You are not signed in
account_signing_in = Signing in
