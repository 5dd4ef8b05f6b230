use leptos::prelude::*;
use recess_protocol::{Account, EmailStatus, Empty, LogOut, Player, RecoveryCode};

use super::{account_page, new_password, programs, recovery_code, text_field};
use crate::api;
use crate::components::{
    Button, Field, Post, Toast, fetched, foldout, group, loading, notice, sheet, words,
};
use crate::reactive::{afresh, bound, live};
use crate::session::Session;

pub fn settings() -> AnyView {
    let session = Session::get();
    let body = afresh(move || match (session.is_known.get(), session.me.get()) {
        (false, _) => loading(),
        (true, None) => notice(
            "missing",
            "You are not logged in",
            "Log in to see your settings.",
            vec![Button::primary("Log in").to("login")],
        ),
        (true, Some(me)) => untrack(|| sheet("Settings", sections(session, &me))),
    });
    account_page("Settings", body)
}

fn password() -> Field {
    text_field("Your password", "current-password")
}

fn sections(session: Session, me: &Player) -> Vec<AnyView> {
    let log_out = |label, everywhere| {
        Button::new(label)
            .on_press(move || session.log_out("me/logout", api::body(&LogOut { everywhere })))
    };
    let mut links = vec![
        Button::new("Change my name")
            .icon("pencil")
            .on_press(move || session.is_renaming.set(true)),
    ];
    links.extend(me.admin.then(|| Button::new("Admin").icon("key").to("admin")));
    let mut parts = vec![
        words(
            "",
            format!("You are playing as {}{}.", me.name, if me.guest { ", a guest" } else { "" }),
        ),
        group("actions", links),
    ];
    if me.guest {
        parts.extend(
            session
                .allows(|site| site.new_accounts)
                .then(|| Button::primary("Sign up to keep your wins").to("signup")),
        );
    } else {
        parts.extend([change_password(), renew_recovery_code()]);
        parts.extend(session.allows(|site| site.mail).then(email));
        parts.extend([programs::tokens(), programs::bot_account(session, me)]);
        parts.push(group(
            "actions",
            vec![log_out("Log out", false), log_out("Log out everywhere", true)],
        ));
    }
    let export = view! { <a class="button" download href=api::url("me/export", Some(&me.id))>"Download my data"</a> };
    parts.extend([export.into_any(), delete(session, me)]);
    parts
}

fn change_password() -> AnyView {
    let toast = Toast::get();
    let form = Post::to("me/password")
        .field("password", password())
        .field("new_password", new_password("New password"));
    let done =
        move |_: Empty| toast.show("Password changed. You are logged out everywhere else.".into());
    foldout("lock", "Password", vec![form.form(Button::primary("Change my password"), done)])
}

fn renew_recovery_code() -> AnyView {
    let code = RwSignal::new(None::<String>);
    let form = Post::to("me/recovery-code").field("password", password());
    let form = form.form(Button::primary("Make a new code"), move |made: RecoveryCode| {
        code.set(Some(made.recovery_code))
    });
    let shown = view! { <div role="status">{live(move || code.get().map(|code| recovery_code(&code)))}</div> };
    foldout(
        "key",
        "Recovery code",
        vec![words("hint", "A new code replaces your old one."), form, shown.into_any()],
    )
}

fn email() -> AnyView {
    let section = |account: Account| {
        let status = RwSignal::new(account.email_status);
        let explained = bound(move || match status.get() {
            EmailStatus::None => "You have no address here.",
            EmailStatus::Unconfirmed => {
                "Open the link that we mailed you to confirm your address. Save it again for a new link."
            }
            EmailStatus::Confirmed => {
                "Your address is confirmed. It is never shown, not even here."
            }
        });
        let form = Post::to("me/email")
            .field(
                "email",
                text_field("Email", "email").hint("Leave it empty to remove your address."),
            )
            .field("password", password());
        let form = form.form(Button::primary("Save my address"), move |account: Account| {
            status.set(account.email_status)
        });
        view! { <p role="status">{explained}</p>{form} }.into_any()
    };
    foldout("share", "Email address", vec![fetched(|| "me/account".into(), section)])
}

fn delete(session: Session, me: &Player) -> AnyView {
    let toast = Toast::get();
    let post = Post::to("me/delete");
    let form = if me.guest { post } else { post.field("password", password()) }.form(
        Button::new("Delete me for good"),
        move |_: Empty| {
            session.forget_me();
            toast.show("Your data has been deleted.".into());
        },
    );
    let warning = "This removes your name, wins and ratings, and cannot be undone. People you played keep their matches, against “Deleted player”.";
    foldout("close", "Delete my account", vec![words("", warning), form])
}
