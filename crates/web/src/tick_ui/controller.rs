//! The life of a run, from getting its seed to showing its results.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_page_logic::timekeeper::Timekeeper;
use recess_protocol::Player;
use recess_rules::Seed;
use serde_json::Value;

use super::dealer::{Dealer, Ranking, Reason};
use super::ending::Ending;
use super::play::Driver;
use super::{AnyTickScreen, GivenRun, Held, Start, records};
use crate::browser::local_seed;
use crate::browser::sound::Sound;
use crate::browser::storage::{self, Owner};
use crate::browser::time::now_ms;
use crate::components::Toast;
use crate::reactive::{effect, memo};
use crate::session::Session;
use crate::{progress, tutorial};

/// The beat between the last tick and the results.
const FINISHING_MS: u32 = 900;
/// The second half of a double click on Start is not a Restart.
const RESTART_GUARD_TICKS: f64 = 30.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The run is waiting for its seed.
    Dealing,
    Ready,
    Playing,
    Paused,
    /// The last tick has been played, and the results are about to be shown.
    Finishing,
    Over,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The player's own run, which is kept.
    Own,
    /// Its seed is given, and it stays out of the player's records.
    Given,
    Tutorial,
    /// It takes no input, and stays in [`Phase::Playing`] while the playback controls move it.
    Replay,
}

/// Takes one page through its runs: it gets each seed, counts the ticks, pauses, and ends the run.
#[derive(Clone, Copy)]
pub struct TickController {
    pub mode: Mode,
    pub screen: &'static AnyTickScreen,
    pub phase: RwSignal<Phase>,
    pub held: Held,
    /// The run cannot start until the player has read what its stage is about.
    pub is_briefing: RwSignal<bool>,
    pub level_id: StoredValue<String>,
    /// The player's best before this run, here or on the server.
    pub best: RwSignal<Option<u32>>,
    pub(super) session: Session,
    /// Whose page this is. A run that is under way stays theirs if the tab changes hands.
    pub(super) player: StoredValue<Option<Player>>,
    pub(super) toast: Toast,
    pub(super) is_preset: bool,
    /// Set anew for each run.
    pub(super) ranking: RwSignal<Option<Ranking>>,
    pub(super) seed: StoredValue<Seed>,
    pub(super) deals: Trigger,
    pub(super) dealer: StoredValue<Dealer>,
    pub(super) ending: StoredValue<Option<Ending>>,
    pub(super) given_run: StoredValue<Option<GivenRun>>,
    time: StoredValue<Timekeeper>,
    starts_when_dealt: StoredValue<bool>,
    awaits_frame: StoredValue<bool>,
    driver: StoredValue<Option<Rc<dyn Driver>>, LocalStorage>,
}

impl TickController {
    /// `None` if the game has no such level.
    pub(super) fn new(screen: &'static AnyTickScreen, level_id: &str, mode: Mode) -> Option<Self> {
        Self::with(screen, level_id, mode, None)
    }

    pub(super) fn with(
        screen: &'static AnyTickScreen,
        level_id: &str,
        mode: Mode,
        given_run: Option<GivenRun>,
    ) -> Option<Self> {
        let starts_at_once =
            given_run.as_ref().and_then(|given_run| given_run.attempt.as_ref()?.party).is_some();
        let controller = Self {
            mode,
            screen,
            phase: RwSignal::new(Phase::Dealing),
            held: Held::default(),
            is_briefing: RwSignal::new(false),
            level_id: StoredValue::new(level_id.into()),
            best: RwSignal::default(),
            session: Session::get(),
            player: StoredValue::new(Session::get().me.get_untracked()),
            toast: Toast::get(),
            is_preset: given_run.is_none() && screen.info.preset(Some(level_id)).is_some(),
            ranking: RwSignal::default(),
            seed: StoredValue::default(),
            deals: Trigger::new(),
            dealer: StoredValue::default(),
            ending: StoredValue::default(),
            given_run: StoredValue::new(given_run),
            time: StoredValue::default(),
            starts_when_dealt: StoredValue::new(starts_at_once && screen.start == Start::Button),
            awaits_frame: StoredValue::default(),
            driver: StoredValue::new_local(None),
        };
        controller.driver.set_value(Some((screen.driver)(controller, level_id)?));
        if mode == Mode::Replay {
            controller.phase.set(Phase::Playing);
            return Some(controller);
        }
        effect(move || {
            let lift = move || controller.phase.set(Phase::Over);
            (controller.phase.get() == Phase::Finishing).then(|| Timeout::new(FINISHING_MS, lift))
        });
        let is_under_way = memo(move || controller.phase.get() != Phase::Over);
        effect(move || is_under_way.get().then(crate::upgrade::ReloadBlocker::new));
        controller.follow_player();
        if mode == Mode::Own {
            records::note_former_levels(screen);
            progress::catch_up();
        }
        effect(move || controller.look_up_best());
        controller.keep_ticket_fresh();
        if controller.restore_snapshot().is_none() {
            controller.is_briefing.set(!starts_at_once && controller.idea().is_some());
            controller.deal();
        }
        Some(controller)
    }

