//! From the cells of a line to an item.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use recess_rules::games::snark::{BonusItem, Item, Quarry};
use recess_words::{Message, message};

const KINDS: [&str; 4] = ["AMMO", "CANNON", "HINT", "SNARK_NEST"];
const NUMBER_WORDS: &str = "one two three four five six seven eight nine ten";
const QUOTED_CHARS: usize = 40;

/// As much of the text as a remark quotes.
pub fn excerpt(text: &str) -> String {
    let more = if text.chars().count() > QUOTED_CHARS { "…" } else { "" };
    format!("{}{more}", text.replace('\t', " ").chars().take(QUOTED_CHARS).collect::<String>())
}

/// The word in capitals, without spaces, underscores, hyphens or a list's bullet.
fn bare(word: &str) -> Vec<char> {
    let letters = word.chars().filter(|character| !" _-*•".contains(*character));
    letters.map(|letter| letter.to_ascii_uppercase()).collect()
}

fn kind(word: &str) -> Option<&'static str> {
    KINDS.into_iter().find(|kind| bare(kind) == bare(word))
}

/// The kind that this word is probably a misspelling or a shortening of.
fn likely_kind(word: &str) -> Option<&'static str> {
    let word = bare(word);
    KINDS.into_iter().find(|kind| {
        let kind = bare(kind);
        let start = kind.iter().zip(&word).take_while(|(one, other)| one == other).count();
        let end = kind[start..]
            .iter()
            .rev()
            .zip(word[start..].iter().rev())
            .take_while(|(one, other)| one == other)
            .count();
        let (wanted, given) = (kind.len() - start - end, word.len() - start - end);
        wanted.max(given) <= 2 && start + end >= 2 || given == 0 && word.len() >= 4
    })
}

fn quarry(word: &str) -> Option<Quarry> {
    match String::from_iter(bare(word)).as_str() {
        "SNARKHINT" | "SNARK" => Some(Quarry::Snark),
        "ITEMHINT" | "ITEM" => Some(Quarry::Item),
        _ => None,
    }
}

fn is_number(word: &str) -> bool {
    let is_digit = |character: char| character.is_ascii_digit();
    word.contains(is_digit)
        && word.chars().all(|character| is_digit(character) || "+-., ".contains(character))
}

/// `AMMO 5`, `AMMO - 5 shots` and `hint snark hint` have no delimiter but a space.
fn split_at_a_space(cell: &str) -> Option<(&str, &str)> {
    let split = |(at, _)| (cell[..at].trim(), cell[at + 1..].trim().trim_start_matches("- "));
    let mut splits = cell.match_indices([' ', '.']).map(split);
    splits.find(|(kind, value)| likely_kind(kind).is_some() && is_value(value))
}

fn is_value(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or(text).to_ascii_lowercase();
    is_number(&first) || quarry(text).is_some() || NUMBER_WORDS.split(' ').any(|word| word == first)
}

/// A line that could be an item, even a mistyped one, is never taken for a title.
pub fn could_be_item(cells: &[String]) -> bool {
    // `Snark` and `Snark list` are titles, though they are near `SNARK_NEST`.
    let is_a_kind = |word: &str| {
        likely_kind(word).is_some_and(|near| near != "SNARK_NEST") || kind(word).is_some()
    };
    let names_a_hint =
        |cell: &String| quarry(cell).is_some() && bare(cell).ends_with(&['H', 'I', 'N', 'T']);
    match cells {
        [only] => split_at_a_space(only).is_some() || is_a_kind(only) || names_a_hint(only),
        // No item has a year for its value.
        [_, value] if is_number(value) && value.len() != 4 => true,
        [first, ..] if likely_kind(first).is_some() => true,
        _ => {
            cells.iter().any(|cell| likely_kind(cell).is_some())
                && cells.iter().any(|cell| is_number(cell) || names_a_hint(cell))
        }
    }
}

/// The kind, its value, and the other cells: a row number before them, or notes after.
pub fn arrange(mut cells: Vec<String>) -> Result<(String, String, Vec<String>), Message> {
    if let [only] = &cells[..]
        && let Some((kind, value)) = split_at_a_space(only)
    {
        return Ok((kind.into(), value.into(), Vec::new()));
    }
    let place = cells.iter().position(|cell| kind(cell).is_some()).unwrap_or(0);
    let named = cells.remove(place);
    let value = match cells.len() {
        0 => String::new(),
        // The columns are the other way round.
        count if count == place => cells.remove(place - 1),
        _ => cells.remove(place),
    };
    let is_part = |cell: &&String| {
        is_number(cell) || kind(cell).is_some() || split_at_a_space(cell).is_some()
    };
    match cells.iter().skip(place).find(is_part).filter(|_| kind(&named).is_some()) {
        Some(extra) => Err(message!(file_items_extra, text = excerpt(extra))),
        None => Ok((named, value, cells)),
    }
}

pub fn item(named: &str, value: &str) -> Result<Item, Message> {
    let Some(kind) = kind(named) else {
        let text = excerpt(named);
        return Err(match likely_kind(named) {
            Some(kind) => message!(file_items_misspelt_kind, text, kind),
            None => message!(file_items_unknown_kind, text, kinds = KINDS.join(", ")),
        });
    };
    if value.is_empty() {
        let example = if kind == "HINT" { "SNARK_HINT" } else { "1" };
        return Err(message!(file_items_no_value, kind, example));
    }
    Ok(match kind {
        "AMMO" => Item::Bonus(BonusItem::Ammo(number(kind, value, Item::MOST_SHOTS)?)),
        "CANNON" => {
            Item::Bonus(BonusItem::Cannon(number(kind, value, Item::MOST_RADIUS_OR_SNARKS)?))
        }
        "SNARK_NEST" => Item::Nest(number(kind, value, Item::MOST_RADIUS_OR_SNARKS)?),
        _ => Item::Hint(
            quarry(value).ok_or_else(|| message!(file_items_not_hint, text = excerpt(value)))?,
        ),
    })
}

fn number(kind: &str, value: &str, most: u8) -> Result<u8, Message> {
    let text = excerpt(value);
    let (whole, fraction) = value.split_once(['.', ',']).unwrap_or((value, ""));
    let digits = whole.strip_prefix(['+', '-']).unwrap_or(whole);
    if digits.is_empty()
        || !digits.chars().chain(fraction.chars()).all(|digit| digit.is_ascii_digit())
    {
        return Err(message!(file_items_not_number, text, kind, most));
    }
    if fraction.len() == 3 {
        return Err(message!(file_items_ambiguous, text, kind, most));
    }
    if fraction.contains(|digit| digit != '0') {
        return Err(message!(file_items_not_whole, text, kind, most));
    }
    match digits.parse::<u8>() {
        _ if whole.starts_with('-') => Err(message!(file_items_too_low, text, kind, most)),
        Ok(0) => Err(message!(file_items_too_low, text, kind, most)),
        Ok(number) if number <= most => Ok(number),
        _ => Err(message!(file_items_too_high, text, kind, most)),
    }
}
