//! The page's logic that needs no browser, so that its tests run natively. Nothing here reads a
//! clock, draws, or touches storage: the `web` crate passes those things in.

pub mod aim_help;
pub mod backoff;
pub mod pacing;
pub mod records;
pub mod ring;
pub mod timekeeper;
