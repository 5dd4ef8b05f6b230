//! The language that text comes out in when none is named.

use std::cell::Cell;
use std::fmt;

use crate::{Decimal, Key, Locale};

thread_local! {
    static OF_PAGE: Cell<Option<&'static dyn Locale>> = const { Cell::new(None) };
}

/// Sets the language of [`t!`](crate::t) and of `Display`. Only the page calls this, since a server
/// has many readers at once.
pub fn read_in(locale: &'static dyn Locale) {
    OF_PAGE.set(Some(locale));
}

#[cfg(target_family = "wasm")]
pub(crate) fn current() -> Option<&'static dyn Locale> {
    OF_PAGE.get()
}

#[cfg(not(target_family = "wasm"))]
pub(crate) fn current() -> Option<&'static dyn Locale> {
    Some(crate::catalog::Catalog::of(crate::Language::ENGLISH))
}

/// A number that stands alone, such as a score, with the reader's own separators.
pub fn number(value: impl Into<Decimal>) -> String {
    let value = value.into();
    current().map(|locale| locale.write(value)).unwrap_or_default()
}

impl Key {
    #[cfg(not(target_family = "wasm"))]
    pub fn in_language(self, language: crate::Language) -> &'static str {
        crate::catalog::Catalog::of(language).pattern(self)
    }

    #[inline(never)]
    pub fn text(self) -> &'static str {
        current().map_or("", |locale| locale.pattern(self))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.text())
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.text().into()
    }
}
