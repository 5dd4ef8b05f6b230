//! Text files as editors and spreadsheets save them. A general decoder's tables would double the page.

use alloc::string::String;

/// Reads UTF-8, or UTF-16 or UTF-32 in either byte order, with or without a byte order mark. Any other
/// byte is taken as Windows-1252, as far as its spaces, quotes and dashes go.
pub fn decode(bytes: &[u8]) -> String {
    let zeros_at = |place: usize, width: usize| {
        let zeros = bytes.chunks_exact(width).filter(|unit| unit[place] == 0).count();
        zeros * 2 > bytes.len() / width
    };
    let text: String = if zeros_at(2, 4) && zeros_at(3, 4) {
        wide(bytes, u32::from_le_bytes)
    } else if zeros_at(0, 4) && zeros_at(1, 4) {
        wide(bytes, u32::from_be_bytes)
    } else if bytes.starts_with(&[0xff, 0xfe]) || zeros_at(1, 2) {
        narrow(bytes, u16::from_le_bytes)
    } else if bytes.starts_with(&[0xfe, 0xff]) || zeros_at(0, 2) {
        narrow(bytes, u16::from_be_bytes)
    } else {
        let chunks = bytes.utf8_chunks();
        chunks
            .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(windows_1252)))
            .collect()
    };
    text.trim_start_matches('\u{feff}').into()
}

fn wide(bytes: &[u8], unit: fn([u8; 4]) -> u32) -> String {
    let character = |&bytes| char::from_u32(unit(bytes)).unwrap_or(char::REPLACEMENT_CHARACTER);
    bytes.as_chunks().0.iter().map(character).collect()
}

fn narrow(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let characters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
    characters.map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(&byte: &u8) -> char {
    match byte {
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        0x96 | 0x97 => '–',
        0x80..=0x9f => char::REPLACEMENT_CHARACTER,
        _ => byte.into(),
    }
}
