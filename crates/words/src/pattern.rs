//! A compiled message, and how it is filled in. Fluent is compiled to this form because a Fluent
//! parser would add far more to the page's download than all of its text.
//!
//! A pattern is its text with control characters in it. An argument is written as a letter: `a` for
//! the first in order of name.
//!
//! | Form | Meaning |
//! |---|---|
//! | `ARGUMENT a` | The argument's value |
//! | `CHOICE a`, or `ORDINAL_CHOICE a` | Starts a choice by that argument. Its variants follow, with the default last |
//! | `VARIANT key KEY_END text` | One variant |
//! | `CHOICE_END` | Ends the choice |

use crate::{Arg, Key, Locale, Plural};

pub const ARGUMENT: char = '\x01';
pub const CHOICE: char = '\x02';
pub const ORDINAL_CHOICE: char = '\x03';
pub const VARIANT: char = '\x04';
pub const KEY_END: char = '\x05';
pub const CHOICE_END: char = '\x06';

/// A bundle is a file that the page fetches. It holds every message in order, each followed by this
/// character, and those that belong to other bundles are empty.
pub const MESSAGE_END: char = '\0';
/// The bundle that every page needs. Each game has one too, named by its id.
pub const COMMON: &str = "common";
/// The bundle of all the page's messages that are not in [`COMMON`].
pub const REST: &str = "rest";

pub fn fill(locale: &dyn Locale, key: Key, arguments: &[Arg]) -> String {
    let mut text = String::new();
    write(locale, &mut locale.pattern(key).chars(), arguments, &mut text);
    text
}

/// Reads up to the end of the pattern or variant, and returns the character that ended it.
fn write(
    locale: &dyn Locale,
    pattern: &mut std::str::Chars,
    arguments: &[Arg],
    text: &mut String,
) -> Option<char> {
    loop {
        let next = pattern.next()?;
        let mut argument = || arguments.get((pattern.next()? as usize).checked_sub('a' as usize)?);
        match next {
            VARIANT | CHOICE_END => return Some(next),
            ARGUMENT => *text += &value(locale, *argument()?),
            CHOICE | ORDINAL_CHOICE => {
                let plural = if next == CHOICE { Plural::Cardinal } else { Plural::Ordinal };
                let selector = *argument()?;
                *text += &choose(locale, pattern, arguments, (selector, plural));
            }
            letter => text.push(letter),
        }
    }
}

/// As in Fluent, the first variant that matches wins.
fn choose(
    locale: &dyn Locale,
    pattern: &mut std::str::Chars,
    arguments: &[Arg],
    (selector, plural): (Arg, Plural),
) -> String {
    let keys = match selector {
        Arg::Number(number) => [value(locale, selector), locale.category(number, plural)],
        _ => [value(locale, selector), String::new()],
    };
    let (mut chosen, mut has_matched) = (String::new(), false);
    let mut ending = pattern.next();
    while ending == Some(VARIANT) {
        let key: String = pattern.take_while(|&letter| letter != KEY_END).collect();
        let mut variant = String::new();
        ending = write(locale, pattern, arguments, &mut variant);
        if !has_matched {
            (chosen, has_matched) = (variant, keys.contains(&key));
        }
    }
    chosen
}

fn value(locale: &dyn Locale, argument: Arg) -> String {
    match argument {
        Arg::Text(text) => text.into(),
        Arg::Number(number) => locale.write(number),
        Arg::Key(key) => locale.pattern(key).into(),
        Arg::Message(message) => message.in_locale(locale),
    }
}
