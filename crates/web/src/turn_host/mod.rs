//! Hosts a turn game on the page. It knows no game, and nothing of where the moves go.

mod cast;
mod frame;
mod lessons;
mod log;
mod options;
mod play;
mod screen;
mod transcript;
mod verdict;

pub use cast::Cast;
pub use frame::{Frame, plain_plate};
pub use lessons::{Lesson, tutorial};
pub use options::{OptionField, OptionValue, house_rules, house_rules_in_brief, options_form};
pub use play::{Host, Phase, Play, Turn};
pub use screen::{Screen, TurnScreen};
pub use transcript::{Resolved, Transcript};
pub use verdict::{result_panel, verdict};
