//! One short text is tried as a code, a card, each kind of name and an `Accept-Language` header. What
//! is made of it must keep to the limits, and read the same a second time.
#![no_main]

#[path = "../../crates/server/src/http/accept_language.rs"]
mod accept_language;

use recess_domain::classes::names::{long_name, match_key, register_number};
use recess_domain::limits;
use recess_domain::names::{Name, steers_other_text};
use recess_protocol::{CARD_LENGTH, MOST_NAME_CHARS, card_code, party_code, plain_code};
use recess_words::Language;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    check_codes(&text);
    check_names(&text);
    check_languages(&text);
});

fn check_codes(text: &str) {
    assert_eq!(party_code(&plain_code(text)), party_code(text));
    if let Some(card) = card_code(text) {
        assert_eq!(card.len(), CARD_LENGTH);
        assert!(party_code(&card).is_none());
        let link = format!("https://games.example/card#{}", card.to_lowercase());
        assert_eq!(card_code(&link), Some(card));
    }
}

fn check_names(text: &str) {
    let fits = |text: &str, most| {
        (1..=most).contains(&text.chars().count()) && !text.contains(steers_other_text)
    };
    if let Ok(name) = Name::choose(text) {
        let again = Name::choose(&name.text).unwrap();
        assert!(fits(&name.text, MOST_NAME_CHARS));
        assert_eq!((again.text, again.key, again.shape), (name.text, name.key, name.shape));
    }
    if let Ok(name) = long_name(text) {
        assert!(fits(&name, limits::LONG_NAME_CHARS));
        assert_eq!(match_key(&name), match_key(text));
        assert_eq!(long_name(&name).unwrap(), name);
    }
    if let Ok(Some(number)) = register_number(text) {
        assert!(fits(&number, limits::REGISTER_NUMBER_CHARS));
        assert_eq!(register_number(&number).unwrap(), Some(number));
    }
}

fn check_languages(text: &str) {
    let preferred = accept_language::preferred(text);
    assert_eq!(accept_language::preferred(&format!("ta;q=0,{text},fr")), preferred);
    let with_last_resort = accept_language::preferred(&format!("{text},ms;q=0.001"));
    assert_eq!(with_last_resort, preferred.or(Language::find("ms")));
}
