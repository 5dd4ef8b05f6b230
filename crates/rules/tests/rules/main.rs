//! Tests of the rules through their public interface.

#![cfg(test)]

mod blaster;
mod chopsticks;
mod conformance;
#[path = "../replays/corpus.rs"]
mod corpus;
mod dice;
mod item_files;
mod moles;
mod numwarrior;
mod recorded;
mod runs;
mod snark;
mod snark_balance;
mod snark_saves;
mod support;
mod table;
mod tenkey;
mod thumbs;
mod zha;
