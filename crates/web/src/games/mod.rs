//! One screen for each game in the catalog.

mod chopsticks;
mod parts;
mod thumbs;
mod zha;

use recess_rules::games::{chopsticks::Chopsticks, thumbs::Thumbs, zha::Zha};

use crate::turn_host::Screen;

pub static SCREENS: &[Screen] =
    &[Screen::of::<Zha>(), Screen::of::<Thumbs>(), Screen::of::<Chopsticks>()];

pub fn find(game_id: &str) -> Option<&'static Screen> {
    SCREENS.iter().find(|screen| screen.info.id == game_id)
}
