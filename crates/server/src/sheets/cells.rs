//! Keeping a name as text when a spreadsheet opens it.

use unicode_normalization::UnicodeNormalization;

/// As spreadsheets read them in English, Spanish, Portuguese, French, German, Italian and Dutch.
const TRUTH_VALUES: &str =
    "true false verdadero verdadeiro falso vrai faux wahr falsch vero waar onwaar";
/// Months and weekdays, which count when cut to three letters or more.
const CALENDAR_WORDS: &str = "january february march april may june july august september october \
    november december monday tuesday wednesday thursday friday saturday sunday \
    enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre \
    januari februari mac mei julai ogos oktober disember \
    janvier février mars avril mai juin juillet août septembre octobre novembre décembre \
    märz mrz juni juli dezember";
/// Currencies that are written with letters, before an amount or after it.
const CURRENCIES: &str = "r rm rp rs kr zł kč chf usd eur gbp sgd myr inr cny";
/// What can stand before a dollar sign, as in S$5.
const DOLLARS: &str = "s us a au c ca hk nt nz mx";
/// Parts of a time, a date or an exponent, which come only after a digit.
const AFTER_A_DIGIT: &str = "a p m am pm e t z de st nd rd th 年 月 日 时 時 分 秒 元 円 년 월 일";

/// Puts an apostrophe before whatever a spreadsheet would run as a formula, or turn into anything but
/// text. Where the list separator is a semicolon, a cell starts after each one too.
pub fn as_text(name: &str) -> String {
    let guard = |piece: &str| format!("{}{piece}", if is_retyped(piece) { "'" } else { "" });
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}

fn is_retyped(cell: &str) -> bool {
    let plain = String::from_iter(cell.nfkc()).to_lowercase();
    let plain = plain.trim_matches(|letter: char| letter.is_whitespace() || letter == '"');
    // An error value, such as #N/A, starts with # in every language.
    plain.starts_with(['=', '+', '-', '@', '#']) || lists(TRUTH_VALUES, plain) || is_quantity(plain)
}

/// A number, date, time, percentage or sum of money: digits, with no word but those that go with them.
fn is_quantity(cell: &str) -> bool {
    let Some((before, after)) = cell.split_once(char::is_numeric) else { return false };
    let goes_with_digits = |word: &str| {
        lists(CURRENCIES, word)
            || (cell.contains('$') && lists(DOLLARS, word))
            || (word.chars().count() >= 3
                && CALENDAR_WORDS.split(' ').any(|whole| whole.starts_with(word)))
    };
    words(before).all(goes_with_digits)
        && words(after).all(|word| goes_with_digits(word) || lists(AFTER_A_DIGIT, word))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
