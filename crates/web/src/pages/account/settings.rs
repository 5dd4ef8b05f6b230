use leptos::prelude::*;
use recess_protocol::{Account, EmailStatus, Empty, LogOut, PartyList, Player, RecoveryCode};
use recess_words::t;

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
            t!(account_logged_out),
            t!(account_log_in_for_settings),
            vec![Button::primary(t!(log_in)).to("login")],
        ),
        (true, Some(me)) => untrack(|| sheet(t!(session_settings), sections(session, &me))),
    });
    account_page(t!(session_settings), body)
}

fn sections(session: Session, me: &Player) -> Vec<AnyView> {
    let log_out = |label, everywhere| {
        Button::new(label)
            .on_press(move || session.log_out("me/logout", api::body(&LogOut { everywhere })))
    };
    if me.banned {
        let news = t!(account_banned);
        let confirmation = me.no_password.then(sign_on::confirmation).into_any();
        return vec![
            words("note", news),
            export(),
            confirmation,
            delete(session, me),
            log_out(t!(session_log_out), false),
        ];
    }
    let mut links = vec![
        Button::new(t!(account_change_name))
            .icon("pencil")
            .on_press(move || session.is_renaming.set(true)),
    ];
    links.extend(me.admin.then(|| Button::new(t!(account_admin_page)).icon("key").to("admin")));
    let mut parts = vec![
        words("", t!(account_playing_as, name = me.name, is_guest = me.guest)),
        group("actions", links),
    ];
    if me.guest {
        parts.extend(
            session
                .allows(|site| site.new_accounts)
                .then(|| Button::primary(t!(account_keep_wins)).to("signup")),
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
            vec![
                log_out(t!(session_log_out), false),
                log_out(t!(account_log_out_everywhere), true),
            ],
        ));
    }
    parts.extend([export(), delete(session, me)]);
    parts
}

fn export() -> AnyView {
    Button::new(t!(account_export)).download_from("me/export", "recess-export.json")
}

fn change_password() -> AnyView {
    let toast = Toast::get();
    let form = Post::to("me/password")
        .field("password", own_password())
        .field("new_password", new_password(t!(account_new_password)));
    let done = move |_: Empty| toast.show(t!(account_password_changed).into());
    foldout(
        "lock",
        t!(account_password),
        vec![form.form(Button::primary(t!(account_change_password)), done)],
    )
}

fn renew_recovery_code(code: NewCode) -> AnyView {
    let form = Post::to("me/recovery-code").field("password", own_password());
    let form = form.form(Button::primary(t!(account_make_code)), move |made: RecoveryCode| {
        code.set(Some(made.recovery_code))
    });
    // The new code stands outside the part that folds, which a reload closes.
    let shown = afresh(move || code.get().map(|shown| code.show(&shown, || ())).into_any());
    let hint = words("hint", t!(account_code_replaces));
    vec![foldout("key", t!(account_recovery_code), vec![hint, form]), shown].into_any()
}

fn email() -> AnyView {
    let section = |account: Account| {
        let status = RwSignal::new(account);
        let explained = bound(move || status.with(explain_email));
        let form = Post::to("me/email")
            .field("email", text_field(t!(account_email), "email").hint(t!(account_email_removal)))
            .field("password", own_password());
        let form = form.form(Button::primary(t!(account_save_address)), move |account: Account| {
            status.set(account)
        });
        view! {
            <p role="status">{explained}</p>
            {form}
        }
        .into_any()
    };
    foldout("share", t!(account_email_address), vec![fetched(|| "me/account".into(), section)])
}

fn explain_email(account: &Account) -> &'static str {
    match (account.email_status, account.change_unconfirmed, account.mail_failed) {
        (EmailStatus::None, ..) => t!(account_no_address),
        (EmailStatus::Unconfirmed, _, false) => {
            t!(account_address_unconfirmed)
        }
        (EmailStatus::Unconfirmed, _, true) => {
            t!(account_mail_failed)
        }
        (EmailStatus::Confirmed, false, _) => {
            t!(account_address_confirmed)
        }
        (EmailStatus::Confirmed, true, false) => {
            t!(account_change_unconfirmed)
        }
        (EmailStatus::Confirmed, true, true) => {
            t!(account_change_mail_failed)
        }
    }
}

fn delete(session: Session, me: &Player) -> AnyView {
    let toast = Toast::get();
    let form = confirmed(Post::to("me/delete"), t!(session_your_password)).form(
        Button::new(t!(account_delete_for_good)),
        move |_: Empty| {
            session.forget_me();
            toast.show(t!(account_deleted).into());
        },
    );
    let warning = t!(account_delete_warning);
    foldout("close", t!(account_delete), vec![words("", warning), hosted_parties(me), form])
}

/// Deleting a host also deletes their parties' results, which they may not expect.
fn hosted_parties(me: &Player) -> AnyView {
    let warning = t!(account_deletes_parties);
    if me.banned {
        return words("", t!(account_deletes_any_parties));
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
