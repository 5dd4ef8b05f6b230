//! One screen for each game in the catalog.

mod chopsticks;
mod parts;
mod thumbs;
mod zha;

use recess_rules::games::{chopsticks::Chopsticks, thumbs::Thumbs, zha::Zha};

use crate::session::Session;
use crate::turn_host::Screen;

static SCREENS: &[Screen] =
    &[Screen::of::<Zha>(), Screen::of::<Thumbs>(), Screen::of::<Chopsticks>()];

/// The games that the host has not hidden. Reactive.
pub fn offered(session: Session) -> Vec<&'static Screen> {
    SCREENS
        .iter()
        .filter(|screen| {
            session.allows(|site| !site.hidden_games.iter().any(|id| id == screen.info.id))
        })
        .collect()
}

pub fn name_of(game_id: &str) -> String {
    find(game_id).map_or(game_id, |screen| screen.info.name).into()
}

pub fn find(game_id: &str) -> Option<&'static Screen> {
    SCREENS.iter().find(|screen| screen.info.id == game_id)
}
