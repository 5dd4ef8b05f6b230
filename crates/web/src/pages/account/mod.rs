//! Signing up, logging in, lost passwords and settings.

mod entry;
mod programs;
mod reset;
mod settings;

use leptos::prelude::*;
use recess_protocol::{Login, RoomCode};

pub use entry::{log_in, sign_up};
pub use reset::{confirm, reset};
pub use settings::settings;

use crate::browser::address;
use crate::components::{Button, Field, back_link, group, page, sheet, words};
use crate::reactive::afresh;
use crate::route;
use crate::session::Session;

fn account_page(title: &'static str, body: AnyView) -> AnyView {
    page(title, None, group("narrow", vec![back_link("Back", destination()), body]))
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

fn new_password(label: &'static str) -> Field {
    text_field(label, "new-password")
        .hint("Anything that is hard to guess. Three odd words together work well.")
}

fn recovery_code(code: &str) -> AnyView {
    let advice = "Write this down somewhere safe. It gets you back in if you forget your password, and we cannot show it again. It replaces any older code, and Settings can make a new one.";
    let name = Session::get().me.get_untracked().map(|me| me.name).unwrap_or_default();
    let file = format!("Recess at {}\nName: {name}\nRecovery code: {code}\n", address::base_url());
    let save = Button::new("Save it as a file")
        .icon("download")
        .download("recess-recovery-code.txt", &file);
    // The form has gone, and the focus with it.
    let shown = NodeRef::<leptos::html::Div>::new();
    shown.on_load(|shown| drop(shown.focus()));
    view! { <div node_ref=shown class="stack" tabindex="-1">{words("", advice)}{words("recovery-code", code)}{save}</div> }.into_any()
}

/// A page whose form logs someone in. If that comes with a recovery code, the code is shown first.
fn entry_page(
    title: &'static str,
    parts: impl Fn(Callback<Login>) -> Vec<AnyView> + Send + 'static,
) -> AnyView {
    let (session, code) = (Session::get(), RwSignal::new(None::<String>));
    let next = destination();
    let enter = Callback::new(move |login: Login| {
        session.become_player(Some(login.player));
        match login.recovery_code {
            Some(new_code) => code.set(Some(new_code)),
            None => route::replace(&next),
        }
    });
    let body = afresh(move || match code.get() {
        None => untrack(|| sheet(title, parts(enter))),
        Some(code) => {
            let done = Button::primary("I have written it down")
                .on_press(|| route::replace(&destination()));
            sheet("All set! Here is your recovery code", vec![recovery_code(&code), done])
        }
    });
    account_page(title, body)
}
