//! The rules of the Recess games. A game is a pure function of its setup and its inputs, so this
//! crate has no clock, no I/O and no entropy, and gives the same result on every target.

#![no_std]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod any_game;
mod any_table;
pub mod bout;
mod by_seat;
pub mod catalog;
mod dice;
mod entry;
mod error;
mod game_info;
pub mod games;
mod outcome;
pub mod quiz;
mod replay;
pub mod replay_file;
mod round;
mod run;
mod seat;
mod seed;
mod setup;
mod stages;
mod table;
mod tick_game;
mod turn_game;

pub use any_game::Listed;
pub use any_table::AnyTable;
pub use by_seat::BySeat;
pub use dice::Dice;
pub use entry::{DropOut, Entry};
pub use error::{Foul, Refusal, ReplayError, SetupError};
pub use game_info::{Data, GameInfo, MOST_STARS, NoOptions, Preset, Targets};
pub use outcome::{Ending, Outcome, Places, Reason};
pub use replay::Replay;
pub use round::Round;
pub use run::{AnyRun, INPUTS_PER_TICK, Run, RunResult};
pub use seat::{MOST_SEATS, Seat};
pub use seed::Seed;
pub use setup::Setup;
pub use stages::{ENDLESS, STANDARD, Stage};
pub use table::Table;
use tick_game::ticks_in;
pub use tick_game::{AnswerKind, TICKS_PER_SECOND, TickGame};
pub use turn_game::{DuelGame, SoloGame, TurnGame};
