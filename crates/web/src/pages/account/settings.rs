use leptos::prelude::*;
use recess_protocol::{Account, EmailStatus, Empty, LogOut, PartyList, Player, RecoveryCode};

use super::recovery::NewCode;
use super::{account_page, confirmed, new_password, own_password, programs, sign_on, text_field};
use crate::api;
use crate::components::{Button, Toast, foldout, group, loading, notice, sheet, words};
use crate::reactive::{afresh, bound};
use crate::remote::{Post, fetched};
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

fn sections(session: Session, me: &Player) -> Vec<AnyView> {
    let log_out = |label, everywhere| {
        Button::new(label)
            .on_press(move || session.log_out("me/logout", api::body(&LogOut { everywhere })))
    };
    if me.banned {
        let news =
            "An admin of this site has banned you. You can still download your data, or delete it.";
        let confirmation = me.no_password.then(sign_on::confirmation).into_any();
        return vec![
            words("note", news),
            export(),
            confirmation,
            delete(session, me),
            log_out("Log out", false),
        ];
    }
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
        if me.no_password {
            parts.push(sign_on::confirmation());
        } else {
            parts.extend([change_password(), renew_recovery_code(NewCode::of_player(session))]);
            parts.extend(session.allows(|site| site.mail).then(email));
            parts.extend(session.allows(|site| site.sign_on.is_some()).then(sign_on::linking));
        }
        parts.extend([programs::tokens(), programs::bot_account(session, me)]);
        parts.push(group(
            "actions",
            vec![log_out("Log out", false), log_out("Log out everywhere", true)],
        ));
    }
    parts.extend([export(), delete(session, me)]);
    parts
}

fn export() -> AnyView {
    Button::new("Download my data").download_from("me/export", "recess-export.json")
}

fn change_password() -> AnyView {
    let toast = Toast::get();
    let form = Post::to("me/password")
        .field("password", own_password())
        .field("new_password", new_password("New password"));
    let done =
        move |_: Empty| toast.show("Password changed. You are logged out everywhere else.".into());
    foldout("lock", "Password", vec![form.form(Button::primary("Change my password"), done)])
}

fn renew_recovery_code(code: NewCode) -> AnyView {
    let form = Post::to("me/recovery-code").field("password", own_password());
    let form = form.form(Button::primary("Make a new code"), move |made: RecoveryCode| {
        code.set(Some(made.recovery_code))
    });
    // The new code stands outside the part that folds, which a reload closes.
    let shown = afresh(move || code.get().map(|shown| code.show(&shown, || ())).into_any());
    let hint = words("hint", "A new code replaces your old one.");
    vec![foldout("key", "Recovery code", vec![hint, form]), shown].into_any()
}

fn email() -> AnyView {
    let section = |account: Account| {
        let status = RwSignal::new(account);
        let explained = bound(move || status.with(explain_email));
        let form = Post::to("me/email")
            .field(
                "email",
                text_field("Email", "email").hint("Leave it empty to remove your address."),
            )
            .field("password", own_password());
        let form = form
            .form(Button::primary("Save my address"), move |account: Account| status.set(account));
        view! {
            <p role="status">{explained}</p>
            {form}
        }
        .into_any()
    };
    foldout("share", "Email address", vec![fetched(|| "me/account".into(), section)])
}

fn explain_email(account: &Account) -> &'static str {
    match (account.email_status, account.change_unconfirmed, account.mail_failed) {
        (EmailStatus::None, ..) => "You have no address here.",
        (EmailStatus::Unconfirmed, _, false) => {
            "Open the link that we mailed you to confirm your address. Save it again for a new link."
        }
        (EmailStatus::Unconfirmed, _, true) => {
            "We could not send the mail with your link. Check the address and save it again. If that fails too, tell whoever runs this site."
        }
        (EmailStatus::Confirmed, false, _) => {
            "Your address is confirmed. It is never shown, not even here."
        }
        (EmailStatus::Confirmed, true, false) => {
            "Open the link that we mailed to your new address. Your old address works until you do."
        }
        (EmailStatus::Confirmed, true, true) => {
            "We could not send the mail to your new address, so you still have your old one. Check the new address and save it again."
        }
    }
}

fn delete(session: Session, me: &Player) -> AnyView {
    let toast = Toast::get();
    let form = confirmed(Post::to("me/delete"), "Your password").form(
        Button::new("Delete me for good"),
        move |_: Empty| {
            session.forget_me();
            toast.show("Your data has been deleted.".into());
        },
    );
    let warning = "This removes your name, wins and ratings, and cannot be undone. People you played keep their matches, against “Deleted player”.";
    foldout("close", "Delete my account", vec![words("", warning), hosted_parties(me), form])
}

/// Deleting a host also deletes their parties' results, which they may not expect.
fn hosted_parties(me: &Player) -> AnyView {
    let warning = "It also deletes the parties that you host, with everyone’s results in them. To keep one, first give its host link to someone else.";
    if me.banned {
        return words("", "It also deletes any parties that you host.");
    }
    fetched(
        || "me/parties".into(),
        move |PartyList { parties }| {
            let hosted = parties.iter().filter(|party| party.host);
            let codes = Vec::from_iter(hosted.map(|party| party.code.as_str())).join(", ");
            let note = || group("note", vec![words("", warning), words("", codes.clone())]);
            (!codes.is_empty()).then(note).into_any()
        },
    )
}
