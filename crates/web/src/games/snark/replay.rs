//! The replay of a hunt.

use leptos::prelude::*;
use recess_rules::games::snark::{Options, Snark};
use recess_rules::{Entry, Replay, SoloGame, Table, TurnGame};
use recess_words::t;

use super::hunt::Hunt;
use super::layout::HuntLayout;
use super::swamp::Swamp;
use super::words;
use crate::api;
use crate::components::shown_name;
use crate::reactive::memo;
use crate::replay::{Playback, Recording};

const BEAT_MS: u32 = 1400;

/// `None` if the file is not a valid replay.
pub fn replay(recording: &Recording) -> Option<AnyView> {
    let Replay { setup, inputs, .. } = api::read(&recording.file).ok()?;
    // This screen runs the current rules, so it cannot show a hunt of an earlier version.
    (setup.rules_version == Snark::INFO.rules_version).then_some(())?;
    let options: Options = if setup.options.is_null() {
        Options::default()
    } else {
        api::read(&setup.options).ok()?
    };
    let mut table = Table::<Snark>::new(options.clone(), &setup.seed);
    let hunter = recording
        .players()
        .into_iter()
        .next()
        .map_or(t!(snark_replay_someone).into(), |player| shown_name(&player));
    let moment = |table: &Table<Snark>| Hunt {
        watched: Some(hunter.clone()),
        ..Hunt::at(table, "replay".into(), &options)
    };
    let mut moments = vec![moment(&table)];
    for entry in &inputs {
        table.apply(api::read::<Entry<_>>(&api::body(entry)).ok()?).ok()?;
        moments.push(moment(&table));
    }
    let preset = moment(&table).preset();
    let (playback, shots) = (Playback::new(inputs.len() as u32), table.round());
    playback.play_by_beats(BEAT_MS);
    let hunt = memo(move || moments.get(playback.position.get() as usize).cloned());
    let news = move || match hunt.get()? {
        Hunt { outcome: None, view, .. } => words::last_shot(&view),
        Hunt { view, .. } if view.is_won() => {
            Some(t!(snark_replay_won, score = Snark::score(&view)))
        }
        Hunt { view, .. } if view.has_met_the_boojum() => words::last_shot(&view),
        Hunt { view, .. } => Some(t!(snark_got_away, count = view.snarks_left())),
    };
    let tell = move |position: u32| match position {
        0 => t!(snark_replay_start).into(),
        _ if position > shots => t!(snark_replay_given_up).into(),
        _ => t!(snark_replay_shot, position, shots),
    };
    let layout = HuntLayout {
        class: "replay",
        top: vec![recording.bar(&Snark::INFO, preset.name.text())],
        own_name: Signal::default(),
        idle_size: options.preferences.size.into(),
        targets: None,
        news: memo(move || (news().unwrap_or_default(), String::new())),
        below: vec![playback.controls(tell, |position| [position.saturating_sub(1), position + 1])],
    };
    Some(layout.around(Swamp::new(hunt, Signal::default(), Callback::new(drop))))
}
