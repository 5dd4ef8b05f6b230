//! What the hand games' screens have in common.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_words::t;

use crate::components::{Button, icon};
use crate::reactive::{afresh, bound, memo};
use crate::turn_ui::{Phase, Play, TurnScreen};

/// The far player's side, a line of words, and the near player's side. `true` makes the words loud.
pub fn two_sides<G: TurnScreen>(
    play: Play<G>,
    side: fn(Play<G>, Seat) -> AnyView,
    words: fn(Play<G>) -> (String, bool),
) -> AnyView {
    let phase = bound(move || play.phase().name());
    let words = memo(move || {
        if play.is_over() && play.phase() == Phase::Choosing {
            (t!(turn_match_over).into(), false)
        } else {
            words(play)
        }
    });
    let seating = untrack(|| play.seating());
    let [far, near] =
        [play.near().other(), play.near()].map(|seat| (seating.skin(seat), side(play, seat)));
    lay_out(phase, far, headline(words), near)
}

fn lay_out(
    phase: Box<dyn FnMut() -> &'static str + Send>,
    far: (u8, AnyView),
    middle: AnyView,
    near: (u8, AnyView),
) -> AnyView {
    view! {
        <div class="sides" data-phase=phase>
            <div class="side far" data-skin=far.0>
                {far.1}
            </div>
            <div class="middle">{middle}</div>
            <div class="side near" data-skin=near.0>
                {near.1}
            </div>
        </div>
    }
    .into_any()
}

/// It pops each time that it changes.
fn headline(words: Memo<(String, bool)>) -> AnyView {
    let line = move || {
        let (words, is_loud) = words.get();
        view! {
            <p class="headline" class:loud=is_loud>
                {words}
            </p>
        }
    };
    afresh(move || line().into_any())
}

pub fn role(icon_name: &str, label: &'static str) -> AnyView {
    view! { <p class="role">{icon(icon_name)}<span>{label}</span></p> }.into_any()
}

/// Reset and Lock in. `composed` gives the move once the draft is a whole one.
pub fn lock_in<G: TurnScreen>(play: Play<G>, composed: fn(Play<G>) -> Option<G::Move>) -> AnyView {
    let ready = move || composed(play).filter(|played| play.legal_moves().contains(played));
    let reset = Button::new(t!(turn_reset))
        .icon("again")
        .off_when(move || !play.can_move() || play.draft() == G::Draft::default())
        .on_press(move || play.compose(|draft| *draft = G::Draft::default()));
    let lock = Button::primary(t!(turn_lock_in))
        .icon("lock")
        .off_when(move || ready().is_none())
        .on_press(move || {
            if let Some(played) = ready() {
                play.send(&played);
            }
        });
    view! { <div class="lock-row">{reset}{lock}</div> }.into_any()
}

pub fn hand(fingers: Signal<u8>) -> AnyView {
    view! {
        <span
            class="hand"
            aria-hidden="true"
            data-fingers=bound(move || fingers.get().to_string())
            inner_html=include_str!("../../puppets/hand.svg")
        ></span>
    }
    .into_any()
}

pub fn fist(is_up: Signal<bool>) -> AnyView {
    let thumb = move || if is_up.get() { "up" } else { "down" };
    view! {
        <span
            class="fist"
            aria-hidden="true"
            data-thumb=bound(thumb)
            inner_html=include_str!("../../puppets/fist.svg")
        ></span>
    }
    .into_any()
}

/// One step of a rules page: a heading, a few sentences, and a row of pictures.
pub fn step(title: &'static str, words: &str, pictures: Vec<AnyView>) -> AnyView {
    let figure = (!pictures.is_empty()).then(|| {
        view! {
            <div class="figure" data-skin="1" aria-hidden="true">
                {pictures}
            </div>
        }
    });
    view! {
        <li>
            <div>
                <h3>{title}</h3>
                <p>{words.to_owned()}</p>
            </div>
            {figure}
        </li>
    }
    .into_any()
}

pub fn caption(words: &'static str) -> AnyView {
    view! { <b>{words}</b> }.into_any()
}
