use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use crate::Seed;

/// A game's source of chance. It takes only raw words from ChaCha20 and turns them into rolls itself,
/// so that no library update can change a roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(ChaCha20Rng);

impl Dice {
    pub fn new(seed: &Seed) -> Self {
        Self(ChaCha20Rng::from_seed(seed.0))
    }

    /// A number from 0 to `bound` − 1, or 0 if `bound` is 0. The bias is under `bound` in 2³².
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from `least` to `most`, with both ends included.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below(most.saturating_sub(least).saturating_add(1))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len() as u32) as usize).copied()
    }

    /// Each choice has its share of `total` chances. If the shares add up to less, it may pick none.
    pub(crate) fn pick_by_share<T>(
        &mut self,
        total: u32,
        choices: impl IntoIterator<Item = (T, u32)>,
    ) -> Option<T> {
        let mut roll = self.below(total);
        for (choice, share) in choices {
            let Some(rest) = roll.checked_sub(share) else { return Some(choice) };
            roll = rest;
        }
        None
    }

    /// A Fisher–Yates shuffle, which works from the last item to the first.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
