//! Everything that Recess says. The messages are Fluent files in `locales/`, and the build gives each
//! a name in [`keys`], so a wrong name or a wrong argument does not compile.
//!
//! [`t!`] gives text at once, for the page. [`message!`] gives a [`Message`], which is put into words
//! later, when it is known who will read it. A [`Key`] names a message with no arguments, and can
//! stand in a table of constants.

#[cfg(not(target_family = "wasm"))]
pub mod catalog;
#[cfg(not(target_family = "wasm"))]
mod compile;
mod language;
mod locale;
mod message;
mod pattern;
mod reader;
#[cfg(not(target_family = "wasm"))]
mod variables;

pub use language::Language;
pub use locale::{Decimal, Key, Locale};
pub use message::{Arg, AsArg, Message, say};
pub use pattern::{COMMON, MESSAGE_END, REST};
pub use reader::{number, read_in};

/// One item for each English message: a [`Key`], or a struct with a field for each argument.
#[allow(non_camel_case_types, non_upper_case_globals)]
pub mod keys {
    use crate::{Arg, Key};

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A message in the page's language: a `&'static str`, or a `String` if it takes arguments. Like
/// `format!`, it only borrows them. Outside the page it gives English.
#[macro_export]
macro_rules! t {
    ($id:ident $(,)?) => {
        $crate::keys::$id.text()
    };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        match $crate::parts!($id, $($name $(= $value)?),+) {
            (key, arguments) => $crate::say(key, &arguments),
        }
    };
}

/// A [`Message`], with its arguments written as for [`t!`].
#[macro_export]
macro_rules! message {
    ($id:ident $(,)?) => {
        $crate::Message::from($crate::keys::$id)
    };
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        match $crate::parts!($id, $($name $(= $value)?),+) {
            (key, arguments) => $crate::Message::new(key, &arguments),
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! parts {
    (@argument $name:ident) => {
        $crate::AsArg::as_arg(&$name)
    };
    (@argument $name:ident = $value:expr) => {
        $crate::AsArg::as_arg(&$value)
    };
    ($id:ident, $($name:ident $(= $value:expr)?),+) => {
        $crate::keys::$id { $($name: $crate::parts!(@argument $name $(= $value)?)),+ }.parts()
    };
}
