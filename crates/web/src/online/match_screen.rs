use leptos::prelude::*;
use recess_protocol::{Match, OfMatch, PlayMove, Room};
use recess_rules::{Outcome, Seat};
use recess_words::t;
use serde_json::Value;

use super::history::match_in;
use super::pacing::Pace;
use super::{FindScreen, InParty, LiveRoom, alerts, bar, plate, reactions, status};
use crate::browser::time;
use crate::components::Button;
use crate::reactive::{bound, live, memo, memo_from};
use crate::turn_ui::{AnyTurnScreen, MatchLayout, Seating, Turn, TurnController};
use crate::{api, tutorial};

/// One match, as the parts of its screen share it.
#[derive(Clone, Copy)]
pub struct LiveMatch {
    pub live_room: LiveRoom,
    pub controller: TurnController,
    pub find_screen: FindScreen,
    /// The room as it last was during this match.
    pub room: Memo<Room>,
    pub current: Memo<Match>,
    /// `None` for a watcher.
    pub own_seat: Option<Seat>,
    /// Held back while the last round is in suspense.
    pub outcome: Memo<Option<Outcome>>,
}

impl LiveMatch {
    pub fn of_match(self) -> Value {
        api::body(&OfMatch { match_id: self.current.read_untracked().id.clone() })
    }

    /// Counts down from one of the match's "time left" fields.
    pub fn countdown(self, time_left_ms: fn(&Match) -> Option<u32>) -> Memo<Option<u32>> {
        time::countdown(Signal::derive(move || {
            time_left_ms(&self.current.read())
                .filter(|_| !self.room.read().paused)
                .map(|left_ms| self.live_room.connection.received_at_ms.get() + f64::from(left_ms))
        }))
    }

    pub fn is_pending(self) -> bool {
        self.controller.turn.read().own_move.is_some() && self.current.read().sealed_move.is_none()
    }
}

/// What differs between a table of two and a circle. Each part places itself.
pub struct Surroundings {
    pub far_plate: AnyView,
    pub over_stage: AnyView,
    pub trouble: AnyView,
    /// What the match is waiting for. It is given the game's own prompt.
    pub status: fn(LiveMatch, Signal<String>) -> String,
    /// It takes the place of the controls while the player has none.
    pub sidelines: Box<dyn Fn() -> Option<AnyView> + Send>,
    pub result: fn(LiveMatch, Outcome) -> AnyView,
}

impl Surroundings {
    pub fn of_duel(live_match: LiveMatch, result: fn(LiveMatch, Outcome) -> AnyView) -> Self {
        let far = live_match.own_seat.unwrap_or(Seat::FIRST).other();
        Self {
            far_plate: plate::plate(live_match, far, "plate far"),
            over_stage: ().into_any(),
            trouble: status::trouble(live_match),
            status: status::line,
            sidelines: Box::new(move || {
                live_match.own_seat.is_none().then(|| party_sidelines(live_match))
            }),
            result,
        }
    }
}

/// For someone who is watching another table of their party.
pub fn party_sidelines(live_match: LiveMatch) -> AnyView {
    let buttons = |party: InParty| {
        let back =
            Button::new(t!(room_back_to_party)).icon("back").on_press(move || party.leave.run(()));
        view! { <div class="sidelines">{back}{reactions::picker(live_match.live_room)}</div> }
    };
    use_context::<InParty>().map(buttons).into_any()
}

pub fn match_screen(live_match: LiveMatch, surroundings: Surroundings) -> AnyView {
    alerts::watch(live_match);
    let LiveMatch { controller, outcome, own_seat, live_room, .. } = live_match;
    let Surroundings { far_plate, over_stage, trouble, status, sidelines, result } = surroundings;
    let board = (controller.screen.board)(controller);
    let status = memo(move || status(live_match, board.prompt));
    let dock = move || match outcome.get() {
        Some(outcome) => untrack(|| result(live_match, outcome)),
        None => {
            let controls = sidelines().unwrap_or_else(|| untrack(|| (board.controls)()));
            view! {
                <p class="prompt" role="status">
                    {bound(move || status.get())}
                </p>
                <div class="controls">{controls}</div>
            }
            .into_any()
        }
    };
    // The ring names everyone in a circle, so someone who is watching one needs no plate.
    let near =
        own_seat.or((!controller.seating.read_untracked().is_circle()).then_some(Seat::FIRST));
    let layout = MatchLayout {
        class: "",
        bar: bar::bar(live_match),
        plates: [
            far_plate,
            near.map(|near| plate::plate(live_match, near, "plate near")).into_any(),
        ],
        stage: vec![board.stage, over_stage, reactions::cheer(live_room)].into_any(),
        dock: live(dock),
        extra: trouble,
    };
    layout.around(controller)
}

impl LiveMatch {
    /// `None` if the room has no match.
    pub fn new(
        live_room: LiveRoom,
        screen: &'static AnyTurnScreen,
        find_screen: FindScreen,
        first_room: Room,
        pace: Pace,
    ) -> Option<Self> {
        let Match { seat: own_seat, id: match_id, .. } = first_room.current_match.clone()?;
        let seats = first_room.players.len();
        // When a rematch starts, this screen must not see the next game in the moment before it goes.
        let latest = memo_from(move |known: Option<&Room>| {
            let is_ours = |room: &Room| {
                room.current_match.as_ref().is_some_and(|current| current.id == match_id)
            };
            let document = live_room.connection.document.get();
            document.filter(is_ours).unwrap_or_else(|| known.unwrap_or(&first_room).clone())
        });
        let pacing = pace(live_room, screen, latest)?;
        let (room, current) = (pacing.room, match_in(pacing.room)?);
        let seating = memo(move || Seating::new(&room.read().players, seats, own_seat));
        let turn = memo(move || {
            let current = current.get();
            let is_now = |pending: &PlayMove| {
                (&pending.match_id, pending.round) == (&current.id, current.round)
            };
            let pending = live_room.pending.get().filter(is_now).map(|pending| pending.played);
            Turn {
                round: current.round,
                rules_version: current.rules_version,
                options: room.read().options.clone(),
                sealed: current.sealed.into_iter().collect(),
                legal_moves: if pending.is_some() { Vec::new() } else { current.legal_moves },
                own_move: current.sealed_move.or(pending),
                view: current.view,
                outcome: current.outcome,
            }
        });
        let send = Callback::new(move |played: Value| {
            let Match { id, round, .. } = current.get_untracked();
            pacing.expect.run(played.clone());
            tutorial::mark_as_known(screen.info.id);
            live_room.play(PlayMove { match_id: id, round, played });
        });
        let controller = TurnController::new(screen, turn, seating, pacing.rounds, send);
        controller.clear_rounds_after_a_while();
        let outcome = controller.outcome();
        Some(Self { live_room, controller, find_screen, room, current, own_seat, outcome })
    }
}
