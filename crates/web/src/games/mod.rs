//! One screen for each game in the catalog.

mod blaster;
mod chopsticks;
mod circle_menu;
mod circles;
mod game_pages;
mod keypad;
mod moles;
mod new_room_form;
mod numwarrior;
mod parts;
mod quiz;
mod snark;
mod tenkey;
mod thumbs;
mod zha;

pub use circles::{CirclePage, circle_room, circle_screen};
pub use game_pages::GamePages;

use crate::lazy::{Lazy, lazy};
use crate::turn_ui::AnyTurnScreen;

type LazyPages = &'static Lazy<&'static dyn GamePages>;

macro_rules! screens {
    ($($game:ident,)*) => {
        &[$((stringify!($game), lazy!($game in $game: &'static dyn GamePages = &$game::SCREEN)),)*]
    };
}

/// Each game's module, which is named by its id, and is a part of the download by that name.
static SCREENS: &[(&str, LazyPages)] =
    screens![zha, thumbs, chopsticks, snark, moles, numwarrior, tenkey, blaster,];

pub fn pages(game_id: &str) -> Option<LazyPages> {
    SCREENS.iter().find(|(id, _)| *id == game_id).map(|(_, pages)| *pages)
}

/// Reactive, until its part has arrived.
pub fn screen_for_two(game_id: &str) -> Option<&'static AnyTurnScreen> {
    pages(game_id)?.get()?.for_two()
}
