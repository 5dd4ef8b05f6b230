//! The computer players. Each goes by what its seat may see and by its own dice, and nothing else.

use recess_rules::{Dice, Seat};
use serde_json::Value;

use crate::solution::{Decision, evenly};
use crate::{Solution, TOLERANCE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bot {
    Easy,
    Medium,
    Perfect,
}

/// How often `medium` plays its best. Otherwise it picks at random.
const MEDIUM_CARE: f64 = 0.55;
/// The value that `easy` hands over with each move, beside what picking at random does. Where luck
/// decides most, that takes its weakest move nearly every time.
const EASY_GIFT: f64 = 0.03;
const WEAK_MOVES: (f64, f64) = (0.55, 0.9);
/// How often `medium` follows its best hunch in a circle.
const MEDIUM_CARE_IN_A_CIRCLE: f64 = 0.75;

impl Bot {
    pub fn from_id(id: &str) -> Option<Self> {
        match id {
            "easy" => Some(Self::Easy),
            "medium" => Some(Self::Medium),
            "perfect" => Some(Self::Perfect),
            _ => None,
        }
    }

    /// `None` if the seat has no move.
    pub fn choose(
        self,
        solution: &Solution,
        view: &Value,
        seat: Seat,
        dice: &mut Dice,
    ) -> Option<Value> {
        let decision = solution.decision(view, seat)?;
        let (favoured, how_often) = match self {
            Self::Easy => weakest(&decision),
            Self::Medium => (decision.best_mix.clone(), MEDIUM_CARE),
            Self::Perfect => (decision.best_mix.clone(), 1.0),
        };
        let at_random = (1.0 - how_often) / favoured.len() as f64;
        let mix: Vec<f64> = favoured.iter().map(|share| share * how_often + at_random).collect();
        decision.moves.get(draw(&mix, dice)?).cloned()
    }

    /// Picks one of a seat's legal moves by the game's hunches about them. `easy` only avoids the silly
    /// ones. It gives `None` if there is no move, and for `perfect`, since no circle is solved.
    pub fn choose_in_circle(self, hunches: &[(Value, i32)], dice: &mut Dice) -> Option<Value> {
        let best = hunches.iter().map(|(_, hunch)| *hunch).max()?;
        let care = match self {
            Self::Easy => 0.0,
            Self::Medium => MEDIUM_CARE_IN_A_CIRCLE,
            Self::Perfect => return None,
        };
        let at_least = |least: i32| evenly(hunches.iter().map(|(_, hunch)| *hunch >= least));
        let shares = at_least(best).into_iter().zip(at_least(best.min(0)));
        let mix = Vec::from_iter(shares.map(|(best, sane)| best * care + sane * (1.0 - care)));
        hunches.get(draw(&mix, dice)?).map(|(played, _)| played.clone())
    }
}

/// The moves that do least well against an opponent who picks at random, and how often to play one.
fn weakest(decision: &Decision) -> (Vec<f64>, f64) {
    let mean = |values: &Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    let worths: Vec<f64> = decision.payoffs.iter().map(mean).collect();
    let least = worths.iter().copied().fold(f64::INFINITY, f64::min);
    let how_often =
        (EASY_GIFT / (mean(&worths) - least).max(TOLERANCE)).clamp(WEAK_MOVES.0, WEAK_MOVES.1);
    (evenly(worths.iter().map(|worth| worth - least < TOLERANCE)), how_often)
}

/// Picks a place in a mix. One with no share is never picked, however the shares were rounded.
pub(crate) fn draw(mix: &[f64], dice: &mut Dice) -> Option<usize> {
    let mut left = f64::from(dice.below(u32::MAX)) / f64::from(u32::MAX);
    let passes = |share: &f64| {
        left -= share;
        left < 0.0
    };
    mix.iter().position(passes).or_else(|| mix.iter().rposition(|&share| share > 0.0))
}
