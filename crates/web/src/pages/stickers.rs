//! The sticker book: all that stars unlock, and the choice of an avatar.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{LOOKS, Look, LookKind, NewAvatar, OwnBests, Player};
use recess_rules::{GameInfo, MOST_STARS};
use recess_words::t;

use crate::components::{Toast, back_link, group, heading, words};
use crate::layout::page;
use crate::reactive::{live, memo, pressed};
use crate::session::Session;
use crate::stages::{picture_of, star};
use crate::{api, game_list, progress};

pub fn sticker_book() -> AnyView {
    progress::catch_up();
    let (session, own) = (Session::get(), memo(progress::all_bests));
    let contents = move || {
        let own = own.read();
        let of_game =
            |game: &'static GameInfo| (!game.stages.is_empty()).then(|| shelf(game, &own));
        let avatars = LOOKS.iter().filter(|look| look.kind == LookKind::Avatar);
        view! {
            <section class="panel stack sticker-book">
                <header>
                    <h1>{t!(stickers_title)}</h1>
                    {tally(own.stars(None).to_string())}
                </header>
                {words("", t!(stickers_about))}
                {heading(t!(stickers_avatars))}
                {group("looks", avatars.map(|look| avatar_button(session, look, &own)).collect())}
                {group(
                    "shelves",
                    game_list::offered(session).into_iter().filter_map(of_game).collect(),
                )}
            </section>
        }
    };
    page(
        t!(stickers_title),
        None,
        vec![back_link(t!(page_all_games), "./"), live(contents)].into_any(),
    )
}

fn tally(stars: String) -> AnyView {
    view! {
        <p class="star-count" role="img" aria-label=t!(stickers_stars_label, stars)>
            {star(true)}
            {stars.clone()}
        </p>
    }
    .into_any()
}

fn shelf(game: &'static GameInfo, own: &OwnBests) -> AnyView {
    let looks = LOOKS.iter().filter(|look| look.game == Some(game.id));
    let has_more_than_stickers = looks.clone().any(|look| look.kind != LookKind::Sticker);
    let most = game.stages.len() * usize::from(MOST_STARS);
    view! {
        <section
            class="shelf"
            class:whole-row=has_more_than_stickers
            data-game=game.id
            aria-label=game.name.text()
        >
            <header>
                <h2>
                    <a href=format!("play/{}", game.id)>{game.name.text()}</a>
                </h2>
                {tally(t!(stickers_tally, most, stars = own.stars(Some(game.id))))}
            </header>
            {group("looks", looks.map(|look| slot(look, own)).collect())}
            {has_more_than_stickers.then(|| words("", t!(stickers_where_to_pick)))}
        </section>
    }
    .into_any()
}

fn is_unlocked(look: &Look, own: &OwnBests) -> bool {
    own.stars(look.game) >= look.stars
}

fn slot(look: &Look, own: &OwnBests) -> AnyView {
    match is_unlocked(look, own) {
        true => group("slot", vec![picture_of(look), look.name.text().into_any()]),
        false => group(
            "slot locked",
            vec![picture_of(look), t!(stickers_takes, stars = look.stars).into_any()],
        ),
    }
}

/// Pressing the avatar that is picked goes back to the usual one.
fn avatar_button(session: Session, look: &'static Look, own: &OwnBests) -> AnyView {
    if !is_unlocked(look, own) {
        return slot(look, own);
    }
    let (toast, is_picked) = (Toast::get(), move || {
        session.me.get().is_some_and(|me| me.avatar.as_deref() == Some(look.id))
    });
    let pick = move |click: web_sys::MouseEvent| {
        // The second half of a double tap would put it back.
        if click.detail() > 1 {
            return;
        }
        let request = api::body(&NewAvatar { avatar: (!is_picked()).then(|| look.id.into()) });
        spawn_local(async move {
            match session.post::<Player>("me/avatar", request).await {
                Ok(me) if session.player_id().as_ref() == Some(&me.id) => {
                    session.become_player(Some(me))
                }
                Ok(_) => {}
                Err(error) => toast.show(error.message.into()),
            }
        });
    };
    view! {
        <button
            type="button"
            class="slot"
            aria-pressed=pressed(move || Some(is_picked()))
            on:click=pick
        >
            {picture_of(look)}
            {look.name.text()}
        </button>
    }
    .into_any()
}
