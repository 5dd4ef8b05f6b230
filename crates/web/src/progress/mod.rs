//! A player's own bests, and so their stars. The browser keeps a copy, which is all that screens read, and
//! `sync` keeps that in step with the server.

mod sync;

use leptos::prelude::*;
use recess_protocol::{OwnBest, OwnBests};
use recess_rules::{GameInfo, Preset, catalog};
use serde::{Deserialize, Serialize};
pub use sync::{catch_up, hand_in, hand_in_for, send_unsent, take_back};

use crate::browser::storage::{Owner, Stored};

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

/// What the lobby offers to carry on with.
pub const LAST_PLAYED: Stored = Stored::for_browser("last-played");

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LastPlayed {
    pub game: String,
    pub preset: String,
}

/// Each game has its own, so that they go along when someone claims what was left of that game.
fn stored(game_id: &str, owner: Owner) -> Stored {
    Stored::for_game(game_id, "bests").of(owner)
}

fn read(game_id: &str, owner: Owner) -> OwnBests {
    let mut own = OwnBests::default();
    stored(game_id, owner).list().into_iter().for_each(|best| own.add(best));
    own
}

/// Of whoever is playing. Reactive.
pub fn bests_in(game_id: &str) -> OwnBests {
    CHANGED.with(Track::track);
    read(game_id, Owner::current())
}

/// Of whoever is playing, in every game. Reactive.
pub fn all_bests() -> OwnBests {
    OwnBests { bests: catalog::INFOS.iter().flat_map(|game| bests_in(game.id).bests).collect() }
}

pub fn add(game_id: &str, owner: Owner, bests: impl Iterator<Item = OwnBest>) {
    let before = read(game_id, owner.clone());
    let mut own = before.clone();
    bests.for_each(|best| own.add(best));
    if own != before {
        stored(game_id, owner).write(&own.bests);
        CHANGED.with(Notify::notify);
    }
}

/// Notes a result in the browser's copy. Telling the server is the caller's job.
pub fn note(owner: Owner, game_id: &str, preset: &str, score: u32) {
    let (game, preset) = (game_id.to_owned(), preset.to_owned());
    LAST_PLAYED.of(owner.clone()).write(&LastPlayed { game: game.clone(), preset: preset.clone() });
    add(game_id, owner, [OwnBest { game, preset, score }].into_iter());
}

/// Puts a best back to what it was before a result that has turned out to be someone else's.
pub fn restore(owner: Owner, game_id: &str, preset: &str, best_before: Option<u32>) {
    stored(game_id, owner).edit_list(|bests: &mut Vec<OwnBest>| {
        bests.retain(|best| best.preset != preset);
        bests.extend(best_before.map(|score| OwnBest {
            game: game_id.into(),
            preset: preset.into(),
            score,
        }));
    });
}

pub fn stars_on(own: &OwnBests, game: &GameInfo, preset: &str) -> u8 {
    game.stars(preset, own.score(game.id, preset).unwrap_or(0))
}

/// The first stage that has no star. After those, the first that still has one to earn.
pub fn next_stage(own: &OwnBests, game: &GameInfo) -> Option<Preset> {
    let with_under =
        |stars| game.stages.iter().copied().find(|stage| stars_on(own, game, stage.id) < stars);
    with_under(1).or(with_under(recess_rules::MOST_STARS))
}
