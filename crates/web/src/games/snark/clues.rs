//! The Clues panel and its compass.

use leptos::prelude::*;
use recess_rules::games::snark::{Clue, Direction, Terrain};
use recess_words::t;

use super::square::ground;
use super::swamp::Swamp;
use super::words;
use crate::components::{art, group, heading, icon};
use crate::reactive::{bound, flag, live, memo};

pub fn angle(direction: Direction) -> String {
    format!("{}deg", direction as u32 * 45)
}

pub fn arrow(direction: Direction, is_overtaken: bool) -> AnyView {
    let class = if is_overtaken { "bearing overtaken" } else { "bearing" };
    view! {
        <span class=class style=("--angle", angle(direction))>
            {icon("arrow")}
        </span>
    }
    .into_any()
}

pub fn panel(swamp: Swamp) -> AnyView {
    let clues = memo(move || {
        let hunt = swamp.hunt.read();
        let of_hunt = hunt.iter().flat_map(|hunt| {
            hunt.view.clues.iter().copied().zip(hunt.view.overtaken.iter().copied())
        });
        of_hunt.rev().collect::<Vec<_>>()
    });
    let latest = memo(move || {
        clues.read().iter().find_map(|&(clue, is_overtaken)| match clue {
            Clue::Bearing { direction, .. } => Some((direction, is_overtaken)),
            _ => None,
        })
    });
    let pointing = move || match latest.get() {
        Some((direction, _)) => t!(snark_compass, direction = words::direction(direction)),
        None => t!(snark_compass_idle).into(),
    };
    let list = move || match clues.get() {
        clues if clues.is_empty() => terrain_key(swamp),
        clues => {
            view! { <ol>{clues.into_iter().map(|clue| entry(swamp, clue)).collect_view()}</ol> }
                .into_any()
        }
    };
    view! {
        <section class="clues" aria-label=t!(snark_clues)>
            {art("snark/land-swamp", "skyline")}
            <div
                class="compass"
                role="img"
                aria-label=bound(pointing)
                data-idle=flag(move || latest.get().is_none_or(|(_, is_overtaken)| is_overtaken))
                style=(
                    "--angle",
                    bound(move || angle(
                        latest.get().map_or(Direction::North, |(direction, _)| direction),
                    )),
                )
            >
                {art("snark/compass-rose", "")}
                {art("snark/compass-needle", "needle")}
            </div>
            {group("clue-list", vec![heading(t!(snark_clues)), live(list)])}
        </section>
    }
    .into_any()
}

/// It fills the panel until the first clue.
fn terrain_key(swamp: Swamp) -> AnyView {
    let meanings = [
        (Terrain::Bubbles, t!(snark_key_pool)),
        (Terrain::Thicket, t!(snark_key_thicket)),
        (Terrain::Mist, t!(snark_key_mist)),
        (Terrain::Lookout, t!(snark_key_lookout)),
    ];
    let hunt = swamp.hunt.read();
    let way = hunt.as_ref().and_then(|hunt| hunt.view.expedition.as_ref());
    let is_here = |kind| way.is_some_and(|way| way.terrain.iter().flatten().any(|&at| at == kind));
    let line = |(kind, meaning): (Terrain, &'static str)| {
        group("terrain-line", vec![art(ground(kind, Default::default()), ""), meaning.into_any()])
    };
    let mut lines =
        Vec::from_iter(meanings.into_iter().filter(|&(kind, _)| is_here(kind)).map(line));
    if lines.len() <= 2 {
        lines.insert(0, crate::components::words("hint", t!(snark_key_miss)));
    }
    lines.into_any()
}

fn entry(swamp: Swamp, (clue, is_overtaken): (Clue, bool)) -> AnyView {
    let light = move |is_on: bool| swamp.lit_clue.set(is_on.then_some(clue));
    let picture = match clue {
        Clue::Bearing { direction, .. } => arrow(direction, is_overtaken),
        Clue::Distance { .. } => art("snark-stages/hill", "bearing"),
        Clue::Tracks { .. } => art("snark-stages/tracks", "bearing"),
        Clue::Hint { .. } => art("snark/item-hint", "bearing"),
    };
    view! {
        <li>
            <button
                type="button"
                class=if is_overtaken { "clue overtaken" } else { "clue" }
                on:pointerenter=move |_: web_sys::PointerEvent| light(true)
                on:pointerleave=move |_: web_sys::PointerEvent| light(false)
                on:focus=move |_| light(true)
                on:click=move |_| light(true)
                on:blur=move |_| {
                    swamp.lit_clue.try_set(None);
                }
            >
                {picture}
                <span>{words::clue(clue)}</span>
                {is_overtaken.then(|| view! { <small>{t!(snark_clue_old)}</small> })}
            </button>
        </li>
    }
    .into_any()
}
