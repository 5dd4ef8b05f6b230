use alloc::vec::Vec;
use core::fmt::Debug;

use crate::{Data, GameInfo, Seed};

pub const TICKS_PER_SECOND: u32 = 60;

/// To the nearest tick.
pub(crate) const fn ticks_in(milliseconds: u32) -> u32 {
    ((milliseconds as u64 * TICKS_PER_SECOND as u64 + 500) / 1000) as u32
}

/// A game that needs a frame rate. The browser runs it, and the server replays its inputs.
///
/// A [`Run`](crate::Run) owns the order and pace of inputs, and the count of ticks.
pub trait TickGame: Clone + Debug + Send + Sync + 'static {
    const INFO: GameInfo;
    /// The most that hands can make in any second.
    const INPUTS_PER_SECOND: u32;
    /// Whether its default preset is one of the daily challenges.
    const IS_DAILY: bool = false;

    /// The numbers that set the challenge. Only a preset's are ranked.
    type Level: Clone + Debug + Send + Sync;
    /// The choices that leave a run ranked.
    type Options: Data + Default;
    type Input: Data + Copy;
    /// Something for the screen to show or sound. The rules never read one.
    type Event;
    /// What is said of a finished run, besides its score. A party keeps `net_kph` or `kph`, and
    /// `accuracy_per_mille`, where there are such fields.
    type Figures: Data;

    fn level(preset: &str) -> Option<Self::Level>;

    /// However it is played, the game is over by then.
    fn longest_ticks(level: &Self::Level) -> u32;

    fn start(level: Self::Level, options: Self::Options, seed: &Seed) -> Self;

    /// Whether the game's controls can make this input at all. A bad play is still an input.
    fn is_possible(&self, input: Self::Input) -> bool;

    /// Takes effect at once, between two ticks.
    fn input(&mut self, input: Self::Input, events: &mut Vec<Self::Event>);

    fn tick(&mut self, events: &mut Vec<Self::Event>);

    fn is_over(&self) -> bool;

    fn score(&self) -> u32;

    fn figures(&self) -> Self::Figures;
}
