//! The lobby. Its cards come ready-made in the HTML, and this adds the ways back to a match.

use std::cell::OnceCell;

use leptos::html;
use leptos::prelude::*;
use recess_protocol::Site;
use recess_words::t;

use crate::browser::language;
use crate::components::words;
use crate::layout::{offline_note, page};
use crate::lazy::{Lazy, lazy};
use crate::on_device::unfinished_matches;
use crate::progress::LAST_PLAYED;
use crate::reactive::{afresh, memo, task};
use crate::session::Session;
use crate::upgrade;

thread_local! {
    static CARDS: OnceCell<Option<web_sys::Element>> = const { OnceCell::new() };
}

/// Removes the page that the server sent, keeping the lobby so that it is never drawn twice.
pub fn take_over_shell() {
    CARDS.with(|cards| drop(cards.set(document().get_element_by_id("lobby"))));
    if let Some(shell) = document().get_element_by_id("shell") {
        shell.remove();
    }
}

pub fn lobby() -> AnyView {
    // Only the server can write the cards in a new language.
    if untrack(language::switches) > 0 {
        task(upgrade::reload_when_harmless());
    }
    let holder = NodeRef::<html::Div>::new();
    holder.on_load(|holder| {
        if let Some(cards) = CARDS.with(|cards| cards.get().cloned().flatten()) {
            let _ = holder.append_child(&cards);
        }
    });
    page(
        "",
        None,
        view! {
            {offline_note()}
            {from_host("note from-host", |site| site.notice.clone())}
            <div node_ref=holder></div>
            {contact()}
            {welcome_back()}
            <div class="ways-back">{unfinished_matches()}{rooms()}</div>
        }
        .into_any(),
    )
}

pub(super) fn contact() -> AnyView {
    from_host("hint from-host", |site| Some(t!(site_contact, contact = site.contact.as_ref()?)))
}

fn from_host(class: &'static str, text: fn(&Site) -> Option<String>) -> AnyView {
    let session = Session::get();
    let text = memo(move || session.site.read().as_ref().and_then(text));
    afresh(move || text.get().map(|text| words(class, text)).into_any())
}

fn welcome_back() -> AnyView {
    let part =
        lazy!(welcome in progress: fn(web_sys::Element) -> AnyView = super::welcome::welcome);
    for_returning(part, |draw| CARDS.with(|cards| cards.get().cloned().flatten()).map(draw))
}

fn rooms() -> AnyView {
    for_returning(
        lazy!(open_rooms in progress: fn() -> AnyView = || {
            vec![crate::party::signed_in_classes(), super::open_rooms::open_rooms()].into_any()
        }),
        |draw| Some(draw()),
    )
}

/// A newcomer has nothing to come back to, and so is spared its download.
fn for_returning<T: Copy + Send + Sync>(
    part: &'static Lazy<T>,
    draw: fn(T) -> Option<AnyView>,
) -> AnyView {
    let session = Session::get();
    let is_returning = memo(move || session.me.read().is_some() || LAST_PLAYED.get().is_some());
    afresh(move || {
        is_returning
            .get()
            .then(|| part.get())
            .flatten()
            .and_then(|part| untrack(|| draw(part)))
            .into_any()
    })
}
