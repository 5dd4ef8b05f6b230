//! A replay from the server or from a file, and the page for picking a file.

use leptos::prelude::*;
use recess_rules::{ReplayError, SetupError, replay_file};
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
    fetched_page("Replay", path, move |file| play(Recording { id: id.clone(), file }))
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
            file_button("Open a replay file", recess_files::replay::MOST_BYTES, pick),
            fault(refusal),
        ],
    );
    let detail = "Every replay has a download button. Pick such a file to watch it here. It stays on your device.";
    let body = vec![
        back_link("All games", "./"),
        notice("replay", "Watch a replay", detail, vec![picker]),
    ];
    page("Watch a replay", None, body.into_any())
}

/// Reactive: `None` until its game's part has arrived.
fn checked(file: Value) -> Result<Option<Value>, ReplayError> {
    let pages = games::pages(&replay_file::setup_of(&file)?.game).ok_or(SetupError::UnknownGame)?;
    pages.get().map(|pages| replay_file::verify_by(pages.game(), &file).map(|_| file)).transpose()
}

/// The details, such as which field is wrong, are for `recess replay verify` to print.
fn in_plain_words(error: &ReplayError) -> String {
    match error {
        ReplayError::TooLarge => format!("This file is too big. {error}"),
        ReplayError::Damaged(_) => {
            "This is not a Recess replay, or it is damaged. Try downloading it again.".into()
        }
        ReplayError::Mismatch { .. } => {
            "This replay has been changed: its moves do not lead to the result that it gives."
                .into()
        }
        ReplayError::Input(..) | ReplayError::Foul(..) => {
            "This replay has been changed: it has a move that the rules do not allow.".into()
        }
        ReplayError::Setup(SetupError::Options(_)) => {
            "This replay has been changed: it has options that its game does not have.".into()
        }
        _ => error.to_string(),
    }
}
