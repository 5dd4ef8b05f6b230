//! The hands, each a button.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::chopsticks::{Chopsticks, Move};
use recess_words::t;

use super::{Touch, fingers_on, picked_hand, words};
use crate::components::burst;
use crate::games::parts::hand;
use crate::reactive::{bound, flag, live, memo, pressed};
use crate::turn_ui::{Phase, Play};

pub fn side(play: Play<Chopsticks>, seat: Seat) -> AnyView {
    view! { <div class="pieces">{[0, 1].map(|index| hand_button(play, seat, index))}</div> }
        .into_any()
}

fn hand_button(play: Play<Chopsticks>, seat: Seat, index: u8) -> AnyView {
    let (this, is_own) = ((seat, index), untrack(|| play.seating().is_own(seat)));
    // On a shared device, each side is at the controls in turn.
    let is_mover = move || play.can_move() && play.view().turn == seat;
    let fingers = memo(move || fingers_on(&play.shown_view(), this));
    // The move that pressing this hand would make, and the fingers that it would leave.
    let tap = memo(move || {
        let (from, view) = (picked_hand(play).filter(|_| !is_mover())?, play.view());
        let played = Move::Tap(from, index, view.hands.is_circle().then_some(seat));
        let [tapped, tapping] = [this, (view.turn, from)].map(|hand| fingers_on(&view, hand));
        play.legal_moves()
            .contains(&played)
            .then(|| (played, play.options().overflow.add(tapped, tapping)))
    });
    let can_pick = move || is_mover() && fingers_on(&play.view(), this) > 0;
    let is_picked = move || {
        let is_sent = matches!(play.own_move(), Some(Move::Tap(from, ..) | Move::SelfTap(from)) if from == index);
        (is_own && is_sent) || (is_mover() && picked_hand(play) == Some(index))
    };
    let press = move |_| match tap.get() {
        Some((played, _)) => play.send(&played),
        None if can_pick() => {
            play.compose(|picked| *picked = (*picked != Some(index)).then_some(index))
        }
        None => {}
    };

    let touch = memo(move || play.on_show().as_ref().map(Touch::of));
    let is_hit = memo(move || {
        play.phase() == Phase::Reveal && touch.get().flatten().is_some_and(|touch| touch.to == this)
    });
    let motion = move || match (play.phase(), touch.get()?) {
        (Phase::Suspense, None) if play.shown_view().turn == seat => Some("clap"),
        (Phase::Suspense, Some(Touch { from, to })) if from == this => Some(match to {
            (target, _) if target == seat => "reach-own",
            (_, hand) if hand == index => "reach-straight",
            _ => "reach-across",
        }),
        _ => is_hit.get().then_some("hit"),
    };

    let label = move || {
        let hand = match is_own {
            true => t!(chopsticks_your_hand, is_left = index == 0),
            false => t!(chopsticks_hand_of, is_left = index == 0, name = play.seating().name(seat)),
        };
        let state = t!(chopsticks_hand_state, hand, fingers = fingers.get());
        match tap.get() {
            Some((_, fingers)) => t!(chopsticks_hand_offer, state, fingers),
            None => state,
        }
    };
    let tag = move || match tap.get() {
        Some((_, left)) => format!("{} → {}", fingers.get(), words::fingers(left)),
        None => words::fingers(fingers.get()),
    };
    view! {
        <button
            type="button"
            class="hand-button"
            class:out=bound(move || fingers.get() == 0)
            class:target=bound(move || tap.get().is_some())
            class:pickable=bound(move || can_pick() && picked_hand(play).is_none())
            data-motion=bound(motion)
            aria-label=bound(label)
            aria-pressed=pressed(move || (is_own || is_mover()).then(is_picked))
            aria-disabled=flag(move || !can_pick() && tap.get().is_none())
            on:click=press
        >
            <span class="arm">{hand(fingers.into())}</span>
            <span class="finger-tag">{bound(tag)}</span>
            {live(move || {
                is_hit
                    .get()
                    .then(|| burst("burst", if fingers.get_untracked() == 0 { 16 } else { 7 }))
            })}
        </button>
    }
    .into_any()
}
