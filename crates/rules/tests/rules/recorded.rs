//! The corpus of replay files. The hand games were worked out on paper, and the rest played by scripts.

use recess_rules::replay_file::verify;
use recess_rules::{Foul, ReplayError, SetupError, catalog};
use serde_json::{Value, json};

use crate::corpus::corpus;

pub fn recordings() -> impl Iterator<Item = (String, Value)> {
    corpus().unwrap().into_iter().map(|(name, text)| (name, text.parse().unwrap()))
}

pub fn recording(name: &str) -> Value {
    corpus().unwrap()[name].parse().unwrap()
}

#[test]
fn every_game_has_a_recording() {
    for game in catalog::GAMES {
        let is_recorded = recordings().any(|(_, file)| file["game"] == game.info.id);
        assert!(is_recorded, "record a replay of {}", game.info.id);
        let has_circle =
            recordings().any(|(_, file)| file["game"] == game.info.id && file["seats"].is_u64());
        assert_eq!(has_circle, game.info.max_seats > 2, "a circle of {}", game.info.id);
    }
}

#[test]
fn every_recording_claims_a_result_that_still_holds() {
    for (name, file) in recordings() {
        let mut result = verify(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
        // The first recordings are older than places, which follow from their winners.
        if file["outcome"].is_object() && file["outcome"]["places"].is_null() {
            let expected = match file["outcome"]["winner"].as_u64() {
                _ if file["game"] == "snark" => None,
                Some(winner) => Some(json!([1 + winner, 2 - winner])),
                None => Some(json!([1, 1])),
            };
            assert_eq!(result["outcome"].as_object_mut().unwrap().remove("places"), expected);
        }
        for (field, found) in result.iter().filter(|(field, _)| *field != "rounds") {
            assert_eq!(&file[field], found, "{name}");
        }
    }
}

#[test]
fn a_newer_damaged_or_doctored_replay_says_so() {
    let failure = |name, pointer: &str, value: Value| {
        let mut file = recording(name);
        *file.pointer_mut(pointer).unwrap() = value;
        verify(&file).unwrap_err()
    };
    for name in ["zha", "moles-normal"] {
        assert_eq!(failure(name, "/format", json!(2)), ReplayError::UnknownFormat(2));
        assert_eq!(failure(name, "/rules_version", json!(9)), SetupError::UnknownVersion(9).into());
        assert_eq!(failure(name, "/game", json!("chess")), SetupError::UnknownGame.into());
        assert!(matches!(failure(name, "/seed", json!("00")), ReplayError::Damaged(_)));
        assert!(matches!(failure(name, "", json!([])), ReplayError::Damaged(_)));
    }
    assert!(matches!(failure("zha", "/inputs/1/move/1", json!({})), ReplayError::Input(1, _)));
    assert_eq!(failure("zha", "/inputs", json!([])), ReplayError::Unfinished);
    assert!(matches!(failure("zha", "/outcome/winner", json!(0)), ReplayError::Mismatch { .. }));
    let misplaced = json!({"winner": 1, "reason": "rules", "places": [1, 2]});
    assert!(matches!(failure("zha", "/outcome", misplaced), ReplayError::Mismatch { .. }));
    assert!(matches!(failure("moles-normal", "/score", json!(999)), ReplayError::Mismatch { .. }));
    assert_eq!(
        failure("moles-normal", "/preset", json!("gentle")),
        SetupError::UnknownPreset.into()
    );
    assert_eq!(
        failure("moles-normal", "/inputs/3/0", json!(0)),
        ReplayError::Foul(3, Foul::OutOfOrder)
    );
}

#[test]
fn each_preset_of_blaster_run_has_a_winning_recording() {
    for name in ["blaster-arcade", "blaster-classic"] {
        assert_eq!(verify(&recording(name)).unwrap()["figures"]["survived"], true);
    }
}
