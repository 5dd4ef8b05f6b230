//! Simulated players, from whose scores the targets of the stages are set. They go by what the screen shows,
//! with a person's delays and slips. Their numbers are guesses, and were not measured from people.

pub mod blaster;
mod bouts;
mod moles;
mod numwarrior;
pub mod snark;
mod tenkey;

use recess_rules::{Dice, Run, TickGame, catalog};
use serde_json::{Value, json};

use crate::support::{seed, start};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Beginner,
    Regular,
    Expert,
    /// Presses things at random, as fast as hands can.
    Masher,
}

impl Player {
    pub const SKILLED: [Self; 3] = [Self::Beginner, Self::Regular, Self::Expert];

    /// Picks from a beginner's, a regular's and an expert's.
    fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize % 3]
    }
}

/// Plays a preset with the seed of that number, and returns the score and the inputs.
pub fn play(game: &str, preset: &str, player: Player, number: u32) -> (u32, Vec<Value>) {
    let dice = &mut Dice::new(&seed(!number));
    match game {
        "moles" => recorded(moles::play(start(preset, number), player, dice)),
        "numwarrior" => recorded(numwarrior::play(start(preset, number), player, dice)),
        "tenkey" => recorded(tenkey::play(preset, number, player, dice)),
        "blaster" => recorded(blaster::play_as(preset, number, player, dice)),
        "snark" => snark::play(preset, number, |view, dice| snark::choose(view, player, dice)),
        _ if catalog::find(game).is_ok_and(|game| game.duel.is_some()) => {
            bouts::play(game, preset, number, player, dice)
        }
        _ => panic!("{game} has no simulated player: add one to `play` in {}", file!()),
    }
}

fn recorded<G: TickGame>(run: Run<G>) -> (u32, Vec<Value>) {
    (run.game().score(), run.inputs().iter().map(|input| json!(input)).collect())
}

fn happens(dice: &mut Dice, per_mille: u32) -> bool {
    dice.below(1000) < per_mille
}

/// So many milliseconds, give or take a third, in ticks.
fn about(dice: &mut Dice, ms: u32) -> u32 {
    dice.between(ms * 2 / 3, ms * 4 / 3) * 60 / 1000
}

/// A player's speed on one day, where their usual is 100.
fn form(dice: &mut Dice) -> u32 {
    dice.between(85, 120)
}

/// Waits, and then makes the input unless the game is over by then.
fn press_after<G: TickGame>(run: &mut Run<G>, ticks: u32, input: G::Input) {
    run.skip_to(run.tick() + ticks);
    let _ = run.input(input, &mut Vec::new());
}
