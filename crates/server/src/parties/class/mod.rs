//! The routes that only a class needs. A class is a party with a roster.

pub mod assignments;
pub mod cards;
pub mod exports;
pub mod question_sets;
pub mod report;
pub mod roster;
pub mod teachers;
