//! Tests of the rules through their public interface.

#![cfg(test)]

mod blaster;
mod chopsticks;
mod circles;
mod conformance;
#[path = "../replays/corpus.rs"]
mod corpus;
mod dice;
mod moles;
mod numwarrior;
mod quiz;
mod recorded;
mod runs;
mod snark;
mod snark_balance;
mod support;
mod table;
mod tenkey;
mod thumbs;
mod versions;
mod zha;