    fn follow_player(self) {
        let (session, handovers) = (self.session, untrack(storage::handovers));
        effect(move || {
            // With no handover it is the same person, who has become a guest or changed their name.
            let me = session.me.get();
            if untrack(storage::handovers) == handovers {
                self.player.set_value(me);
            }
        });
        let is_mid_run = memo(move || {
            let is_in_play = matches!(self.phase.get(), Phase::Playing | Phase::Paused);
            is_in_play && self.mode != Mode::Tutorial
        });
        effect(move || session.is_mid_run.set(is_mid_run.get()));
        on_cleanup(move || session.is_mid_run.set(false));
    }

    pub(super) fn owner(self) -> Owner {
        Owner::of(self.player.read_value().as_ref().map(|player| player.id.as_str()))
    }

    pub(super) fn drive<T: Default>(self, act: impl FnOnce(&dyn Driver) -> T) -> T {
        self.driver.get_value().map(|driver| act(&*driver)).unwrap_or_default()
    }

    /// The id of the finished run, once the server has checked it. Reactive.
    pub fn checked_run_id(self) -> Option<String> {
        let is_checked = self.ending.read_value().as_ref()?.delivery.read().as_ref()?.is_ok();
        self.ticket().filter(|_| is_checked).map(|ticket| ticket.run.id)
    }

    pub(super) fn board_path(self) -> String {
        format!("leaderboards/{}?preset={}", self.screen.info.id, self.level_id.read_value())
    }

    fn look_up_best(self) {
        self.session.me.track();
        let (game_id, level_id) = (self.screen.info.id, self.level_id.read_value());
        self.best.set(
            records::best(game_id, &level_id)
                .max(progress::bests_in(game_id).score(game_id, &level_id)),
        );
    }

    pub(super) fn lay_out(self, ranking: Ranking) {
        self.ranking.set(Some(ranking));
        let given = self.given_run.read_value().as_ref().map(|given_run| given_run.seed);
        let seed = given.or(self.ticket().map(|ticket| ticket.run.seed)).unwrap_or_else(local_seed);
        self.seed.set_value(seed);
        self.drive(|driver| driver.deal(&seed));
        self.deals.notify();
        self.phase.set(Phase::Ready);
        let starts_now = std::mem::take(&mut *self.starts_when_dealt.write_value());
        if let Some(tick) = self.recover_progress() {
            self.wait_at(tick);
        } else if starts_now {
            self.start(now_ms());
        }
    }

    /// Replaces the run with these inputs, which were played somewhere else.
    pub(super) fn carry_on_from(self, inputs: &Value, tick: u32) {
        self.drive(|driver| driver.deal(&self.seed.get_value()));
        self.deals.notify();
        self.held.release_all();
        if let Some(tick) = self.drive(|driver| driver.wind_on(inputs, tick)) {
            self.wait_at(tick);
        }
    }

    /// Pauses a run that has been wound on to this tick, or ends it if the game is over there.
    fn wait_at(self, tick: u32) {
        self.time.set_value(Timekeeper::at_tick(tick, now_ms()));
        self.is_briefing.set(false);
        self.phase.set(Phase::Paused);
        if self.drive(|driver| driver.play_until(tick)) {
            self.end();
        }
    }

