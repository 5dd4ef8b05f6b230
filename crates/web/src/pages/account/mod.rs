//! Signing up, logging in, lost passwords and settings.

mod login_forms;
mod programs;
mod recovery;
mod reset;
mod settings;
mod sign_on;

use leptos::prelude::*;
use recess_protocol::{Login, RoomCode};
use recess_words::t;

pub use login_forms::{log_in, sign_up};
pub use reset::{confirm, reset};
pub use settings::settings;
pub use sign_on::{confirmation, finish_sign_on, sign_on_button};

use self::recovery::NewCode;
use crate::components::{Field, back_link, group, sheet};
use crate::layout::page;
use crate::reactive::afresh;
use crate::remote::Post;
use crate::route;
use crate::session::Session;

fn account_page(title: &'static str, body: AnyView) -> AnyView {
    page(title, None, group("narrow", vec![back_link(t!(back), destination()), body]))
}

/// Only these pages, so that no link can send someone elsewhere after they log in.
fn way_back() -> Option<String> {
    let back = untrack(|| route::parameter("back"))?;
    let is_known = match back.split_once('/') {
        Some(("room" | "party", code)) => code.parse::<RoomCode>().is_ok(),
        _ => back == "daily",
    };
    is_known.then_some(back)
}

/// Where to go once logged in.
fn destination() -> String {
    way_back().unwrap_or("./".into())
}

/// A link to another of these pages that keeps the destination.
fn onward(path: &str) -> String {
    way_back().map_or(path.into(), |back| format!("{path}?back={back}"))
}

fn text_field(label: &'static str, autocomplete: &'static str) -> Field {
    Field::new(label, RwSignal::default()).holding(autocomplete)
}

fn own_password() -> Field {
    text_field(t!(session_your_password), "current-password")
}

/// Asks for the account's password, if it has one.
pub fn confirmed(post: Post, label: &'static str) -> Post {
    match Session::get().me.get_untracked().is_some_and(|me| me.guest || me.no_password) {
        true => post.with("password", ""),
        false => post.field("password", text_field(label, "current-password")),
    }
}

fn new_password(label: &'static str) -> Field {
    text_field(label, "new-password").hint(t!(account_password_hint))
}

/// A page whose form logs someone in. If that comes with a recovery code, the code is shown first.
fn entry_page(
    title: &'static str,
    parts: impl Fn(Callback<Login>) -> Vec<AnyView> + Send + 'static,
) -> AnyView {
    let session = Session::get();
    let (code, next) = (NewCode::of_player(session), destination());
    let enter = Callback::new(move |login: Login| {
        let is_banned = login.player.banned;
        session.become_player(Some(login.player));
        session.look_at_site_again();
        match login.recovery_code {
            Some(new_code) => code.set(Some(new_code)),
            None if is_banned => route::replace("account"),
            None => route::replace(&next),
        }
    });
    let body = afresh(move || match code.get() {
        None => untrack(|| sheet(title, parts(enter))),
        Some(shown) => {
            let shown = code.show(&shown, || route::replace(&destination()));
            sheet(t!(account_all_set), vec![shown])
        }
    });
    account_page(title, body)
}
