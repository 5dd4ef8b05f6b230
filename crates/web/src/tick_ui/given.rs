//! A run whose seed is given: by a party, the day or a friend.

use leptos::prelude::*;
use recess_protocol::FinishedRun;
use recess_rules::Seed;
use recess_words::{Key, number, t};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{AnyTickScreen, Mode, Phase, TickController, layout};
use crate::api;
use crate::browser::storage::{Owner, Stored};
use crate::challenge::Challenge;
use crate::components::{game_bar, icon, in_each_language, sound_toggle};
use crate::reactive::{bound, flag, memo};

#[derive(Clone)]
pub struct GivenRun {
    pub level_id: String,
    pub seed: Seed,
    pub options: Value,
    /// With no attempt, the run is unranked and can be played again.
    pub attempt: Option<Attempt>,
    pub subtitle: Signal<String>,
    /// A label and an address.
    pub back: (&'static str, String),
    pub rival: Option<Challenge>,
    /// What goes under the score.
    pub end_view: Callback<RunEnd, Vec<AnyView>>,
}

/// A run that the player gets only one try at. After a reload it carries on where it was.
#[derive(Clone)]
pub struct Attempt {
    pub run_id: String,
    pub player_id: String,
    /// The warning to show while the run is paused.
    pub hurry: Key,
    pub party: Option<PartyRun>,
}

/// An attempt in a party starts at once, and is sent to the server as it is played.
#[derive(Clone, Copy)]
pub struct PartyRun {
    /// When this turns true, the run is sent as it stands.
    pub is_time_up: Signal<bool>,
    /// Of the round, which may end before the game does.
    pub seconds_left: Signal<Option<u32>>,
    /// While this is true, the host's pause holds the run.
    pub is_held: Signal<bool>,
    /// Draws the player's place and nearest rivals. It is given their score.
    pub rivals: Callback<Signal<u32>, AnyView>,
    /// For a host who is playing, pauses the round for everyone.
    pub pause_all: Option<Callback<()>>,
}

#[derive(Clone, Copy)]
pub struct RunEnd {
    pub score: u32,
    /// The result of the latest try at sending the attempt to the server.
    pub delivery: Signal<Option<api::Result<FinishedRun>>>,
    pub again: Callback<()>,
}

#[derive(Serialize, Deserialize)]
struct Progress {
    run_id: String,
    tick: u32,
    inputs: Value,
}

/// `None` if the game has no such level.
pub fn given_page(screen: &'static AnyTickScreen, given_run: GivenRun) -> Option<AnyView> {
    let GivenRun { level_id, subtitle, back, rival, .. } = given_run.clone();
    let controller = TickController::with(screen, &level_id, Mode::Given, Some(given_run))?;
    if controller.attempt().is_some() {
        on_cleanup(move || controller.keep_progress());
    }
    if let Some(party) = controller.party_run() {
        controller.follow_party(party);
    }
    Some(in_each_language(move || {
        let beside = match (controller.party_run(), rival.clone()) {
            (Some(party), _) => {
                let score = memo(move || controller.drive(|driver| driver.banked_score()));
                party.rivals.run(score.into())
            }
            (None, Some(rival)) => rival_score(controller, rival),
            (None, None) => sound_toggle(),
        };
        let (title, buttons) =
            (screen.info.name.text(), vec![beside, layout::pause_or_help(controller)]);
        let bar = game_bar(back.clone(), title, bound(move || subtitle.get()), buttons);
        layout::run_layout(controller, vec![bar])
    }))
}

/// What they had scored by this moment of their run.
fn rival_score(controller: TickController, rival: Challenge) -> AnyView {
    let name = rival.name.clone();
    let scores = memo(move || {
        let (tick, own) = controller.drive(|driver| driver.standing());
        let is_over = matches!(controller.phase.get(), Phase::Finishing | Phase::Over);
        let theirs = if is_over { rival.score() } else { rival.score_at(tick) };
        (theirs, theirs > own)
    });
    view! {
        <p
            class="stat rival"
            role="group"
            aria-label=t!(dare_rival_score, name)
            data-urgent=flag(move || scores.get().1)
        >
            <span>
                <bdi>{name.clone()}</bdi>
            </span>
            <b>{icon("flag")}{bound(move || number(scores.get().0))}</b>
        </p>
    }
    .into_any()
}

impl TickController {
    pub(super) fn attempt(self) -> Option<Attempt> {
        self.given_run.try_read_value()?.as_ref()?.attempt.clone()
    }

    pub(super) fn party_run(self) -> Option<PartyRun> {
        self.attempt()?.party
    }

    /// It names its owner, since the page may be going because the tab has changed hands.
    fn stored_progress(self) -> Stored {
        let player_id = self.attempt().map(|attempt| attempt.player_id);
        Stored::for_game(self.screen.info.id, "attempt").of(Owner::of(player_id.as_deref()))
    }

    pub(super) fn keep_progress(self) {
        let Some(Attempt { run_id, .. }) = self.attempt() else { return };
        let (tick, inputs) = self
            .drive(|driver| Some(driver.recording()))
            .map_or((0, Value::Null), |(result, inputs)| (result.ticks, inputs));
        // A second tab that has only sat idle must not replace what was played in the first.
        let count = |inputs: &Value| inputs.as_array().map_or(0, Vec::len);
        let is_behind = (self.stored_progress().read::<Progress>())
            .is_some_and(|kept| kept.run_id == run_id && count(&kept.inputs) > count(&inputs));
        if tick > 0 && !is_behind {
            self.stored_progress().write(&Progress { run_id, tick, inputs });
        }
    }

    /// Plays what was kept of this attempt, and returns the tick that it had reached.
    pub(super) fn recover_progress(self) -> Option<u32> {
        let Progress { run_id, tick, inputs } = self.stored_progress().read()?;
        (run_id == self.attempt()?.run_id)
            .then(|| self.drive(|driver| driver.wind_on(&inputs, tick)))?
    }
}
