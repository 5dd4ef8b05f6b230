//! Everything that the server leaves to chance, from a cryptographic generator.

use rand::seq::IndexedRandom;
use recess_protocol::{InvalidRoomCode, RoomCode};
use recess_rules::Seed;

const ID_BYTES: usize = 12;
const CODE_LENGTH: usize = 6;
/// No two of these look or sound alike, and with no vowels they spell nothing.
const CODE_ALPHABET: &[u8] = b"CFHKMQRWXY234679";

pub fn id() -> String {
    hex::encode(rand::random::<[u8; ID_BYTES]>())
}

/// Sorts by the second in which it was made, so that new rows share the last pages of an index however
/// many old ones there are. The other 64 bits are random.
pub fn id_at(now_ms: i64) -> String {
    format!("{:08x}{:016x}", (now_ms / 1000) as u32, rand::random::<u64>())
}

/// Text from outside is checked with this before it goes near a query.
pub fn is_id(text: &str) -> bool {
    text.len() == 2 * ID_BYTES && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub fn token() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}

/// Twenty characters of four bits each, in groups that are easy to copy down.
pub fn recovery_code() -> String {
    let group = |()| (0..4).map(|_| char::from(one_of(CODE_ALPHABET))).collect::<String>();
    [(); 5].map(group).join("-")
}

pub fn seed() -> Seed {
    Seed(rand::random())
}

pub fn coin() -> bool {
    rand::random()
}

pub fn one_of<T: Copy + Default>(choices: &[T]) -> T {
    choices.choose(&mut rand::rng()).copied().unwrap_or_default()
}

/// No character comes twice, since a run of them is easy to miscount.
pub fn room_code() -> Result<RoomCode, InvalidRoomCode> {
    code(CODE_LENGTH)
}

pub fn code(length: usize) -> Result<RoomCode, InvalidRoomCode> {
    let characters = CODE_ALPHABET.sample(&mut rand::rng(), length);
    characters.map(|&byte| char::from(byte)).collect::<String>().try_into()
}
