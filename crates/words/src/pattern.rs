//! The form of a compiled message. Fluent is compiled to this form because a Fluent parser
//! would add far more to the page's download than all of its text.
//!
//! A pattern is its text with control characters in it. An argument is written as a letter: `a` for
//! the first in order of name.
//!
//! | Form | Meaning |
//! |---|---|
//! | `ARGUMENT a` | The argument's value |
//! | `CHOICE a` | Starts a choice by that argument. Its variants follow, with the default last |
//! | `VARIANT key KEY_END text` | One variant |
//! | `CHOICE_END` | Ends the choice |

pub const ARGUMENT: char = '\x01';
pub const CHOICE: char = '\x02';
pub const VARIANT: char = '\x03';
pub const KEY_END: char = '\x04';
pub const CHOICE_END: char = '\x05';

/// A bundle is a file that the page fetches. It holds every message in order, each followed by this
/// character, and those that belong to other bundles are empty.
pub const MESSAGE_END: char = '\0';
/// The bundle that every page needs. Each game has one too, named by its id.
pub const COMMON: &str = "common";
/// The bundle of all the page's messages that are not in [`COMMON`].
pub const REST: &str = "rest";
