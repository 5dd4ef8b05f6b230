//! What may happen on a Recess site: in rooms and parties, and to results, boards and names.
//!
//! Nothing here waits, stores or sends. The time, who is online and chance all come in as arguments.
//! [`venue`] is the place to start, and [`storage`] says what is needed of a database.

pub mod admin;
pub mod boards;
pub mod bots;
mod chance;
pub mod classes;
mod failure;
pub mod ids;
pub mod limits;
pub mod names;
pub mod network;
pub mod parties;
pub mod policy;
pub mod progress;
pub mod rating;
pub mod results;
pub mod rooms;
pub mod runs;
pub mod storage;
pub mod time;
pub mod venue;

pub use chance::Chance;
pub use failure::{Failure, Result, refuse};
