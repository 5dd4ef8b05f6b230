//! Watching a finished match or run on its game's own screen.

mod hand_game;
mod playback;

use leptos::prelude::*;
use recess_protocol::{MOST_NAME_CHARS, PlayerLabel};
use recess_rules::GameInfo;
use recess_words::t;
use serde_json::Value;

pub use hand_game::match_replay;
pub use playback::Playback;

use crate::browser::address;
use crate::browser::storage::Stored;
use crate::components::{
    Button, copy_box, dialog, download_button, game_bar, group, icon_button, language_switch,
    sound_toggle, words,
};
use crate::layout::outdated;
use crate::reactive::{bound, live};
use crate::session::Session;
use crate::{api, route};

/// In an address, stands for the file that this tab has opened.
pub const OPENED: &str = "file";
const KEPT: Stored = Stored::for_tab("replay");

/// The file must have been verified.
pub fn watch_file(file: Value) {
    KEPT.write(&file);
    route::go(&format!("replay/{OPENED}"));
}

pub fn opened_file() -> Option<Value> {
    KEPT.read()
}

pub fn unplayable() -> AnyView {
    outdated(t!(replay_unplayable), t!(replay_unplayable_why))
}

#[derive(Clone)]
pub struct Recording {
    /// [`OPENED`] unless it came from this server.
    pub id: String,
    pub file: Value,
}

impl Recording {
    /// Nothing checks the names in a file, so they are only cut to length.
    pub fn players(&self) -> Vec<PlayerLabel> {
        let players: Vec<PlayerLabel> = api::read(&self.file["players"]).unwrap_or_default();
        let cut = |player: PlayerLabel| PlayerLabel {
            name: player.name.chars().take(MOST_NAME_CHARS).collect(),
            ..player
        };
        players.into_iter().map(cut).collect()
    }

    pub fn bar(&self, game: &GameInfo, detail: &str) -> AnyView {
        self.bar_with(game, detail, None)
    }

    pub fn bar_with(&self, game: &GameInfo, detail: &str, button: Option<AnyView>) -> AnyView {
        let subtitle = [t!(replay_title), detail]
            .map(str::to_owned)
            .into_iter()
            .filter(|part| !part.is_empty());
        let subtitle = subtitle.collect::<Vec<_>>().join(" · ");
        let file_name = format!(
            "recess-{}-{}.json",
            game.id,
            if self.id == OPENED { "replay" } else { &self.id }
        );
        let buttons = vec![
            button.into_any(),
            language_switch(),
            sound_toggle(),
            self.share_button(game),
            download_button(t!(replay_download), file_name, &self.file.to_string()),
        ];
        game_bar(
            (t!(back), route::came_from().unwrap_or_else(|| format!("play/{}", game.id))),
            game.name.text(),
            bound(move || subtitle.clone()),
            buttons,
        )
    }

    /// A file is on no server, so it has no link. It is shared by downloading it.
    fn share_button(&self, game: &GameInfo) -> AnyView {
        if self.id == OPENED {
            return ().into_any();
        }
        let (session, is_open) = (Session::get(), RwSignal::new(false));
        let path = StoredValue::new(format!("replay/{}", self.id));
        let pitch = StoredValue::new(t!(replay_pitch, game = game.name));
        let link = move || {
            let address = session.address_for_others(&path.read_value());
            copy_box(
                t!(replay_link),
                address,
                Button::primary(t!(run_copy_link)),
                Some(pitch.get_value()),
            )
        };
        let body = move || {
            let is_reachable =
                session.site.read().as_ref().and_then(address::lobby_for_others).is_some();
            let reach = match is_reachable {
                true => t!(replay_open_to_all),
                false => t!(replay_only_here),
            };
            group("stack", vec![words("", reach), live(link)])
        };
        let button = icon_button(t!(replay_share), "share", move || is_open.set(true));
        group("contents", vec![button, dialog(t!(replay_share_title), is_open, body)])
    }
}
