//! The daily swamp and the daily puzzle. Their seeds follow from the date, so they need no server. For the
//! same reason they have no leaderboard.

use leptos::prelude::*;
use recess_rules::Seed;
use recess_words::{Key, keys, t};

use crate::browser::storage::Stored;
use crate::browser::time;
use crate::components::{Button, copy_box};
use crate::session::Session;

/// Their level's id in an address.
pub const LEVEL: &str = "daily";
/// Each game that has one, and what it is called there.
pub const GAMES: [(&str, Key); 2] =
    [("snark", keys::stage_daily_swamp), ("chopsticks", keys::stage_daily_puzzle)];

pub fn name_in(game_id: &str) -> Option<&'static str> {
    GAMES.into_iter().find(|(id, _)| *id == game_id).map(|(_, name)| name.text())
}

/// The same for everyone on one of the site's days.
pub fn seed() -> Seed {
    Seed::numbered(time::site_day())
}

fn stored(game_id: &str) -> Stored {
    Stored::for_game(game_id, "daily-result")
}

/// The score of today's first try.
pub fn result_today(game_id: &str) -> Option<u32> {
    stored(game_id)
        .read::<(Seed, u32)>()
        .filter(|(played, _)| *played == seed())
        .map(|(_, score)| score)
}

/// The score of the first try of the latest day that was played, which may have ended during the game.
pub fn latest_result(game_id: &str) -> Option<u32> {
    stored(game_id).read::<(Seed, u32)>().map(|(_, score)| score)
}

/// Only the first try of a day is kept.
pub fn keep_result(game_id: &str, played: Seed, score: u32) {
    if stored(game_id).read::<(Seed, u32)>().is_none_or(|(kept, _)| kept != played) {
        stored(game_id).write(&(played, score));
    }
}

/// `boast` must not give the answer away.
pub fn share_box(game_id: &str, boast: String) -> AnyView {
    let link = Session::get().address_for_others(&super::level_link(game_id, LEVEL));
    copy_box(t!(stage_daily_share), format!("{boast} {link}"), Button::primary(t!(copy)), None)
}
