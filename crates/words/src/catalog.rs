//! The compiled messages of one language, for the server and for the bundles that the page fetches.

use std::collections::{BTreeSet, HashMap};
use std::sync::{LazyLock, OnceLock};

use fluent_syntax::ast::{Entry, Pattern};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::{self, FloatPrecision};
use icu_plurals::PluralRules;

use crate::compile::{Compiler, stretch};
use crate::{COMMON, Decimal, Key, Language, Locale, MESSAGE_END, REST, variables};

/// The group of the messages that only the server says.
const SERVER: &str = "server";

pub struct File {
    pub tag: &'static str,
    pub name: &'static str,
    pub text: &'static str,
}

pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub struct Catalog {
    locale: icu_locale_core::Locale,
    messages: Vec<Compiled>,
    /// What is wrong with the language's files. English stands in for each message that is affected.
    pub faults: Vec<String>,
}

struct Compiled {
    id: &'static str,
    group: &'static str,
    pattern: String,
}

impl Catalog {
    /// A language is compiled when it is first needed.
    pub fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<Vec<(Language, OnceLock<Catalog>)>> =
            LazyLock::new(|| Language::all().map(|each| (each, OnceLock::new())).collect());
        let (language, catalog) = ALL.iter().find(|(each, _)| *each == language).unwrap_or(&ALL[0]);
        catalog.get_or_init(|| match *language {
            Language::PSEUDO => Self::compile(Language::ENGLISH.tag, FILES).stretched(),
            Language { tag, .. } => Self::compile(tag, FILES),
        })
    }

    pub fn compile(tag: &str, files: &'static [File]) -> Self {
        let mut faults = Vec::new();
        let english = Parsed::new(Language::ENGLISH.tag, files, &mut Vec::new());
        let own = Parsed::new(tag, files, &mut faults);
        let mut unused: HashMap<_, _> = own.messages.iter().map(|one| (one.id, one)).collect();
        let mut messages = Vec::new();
        for original @ Source { id, file, pattern } in &english.messages {
            let arguments = Vec::from_iter(variables::of(pattern));
            let translation = unused.remove(id).ok_or_else(|| "is missing".to_owned());
            let translated = translation.and_then(|source| own.compile(source, &arguments));
            let pattern = translated.unwrap_or_else(|fault| {
                faults.push(format!("{tag}/{file}: {id} {fault}"));
                english.compile(original, &arguments).unwrap_or_default()
            });
            messages.push(Compiled { id, group: group_of(file), pattern });
        }
        let extra = |one: &Source| format!("{tag}/{}: {} is not in the English", one.file, one.id);
        faults.extend(unused.into_values().map(extra));
        let locale = tag.parse().unwrap_or(icu_locale_core::Locale::UNKNOWN);
        Self { locale, messages, faults }
    }

    fn stretched(mut self) -> Self {
        self.messages.iter_mut().for_each(|message| message.pattern = stretch(&message.pattern));
        self
    }

    pub fn ids(&self) -> impl Iterator<Item = &'static str> {
        self.messages.iter().map(|message| message.id)
    }

    /// Finds a message for a template, which cannot use [`keys`](crate::keys).
    pub fn key_of(&self, id: &str) -> Option<Key> {
        self.ids().position(|known| known == id).and_then(|index| index.try_into().ok()).map(Key)
    }

    /// Each file that the page may fetch, with its name.
    pub fn bundles(&self) -> impl Iterator<Item = (&'static str, String)> {
        let groups = BTreeSet::from_iter(self.messages.iter().map(|message| message.group));
        groups.into_iter().filter(|&group| group != SERVER).map(|name| (name, self.bundle(name)))
    }

    fn bundle(&self, name: &str) -> String {
        let mut bundle = String::new();
        for Compiled { group, pattern, .. } in &self.messages {
            if *group == name || (name == REST && ![COMMON, SERVER].contains(group)) {
                bundle += pattern;
            }
            bundle.push(MESSAGE_END);
        }
        bundle
    }
}

impl Locale for Catalog {
    fn pattern(&self, key: Key) -> &str {
        self.messages.get(key.index()).map_or("", |message| &message.pattern)
    }

    fn category(&self, number: Decimal) -> String {
        let rules = PluralRules::try_new_cardinal((&self.locale).into());
        let category = rules.map(|rules| format!("{:?}", rules.category_for(&digits(number))));
        category.unwrap_or_default().to_lowercase()
    }

    fn write(&self, number: Decimal) -> String {
        let formatter = DecimalFormatter::try_new((&self.locale).into(), Default::default());
        formatter.map(|formatter| formatter.format(&digits(number)).to_string()).unwrap_or_default()
    }
}

/// [`COMMON`], [`SERVER`], a game's id, or [`REST`].
fn group_of(file: &str) -> &str {
    match file.split(['-', '.']).collect::<Vec<_>>()[..] {
        ["game", group, ..] | [group @ (COMMON | SERVER), ..] => group,
        _ => REST,
    }
}

fn digits(Decimal(value, places): Decimal) -> input::Decimal {
    let precision = FloatPrecision::Magnitude(-i16::from(places));
    input::Decimal::try_from_f64(value, precision).unwrap_or_default()
}

/// A language's files, as Fluent's parser gives them.
struct Parsed {
    messages: Vec<Source>,
    terms: HashMap<&'static str, Pattern<&'static str>>,
}

struct Source {
    id: &'static str,
    file: &'static str,
    pattern: Pattern<&'static str>,
}

impl Parsed {
    fn new(tag: &str, files: &'static [File], faults: &mut Vec<String>) -> Self {
        let mut parsed = Self { messages: Vec::new(), terms: HashMap::new() };
        let mut ids = BTreeSet::new();
        for &File { name: file, text, .. } in files.iter().filter(|file| file.tag == tag) {
            // Some editors start a file with a byte order mark.
            let resource =
                fluent_syntax::parser::parse_runtime(text.trim_start_matches('\u{feff}'));
            for entry in resource.unwrap_or_else(|(resource, _)| resource).body {
                match entry {
                    Entry::Message(message) if !ids.insert(message.id.name) => {
                        faults.push(format!("{tag}/{file}: {} stands twice", message.id.name));
                    }
                    Entry::Message(message) => {
                        let source = |pattern| Source { id: message.id.name, file, pattern };
                        parsed.messages.extend(message.value.map(source));
                    }
                    Entry::Term(term) => drop(parsed.terms.insert(term.id.name, term.value)),
                    Entry::Junk { content } => {
                        faults
                            .push(format!("{tag}/{file}: this is not Fluent: {}", content.trim()));
                    }
                    _ => {}
                }
            }
        }
        parsed
    }

    fn compile(&self, source: &Source, arguments: &[&str]) -> Result<String, String> {
        let own = variables::of(&source.pattern);
        if let Some(name) = arguments.iter().find(|name| !own.contains(*name)) {
            return Err(format!("lacks ${name}"));
        }
        Compiler { arguments, terms: &self.terms }.pattern(&source.pattern)
    }
}
