//! What holds for every tick game in the catalog, tried on its recordings.

use proptest::prelude::*;
use proptest::sample::Index;
use recess_rules::replay_file::RunReplay;
use recess_rules::{Foul, INPUTS_PER_TICK, ReplayError, RunResult, Seed, catalog};
use serde_json::{Value, json};

use crate::support::{json_value, runner, spoiled};

fn recordings() -> Vec<RunReplay> {
    crate::recorded::recordings()
        .filter_map(|(_, file)| serde_json::from_value(file).ok())
        .collect()
}

fn play(replay: &RunReplay, inputs: &[Value]) -> Result<RunResult, ReplayError> {
    replay.setup.replay_run(&replay.preset, inputs)
}

#[test]
fn every_preset_ends_by_itself_in_time_and_scores_nothing() {
    for game in catalog::GAMES {
        let Ok(rules) = game.tick_rules() else { continue };
        assert_eq!(game.info.presets.iter().filter(|preset| preset.is_default).count(), 1);
        for preset in game.info.all_presets() {
            let result = rules.replay(preset.id, &Value::Null, &Seed::default(), &[]).unwrap();
            assert!((1..=(rules.longest_ticks)(preset.id).unwrap()).contains(&result.ticks));
            assert_eq!(result.score, 0, "{}", game.info.id);
        }
    }
}

#[test]
fn no_input_or_seed_panics_and_the_same_run_ends_the_same_way() {
    for replay in recordings() {
        let cases = (any::<[u8; 32]>(), any::<Index>(), json_value());
        let check = |(seed, place, junk): ([u8; 32], Index, Value)| {
            let (mut replay, place) = (replay.clone(), place.index(replay.inputs.len()));
            replay.setup.seed = Seed(seed);
            for input in spoiled(&replay.inputs[place].clone(), &junk) {
                replay.inputs[place] = input;
                prop_assert_eq!(play(&replay, &replay.inputs), play(&replay, &replay.inputs));
            }
            Ok(())
        };
        runner(8).run(&cases, check).unwrap();
    }
}

#[test]
fn inputs_that_no_hands_made_are_refused() {
    for replay in recordings() {
        let at = |tick: u32| json!([tick, replay.inputs[0][1]]);
        let foul = |inputs: Vec<Value>| match play(&replay, &inputs) {
            Err(ReplayError::Foul(_, foul)) => Some(foul),
            _ => None,
        };
        assert_eq!(foul(vec![at(5), at(4)]), Some(Foul::OutOfOrder));
        assert_eq!(foul(vec![at(u32::MAX)]), Some(Foul::Over));
        assert_eq!(foul(vec![at(play(&replay, &[]).unwrap().ticks)]), Some(Foul::Over));
        assert_eq!(foul(vec![at(5); INPUTS_PER_TICK as usize]), None);
        assert_eq!(foul(vec![at(5); INPUTS_PER_TICK as usize + 1]), Some(Foul::TooFast));
        assert_eq!(foul((0..120).map(|count| at(count / 2)).collect()), Some(Foul::TooFast));
        assert_eq!(foul((0..60).map(|count| at(count * 3)).collect()), None, "20 a second is fine");
        for junk in [
            json!(null),
            json!([-1, 0]),
            json!([1.5, 0]),
            json!([1]),
            json!([1, 200]),
            json!([1, "x"]),
        ] {
            assert_eq!(foul(vec![junk]), Some(Foul::Impossible));
        }
    }
}
