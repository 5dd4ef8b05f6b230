use leptos::prelude::*;
use recess_protocol::Login;

use super::{destination, entry_page, new_password, onward, sign_on_button, text_field};
use crate::browser::shell;
use crate::components::{Button, group, heading, isolated, words};
use crate::reactive::{live, memo, task};
use crate::remote::Post;
use crate::route;
use crate::session::Session;

pub fn sign_up(invitation: String) -> AnyView {
    entry_page("Sign up", move |enter| {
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
                    true => "This site is private. Ask an admin for an invitation.",
                    false => "This site is not taking new accounts. You can still play as a guest.",
                };
                return Some(words("note", news));
            }
            let guest = session.me.get_untracked().filter(|me| me.guest);
            let name =
                text_field("Name", "username").hint("Everyone can see it, so a nickname is best.");
            name.text().set(guest.as_ref().map(|guest| guest.name.clone()).unwrap_or_default());
            let mut post = Post::to("accounts")
                .with("invitation", Some(invitation.clone()).filter(|token| !token.is_empty()))
                .field("name", name)
                .field("password", new_password("Password"));
            if has_mail {
                let hint = "Never shown. We mail you a link to confirm it, and use it only to let you back in.";
                post = post.field("email", text_field("Email (optional)", "email").hint(hint));
            }
            let reason = if guest.is_some() {
                "You keep your wins and your games, and can play from any device."
            } else {
                "Keep your name and wins on any device, and get a rating."
            };
            Some(group(
                "stack",
                vec![
                    (!is_open)
                        .then(|| {
                            words("note", "You have an invitation. Pick a name and a password.")
                        })
                        .into_any(),
                    words("", reason),
                    guest.map(|guest| words("hint", whose_wins(&guest.name))).into_any(),
                    post.form(Button::primary("Sign up"), move |login: Login| {
                        session.become_new_player(login.player.clone());
                        enter.try_run(login).unwrap_or_default()
                    }),
                ],
            ))
        });
        vec![sign_on_button(), form, Button::new("I already have an account").to(onward("login"))]
    })
}

/// On a shared computer, the guest may be whoever sat here last.
fn whose_wins(guest_name: &str) -> String {
    let name = isolated(guest_name);
    format!(
        "The account takes over all that {name} has. If you are someone else, press the name at the top, and then “Not you?”"
    )
}

pub fn log_in() -> AnyView {
    entry_page("Log in", |enter| {
        let session = Session::get();
        task(async move { drop(session.refresh().await) });
        let form = Post::to("sessions")
            .with("even_if_banned", true)
            .field("name", text_field("Name or email", "username"))
            .field("password", text_field("Password", "current-password"))
            .form(Button::primary("Log in"), move |login| enter.try_run(login).unwrap_or_default());
        let sign_up = live(move || {
            session
                .allows(|site| site.new_accounts)
                .then(|| Button::new("Sign up").to(onward("signup")))
        });
        let left_behind = live(move || {
            let guest = session.me.get().filter(|me| me.guest)?;
            Some(words(
                "hint",
                format!("Any wins as {} stay with that guest. Sign up to keep them.", guest.name),
            ))
        });
        vec![
            sign_on_button(),
            form,
            left_behind,
            group(
                "actions",
                vec![Button::new("I forgot my password").to(onward("reset")), sign_up],
            ),
            others(session, enter),
        ]
    })
}

/// For two people at one computer: the browser's other logins, or a new guest.
fn others(session: Session, enter: Callback<Login>) -> AnyView {
    let logins = memo(move || session.logins.get());
    live(move || {
        let logins = Some(logins.get()).filter(|logins| !logins.is_empty())?;
        let mut parts = vec![
            heading("Sharing this computer?"),
            words("hint", "Each tab can be a different player. The others stay logged in."),
        ];
        for player in
            logins.into_iter().filter(|player| Some(&player.id) != session.player_id().as_ref())
        {
            parts.push(Button::new(format!("Play as {}", player.name)).on_press(move || {
                session.become_player(Some(player.clone()));
                route::replace(&destination());
            }));
        }
        parts.push(Post::to("guests").form(
            Button::new("Play as a new guest"),
            move |login: Login| {
                session.become_new_player(login.player.clone());
                enter.try_run(login).unwrap_or_default()
            },
        ));
        Some(group("stack ruled", parts))
    })
}
