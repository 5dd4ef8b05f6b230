use alloc::boxed::Box;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::any_table::to_json;
use crate::{Foul, Seed, TICKS_PER_SECOND, TickGame};

/// The most inputs in one tick. It is above 1 because a stalled page delivers several keys together.
pub const INPUTS_PER_TICK: u32 = 8;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunResult {
    pub score: u32,
    pub ticks: u32,
    pub figures: Value,
}

/// One play of a tick game, and its recording. The page and the server both go through this, so
/// the server accepts exactly the inputs that the page did.
#[derive(Clone, Debug)]
pub struct Run<G: TickGame> {
    game: G,
    tick: u32,
    inputs: Vec<(u32, G::Input)>,
}

impl<G: TickGame> Run<G> {
    pub fn new(level: G::Level, options: G::Options, seed: &Seed) -> Self {
        Self { game: G::start(level, options, seed), tick: 0, inputs: Vec::new() }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// How many ticks have been played.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The inputs so far, each with the number of ticks that were played before it.
    pub fn inputs(&self) -> &[(u32, G::Input)] {
        &self.inputs
    }

    pub fn input(&mut self, input: G::Input, events: &mut Vec<G::Event>) -> Result<(), Foul> {
        let has_had = |count: u32, within_ticks: u32| {
            let earliest = self.inputs.iter().rev().nth(count as usize - 1);
            earliest.is_some_and(|(tick, _)| self.tick - tick < within_ticks)
        };
        if self.game.is_over() {
            return Err(Foul::Over);
        }
        if !self.game.is_possible(input) {
            return Err(Foul::Impossible);
        }
        if has_had(INPUTS_PER_TICK, 1) || has_had(G::INPUTS_PER_SECOND, TICKS_PER_SECOND) {
            return Err(Foul::TooFast);
        }
        self.inputs.push((self.tick, input));
        self.game.input(input, events);
        Ok(())
    }

    /// Plays one tick, unless the game is over.
    pub fn step(&mut self, events: &mut Vec<G::Event>) {
        if !self.game.is_over() {
            self.game.tick(events);
            self.tick += 1;
        }
    }

    /// Plays recorded inputs, and then on to the end. A foul comes with its input's index.
    pub fn replay(mut self, inputs: &[Value]) -> Result<RunResult, (usize, Foul)> {
        self.feed(inputs)?;
        self.skip_to(u32::MAX);
        Ok(self.result())
    }

    /// Plays recorded inputs that follow those it has, and stops at the last. A foul comes with its
    /// input's index in the whole run.
    pub fn feed(&mut self, inputs: &[Value]) -> Result<(), (usize, Foul)> {
        for recorded in inputs {
            let index = self.inputs.len();
            let (tick, input) =
                Deserialize::deserialize(recorded).or(Err((index, Foul::Impossible)))?;
            if tick < self.tick {
                return Err((index, Foul::OutOfOrder));
            }
            self.skip_to(tick);
            self.input(input, &mut Vec::new()).map_err(|foul| (index, foul))?;
        }
        Ok(())
    }

    /// Plays on with no input until that tick, or until the game is over.
    pub fn skip_to(&mut self, tick: u32) {
        let mut events = Vec::new();
        while self.tick < tick && !self.game.is_over() {
            events.clear();
            self.step(&mut events);
        }
    }

    /// A copy that has been left alone until that tick. It does not have the inputs.
    fn left_until(&self, tick: u32) -> Self {
        let mut later = Self { game: self.game.clone(), tick: self.tick, inputs: Vec::new() };
        later.skip_to(tick);
        later
    }

    pub fn result(&self) -> RunResult {
        let figures = to_json(&self.game.figures());
        RunResult { score: self.game.score(), ticks: self.tick, figures }
    }
}

/// A [`Run`] of any game, with its inputs as JSON. The server follows a run in progress through this.
pub trait AnyRun: Send + Sync {
    /// See [`Run::feed`]. After a foul, the inputs before it have been played.
    fn feed(&mut self, inputs: &[Value]) -> Result<(), (usize, Foul)>;

    /// The [banked score](TickGame::banked_score) at that tick, if the run had no more inputs.
    fn score_at(&self, tick: u32) -> u32;

    /// How the run would end, if it had no more inputs.
    fn final_result(&self) -> RunResult;

    fn clone_box(&self) -> Box<dyn AnyRun>;
}

impl<G: TickGame> AnyRun for Run<G> {
    fn feed(&mut self, inputs: &[Value]) -> Result<(), (usize, Foul)> {
        self.feed(inputs)
    }

    fn score_at(&self, tick: u32) -> u32 {
        self.left_until(tick).game.banked_score()
    }

    fn final_result(&self) -> RunResult {
        self.left_until(u32::MAX).result()
    }

    fn clone_box(&self) -> Box<dyn AnyRun> {
        Box::new(self.clone())
    }
}
