//! A save file is refused, or reads back the same once it is written again.
#![no_main]

use recess_rules::games::snark::save::Save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(save) = Save::read(bytes) {
        assert_eq!(Save::read(save.write().as_bytes()), Ok(save));
    }
});
