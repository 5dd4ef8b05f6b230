use leptos::prelude::*;
use recess_protocol::Login;
use recess_words::t;

use super::{destination, entry_page, new_password, onward, sign_on_button, text_field};
use crate::browser::shell;
use crate::components::{Button, group, heading, isolated, words};
use crate::reactive::{live, memo, task};
use crate::remote::Post;
use crate::route;
use crate::session::Session;

pub fn sign_up(invitation: String) -> AnyView {
    entry_page(t!(session_sign_up), move |enter| {
        let invitation = invitation.clone();
        let session = Session::get();
        let offer = memo(move || {
            session.is_known.get().then(|| {
                (session.allows(|site| site.new_accounts), session.allows(|site| site.mail))
            })
        });
        let form = live(move || {
            let (is_open, has_mail) = offer.get()?;
            if !is_open && invitation.is_empty() {
                let news = match shell::is_private() {
                    true => t!(account_ask_for_invitation),
                    false => t!(account_closed),
                };
                return Some(words("note", news));
            }
            let guest = session.me.get_untracked().filter(|me| me.guest);
            let name = text_field(t!(account_name), "username").hint(t!(account_name_hint));
            name.text().set(guest.as_ref().map(|guest| guest.name.clone()).unwrap_or_default());
            let mut post = Post::to("accounts")
                .with("invitation", Some(invitation.clone()).filter(|token| !token.is_empty()))
                .field("name", name)
                .field("password", new_password(t!(account_password)));
            if has_mail {
                let hint = t!(account_email_hint);
                post =
                    post.field("email", text_field(t!(account_email_optional), "email").hint(hint));
            }
            let reason =
                if guest.is_some() { t!(account_guest_reason) } else { t!(account_visitor_reason) };
            Some(group(
                "stack",
                vec![
                    (!is_open).then(|| words("note", t!(account_invited))).into_any(),
                    words("", reason),
                    guest.map(|guest| words("hint", whose_wins(&guest.name))).into_any(),
                    post.form(Button::primary(t!(session_sign_up)), move |login: Login| {
                        session.become_new_player(login.player.clone());
                        enter.try_run(login).unwrap_or_default()
                    }),
                ],
            ))
        });
        vec![sign_on_button(), form, Button::new(t!(account_have_one)).to(onward("login"))]
    })
}

/// On a shared computer, the guest may be whoever sat here last.
fn whose_wins(guest_name: &str) -> String {
    let name = isolated(guest_name);
    t!(account_takes_over, name)
}

pub fn log_in() -> AnyView {
    entry_page(t!(log_in), |enter| {
        let session = Session::get();
        task(async move { drop(session.refresh().await) });
        let form = Post::to("sessions")
            .with("even_if_banned", true)
            .field("name", text_field(t!(account_name_or_email), "username"))
            .field("password", text_field(t!(account_password), "current-password"))
            .form(Button::primary(t!(log_in)), move |login| {
                enter.try_run(login).unwrap_or_default()
            });
        let sign_up = live(move || {
            session
                .allows(|site| site.new_accounts)
                .then(|| Button::new(t!(session_sign_up)).to(onward("signup")))
        });
        let left_behind = live(move || {
            let guest = session.me.get().filter(|me| me.guest)?;
            Some(words("hint", t!(account_wins_stay, name = guest.name)))
        });
        vec![
            sign_on_button(),
            form,
            left_behind,
            group("actions", vec![Button::new(t!(account_forgot)).to(onward("reset")), sign_up]),
            others(session, enter),
        ]
    })
}

/// For two people at one computer: the browser's other logins, or a new guest.
fn others(session: Session, enter: Callback<Login>) -> AnyView {
    let logins = memo(move || session.logins.get());
    live(move || {
        let logins = Some(logins.get()).filter(|logins| !logins.is_empty())?;
        let mut parts = vec![heading(t!(account_sharing)), words("hint", t!(account_sharing_hint))];
        for player in
            logins.into_iter().filter(|player| Some(&player.id) != session.player_id().as_ref())
        {
            parts.push(Button::new(t!(session_play_as, name = player.name)).on_press(move || {
                session.become_player(Some(player.clone()));
                route::replace(&destination());
            }));
        }
        parts.push(Post::to("guests").form(
            Button::new(t!(session_new_guest)),
            move |login: Login| {
                session.become_new_player(login.player.clone());
                enter.try_run(login).unwrap_or_default()
            },
        ));
        Some(group("stack ruled", parts))
    })
}
