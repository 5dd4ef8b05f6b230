use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The start of a file, which may be of any size or have no end.
pub fn read_at_most(path: &Path, most_bytes: u64) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
