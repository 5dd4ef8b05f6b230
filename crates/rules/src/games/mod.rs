//! One module for each game, opening with its rules in prose. This is the only place in this crate,
//! outside a game's own module, that names it.

pub mod blaster;
pub mod chopsticks;
pub mod keypad;
pub mod moles;
pub mod numwarrior;
pub mod snark;
pub mod tenkey;
#[cfg(feature = "test-games")]
mod test_circle;
#[cfg(feature = "test-games")]
mod test_duel;
pub mod thumbs;
pub mod zha;

use crate::any_game::Game;
use crate::bout::{self, StartBout};
use crate::{Listed, TurnGame};

/// In lobby order.
pub(crate) const LIST: &[Game] = &[
    zha::Zha::RULES,
    thumbs::Thumbs::RULES,
    chopsticks::Chopsticks::RULES,
    snark::Snark::RULES,
    moles::Moles::RULES,
    numwarrior::NumWarrior::RULES,
    tenkey::TenKey::RULES,
    blaster::Blaster::RULES,
];

/// The games for two that have stages. A [`Game`] does not lead to its bouts, so that a page which plays
/// an ordinary match need not download them.
pub(crate) const BOUTS: &[(&str, StartBout)] = &[
    (zha::Zha::INFO.id, bout::start::<zha::Zha>),
    (thumbs::Thumbs::INFO.id, bout::start::<thumbs::Thumbs>),
    (chopsticks::Chopsticks::INFO.id, bout::start::<chopsticks::Chopsticks>),
];

/// The games that can be played by their id, but that no lobby shows.
pub(crate) const UNLISTED: &[Game] = &[
    #[cfg(feature = "test-games")]
    test_circle::Circle::RULES,
    #[cfg(feature = "test-games")]
    test_duel::Duel::<2>::RULES,
];

/// A figure that only the stages have is left out elsewhere, so that released replays keep their figures.
fn is_zero(figure: &u32) -> bool {
    *figure == 0
}
