//! What a game's screen is given: the state of the match, paced for reveals, and a way to move.

use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use recess_rules::catalog::Game;
use recess_rules::{BySeat, Outcome, Reason, Seat, Seed};
use serde::Deserialize;
use serde_json::Value;

use super::screen::typed;
use super::{AnyTurnScreen, PlayedRound, Seating, TurnScreen};
use crate::browser::sound::Sound;
use crate::browser::time;
use crate::reactive::{effect, memo, task};
use crate::{api, browser};

/// A suspense shorter than this gets no drumroll.
const DRUMROLL_MS: u32 = 600;
/// A suspense this long is a circle's chant.
pub const CHANT_MS: u32 = 1200;
/// For each seat, up to four, since a larger table takes longer to read.
const ON_SHOW_MS: u32 = 1500;

/// The match at this moment, as the person looking may know it.
#[derive(Clone, PartialEq)]
pub struct Turn {
    pub round: u32,
    pub rules_version: u32,
    pub options: Value,
    pub view: Value,
    /// Empty once a move is on its way.
    pub legal_moves: Vec<Value>,
    /// Locked in, or on its way.
    pub own_move: Option<Value>,
    pub sealed: BySeat<bool>,
    pub outcome: Option<Outcome>,
}

impl Turn {
    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn ended_with_last_round(&self) -> bool {
        self.outcome.is_some_and(|outcome| {
            matches!(outcome.reason, Reason::Rules | Reason::Repetition | Reason::RoundLimit)
        })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The last round has resolved, but its result is being held back for a beat.
    Suspense,
    /// The last round is on show: for a few seconds, or until the player starts on the next.
    Reveal,
    Choosing,
}

impl Phase {
    /// What the styles call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Suspense => "suspense",
            Self::Reveal => "reveal",
            Self::Choosing => "choosing",
        }
    }
}

/// Paces one match on the page: it holds each round's result back for a moment, and then shows it.
#[derive(Clone, Copy)]
pub struct TurnController {
    pub screen: &'static AnyTurnScreen,
    pub turn: Memo<Turn>,
    pub seating: Memo<Seating>,
    /// May trail `turn` for a moment after a reconnection.
    pub rounds: Signal<Vec<PlayedRound>>,
    round: Memo<u32>,
    /// How many rounds have had their results shown.
    revealed: RwSignal<u32>,
    /// How many have been cleared from the table again.
    cleared: RwSignal<u32>,
    send: Callback<Value>,
}

impl TurnController {
    pub fn new(
        screen: &'static AnyTurnScreen,
        turn: Memo<Turn>,
        seating: Memo<Seating>,
        rounds: Signal<Vec<PlayedRound>>,
        send: Callback<Value>,
    ) -> Self {
        let round = memo(move || turn.read().round);
        let [revealed, cleared] = [round.get_untracked(); 2].map(RwSignal::new);
        let controller = Self { screen, turn, seating, rounds, round, revealed, cleared, send };
        effect(move || {
            round.track();
            untrack(|| controller.is_in_suspense()).then(|| {
                let is_skipped = browser::prefers_reduced_motion() || document().hidden();
                let beat_ms = if is_skipped { 0 } else { screen.suspense_ms };
                match beat_ms {
                    CHANT_MS.. => Sound::Chant.play(),
                    DRUMROLL_MS.. => Sound::Drumroll.play(),
                    _ => {}
                }
                Timeout::new(beat_ms, move || controller.reveal())
            })
        });
        controller
    }

    /// Without this, a round stays on show until the player starts on the next.
    pub fn clear_rounds_after_a_while(self) {
        effect(move || {
            let shown = self.revealed.get();
            let on_show_ms = ON_SHOW_MS * self.seating.read_untracked().seats().min(4) as u32;
            task(async move {
                // A player who is looking elsewhere has not seen it yet.
                while document().hidden() {
                    time::nap(on_show_ms).await;
                }
                TimeoutFuture::new(on_show_ms).await;
                self.cleared.set(shown);
            });
        });
    }

    /// The version of the game's rules that this match is played by.
    pub fn rules(self) -> Option<&'static Game> {
        self.screen.game.version(self.turn.read_untracked().rules_version).ok()
    }

    pub fn clear_round(self) {
        self.cleared.set(self.round.get_untracked());
    }

    /// Puts the last round on show with no suspense and no sound, as for a jump in a replay.
    pub fn show_at_once(self) {
        self.revealed.set(self.round.get_untracked());
        self.cleared.set(0);
    }

    /// Held back while the last round is in suspense.
    pub fn outcome(self) -> Memo<Option<Outcome>> {
        memo(move || self.turn.read().outcome.filter(|_| !self.is_in_suspense()))
    }

    pub fn is_in_suspense(self) -> bool {
        self.revealed.get() < self.round.get()
    }

    /// Whether the last round is still on the table, in suspense or on show.
    pub fn is_showing_round(self) -> bool {
        self.cleared.get() < self.round.get()
    }

    fn reveal(self) {
        let Some(round) =
            self.round.try_get_untracked().filter(|&round| round > self.revealed.get_untracked())
        else {
            return;
        };
        self.revealed.set(round);
        if let Some(sound) = untrack(|| self.last()).as_ref().and_then(self.screen.sound) {
            sound.play();
        }
    }

    fn last(self) -> Option<PlayedRound> {
        let index = self.round.get().checked_sub(1)?;
        self.rounds.read().get(index as usize).cloned()
    }

    /// Each round whose result has been shown, in plain words.
    pub fn story(self) -> Vec<String> {
        let (rounds, seating) = (self.rounds.read(), self.seating.read());
        let shown = rounds.iter().take(self.revealed.get() as usize);
        shown.filter_map(|round| (self.screen.describe)(round, &seating)).collect()
    }
}

