//! The files of every language, and what becomes of them.

#![cfg(test)]

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use recess_words::catalog::{Catalog, FILES, File};
use recess_words::{Decimal, Language, Locale, keys, message, t};

fn language(tag: &str) -> Language {
    Language::find(tag).unwrap()
}

#[test]
fn no_message_is_missing_malformed_or_given_other_arguments() {
    let faults = Vec::from_iter(Language::all().flat_map(|each| Catalog::of(each).faults.clone()));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_folder_is_a_listed_language_with_a_glossary() {
    let folders = HashSet::<&str>::from_iter(FILES.iter().map(|file| file.tag));
    assert_eq!(folders, Language::offered().map(|each| each.tag).collect());
    for tag in folders.into_iter().filter(|&tag| tag != "en") {
        let locales = Path::new(env!("CARGO_MANIFEST_DIR")).join("locales");
        assert!(locales.join(tag).join("glossary.md").is_file(), "{tag} has no glossary");
    }
}

/// The code and the templates in a folder, without comments.
fn source_in(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .map(|entry| source_in(&entry.unwrap().path()))
            .collect();
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    text.lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("//"))
        .map(with_keys_marked)
        .collect()
}

/// A row of `stages!` or a `sticker!` starts with a quoted id, and gives its messages' names bare.
fn with_keys_marked(line: &str) -> String {
    let row = line.trim_start_matches("sticker!(");
    match row.starts_with('"') && (row != line || row.contains("] ")) {
        true => row.replace(' ', " keys::") + " ",
        false => line.into(),
    }
}

#[test]
fn every_message_is_used() {
    let crates = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap();
    let folders = crates.flat_map(|entry| {
        let path = entry.unwrap().path();
        [path.join("src"), path.join("shell")]
    });
    let source: String = folders.map(|folder| source_in(&folder)).collect();
    let named_after = |mark: &'static str| {
        let is_gap = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_';
        source.split(mark).skip(1).filter_map(move |rest| rest.split(is_gap).next())
    };
    let used: HashSet<&str> =
        ["t!(", "message!(", "keys::", "{{t:"].into_iter().flat_map(named_after).collect();
    let unused = Catalog::of(Language::ENGLISH).ids().filter(|id| !used.contains(id));
    assert_eq!(Vec::from_iter(unused), [""; 0]);
}

/// The English of two messages, and a translation of them.
fn translated(text: &'static str) -> Catalog {
    let english = "hello = Hello\nlives = { $name } has { $count }\n";
    let files =
        [("en", english), ("es", text)].map(|(tag, text)| File { tag, name: "a.ftl", text });
    Catalog::compile("es", Vec::leak(files.into()))
}

fn hello_in(catalog: &Catalog) -> &str {
    catalog.pattern(catalog.key_of("hello").unwrap())
}

#[test]
fn each_fault_is_named_and_english_stands_in() {
    const LIVES: &str = "lives = { $count } { $name }\n";
    for (hello, fault) in [
        ("", "hello is missing"),
        ("hello = Hola {\n", "this is not Fluent: hello = Hola {"),
        ("hello = Hola { $name }\n", "hello has $name, which the English does not"),
        ("hello = { -brand }\n", "hello has no term -brand"),
        ("hello = { lives }\n", "hello can hold only text"),
        ("hello = { \"\\u0001\" }\n", "hello holds a control character"),
    ] {
        let catalog = translated(format!("{LIVES}{hello}").leak());
        assert!(
            catalog.faults[0].starts_with(&format!("es/a.ftl: {fault}")),
            "{:?}",
            catalog.faults
        );
        assert_eq!(hello_in(&catalog), "Hello");
    }
    for (more, fault) in [
        ("lives = { $name }\n", "lives lacks $count"),
        ("lives = { $name }{ $count }\nbye = Adiós\n", "bye is not in the English"),
        ("lives = { $name }{ $count }\nhello = Buenas\n", "hello stands twice"),
    ] {
        let catalog = translated(format!("hello = Hola\n{more}").leak());
        assert_eq!(catalog.faults, [format!("es/a.ftl: {fault}")]);
        assert_eq!(hello_in(&catalog), "Hola");
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let plain = "-word = Hola\nhello = ¡{ -word }!\nlives = { $count ->\n [one] { $name }\n *[other] a\n  b\n}\n";
    let saved = format!("\u{feff}{}", plain.replace('\n', "\r\n"));
    let (plain, saved) = (translated(plain), translated(saved.leak()));
    assert_eq!(saved.faults, [""; 0]);
    assert_eq!(hello_in(&saved), "¡Hola!");
    assert_eq!(Vec::from_iter(saved.bundles()), Vec::from_iter(plain.bundles()));
}

#[test]
fn plurals_and_numbers_follow_the_language() {
    assert_eq!([1u8, 2].map(|count| t!(shell_players, count)), ["1 player", "2 players"]);
    let in_spanish = |count: u8| message!(shell_players, count).in_language(language("es"));
    assert_eq!([1, 2].map(in_spanish), ["1 jugador", "2 jugadores"]);
    let speed = message!(certificate_speed, speed = Decimal(1_234_567.25, 2));
    let written = ["en", "es", "ta"].map(|tag| speed.in_language(language(tag)));
    assert_eq!(written, ["1,234,567.25", "1.234.567,25", "12,34,567.25"]);
}

#[test]
fn an_argument_stays_text_whatever_it_holds() {
    let contact = "{ $contact } \u{1}a \u{2}a\u{4}\u{6}";
    assert_eq!(t!(site_contact, contact), format!("To reach whoever runs this site: {contact}"));
}

#[test]
fn a_message_inside_another_is_in_the_same_language() {
    let (chinese, outer) = (language("zh-Hans"), message!(site_contact, contact = keys::language));
    assert!(outer.in_language(chinese).ends_with("语言"));
    assert_eq!(outer.to_string(), "To reach whoever runs this site: Language");
}
