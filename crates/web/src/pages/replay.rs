//! A replay from the server or from a file, and the page for picking a file.

use leptos::prelude::*;
use recess_rules::{ReplayError, SetupError, replay_file};
use recess_words::t;
use serde_json::Value;

use crate::components::{FileText, TooLarge, back_link, fault, file_button, group, notice};
use crate::games::{self, CirclePage};
use crate::layout::page;
use crate::lazy::page_from;
use crate::reactive::effect;
use crate::remote::fetched_page;
use crate::replay::{OPENED, Recording, opened_file, unplayable, watch_file};

pub fn replay(id: String) -> AnyView {
    if id == OPENED {
        return opened_file().map_or_else(open_replay, |file| play(Recording { id, file }));
    }
    let path = format!("replays/{id}");
    fetched_page(t!(page_replay), path, move |file| play(Recording { id: id.clone(), file }))
}

fn play(recording: Recording) -> AnyView {
    let game_id = recording.file["game"].as_str().unwrap_or_default();
    match games::pages(game_id) {
        Some(_) if recording.file["seats"].as_u64() > Some(2) => {
            CirclePage::Replay(recording.clone()).of(game_id)
        }
        Some(pages) => {
            page_from(pages, move |pages| pages.replay(&recording).unwrap_or_else(unplayable))
        }
        None => unplayable(),
    }
}

pub fn open_replay() -> AnyView {
    let (picked, refusal) =
        (RwSignal::new(None::<Result<Value, ReplayError>>), RwSignal::new(None));
    effect(move || {
        match picked.get()?.and_then(checked).transpose()? {
            Ok(file) => watch_file(file),
            Err(error) => refusal.set(Some(in_plain_words(&error))),
        }
        Some(())
    });
    let pick = move |text: FileText| {
        let text = text.map_err(|TooLarge| ReplayError::TooLarge);
        picked.set(Some(text.and_then(recess_files::replay::parse)));
    };
    let picker = group(
        "stack",
        vec![
            file_button(t!(page_open_replay), recess_files::replay::MOST_BYTES, pick),
            fault(refusal),
        ],
    );
    let detail = t!(page_replay_detail);
    let body = vec![
        back_link(t!(page_all_games), "./"),
        notice("replay", t!(page_watch_replay), detail, vec![picker]),
    ];
    page(t!(page_watch_replay), None, body.into_any())
}

/// Reactive: `None` until its game's part has arrived.
fn checked(file: Value) -> Result<Option<Value>, ReplayError> {
    let pages = games::pages(&replay_file::setup_of(&file)?.game).ok_or(SetupError::UnknownGame)?;
    pages.get().map(|pages| replay_file::verify_by(pages.game(), &file).map(|_| file)).transpose()
}

/// The details, such as which field is wrong, are for `recess replay verify` to print.
fn in_plain_words(error: &ReplayError) -> String {
    match error {
        ReplayError::TooLarge => t!(page_replay_too_big, error = error.to_string()),
        ReplayError::Damaged(_) => t!(page_replay_damaged).into(),
        ReplayError::Mismatch { .. } => t!(page_replay_mismatch).into(),
        ReplayError::Input(..) | ReplayError::Foul(..) => t!(page_replay_foul).into(),
        ReplayError::Setup(SetupError::Options(_)) => t!(page_replay_bad_options).into(),
        _ => error.to_string(),
    }
}
