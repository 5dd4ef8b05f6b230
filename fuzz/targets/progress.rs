//! A run that a device hands in is refused, or is kept within the limits. Its inputs are then reported
//! in overlapping parts, as in a party's race, which must come to the same as all of them at once.
#![no_main]

use recess_domain::progress::KeptRun;
use recess_domain::runs::{IssuedRun, Progress, input_count};
use recess_domain::{Failure, limits};
use recess_protocol::{DeviceRun, Played, RunProgress, parse_json, read_object};
use recess_rules::Setup;
use serde_json::{Value, json};

const NOW_MS: i64 = 1_800_000_000_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(run) = parse_json(bytes).and_then(read_object::<DeviceRun>) else { return };
    match KeptRun::of(run.clone(), "player", NOW_MS) {
        Ok(kept) => {
            assert!((1..=limits::LEVEL_ID_BYTES).contains(&kept.preset.len()));
            assert!(!kept.preset.contains(char::is_control));
            assert!(kept.figures.to_string().len() <= limits::FIGURES_BYTES);
            assert!((0..=NOW_MS).contains(&kept.ended_at_ms));
        }
        Err(failure) => assert!(matches!(failure, Failure::Refused(_)), "{failure}"),
    }
    if let Some(Played { rules_version, seed, options, inputs }) = run.played {
        let setup = Setup { game: run.game, rules_version, options, seed, seats: None };
        report_in_parts(issue(setup, run.preset), &inputs);
    }
});

fn issue(setup: Setup, preset: String) -> IssuedRun {
    IssuedRun {
        id: String::new(),
        player_id: String::new(),
        party_id: None,
        setup,
        preset,
        started_at_ms: 0,
        expires_at_ms: NOW_MS,
        day: None,
        secret_until_ms: 0,
        progress: Progress::default(),
        finish: None,
    }
}

fn report_in_parts(mut run: IssuedRun, inputs: &[Value]) {
    let Ok(mut played) = run.setup.start_run(&run.preset) else { return };
    let whole = run.judge(inputs, NOW_MS, NOW_MS).ok();
    let mut stored = Vec::new();
    while stored.len() < inputs.len() {
        let (from, to) = (stored.len() / 2, inputs.len().min(2 * stored.len() + 1));
        let report = RunProgress { from: from as u32, inputs: inputs[from..to].into(), tick: 0 };
        let Ok(advance) = run.advance(report, &stored[from..], &mut *played, (NOW_MS, NOW_MS))
        else {
            return assert_eq!(whole, None);
        };
        let advance = advance.unwrap();
        stored.extend(advance.inputs);
        run.progress = advance.progress;
    }
    assert_eq!(stored, inputs);
    assert_eq!(input_count(&json!(stored).to_string()), i64::from(run.progress.input_count));
    assert_eq!(whole, Some(played.final_result()));
}
