//! What an expedition adds to the game screen: its briefing, its targets, the choice of kit, and its result.

use leptos::prelude::*;
use recess_rules::games::snark::{
    Expedition, KIT_SHOTS, Kit, Move, POINTS_PER_SNARK, Snark, Terrain,
};
use recess_rules::{Preset, SoloGame, TurnGame};
use recess_words::{keys, t};

use super::hunt::Hunt;
use super::hunter::Hunter;
use super::outing::Outing;
use super::result;
use super::square::ground;
use crate::browser::storage::Owner;
use crate::components::{Button, art, burst, group, heading, replay_link};
use crate::progress;
use crate::reactive::{afresh, effect, live, memo, memo_from};
use crate::stages::{self, StageResult, daily};

/// `None` for the classic game.
pub fn preset_of(outing: Outing) -> Option<Preset> {
    let preset = Snark::INFO.preset(Some(outing.expedition()?.id))?;
    let daily = (outing == Outing::Daily).then_some(keys::stage_daily_swamp);
    Some(daily.map_or(preset, |name| Preset { name, ..preset }))
}

/// It shows until there is a hunt.
pub fn briefing(hunter: Hunter, start: impl Fn() + Copy + Send + 'static) -> Option<AnyView> {
    let (Expedition { stage, .. }, preset) =
        (hunter.outing.expedition()?, preset_of(hunter.outing)?);
    let is_due = memo(move || hunter.hunt.read().is_none() && !hunter.is_busy());
    let draw = move || {
        let kinds =
            [Terrain::Bubbles, Terrain::Thicket, Terrain::Lookout, Terrain::Mist, Terrain::Rock];
        let met = kinds
            .into_iter()
            .filter(|&kind| stage.level.iter().any(|plan| plan.has(kind)))
            .map(|kind| ground(kind, Default::default()));
        let tracks =
            stage.level.iter().any(|plan| plan.is_skittish).then_some("snark-stages/tracks");
        let cast = ["snark/snark-free"]
            .into_iter()
            .chain(tracks)
            .chain(met)
            .chain(["snark-stages/kit-spyglass"])
            .take(5)
            .map(|name| art(name, ""))
            .collect();
        group(
            "cover",
            vec![stages::briefing(
                (&Snark::INFO, preset),
                cast,
                [stage.idea.text(), t!(snark_counted)],
                start,
            )],
        )
    };
    Some(live(move || is_due.get().then(|| untrack(draw))))
}

/// Spare shots count only once the last Snark is caught.
pub fn target_bar(hunter: Hunter) -> Option<AnyView> {
    let so_far = |hunt: &Hunt| {
        if hunt.outcome.is_some() {
            Snark::score(&hunt.view)
        } else {
            hunt.view.caught * POINTS_PER_SNARK
        }
    };
    stages::target_bar(
        &Snark::INFO,
        preset_of(hunter.outing)?,
        memo(move || hunter.hunt.read().as_ref().map_or(0, so_far)),
        None,
    )
}

pub fn kit_picker(hunter: Hunter) -> AnyView {
    let offers = memo(move || {
        Some(hunter.hunt.get().filter(|hunt| hunt.watched.is_none())?.view.expedition?.kit)
            .filter(|kit| !kit.is_empty())
    });
    let offer = move |kit: Kit| {
        let (picture, label) = match kit {
            Kit::Ammo => ("snark/item-ammo", t!(snark_kit_ammo, shots = KIT_SHOTS)),
            Kit::Cannon => ("snark/item-cannon", t!(snark_kit_cannon).into()),
            Kit::Spyglass => ("snark-stages/kit-spyglass", t!(snark_kit_spyglass).into()),
            Kit::Lantern => ("snark-stages/kit-lantern", t!(snark_kit_lantern).into()),
        };
        Button::new(label)
            .picture(art(picture, ""))
            .off_when(move || hunter.pending().is_some())
            .on_press(move || hunter.play(Move::Take(kit)))
    };
    afresh(move || {
        let sheet = |kit: Vec<Kit>| {
            sheet(
                "kit",
                vec![
                    heading(t!(snark_pick_kit)),
                    group("stack", kit.into_iter().map(offer).collect()),
                ],
            )
        };
        offers.get().map(sheet).into_any()
    })
}

/// It takes the focus, and so is read aloud.
fn sheet(class: &str, parts: Vec<AnyView>) -> AnyView {
    let panel = NodeRef::<leptos::html::Section>::new();
    panel.on_load(|panel| drop(panel.focus()));
    view! {
        <section
            class=format!("panel hunt-sheet {class}")
            role="status"
            tabindex="-1"
            node_ref=panel
        >
            {parts}
        </section>
    }
    .into_any()
}

/// The result of the player's own expedition, which is also noted for their stars.
pub fn own_result(hunter: Hunter, again: impl Fn() + Copy + Send + 'static) -> AnyView {
    let game = &Snark::INFO;
    progress::catch_up();
    let own = memo(move || {
        hunter.hunt.get().filter(|hunt| hunt.expedition.is_some() && hunt.watched.is_none())
    });
    let result = memo_from(move |before: Option<&Option<(String, Option<u32>)>>| {
        let hunt = own.get().filter(|hunt| hunt.outcome.is_some())?;
        let known = before.cloned().flatten().filter(|(id, _)| *id == hunt.id);
        Some(known.unwrap_or_else(|| {
            let (preset, score) = (hunt.preset().id, Snark::score(&hunt.view));
            let best_before = untrack(|| progress::bests_in(game.id)).score(game.id, preset);
            if hunter.outing != Outing::Daily {
                progress::note(Owner::current(), game.id, preset, score);
            }
            (hunt.id, best_before)
        }))
    });
    effect(move || result.track());
    afresh(move || {
        let (Some((_, best_before)), Some(hunt)) = (result.get(), own.get_untracked()) else {
            return ().into_any();
        };
        let (score, is_won) = (Snark::score(&hunt.view), hunt.view.is_won());
        let against = StageResult { game, preset: hunt.preset(), score, best_before };
        let detail = match (hunter.outing == Outing::Daily)
            .then(|| daily::latest_result(game.id).unwrap_or(score))
        {
            Some(0) => daily::share_box(game.id, t!(snark_share_lost).into()),
            Some(first) => daily::share_box(game.id, t!(snark_share_won, score = first)),
            None => untrack(|| against.view()),
        };
        let mut buttons = untrack(|| against.buttons(t!(play_again), again));
        buttons.push(Button::new(t!(snark_back_to_menu)).to(format!("play/{}", game.id)));
        buttons.extend(hunt.series.is_some().then(|| replay_link(&hunt.id)));
        let (scene, title, outcome) = result::verdict(&hunt, false);
        let head = group("ending-head", vec![scene, group("", vec![heading(title), outcome])]);
        sheet(
            "late",
            vec![
                head,
                detail,
                group("actions", buttons),
                is_won.then(|| burst("burst confetti", 60)).into_any(),
            ],
        )
    })
}
