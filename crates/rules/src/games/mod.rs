//! One module for each game, opening with its rules in prose. This is the only place outside a
//! game's own module that names it.

pub mod blaster;
pub mod chopsticks;
pub mod keypad;
pub mod moles;
pub mod numwarrior;
pub mod snark;
pub mod tenkey;
pub mod thumbs;
pub mod zha;

use crate::catalog::Game;

/// In lobby order.
pub(crate) const LIST: &[Game] = &[
    Game::duel::<zha::Zha>(),
    Game::duel::<thumbs::Thumbs>(),
    Game::duel::<chopsticks::Chopsticks>(),
    Game::solo::<snark::Snark>(),
    Game::tick::<moles::Moles>(),
    Game::tick::<numwarrior::NumWarrior>(),
    Game::tick::<tenkey::TenKey>(),
    Game::tick::<blaster::Blaster>(),
];
