//! The shapes of ids, codes and secrets. [`Chance`](crate::Chance) draws new ones.

use recess_protocol::CARD_LENGTH;
pub use recess_protocol::CODE_ALPHABET;
use sha2::{Digest, Sha256};

const ID_BYTES: usize = 12;

pub fn id_from(bytes: [u8; 32]) -> String {
    hex::encode(&bytes[..ID_BYTES])
}

/// Such an id sorts by the second in which it was made, so that new rows share the last pages of an
/// index however many old ones there are. Its other 64 bits are random.
pub fn id_at_from(now_ms: i64, bytes: [u8; 32]) -> String {
    format!("{:08x}{}", (now_ms / 1000) as u32, hex::encode(&bytes[..8]))
}

/// Text from outside is checked with this before it goes near a query.
pub fn is_id(text: &str) -> bool {
    text.len() == 2 * ID_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Twenty characters of four bits each, in groups that are easy to copy down.
pub fn recovery_code_from(bytes: [u8; 32]) -> String {
    code_in_groups(&bytes[..20])
}

/// A pupil's card is short enough for a young child to type, so guesses at one are rate-limited.
pub fn card_from(bytes: [u8; 32]) -> String {
    code_in_groups(&bytes[..CARD_LENGTH])
}

fn code_in_groups(bytes: &[u8]) -> String {
    let letter = |&byte: &u8| char::from(CODE_ALPHABET[usize::from(byte) % CODE_ALPHABET.len()]);
    let groups = bytes.chunks(4).map(|group| String::from_iter(group.iter().map(letter)));
    Vec::from_iter(groups).join("-")
}

/// The form in which a secret is stored. It must have at least 80 random bits, since the hash is a fast one.
pub fn hash(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
