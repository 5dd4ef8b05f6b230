use recess_files::replay::parse;
use recess_rules::ReplayError;
use serde_json::json;

use crate::support::{decode, marked_encodings, wide_encodings};

const FILE: &str = "{\n\"format\": 1\n}";

#[test]
fn a_replay_survives_an_editor_that_adds_a_byte_order_mark() {
    for bytes in marked_encodings(FILE) {
        assert_eq!(parse(&decode(&bytes)), Ok(json!({"format": 1})));
    }
}

#[test]
fn a_replay_that_cannot_be_read_says_why() {
    let failure = |bytes: &[u8]| parse(&decode(bytes)).unwrap_err().to_string();
    let damaged = |cause| format!("This is not a Recess replay, or it is damaged: {cause}.");
    assert!(matches!(parse("AMMO,5"), Err(ReplayError::Damaged(_))));
    assert_eq!(failure(&FILE.as_bytes()[..8]), damaged("it is cut short, at line 2"));
    assert_eq!(failure(b"AMMO,5"), damaged("it is not JSON, at line 1"));
    assert_eq!(failure(b"\x89PNG\0\0\0\rIHDR"), damaged("it is not JSON, at line 1"));
    assert!(failure(b"{\xa0\"format\": 1}").contains("Windows-1252. Save it as UTF-8"));
    for bytes in wide_encodings(FILE) {
        assert!(failure(&bytes).contains("no byte order mark. Save it as UTF-8"), "{bytes:?}");
    }
}
