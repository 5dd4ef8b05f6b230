//! Runs a tick game on the page: the frame loop, pausing, input, recording and the results. It
//! knows no particular game.

mod briefing;
mod challenge_link;
mod controller;
mod controls;
mod dealer;
mod ending;
mod given;
mod hud;
mod input_guard;
mod layout;
mod lessons;
mod menu;
pub mod outbox;
mod play;
pub mod records;
mod replay;
mod scoreboards;
mod screen;
mod seeker;
mod snapshot;
mod streaming;

pub use challenge_link::challenge_in;
pub use controller::{Mode, Phase, TickController};
pub use controls::{Held, tap_target};
pub use given::{Attempt, GivenRun, PartyRun, RunEnd, given_page};
pub use hud::{figure, stat};
pub use layout::run_page;
pub use lessons::{Lesson, tutorial};
pub use menu::play_buttons;
pub use play::Play;
pub use replay::run_replay;
pub use screen::{AnyTickScreen, Start, TickScreen};
