//! One module for each game, opening with its rules in prose.

pub mod blaster;
pub mod chopsticks;
pub mod keypad;
pub mod moles;
pub mod numwarrior;
pub mod snark;
pub mod tenkey;
pub mod thumbs;
pub mod zha;
