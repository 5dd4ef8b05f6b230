//! What putting a message into words needs to know of a language.

/// The number of a message. It differs from build to build, so it is never stored or sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key(pub(crate) u16);

impl Key {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A number, and how many digits to show after its decimal mark.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decimal(pub f64, pub u8);

pub trait Locale {
    /// The message as `pattern.rs` describes it.
    fn pattern(&self, key: Key) -> &str;

    /// The number's plural category, such as `one` or `other`.
    fn category(&self, number: Decimal) -> String;

    fn write(&self, number: Decimal) -> String;
}
