//! The corpus of replay files. The hand games were worked out on paper, and the rest played by scripts.

use std::collections::BTreeSet;

use recess_rules::replay_file::verify;
use recess_rules::{Foul, ReplayError, SetupError, catalog};
use serde_json::{Value, json};

use crate::corpus;

pub fn recording(name: &str) -> Value {
    corpus::CORPUS.iter().find(|(known, _)| *known == name).unwrap().1.parse().unwrap()
}

#[test]
fn every_game_has_a_recording_and_every_recording_is_listed() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/replays")).unwrap();
    let names = folder.filter_map(|file| {
        Some(file.unwrap().file_name().to_str()?.strip_suffix(".json")?.to_owned())
    });
    assert_eq!(
        names.collect::<BTreeSet<_>>(),
        corpus::CORPUS.iter().map(|(name, _)| name.to_string()).collect()
    );
    for game in catalog::GAMES {
        let is_of_game = |(name, _): &(&str, &str)| recording(name)["game"] == game.info.id;
        assert!(corpus::CORPUS.iter().any(is_of_game), "record a replay of {}", game.info.id);
    }
}

#[test]
fn every_recording_claims_a_result_that_still_holds() {
    for (name, _) in corpus::CORPUS {
        let file = recording(name);
        let result = verify(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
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
