//! One match of a bout. The rules have the character's reply at once, so this holds it back for a beat.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_protocol::PlayerLabel;
use recess_rules::BySeat;
use recess_rules::bout::{BoutMatch, CHARACTER, PLAYER};
use recess_words::t;

use super::sitting::Sitting;
use super::{Scene, face, identity, lately};
use crate::browser::sound::Sound;
use crate::components::{Button, group, next_button, words};
use crate::reactive::{bound, effect, live, memo, memo_from};
use crate::session::Session;
use crate::stages;
use crate::turn_ui::{MatchLayout, Seating, Transcript, Turn, TurnController, house_rules};

const THINKING_MS: u32 = 1000;

pub(super) fn view(sitting: Sitting, index: usize) -> Option<AnyView> {
    let first = sitting.bout.read().matches().get(index)?.clone();
    let (screen, terms) = (sitting.screen, sitting.terms());
    let opening = Transcript::from_position(screen, &first.options, &first.opening)?;
    let has_sealed_moves = [PLAYER, CHARACTER].iter().all(|&seat| opening.table.is_to_move(seat));
    let has_moved = first.rounds.iter().any(|round| round[PLAYER].is_some());
    let shown = RwSignal::new(if has_moved { first.rounds.len() } else { 0 });
    let current = memo(move || sitting.bout.read().matches().get(index).unwrap_or(&first).clone());
    let transcript = memo(move || {
        let rounds = current.get().rounds.into_iter().take(shown.get());
        rounds.fold(opening.clone(), |so_far, round| so_far.and(round).unwrap_or(so_far))
    });
    let is_caught_up = memo(move || shown.get() >= current.read().rounds.len());
    effect(move || {
        (!is_caught_up.get()).then(|| {
            Timeout::new(THINKING_MS, move || shown.set(current.read_untracked().rounds.len()))
        })
    });
    let turn = memo(move || {
        let (so_far, is_open) =
            (transcript.read(), is_caught_up.get() && current.read().is_won.is_none());
        Turn {
            legal_moves: if is_open { sitting.bout.read().legal_moves() } else { Vec::new() },
            sealed: BySeat::from_fn(2, |seat| {
                is_open && seat == CHARACTER && so_far.table.is_to_move(seat)
            }),
            ..so_far.turn(None)
        }
    });
    let (picture, name) = identity(terms.character);
    let character = PlayerLabel {
        avatar: Some(picture.into()),
        ..PlayerLabel::person(picture.into(), name.into())
    };
    let own_id = Session::get().player_id().unwrap_or_default();
    let seating =
        Seating::new(&[PlayerLabel::person(own_id, t!(you).into()), character], 2, Some(PLAYER));
    let send = Callback::new(move |played| {
        sitting.play(played);
        shown.set((shown.get_untracked() + 1).min(current.read_untracked().rounds.len()));
    });
    let rounds = Signal::derive(move || transcript.read().rounds.clone());
    let controller = TurnController::new(screen, turn, memo(move || seating.clone()), rounds, send);
    controller.clear_rounds_after_a_while();

    let is_won = memo(move || {
        current.read().is_won.filter(|_| is_caught_up.get() && !controller.is_in_suspense())
    });
    effect(move || {
        is_won.get().map(|is_won| if is_won { Sound::Coin } else { Sound::Lose }.play())
    });
    // This match counts once its end has been shown.
    let count = move |wanted: bool| {
        let earlier = sitting
            .bout
            .read()
            .matches()
            .iter()
            .take(index)
            .filter(|one| one.is_won == Some(wanted))
            .count();
        earlier as u32 + u32::from(is_won.get() == Some(wanted))
    };
    let board = (screen.board)(controller);
    let prompt = move || match is_won.get() {
        Some(_) => String::new(),
        None if !is_caught_up.get() => t!(bout_thinking, name),
        None => board.prompt.get(),
    };
    let go_on = move || {
        let has_next = sitting.bout.read().matches().len() > index + 1;
        let (label, next) = match (has_next, current.read_untracked().win_in) {
            (false, _) => (t!(bout_see_result), Scene::Result),
            (true, Some(_)) => (t!(bout_next_puzzle), Scene::Match(index + 1)),
            (true, None) => (t!(bout_next_match), Scene::Match(index + 1)),
        };
        next_button(Button::primary(label).on_press(move || sitting.scene.set(next)))
    };
    let dock = view! {
        <p class="prompt">{bound(prompt)}</p>
        <div class="controls" inert=bound(move || is_won.get().is_some())>
            {(board.controls)()}
        </div>
        {live(move || is_won.get().map(|_| untrack(go_on)))}
    };
    let is_puzzle = current.read().win_in.is_some();
    let standing = bound(move || match is_puzzle {
        true => t!(bout_puzzle_of, number = index + 1, total = terms.most_matches),
        false => t!(bout_wins_and_tries, wins = count(true), tries = terms.hearts - count(false)),
    });
    let speech = move || {
        let [news, detail] = speech(sitting, &current.read(), &transcript.read(), is_won.get());
        vec![words("bout-news", news), words("", detail)]
    };
    let panel = view! {
        <section class="coach" aria-label=name>
            <div>{face(terms.character)}</div>
            <div role="status">{live(speech)}</div>
        </section>
    };
    let targets = stages::target_bar(&screen.info, sitting.preset, memo(move || count(true)), None);
    let revealed = memo_from(move |before: Option<&Transcript>| match before {
        Some(before) if controller.is_in_suspense() => before.clone(),
        _ => transcript.get(),
    });
    let progress = vec![
        view! { <small>{standing}</small> }.into_any(),
        targets.into_any(),
        has_sealed_moves.then(|| lately::view(sitting, index, revealed)).into_any(),
    ];
    let layout = MatchLayout {
        class: "coached bout",
        bar: sitting.bar(),
        plates: [group("bout-targets", progress), ().into_any()],
        stage: board.stage,
        dock: dock.into_any(),
        extra: panel.into_any(),
    };
    Some(layout.around(controller))
}

/// What matters most just now, and a line to go under it.
fn speech(
    sitting: Sitting,
    current: &BoutMatch,
    so_far: &Transcript,
    is_won: Option<bool>,
) -> [String; 2] {
    let (screen, terms) = (sitting.screen, sitting.terms());
    let correction = current.correction.as_ref().and_then(|(round, right)| {
        let name = (screen.name_move)(&so_far.rounds.get(*round)?.before, right)?;
        Some(t!(bout_correction, name, number = round / 2 + 1))
    });
    let rules =
        || Some(house_rules(screen, &current.options).join(" ")).filter(|rules| !rules.is_empty());
    match (is_won, current.win_in.map(|moves| moves.saturating_sub(so_far.length().div_ceil(2)))) {
        (Some(true), Some(_)) => [t!(bout_solved).into(), String::new()],
        (Some(false), Some(_)) => [t!(bout_not_this_time).into(), correction.unwrap_or_default()],
        (None, Some(..=1)) => [t!(bout_win_with_this_move).into(), rules().unwrap_or_default()],
        (None, Some(moves)) => [t!(bout_win_in, moves), rules().unwrap_or_default()],
        (Some(true), None) => [t!(bout_match_won).into(), String::new()],
        (Some(false), None)
            if so_far.table.outcome().is_some_and(|outcome| outcome.winner.is_none()) =>
        {
            [t!(bout_match_drawn).into(), terms.idea.into()]
        }
        (Some(false), None) => [t!(bout_match_lost).into(), terms.idea.into()],
        (None, None) => [terms.house_rule.map(String::from).unwrap_or_default(), terms.idea.into()],
    }
}
