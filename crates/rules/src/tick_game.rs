use alloc::vec::Vec;
use core::fmt::Debug;

use recess_words::Key;

use crate::{Data, GameInfo, Seed};

pub const TICKS_PER_SECOND: u32 = 60;

/// Converts milliseconds to the nearest number of ticks.
pub(crate) const fn ticks_in(milliseconds: u32) -> u32 {
    ((milliseconds as u64 * TICKS_PER_SECOND as u64 + 500) / 1000) as u32
}

/// A real-time game for one, which advances [`TICKS_PER_SECOND`] times a second.
///
/// The browser plays the game and records its inputs. The server then plays the same inputs to find the
/// score. Both go through a [`Run`](crate::Run), which counts the ticks and refuses inputs that are out
/// of order or too fast.
///
/// ```
/// use recess_rules::games::moles::Moles;
/// use recess_rules::{Run, Seed, TickGame};
///
/// let start = || Run::<Moles>::new(Moles::level("easy").unwrap(), Default::default(), &Seed::default());
///
/// // The page hits the first hole once a second, until the game is over.
/// let (mut run, mut events) = (start(), Vec::new());
/// while !run.game().is_over() {
///     if run.tick() % 60 == 0 {
///         run.input(0, &mut events)?;
///     }
///     run.step(&mut events);
/// }
///
/// // The server gets the same result from the recording alone.
/// let recording: Vec<_> = run.inputs().iter().map(|input| serde_json::json!(input)).collect();
/// assert_eq!(start().replay(&recording), Ok(run.result()));
/// # Ok::<(), recess_rules::Foul>(())
/// ```
pub trait TickGame: Clone + Debug + Send + Sync + 'static {
    /// The game's id, name, presets and rules version.
    const INFO: GameInfo;
    /// The most inputs that a person can make in one second. A run refuses any more.
    const INPUTS_PER_SECOND: u32;
    /// Whether its default preset is one of the daily challenges.
    const IS_DAILY: bool = false;
    /// Set if its options are `QuizOptions`. Its figures then have `questions`,
    /// with a tally for each.
    const ANSWERS: Option<AnswerKind> = None;
    /// The ids that stored links and results have for levels that are now stages, each with the stage's.
    const FORMER_IDS: &'static [(&'static str, &'static str)] = &[];

    /// The numbers that set the challenge. A run is ranked only if its level is a preset's.
    type Level: Clone + Debug + Send + Sync;
    /// The choices that a player can make and still be ranked.
    type Options: Data + Default;
    /// One thing that the player does, such as pressing a key.
    type Input: Data + Copy;
    /// Something for the screen to show or sound. The rules never read one.
    type Event;
    /// The statistics of a run, besides its score. A party records the fields `net_kph` or `kph`, and
    /// `accuracy_per_mille`, if the game has them.
    type Figures: Data;

    /// The level that a preset stands for, or `None` if there is no such preset.
    fn level(preset: &str) -> Option<Self::Level>;

    /// What is special about a preset, for the player to read before they start.
    fn idea(_preset: &str) -> Option<Key> {
        None
    }

    /// The number of ticks after which the game is certain to be over, however it is played.
    fn longest_ticks(level: &Self::Level) -> u32;

    /// The tick at which this very game's clock runs out. Questions, or time that is earned, can make
    /// that differ from its level's longest.
    fn length_ticks(&self, level: &Self::Level) -> u32 {
        Self::longest_ticks(level)
    }

    /// The game before its first tick. All chance must come from the seed, through [`Dice`](crate::Dice).
    fn start(level: Self::Level, options: Self::Options, seed: &Seed) -> Self;

    /// Whether the game's controls can make this input at all. A bad play is still an input.
    fn is_possible(&self, input: Self::Input) -> bool;

    /// Applies an input at once, between two ticks.
    fn input(&mut self, input: Self::Input, events: &mut Vec<Self::Event>);

    /// Advances the game by one tick.
    fn tick(&mut self, events: &mut Vec<Self::Event>);

    /// Whether the game has ended. After that a run gives it no more inputs or ticks.
    fn is_over(&self) -> bool;

    /// The score so far.
    fn score(&self) -> u32;

    /// What a live race goes by. It differs only where the score is a rate, which one quick start would
    /// send to the top of the race.
    fn banked_score(&self) -> u32 {
        self.score()
    }

    /// The statistics so far.
    fn figures(&self) -> Self::Figures;
}

/// The answers that a game can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// A few words, in any script.
    Text,
    /// Only short numbers.
    Number,
}
