//! The solvers, the bots and the reviews, checked by playing the real rules.

#![cfg(test)]

mod circles;
mod reviews;
mod solving;
mod stages;
mod support;
mod tournaments;
