//! The rules of the Recess games. A game is a pure function of its setup and its inputs, so this
//! crate has no clock, no I/O and no entropy, and gives the same result on every target.

#![no_std]
#![deny(clippy::float_arithmetic)]

extern crate alloc;

mod any_table;
pub mod catalog;
mod entry;
pub mod games;
mod outcome;
mod replay;
mod seat;
mod setup;
mod table;
mod turn_game;

pub use any_table::AnyTable;
pub use entry::Entry;
pub use outcome::{Outcome, Reason};
pub use replay::{Replay, ReplayError};
pub use seat::{BySeat, Seat};
pub use setup::{Seed, Setup, SetupError};
pub use table::{Refusal, Round, Table};
pub use turn_game::{GameInfo, NoOptions, TurnGame};
