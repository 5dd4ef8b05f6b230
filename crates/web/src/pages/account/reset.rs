//! Lost passwords, and the pages that mailed links open.

use leptos::prelude::*;
use recess_protocol::Empty;

use super::{account_page, entry_page, new_password, text_field};
use crate::components::{Button, Field, Post, group, heading, notice, sheet, words};
use crate::reactive::{afresh, live, memo};
use crate::session::Session;

pub fn reset(token: String) -> AnyView {
    entry_page("Choose a new password", move |enter| {
        let finish = |post: Post| {
            let post = post.field("password", new_password("New password"));
            post.form(Button::primary("Set my password"), move |login| {
                enter.try_run(login).unwrap_or_default()
            })
        };
        let post = Post::to("resets/finish");
        if !token.is_empty() {
            let other_ways = Button::new("Try another way").to("reset");
            return vec![
                words("", "This logs you out everywhere else."),
                finish(post.with("token", token.clone())),
                other_ways,
            ];
        }
        let code = Field::code("Recovery code", RwSignal::default())
            .hint("You were shown it when you signed up.");
        let by_code =
            finish(post.field("name", text_field("Name", "username")).field("recovery_code", code));
        let by_admin =
            words("", "Whoever runs this site can make you a link that sets a new password.");
        vec![by_code, group("stack ruled", vec![heading("No recovery code?"), by_mail(), by_admin])]
    })
}

fn by_mail() -> AnyView {
    let (session, is_sent) = (Session::get(), RwSignal::new(false));
    let has_mail = memo(move || session.is_known.get() && session.allows(|site| site.mail));
    let form = move || {
        Post::to("resets")
            .field("email", text_field("Email", "email"))
            .form(Button::new("Mail me a link"), move |_: Empty| is_sent.set(true))
    };
    let sent = move || {
        is_sent.get().then(|| words("note", "If an account has confirmed that address, a link is on its way. It works for an hour."))
    };
    view! { {live(move || has_mail.get().then(form))}<div role="status">{live(sent)}</div> }
        .into_any()
}

/// Asks for a press, since mail scanners open links too.
pub fn confirm(token: String) -> AnyView {
    let is_done = RwSignal::new(false);
    let body = afresh(move || {
        if is_done.get() {
            return notice(
                "won",
                "Address confirmed",
                "You can now use it to log in or to reset your password.",
                vec![Button::primary("Go to the lobby").to("./")],
            );
        }
        let form = Post::to("emails/confirm")
            .with("token", token.clone())
            .form(Button::primary("Confirm my address"), move |_: Empty| is_done.set(true));
        sheet(
            "Is this your address?",
            vec![words("", "Confirm it only if you asked to add it to your account."), form],
        )
    });
    account_page("Confirm your address", body)
}
