//! What can fill a gap in a message.

use super::Message;
use crate::{Decimal, Key};

#[derive(Clone, Copy)]
pub enum Arg<'a> {
    Text(&'a str),
    Number(Decimal),
    Key(Key),
    Message(&'a Message),
}

pub trait AsArg {
    fn as_arg(&self) -> Arg<'_>;
}

impl<T: AsArg + ?Sized> AsArg for &T {
    fn as_arg(&self) -> Arg<'_> {
        (**self).as_arg()
    }
}

impl AsArg for str {
    fn as_arg(&self) -> Arg<'_> {
        Arg::Text(self)
    }
}

impl AsArg for String {
    fn as_arg(&self) -> Arg<'_> {
        Arg::Text(self)
    }
}

/// For a choice between the variants `[yes]` and `[no]`.
impl AsArg for bool {
    fn as_arg(&self) -> Arg<'_> {
        Arg::Text(if *self { "yes" } else { "no" })
    }
}

impl AsArg for Decimal {
    fn as_arg(&self) -> Arg<'_> {
        Arg::Number(*self)
    }
}

impl AsArg for Key {
    fn as_arg(&self) -> Arg<'_> {
        Arg::Key(*self)
    }
}

impl AsArg for Message {
    fn as_arg(&self) -> Arg<'_> {
        Arg::Message(self)
    }
}

macro_rules! whole_numbers {
    ($($type:ty)*) => {$(
        impl From<$type> for Decimal {
            fn from(number: $type) -> Self {
                Self(number as f64, 0)
            }
        }

        impl AsArg for $type {
            fn as_arg(&self) -> Arg<'_> {
                Arg::Number((*self).into())
            }
        }
    )*};
}

whole_numbers!(u8 u16 u32 u64 usize i8 i16 i32 i64);
