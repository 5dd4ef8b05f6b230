//! Recorded matches, worked out on paper, that must keep their results in every later release.

use recess_rules::{Replay, ReplayError, SetupError, catalog};
use serde_json::{Value, json};

fn recording(game: &str) -> Value {
    let path = format!("{}/tests/replays/{game}.json", env!("CARGO_MANIFEST_DIR"));
    let text =
        std::fs::read_to_string(&path).unwrap_or_else(|_| panic!("record a match in {path}"));
    serde_json::from_str(&text).unwrap()
}

#[test]
fn every_game_has_a_recorded_match_that_still_holds() {
    for game in catalog::GAMES {
        let recording = recording(game.info.id);
        let replay: Replay = serde_json::from_value(recording["replay"].clone()).unwrap();
        let table = replay.play().unwrap();
        assert_eq!(table.view(None), recording["view"], "{}", game.info.id);
        assert_eq!(json!(table.outcome()), recording["outcome"], "{}", game.info.id);
    }
}

#[test]
fn a_replay_from_a_newer_release_or_with_a_bad_input_says_so() {
    let failure = |pointer: &str, value: Value| {
        let mut file = recording("zha")["replay"].take();
        *file.pointer_mut(pointer).unwrap() = value;
        serde_json::from_value::<Replay>(file).unwrap().play().err().unwrap()
    };
    assert_eq!(failure("/format", json!(2)), ReplayError::UnknownFormat(2));
    assert_eq!(failure("/rules_version", json!(9)), SetupError::UnknownVersion(9).into());
    assert_eq!(failure("/game", json!("chess")), SetupError::UnknownGame.into());
    assert!(matches!(failure("/inputs/1/move/1", json!({})), ReplayError::Input(1, _)));
}
