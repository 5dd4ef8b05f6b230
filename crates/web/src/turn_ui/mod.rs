//! Shows a turn game on the page. It knows no particular game, and nothing of where the moves go.

mod layout;
mod lessons;
mod log;
mod options;
mod play;
mod ring;
mod screen;
mod seating;
mod transcript;
mod verdict;

pub use layout::{MatchLayout, plain_plate};
pub use lessons::{Lesson, tutorial};
pub use options::{OptionField, OptionValue, house_rules, house_rules_in_brief, options_form};
pub use play::{CHANT_MS, Phase, Play, Turn, TurnController};
pub use ring::{CircleScreen, Strike, at_seat};
pub use screen::{AnyTurnScreen, TurnScreen};
pub use seating::Seating;
pub use transcript::{PlayedRound, Transcript};
pub use verdict::{placings, result_panel, verdict};
