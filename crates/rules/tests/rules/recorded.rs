//! The corpus of replay files. The hand games were worked out on paper, and the rest played by scripts.

use recess_rules::replay_file::{RunReplay, of_run, verify};
use recess_rules::{
    ENDLESS, Foul, GameInfo, Preset, Replay, ReplayError, Setup, SetupError, catalog,
};
use serde_json::{Value, from_value, json};

use crate::corpus::corpus;
use crate::players::{self, Player};
use crate::support::seed;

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
        assert!(is_recorded, "record a replay of {0} as tests/replays/{0}.json", game.info.id);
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

/// The file of the presets that came with stages has a line for each. `RECESS_RECORD=1` adds what is missing.
#[test]
fn every_stage_and_new_preset_has_a_recording_whose_result_still_holds() {
    // The corpus stands for the first release's presets. Snark's have a size in their ids, as in `7x7`.
    let is_first_release = |game: &str, preset: &str| match game {
        "moles" => ["easy", "normal", "hard"].contains(&preset),
        "numwarrior" => preset == "standard",
        "blaster" => ["arcade", "classic"].contains(&preset),
        "tenkey" => preset.ends_with("min"),
        "snark" => preset.contains('x'),
        _ => false,
    };
    for game in catalog::GAMES.iter().map(|game| &game.info) {
        let path =
            format!("{}/tests/replays/presets/{}.jsonl", env!("CARGO_MANIFEST_DIR"), game.id);
        let mut text = std::fs::read_to_string(&path).unwrap_or_default();
        for preset in game.all_presets().filter(|preset| !is_first_release(game.id, preset.id)) {
            let mark = format!(r#""preset":"{}""#, preset.id);
            if !text.contains(&mark) && std::env::var_os("RECESS_RECORD").is_some() {
                text += &format!("{}\n", record(game, preset));
                std::fs::write(&path, &text).unwrap();
            }
            let line = text.lines().find(|line| line.contains(&mark));
            let missing = || panic!("record {} {} with RECESS_RECORD=1", game.id, preset.id);
            let file: Value = line.unwrap_or_else(missing).parse().unwrap();
            let (RunReplay { setup, inputs, .. }, claimed) =
                (from_value(file.clone()).unwrap(), from_value(file));
            let result = setup.play_alone(preset.id, &inputs).unwrap();
            assert_eq!(result, claimed.unwrap(), "{} {}", game.id, preset.id);
            assert!(
                game.stage_index(preset.id).is_none() || game.stars(preset.id, result.score) == 3
            );
        }
    }
}

/// A stage's recording earns all three stars.
fn record(game: &GameInfo, preset: Preset) -> Value {
    let is_stage = game.stage_index(preset.id).is_some();
    let player = if preset.id == ENDLESS { Player::Beginner } else { Player::Expert };
    let plays = (0..).map(|number| (number, players::play(game.id, preset.id, player, number)));
    let (number, (_, inputs)) = plays
        .take(200)
        .find(|(_, (score, _))| *score > 0 && (!is_stage || game.stars(preset.id, *score) == 3))
        .unwrap_or_else(|| {
            panic!("no simulated play of {} {} scores enough to record", game.id, preset.id)
        });
    let setup = Setup::current(game, json!({}), seed(number));
    let result = setup.play_alone(preset.id, &inputs).unwrap();
    of_run(&RunReplay { format: Replay::FORMAT, setup, preset: preset.id.into(), inputs }, &result)
}
