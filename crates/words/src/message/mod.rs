//! Messages that have not yet been put into words.

mod argument;
mod fill;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::argument::{Arg, AsArg};
use self::fill::fill;
use crate::reader::current;
use crate::{Decimal, Key, Locale};

#[doc(hidden)]
#[inline(never)]
pub fn say(key: Key, arguments: &[Arg]) -> String {
    current().map(|locale| fill(locale, key, arguments)).unwrap_or_default()
}

/// A message with its arguments. It is displayed as [`t!`](crate::t) would give it, so a server logs it in
/// English. A server serialises it in the language of the request.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Keyed(Key, Vec<Message>),
    Verbatim(String),
    Number(Decimal),
}

// No number in a message is NaN.
impl Eq for Message {}

impl Message {
    #[doc(hidden)]
    #[inline(never)]
    pub fn new(key: Key, arguments: &[Arg]) -> Self {
        let keep = |argument: &Arg| match *argument {
            Arg::Text(text) => Self::verbatim(text),
            Arg::Number(number) => Self(Content::Number(number)),
            Arg::Key(key) => key.into(),
            Arg::Message(message) => message.clone(),
        };
        Self(Content::Keyed(key, arguments.iter().map(keep).collect()))
    }

    /// Text that is the same in every language, or that is already in the reader's.
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self(Content::Verbatim(text.into()))
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn in_language(&self, language: crate::Language) -> String {
        self.in_locale(crate::catalog::Catalog::of(language))
    }

    pub(crate) fn in_locale(&self, locale: &dyn Locale) -> String {
        match &self.0 {
            Content::Keyed(key, kept) => {
                fill(locale, *key, &Vec::from_iter(kept.iter().map(Self::as_argument)))
            }
            Content::Verbatim(text) => text.clone(),
            Content::Number(number) => locale.write(*number),
        }
    }

    fn as_argument(&self) -> Arg<'_> {
        match &self.0 {
            Content::Keyed(..) => Arg::Message(self),
            Content::Verbatim(text) => Arg::Text(text),
            Content::Number(number) => Arg::Number(*number),
        }
    }
}

impl From<Key> for Message {
    fn from(key: Key) -> Self {
        Self(Content::Keyed(key, Vec::new()))
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        current().map(|locale| message.in_locale(locale)).unwrap_or_default()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        current().map_or(Ok(()), |locale| formatter.write_str(&self.in_locale(locale)))
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[cfg(not(target_family = "wasm"))]
        let text = self.in_language(crate::Language::of_request());
        #[cfg(target_family = "wasm")]
        let text = self.to_string();
        serializer.serialize_str(&text)
    }
}

impl<'de> Deserialize<'de> for Message {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::verbatim)
    }
}
