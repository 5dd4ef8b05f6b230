//! What the lobby adds for a returning player: where they left off, today's challenges and their stars.
//! It lies over the picture of the yard and over the cards, so that nothing moves when it arrives.

use leptos::html;
use leptos::prelude::*;
use recess_protocol::{Daily, OwnRuns};
use recess_rules::{GameInfo, MOST_STARS, catalog};
use recess_words::{Key, t};
use web_sys::Element;

use crate::components::{art, icon};
use crate::progress::{self, LAST_PLAYED, LastPlayed};
use crate::reactive::{effect, live, task};
use crate::session::Session;
use crate::stages::{daily, level_link, star};
use crate::{api, game_list};

pub fn welcome(lobby: Element) -> AnyView {
    let (session, last_played, has_done_challenge) =
        (Session::get(), RwSignal::new(LAST_PLAYED.read::<LastPlayed>()), RwSignal::new(false));
    progress::catch_up();
    task(async move {
        let Some(id) = session.player_id() else { return };
        if last_played.read_untracked().is_none()
            && let Ok(OwnRuns { mut runs, .. }) = api::get("me/runs?limit=1", Some(&id)).await
        {
            last_played
                .set(runs.pop().map(|run| LastPlayed { game: run.game, preset: run.preset }));
        }
        if let Ok(Daily { games, .. }) = api::get("daily", Some(&id)).await {
            has_done_challenge.set(games.iter().any(|game| game.score.is_some()));
        }
    });
    label_cards(&lobby);
    let is_offered = move |id: &str| game_list::offered(session).iter().any(|game| game.id == id);
    let contents = move || {
        let own = progress::all_bests();
        let starred = || catalog::INFOS.iter().find(|game| own.stars(Some(game.id)) > 0);
        let last = last_played.get();
        let game = last.as_ref().and_then(|last| game_list::info(&last.game)).or_else(starred);
        let game = game.filter(|game| is_offered(game.id))?;
        let of_game = |(id, name): (_, Key)| {
            today(name.text(), level_link(id, daily::LEVEL), daily::result_today(id).is_some())
        };
        let challenges =
            Vec::from_iter(daily::GAMES.into_iter().filter(|(id, _)| is_offered(id)).map(of_game));
        Some(view! {
            <section class="welcome" aria-label=t!(welcome_back)>
                {carry_on(game, last.map(|last| last.preset))}
                <p>
                    {today(t!(daily_title), "daily".into(), has_done_challenge.get())} {challenges}
                    <a
                        href="stickers"
                        aria-label=t!(welcome_stickers_label, stars = own.stars(None))
                    >
                        {star(true)}
                        {own.stars(None).to_string()}
                    </a>
                </p>
            </section>
        })
    };
    let (holder, spot) =
        (NodeRef::<html::Div>::new(), lobby.query_selector("#welcome").ok().flatten());
    // The lobby's own markup outlives this page, and must not show the next player this one's things.
    effect(move || {
        let holder = Undo(holder.get()?.into(), Element::remove);
        spot.as_ref()?.append_child(&holder.0).ok()?;
        Some(holder)
    });
    view! {
        <div hidden>
            <div class="contents" node_ref=holder>
                {live(contents)}
            </div>
        </div>
    }
    .into_any()
}

/// After a stage it offers the map's next, and after anything else the same again.
fn carry_on(game: &'static GameInfo, last_preset: Option<String>) -> AnyView {
    let again =
        last_preset.and_then(|id| game.presets.iter().copied().find(|preset| preset.id == id));
    let preset = again.or_else(|| progress::next_stage(&progress::bests_in(game.id), game));
    let href = preset.map_or(format!("play/{}", game.id), |preset| level_link(game.id, preset.id));
    view! {
        <a class="carry-on" href=href data-game=game.id>
            {art(&format!("card-{}", game.id), "")}
            <span>
                <small>{t!(welcome_left_off)}</small>
                <b>{game.name.text()}</b>
                {preset.map(|preset| game_list::preset_name(game, preset))}
            </span>
            {icon("play")}
        </a>
    }
    .into_any()
}

fn today(name: &'static str, href: String, is_done: bool) -> AnyView {
    let label = if is_done { t!(welcome_done, name) } else { name.into() };
    view! {
        <a href=href aria-label=label>
            {is_done.then(|| icon("check"))}
            {name}
        </a>
    }
    .into_any()
}

/// The styles show each card's `data-stars`.
fn label_cards(lobby: &Element) {
    for game in &catalog::INFOS {
        let Ok(Some(card)) = lobby.query_selector(&format!("li[data-game={}] > a", game.id)) else {
            continue;
        };
        let (card, most) = (
            Undo(card, |card| drop(card.remove_attribute("data-stars"))),
            game.stages.len() * usize::from(MOST_STARS),
        );
        effect(move || {
            let (Undo(card, _), stars) = (&card, progress::bests_in(game.id).stars(None));
            (stars > 0).then(|| card.set_attribute("data-stars", &t!(stickers_tally, stars, most)))
        });
    }
}

/// Undoes a change to an element when it is dropped.
struct Undo(Element, fn(&Element));

impl Drop for Undo {
    fn drop(&mut self) {
        (self.1)(&self.0);
    }
}
