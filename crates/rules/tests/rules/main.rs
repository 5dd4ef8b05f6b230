//! Tests of the rules through their public interface.

#![cfg(test)]

mod blaster;
mod bouts;
mod chopsticks;
mod circles;
mod conformance;
#[path = "../replays/corpus.rs"]
mod corpus;
mod dice;
mod expeditions;
mod moles;
mod numwarrior;
mod players;
mod quiz;
mod recorded;
mod runs;
mod snark;
mod snark_balance;
mod stars;
mod support;
mod table;
mod tenkey;
mod thumbs;
mod versions;
mod zha;