/// A [`TurnController`] in one game's own types.
pub struct Play<G: TurnScreen> {
    controller: TurnController,
    draft: RwSignal<(u32, G::Draft)>,
    phase: Memo<Phase>,
}

impl<G: TurnScreen> Clone for Play<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: TurnScreen> Copy for Play<G> {}

impl<G: TurnScreen> Play<G> {
    pub(super) fn new(controller: TurnController) -> Self {
        let draft = RwSignal::new((0, G::Draft::default()));
        let phase = memo(move || {
            let (round, turn) = (controller.round.get(), controller.turn.read());
            let has_moved_on = controller.cleared.get() == round
                || draft.read().0 == round
                || turn.own_move.is_some()
                || turn.is_over();
            match controller.last() {
                Some(_) if controller.is_in_suspense() => Phase::Suspense,
                Some(_) if !has_moved_on || turn.ended_with_last_round() => Phase::Reveal,
                _ => Phase::Choosing,
            }
        });
        Self { controller, draft, phase }
    }

    pub fn phase(self) -> Phase {
        self.phase.get()
    }

    pub fn seating(self) -> Seating {
        self.controller.seating.get()
    }

    /// The seat at the bottom of the screen, which never changes under one board.
    pub fn near(self) -> Seat {
        self.controller.seating.read_untracked().near
    }

    pub fn seats(self) -> usize {
        self.controller.seating.read_untracked().seats()
    }

    /// Held back while the last round is in suspense.
    pub fn winner(self) -> Option<Seat> {
        self.controller.turn.read().outcome?.winner.filter(|_| self.phase() != Phase::Suspense)
    }

    pub fn options(self) -> G::Options {
        G::Options::deserialize(&self.controller.turn.read().options).unwrap_or_default()
    }

    /// The view that the next move is made from.
    pub fn view(self) -> G::View {
        G::View::deserialize(&self.controller.turn.read().view).unwrap_or_else(|_| {
            G::start(self.options(), self.seats() as u8, &Seed::default()).view(None)
        })
    }

    /// The view that the match began with, if the page has all its rounds.
    pub fn opening_view(self) -> Option<G::View> {
        let rounds = self.controller.rounds.read();
        let is_whole = rounds.len() == self.controller.turn.read().round as usize;
        match rounds.first() {
            _ if !is_whole => None,
            Some(first) => typed::<G>(first).map(|round| round.before),
            None => Some(self.view()),
        }
    }

    /// The last round, while it is in suspense or on show.
    pub fn on_show(self) -> Option<PlayedRound<G::Move, G::View>> {
        typed::<G>(&(self.phase() != Phase::Choosing).then(|| self.controller.last())??)
    }

    /// The last round, once its result may be seen.
    pub fn revealed(self) -> Option<PlayedRound<G::Move, G::View>> {
        self.on_show().filter(|_| self.phase() == Phase::Reveal)
    }

    /// The view to draw, which keeps the result back during the suspense.
    pub fn shown_view(self) -> G::View {
        self.on_show()
            .filter(|_| self.phase() == Phase::Suspense)
            .map_or_else(|| self.view(), |round| round.before)
    }

    pub fn legal_moves(self) -> Vec<G::Move> {
        self.controller
            .turn
            .read()
            .legal_moves
            .iter()
            .filter_map(|legal| G::Move::deserialize(legal).ok())
            .collect()
    }

    pub fn is_over(self) -> bool {
        self.controller.turn.read().is_over()
    }

    pub fn can_move(self) -> bool {
        !self.controller.turn.read().legal_moves.is_empty()
    }

    pub fn own_move(self) -> Option<G::Move> {
        G::Move::deserialize(self.controller.turn.read().own_move.as_ref()?).ok()
    }

    pub fn is_sealed(self, seat: Seat) -> bool {
        self.controller.turn.read().sealed[seat]
    }

    pub fn draft(self) -> G::Draft {
        let (round, draft) = self.draft.get();
        if round == self.controller.round.get() { draft } else { G::Draft::default() }
    }

    /// Cuts any suspense short: an animation never holds a player up.
    pub fn compose(self, edit: impl FnOnce(&mut G::Draft)) {
        if self.can_move() {
            let mut draft = self.draft();
            edit(&mut draft);
            self.controller.reveal();
            self.draft.set((self.controller.round.get(), draft));
            Sound::Tap.play();
        }
    }

    pub fn send(self, played: &G::Move) {
        if self.legal_moves().contains(played) {
            self.controller.reveal();
            self.controller.send.run(api::body(played));
            Sound::Lock.play();
        }
    }
}
