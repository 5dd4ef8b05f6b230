//! The replay of a hand game.

use leptos::prelude::*;
use recess_rules::{Replay, Seat};
use recess_words::t;

use super::{OPENED, Playback, Recording};
use crate::api;
use crate::components::group;
use crate::reactive::{bound, effect, memo};
use crate::review::ReviewedMatch;
use crate::session::Session;
use crate::turn_ui::{
    AnyTurnScreen, MatchLayout, Seating, Transcript, TurnController, plain_plate, verdict,
};

/// How long a round stays on show, after its suspense.
const ON_SHOW_MS: u32 = 1700;

/// `None` if the file is not a valid replay.
pub fn match_replay(screen: &'static AnyTurnScreen, recording: &Recording) -> Option<AnyView> {
    let Replay { setup, inputs, .. } = api::read(&recording.file).ok()?;
    let seats = setup.seats.map_or(2, usize::from);
    let mut so_far = Transcript::new(screen, setup.rules_version, &setup.options, seats)?;
    let mut end = so_far.table.clone();
    inputs.iter().try_for_each(|entry| end.apply(entry).map(drop)).ok()?;
    let mut turns = vec![so_far.turn(None)];
    for moves in end.history() {
        so_far = so_far.and_with(moves, end.drop_outs())?;
        turns.push(so_far.turn(None));
    }
    // Resigning or running out of time is a step of its own.
    if so_far.table.outcome().is_none() {
        turns.push(so_far.turn(None));
    }
    // Only the file says why each player of a circle dropped out, and so who shares a place.
    let last = turns.last_mut()?;
    (last.view, last.outcome) = (end.view(None), end.outcome());

    let (playback, rounds) = (Playback::new(turns.len() as u32 - 1), so_far.length());
    let (players, viewer_id) = (recording.players(), Session::get().player_id());
    let own =
        Seat::all(seats).zip(&players).find(|(_, player)| Some(&player.id) == viewer_id.as_ref());
    let seating = Seating::new(&players, seats, own.map(|(seat, _)| seat));
    let turn = memo(move || turns[(playback.position.get() as usize).min(turns.len() - 1)].clone());
    let controller = TurnController::new(
        screen,
        turn,
        memo(move || seating.clone()),
        so_far.rounds.into(),
        Callback::new(drop),
    );
    let review = if recording.id == OPENED {
        ReviewedMatch::on_this_device(controller)
    } else {
        ReviewedMatch::on_server(controller, recording.id.clone())
    };
    let review = (seats == 2).then_some(review);
    let all_advice = memo(move || review.map(ReviewedMatch::advice).unwrap_or_default());
    // It is about the round to come, since the better move is one from the position on the table.
    let advice = memo(move || {
        let position = Some(playback.position.get()).filter(|_| !playback.is_playing.get())?;
        all_advice.get().into_iter().find(|(round, _)| *round == position).map(|(_, advice)| advice)
    });
    let mut last = None;
    effect(move || {
        let position = playback.position.get();
        let before = last.replace(position);
        let is_in_step = before.is_some_and(|before| position == before + 1 || position == before);
        if !is_in_step || untrack(|| playback.speed()) > 2.0 {
            controller.show_at_once();
        }
        if advice.read().is_some() {
            controller.clear_round();
        }
    });
    playback.play_by_beats(screen.suspense_ms + ON_SHOW_MS);

    let outcome = controller.outcome();
    let remark = move || match outcome.get() {
        Some(outcome) => {
            let (title, reason) = verdict(outcome, &controller.seating.read());
            Some(format!("{title} {reason}"))
        }
        None => advice.get(),
    };
    let tell = move |position: u32| match position {
        _ if advice.read().is_some() => t!(replay_before_round, round = position + 1),
        0 => t!(replay_start).into(),
        _ if position > rounds => t!(replay_end).into(),
        _ => t!(replay_round_of, position, rounds),
    };
    let dock = vec![
        view! { <p class="prompt" role="status">{bound(remark)}</p> }.into_any(),
        playback.controls(tell, |position| [position.saturating_sub(1), position + 1]),
        review
            .map(|review| review.shown_by(Callback::new(move |round| playback.jump(round))))
            .map(|review| group("actions", vec![review.button()]))
            .into_any(),
    ];
    let layout = MatchLayout {
        class: "replay",
        bar: recording.bar(&screen.info, ""),
        plates: [false, true].map(|is_near| {
            plain_plate(controller, is_near, move |seat| {
                if controller.seating.read().is_own(seat) { t!(you) } else { "" }.into()
            })
        }),
        stage: (screen.board)(controller).stage,
        dock: dock.into_any(),
        extra: ().into_any(),
    };
    Some(layout.around(controller))
}
