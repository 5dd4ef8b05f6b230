//! The rules of the Recess games. A game is a pure function of its setup and its inputs, so this
//! crate has no clock, no I/O and no entropy, and gives the same result on every target.

#![no_std]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod any_table;
pub mod catalog;
mod dice;
mod entry;
mod game;
pub mod games;
mod outcome;
mod replay;
pub mod replay_file;
mod run;
mod seat;
mod setup;
mod table;
pub mod text;
mod tick_game;
mod turn_game;

pub use any_table::AnyTable;
pub use dice::Dice;
pub use entry::Entry;
pub use game::{Data, GameInfo, NoOptions, Preset};
pub use outcome::{Outcome, Reason};
pub use replay::{Replay, ReplayError};
pub use run::{Foul, INPUTS_PER_TICK, Run, RunResult};
pub use seat::{BySeat, Seat};
pub use setup::{Seed, Setup, SetupError};
pub use table::{Refusal, Round, Table};
use tick_game::ticks_in;
pub use tick_game::{TICKS_PER_SECOND, TickGame};
pub use turn_game::{DuelGame, SoloGame, TurnGame};
