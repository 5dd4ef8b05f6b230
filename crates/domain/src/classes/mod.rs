//! What a class adds to a party, as far as it does not depend on the party's own state: reading a
//! teacher's lists, questions, assignments and reports.

pub mod assignments;
mod built_in;
pub mod misses;
mod multiple_choice;
pub mod names;
pub mod pupil_list;
pub mod question_list;
pub mod questions;
pub mod report;
pub mod sheet;
