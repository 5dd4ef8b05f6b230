//! Tests of the rules through their public interface.

#![cfg(test)]

mod chopsticks;
mod conformance;
mod recorded;
mod support;
mod table;
mod thumbs;
mod zha;
