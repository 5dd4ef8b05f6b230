//! What each kind of game puts on the pages about it.

use leptos::prelude::*;
use recess_rules::GameInfo;
use recess_rules::catalog::Game;
use recess_words::t;

use super::new_room_form::NewRoomForm;
use crate::browser::music;
use crate::components::{Button, Choice, checkbox, group};
use crate::layout::missing;
use crate::lazy::{lazy, page_from};
use crate::online::{LiveRoom, Scene, duel_scene, join_form};
use crate::replay::{Recording, match_replay, unplayable};
use crate::route::LocalOpponent;
use crate::tick_ui::{self, AnyTickScreen};
use crate::turn_ui::{self, AnyTurnScreen};
use crate::tutorial::Coach;
use crate::{bout_ui, on_device, stages};

/// A page that a game does not have is `None`. A game's screens are reached only through this,
/// which keeps them out of the first download.
pub trait GamePages: Sync {
    fn game(&self) -> &Game;

    fn info(&self) -> &GameInfo {
        &self.game().info
    }

    /// The aim of the game, in one line.
    fn tip(&self) -> &'static str;

    fn rules(&self) -> AnyView;

    fn play_buttons(&'static self) -> AnyView;

    /// The menu's controls, which place the buttons for learning and for the leaderboard.
    fn menu(&'static self, learn: AnyView, board: AnyView) -> Vec<AnyView>;

    /// This and `music_switch` are the same for every game. They are in the trait so that their code is
    /// fetched with a game, and not with the lobby.
    fn map(&'static self) -> AnyView {
        stages::map(self.info())
    }

    fn music_switch(&self) -> AnyView {
        checkbox(Choice::new(t!(menu_music), music::is_on, music::switch))
    }

    /// In a game for one, what a score counts and how its boards are ranked.
    fn scoring(&self) -> Option<[&'static str; 2]> {
        None
    }

    fn run(&'static self, _level: Option<String>) -> Option<AnyView> {
        None
    }

    fn on_device(&'static self, _company: LocalOpponent) -> Option<AnyView> {
        None
    }

    fn room(&'static self, _scene: &Scene, _link: LiveRoom) -> Option<AnyView> {
        None
    }

    fn tutorial(&'static self, coach: Coach) -> Option<AnyView>;

    fn replay(&'static self, recording: &Recording) -> Option<AnyView>;

    fn for_two(&self) -> Option<&AnyTurnScreen> {
        None
    }

    /// The pages that deal a run themselves go through this, so that their code stays in their own parts.
    fn real_time(&self) -> Option<&AnyTickScreen> {
        None
    }
}

/// Tutorials, replays and bouts are parts of their own, since an ordinary game needs none of them.
impl GamePages for AnyTurnScreen {
    fn game(&self) -> &Game {
        &self.game
    }

    fn tip(&self) -> &'static str {
        self.tip.text()
    }

    fn rules(&self) -> AnyView {
        (self.rules)()
    }

    fn play_buttons(&'static self) -> AnyView {
        NewRoomForm::new(self, 2).buttons()
    }

    fn menu(&'static self, learn: AnyView, board: AnyView) -> Vec<AnyView> {
        let form = NewRoomForm::new(self, 2);
        let ratings = Button::new(t!(menu_ratings))
            .to(format!("leaderboards/{}?preset=rating", self.info.id));
        let boards = group("actions", vec![board, ratings]);
        vec![
            form.buttons(),
            form.settings(),
            group("actions", vec![learn]),
            boards,
            join_form(Some(self.info.id)),
        ]
    }

    fn run(&'static self, level: Option<String>) -> Option<AnyView> {
        let part = lazy!(bout in bout: fn(&'static AnyTurnScreen, &str) -> Option<AnyView> = bout_ui::page);
        let level = level?;
        Some(page_from(part, move |draw| draw(self, &level).unwrap_or_else(missing)))
    }

    fn on_device(&'static self, opponent_kind: LocalOpponent) -> Option<AnyView> {
        Some(on_device::page(self, opponent_kind))
    }

    fn room(&'static self, scene: &Scene, live_room: LiveRoom) -> Option<AnyView> {
        duel_scene(self, scene, live_room, super::screen_for_two)
    }

    fn tutorial(&'static self, coach: Coach) -> Option<AnyView> {
        let part = lazy!(tutorial in study: fn(&'static AnyTurnScreen, Coach) -> Option<AnyView> = turn_ui::tutorial);
        Some(page_from(part, move |draw| draw(self, coach).unwrap_or_else(missing)))
    }

    fn replay(&'static self, recording: &Recording) -> Option<AnyView> {
        let part = lazy!(replay in study: fn(&'static AnyTurnScreen, &Recording) -> Option<AnyView> = match_replay);
        let recording = recording.clone();
        Some(page_from(part, move |draw| draw(self, &recording).unwrap_or_else(unplayable)))
    }

    fn for_two(&self) -> Option<&AnyTurnScreen> {
        Some(self)
    }
}

impl GamePages for AnyTickScreen {
    fn game(&self) -> &Game {
        &self.game
    }

    fn tip(&self) -> &'static str {
        self.tip.text()
    }

    fn rules(&self) -> AnyView {
        (self.rules)()
    }

    fn play_buttons(&'static self) -> AnyView {
        tick_ui::play_buttons(self).0
    }

    fn menu(&'static self, learn: AnyView, board: AnyView) -> Vec<AnyView> {
        tick_ui::records::note_former_levels(self);
        let (play, settings) = tick_ui::play_buttons(self);
        [play].into_iter().chain(settings()).chain([group("actions", vec![learn, board])]).collect()
    }

    fn scoring(&self) -> Option<[&'static str; 2]> {
        Some([self.score_name.text(), t!(menu_best_run_method)])
    }

    fn run(&'static self, level: Option<String>) -> Option<AnyView> {
        tick_ui::run_page(self, level)
    }

    fn tutorial(&'static self, coach: Coach) -> Option<AnyView> {
        let part = lazy!(run_tutorial in run_study: fn(&'static AnyTickScreen, Coach) -> Option<AnyView> = tick_ui::tutorial);
        Some(page_from(part, move |draw| draw(self, coach).unwrap_or_else(missing)))
    }

    fn replay(&'static self, recording: &Recording) -> Option<AnyView> {
        let part = lazy!(run_replay in run_study: fn(&'static AnyTickScreen, &Recording) -> Option<AnyView> = tick_ui::run_replay);
        let recording = recording.clone();
        Some(page_from(part, move |draw| draw(self, &recording).unwrap_or_else(unplayable)))
    }

    fn real_time(&self) -> Option<&AnyTickScreen> {
        Some(self)
    }
}
