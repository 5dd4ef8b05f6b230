//! Hosts a turn game on the page. It knows no game, and nothing of where the moves go.

mod cast;
mod log;
mod options;
mod play;
mod screen;

pub use cast::Cast;
pub use log::{Resolved, Transcript, round_log};
pub use options::{OptionField, OptionValue, house_rules, house_rules_in_brief, options_form};
pub use play::{Host, Phase, Play, Turn};
pub use screen::{Screen, TurnScreen};
