//! Putting arguments into a compiled message.

use super::Arg;
use crate::pattern::{ARGUMENT, CHOICE, CHOICE_END, KEY_END, VARIANT};
use crate::{Key, Locale};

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
            CHOICE => {
                let selector = *argument()?;
                *text += &choose(locale, pattern, arguments, selector);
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
    selector: Arg,
) -> String {
    let keys = match selector {
        Arg::Number(number) => [value(locale, selector), locale.category(number)],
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
