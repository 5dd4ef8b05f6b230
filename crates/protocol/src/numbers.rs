//! Numbers as players read them, in the page and on what the server prints.

use recess_words::{Decimal, Message, message};

/// `97.5%`, from tenths of a per cent.
pub fn per_cent(per_mille: u32) -> Message {
    let places = u8::from(!per_mille.is_multiple_of(10));
    message!(percent, share = Decimal(f64::from(per_mille) / 10.0, places))
}
