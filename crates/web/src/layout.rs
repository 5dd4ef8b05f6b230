//! The header and the main area of every page but a match.

use leptos::prelude::*;
use recess_words::t;

use crate::browser::storage::Owner;
use crate::browser::{attention, shell};
use crate::components::{
    Button, art, avatar_of, focus_on_arrival, icon, language_switch, notice, sound_toggle,
};
use crate::reactive::{live, memo};
use crate::session::{Session, not_you, unclaimed_offer};

/// `game_id` picks the accent colour.
pub fn page(title: &str, game_id: Option<&'static str>, body: AnyView) -> AnyView {
    attention::set_title(title);
    let session = Session::get();
    let name_tag = move || {
        let (picture, name) = match session.me.get() {
            Some(me) => (avatar_of(&(&me).into()), me.name),
            None => (icon("pencil"), t!(your_name).into()),
        };
        let has_login = session.me.read().is_some() || !session.logins.read().is_empty();
        (has_login || session.is_known.get() || session.is_unreachable.get()).then(|| {
            view! {
                {(has_login || Owner::VISITOR.has_things()).then(|| not_you("not-you"))}
                {(!has_login)
                    .then(|| {
                        view! {
                            <a class="not-you" href="login" aria-label=t!(log_in_label)>
                                {t!(log_in)}
                            </a>
                        }
                    })}
                <button
                    type="button"
                    class="name-tag"
                    title=t!(name_and_account)
                    on:click=move |_| session.is_renaming.set(true)
                >
                    {picture}
                    <bdi>{name}</bdi>
                </button>
            }
        })
    };
    let site_name = Some(shell::site_name()).filter(|name| !name.is_empty());
    let site_name = site_name.map(|name| {
        view! {
            <aside class="site-name" aria-label=t!(site_label)>
                {name}
            </aside>
        }
    });
    view! {
        <div class="page" data-game=game_id>
            <header class="masthead">
                <a class="logo" href="./" aria-label=t!(lobby_link)>
                    {art("logo", "")}
                </a>
                {live(name_tag)}
                {language_switch()}
                {sound_toggle()}
            </header>
            {site_name}
            <main node_ref=focus_on_arrival() tabindex="-1">
                {body}
            </main>
        </div>
    }
    .into_any()
}

/// Goes on the pages that lead to games. It says when the page is offline, and offers unclaimed
/// scores.
pub fn offline_note() -> AnyView {
    let session = Session::get();
    let is_offline = memo(move || session.is_offline.get());
    let note = live(move || {
        is_offline.get().then(|| {
            view! {
                <p class="note offline-note" role="status">
                    <b>{t!(offline_note)}" "</b>
                    {t!(offline_note_detail)}
                </p>
            }
        })
    });
    vec![note, unclaimed_offer()].into_any()
}

/// For something that needs a newer page than this one.
pub fn outdated(title: &str, detail: &str) -> AnyView {
    let reload = Button::primary(t!(reload)).on_press(|| drop(window().location().reload()));
    page(title, None, notice("missing", title, detail, vec![reload]))
}

pub fn missing() -> AnyView {
    let lobby = Button::primary(t!(go_to_lobby)).to("./");
    page(
        t!(not_found_title),
        None,
        notice("missing", t!(not_found), t!(not_found_detail), vec![lobby]),
    )
}
