//! What putting a message into words needs to know of a language.

use std::cell::Cell;

use crate::{Decimal, Key};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Plural {
    /// As in "2 lives".
    Cardinal,
    /// As in "2nd".
    Ordinal,
}

pub trait Locale {
    /// The message as `pattern.rs` describes it.
    fn pattern(&self, key: Key) -> &str;

    /// The number's plural category, such as `one` or `other`.
    fn category(&self, number: Decimal, plural: Plural) -> String;

    fn write(&self, number: Decimal) -> String;
}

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
