//! A match in a room: the link to its room, and all that surrounds the game's stage.

mod alerts;
mod bar;
mod link;
mod match_screen;
mod pacing;
mod plate;
mod reactions;
mod rematch;
mod result;
mod standing;
mod status;

pub use link::{Connection, Link};
pub use match_screen::match_screen;