    fn is_held(self) -> bool {
        self.party_run().is_some_and(|party| party.is_held.get_untracked())
    }

    /// Does nothing to a run that has started.
    pub fn start(self, at_ms: f64) {
        match self.phase.get_untracked() {
            _ if self.is_briefing.get_untracked() => {}
            Phase::Dealing => {
                self.starts_when_dealt.set_value(self.screen.start != Start::FirstInput)
            }
            Phase::Ready => {
                self.time.set_value(Timekeeper::starting(at_ms.min(now_ms())));
                self.play_on();
                self.ask_for_ticket();
                tutorial::mark_as_known(self.screen.info.id);
                if self.is_held() {
                    self.pause();
                }
            }
            _ => {}
        }
    }

    pub fn can_restart(self) -> bool {
        self.mode != Mode::Replay && self.attempt().is_none()
    }

    /// Drops this run for a new one.
    pub fn again(self) {
        let has_just_started = self.time.get_value().ticks() < RESTART_GUARD_TICKS;
        match self.phase.get_untracked() {
            _ if !self.can_restart() => {}
            Phase::Playing if has_just_started => {}
            Phase::Dealing | Phase::Finishing => {}
            _ => {
                self.starts_when_dealt.set_value(self.screen.start != Start::FirstInput);
                self.drop_snapshot();
                self.deal();
            }
        }
    }

    pub fn pause(self) {
        self.catch_up(now_ms());
        self.held.release_all();
        if self.phase.get_untracked() == Phase::Playing {
            self.phase.set(Phase::Paused);
            // A page is hidden, and so paused, before it is reloaded or closed.
            self.keep_progress();
        }
    }

    pub fn resume(self) {
        if self.phase.get_untracked() == Phase::Paused && !self.is_held() {
            self.time.write_value().resume(now_ms());
            self.play_on();
        }
    }

    /// When the present pause will cost the run its ranking, if it has one.
    pub(super) fn pause_ends_at_ms(self) -> Option<f64> {
        let time = self.time.get_value();
        self.ticket().map(|_| time.allowance_ends_at_ms())
    }

    pub(super) fn play_on_from(self, tick: u32) {
        self.time.set_value(Timekeeper::at_tick(tick, now_ms()));
        self.play_on();
    }

    fn play_on(self) {
        self.phase.set(Phase::Playing);
        self.await_frame();
    }

    fn await_frame(self) {
        if std::mem::replace(&mut self.awaits_frame.write_value(), true) {
            return;
        }
        request_animation_frame(move || {
            if self.phase.is_disposed() {
                return;
            }
            self.awaits_frame.set_value(false);
            self.catch_up(now_ms());
            if self.phase.get_untracked() == Phase::Playing {
                self.drive(|driver| driver.frame(self.time.get_value().ticks().fract()));
                self.await_frame();
            }
        });
    }

    /// Plays the ticks that are due by that time.
    pub(super) fn catch_up(self, at_ms: f64) {
        if self.phase.get_untracked() != Phase::Playing {
            return;
        }
        self.time.write_value().move_on(at_ms.min(now_ms()), self.screen.catch_up_ms);
        let time = self.time.get_value();
        if time.has_paused_too_long() && self.ticket().is_some() {
            self.ranking.set(Some(Ranking::Unranked(Reason::PausedTooLong)));
        }
        let is_over = self.drive(|driver| driver.play_until(time.ticks() as u32));
        // A learner may take longer than the game lasts.
        if is_over && self.mode == Mode::Tutorial {
            self.again();
        } else if is_over {
            self.end();
        }
    }

    /// Does nothing to a run that has not started, or has ended.
    pub(super) fn end(self) {
        if matches!(self.phase.get_untracked(), Phase::Playing | Phase::Paused) {
            Sound::Chime.play();
            self.held.release_all();
            // A run that is cut short is played to its end with no more inputs, as the server will
            // play it.
            self.drive(|driver| driver.wind_on(&driver.recording().1, u32::MAX));
            self.keep_progress();
            self.ending.set_value(self.drive(|driver| Some(Ending::new(self, driver.recording()))));
            self.take_snapshot(self.owner());
            self.phase.set(Phase::Finishing);
        }
    }
}
