//! One module for each game, opening with its rules in prose.

pub mod chopsticks;
pub mod thumbs;
pub mod zha;
