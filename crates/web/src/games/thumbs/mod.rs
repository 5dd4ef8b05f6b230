mod circle;

use std::ops::RangeInclusive;

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::thumbs::{Move, STARTING_THUMBS, Thumbs, View, total_raised};
use recess_words::{Key, keys, t};

use super::parts::{caption, fist, lock_in, role, step, two_sides};
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::{art, burst, group, icon};
use crate::reactive::{afresh, bound, flag, live, memo, pressed};
use crate::turn_ui::{AnyTurnScreen, Lesson, Phase, Play, PlayedRound, Seating, TurnScreen};

pub static SCREEN: AnyTurnScreen = AnyTurnScreen::of::<Thumbs>();

/// A row has room for five keys. With more totals than that, it shows this many between two arrows.
const CALLS_IN_VIEW: u8 = 3;

type ThumbsRound = PlayedRound<Move, View>;

#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    /// Which thumbs are up. `None` until the player has chosen, since raising none is a choice.
    raised: Option<[bool; 2]>,
    call: Option<u8>,
}

impl Draft {
    fn raise(&self) -> Option<u8> {
        self.raised.map(|[left, right]| u8::from(left) + u8::from(right))
    }
}

impl TurnScreen for Thumbs {
    const TIP: Key = keys::thumbs_tip;
    const SUSPENSE_MS: u32 = 800;
    const TUNE: Tune = Tune {
        step_ms: 190,
        lead: "0.23.3.4.3.2-...0.23.3.5.4.3-...4.45.5.4.3.2-.1.2.32.1.0---.....",
        bass: "0..03...0..03...4..42...3..30...",
    };
    const LESSONS: &'static [Lesson<Move, View>] = &[
        Lesson {
            ask: keys::thumbs_lesson_1_ask,
            hint: keys::thumbs_lesson_1_hint,
            is_right,
            praise: keys::thumbs_lesson_1_praise,
            is_reply: |round| round.moves[Seat::SECOND] == Some(Move { raise: 1, call: None }),
        },
        Lesson {
            ask: keys::thumbs_lesson_2_ask,
            hint: keys::thumbs_lesson_2_hint,
            is_right: |round| !is_right(round),
            praise: keys::thumbs_lesson_2_praise,
            is_reply: |round| round.moves[Seat::SECOND] == Some(Move { raise: 1, call: Some(2) }),
        },
        Lesson {
            ask: keys::thumbs_lesson_3_ask,
            hint: keys::thumbs_lesson_3_hint,
            is_right,
            praise: keys::thumbs_lesson_3_praise,
            is_reply: |round| round.moves[Seat::SECOND] == Some(Move { raise: 2, call: None }),
        },
    ];

    type Draft = Draft;

    fn stage(play: Play<Self>) -> AnyView {
        two_sides(play, side, |play| match (play.phase(), play.revealed()) {
            (Phase::Suspense, _) => (t!(thumbs_chant).into(), true),
            (_, Some(round)) => {
                let verdict =
                    if is_right(&round) { t!(thumbs_right_call) } else { t!(thumbs_wrong_call) };
                (
                    t!(thumbs_up_count, count = total_raised(&round.moves)) + " " + verdict,
                    is_right(&round),
                )
            }
            _ => {
                let (seating, caller) = (play.seating(), play.view().caller);
                let (is_you, name) = (seating.is_own(caller), seating.name(caller));
                (t!(thumbs_calls_this_round, is_you, name), false)
            }
        })
    }

    fn controls(play: Play<Self>) -> AnyView {
        let most = memo(move || {
            let view = play.view();
            (view.thumbs[play.near()], (view.caller == play.near()).then(|| view.in_play()))
        });
        let rows = move || {
            let (most_raised, highest_call) = most.get();
            let label = |number: u8| t!(thumbs_raise_number, number);
            let raise = number_keys(play, label, 0..=most_raised, Draft::raise, |draft, raise| {
                draft.raised = Some([raise > 0, raise > 1])
            });
            let call = match highest_call {
                Some(highest) => row(t!(thumbs_call), call_keys(play, highest)),
                None => {
                    let advice = t!(thumbs_they_call);
                    view! { <p class="numbers hint">{advice}</p> }.into_any()
                }
            };
            vec![row(t!(thumbs_raise), raise), call]
        };
        view! {
            {live(rows)}
            {lock_in(
                play,
                |play| Some(Move {
                    raise: play.draft().raise()?,
                    call: play.draft().call,
                }),
            )}
        }
        .into_any()
    }

    fn prompt(play: Play<Self>) -> String {
        let draft = play.draft();
        match (draft.raise(), draft.call, play.view().caller == play.near()) {
            (None, None, true) => t!(thumbs_prompt_both).into(),
            (None, ..) => t!(thumbs_prompt_raise).into(),
            (Some(_), None, true) => t!(thumbs_prompt_call).into(),
            (Some(raise), Some(call), _) => t!(thumbs_lock_in_both, raise, call),
            (Some(raise), None, false) => t!(thumbs_lock_in_raise, raise),
        }
    }

    fn describe(round: &ThumbsRound, seating: &Seating) -> String {
        let (caller, other) = (round.before.caller, round.before.caller.other());
        let raise = |seat: Seat| round.moves[seat].map_or(0, |played| played.raise);
        let called = t!(
            thumbs_called_and_raised,
            is_you = seating.is_own(caller),
            name = seating.name(caller),
            call = call(round).unwrap_or_default(),
            raise = raise(caller),
        );
        let (is_you, name) = (seating.is_own(other), seating.name(other));
        [outcome(round), called, t!(thumbs_raised, is_you, name, raise = raise(other))].join(" ")
    }

    /// All that matters in a call is what it expects of the other player.
    fn name_move(view: &View, played: &Move) -> String {
        let Some(call) = played.call else { return t!(thumbs_raise_number, number = played.raise) };
        match call
            .checked_sub(played.raise)
            .filter(|&theirs| theirs <= view.thumbs[view.caller.other()])
        {
            Some(theirs) => t!(thumbs_move_guess, theirs),
            None => t!(thumbs_move_impossible).into(),
        }
    }

    fn sketch(_: &View, _: Seat, played: &Move) -> Option<AnyView> {
        let raised = played.raise.to_string().into_any();
        Some(group(if played.call.is_some() { "leading" } else { "" }, vec![raised]))
    }

    fn name_situation(view: &View, seat: Seat) -> String {
        let (count, theirs) = (view.thumbs[seat], view.thumbs[seat.other()]);
        match view.caller == seat {
            true => t!(thumbs_when_calling, count, theirs),
            false => t!(thumbs_when_not_calling, count, theirs),
        }
    }

    fn sound(round: &ThumbsRound) -> Sound {
        if is_right(round) { Sound::Chime } else { Sound::Miss }
    }

    fn rules() -> AnyView {
        let fists =
            |thumbs: &[bool]| thumbs.iter().map(|&is_up| fist(is_up.into())).collect::<Vec<_>>();
        let with = |mut pictures: Vec<AnyView>, last: AnyView| {
            pictures.push(last);
            pictures
        };
        vec![
            step(t!(thumbs_how_raise_title), t!(thumbs_how_raise), fists(&[true, false])),
            step(
                t!(thumbs_how_call_title),
                t!(thumbs_how_call),
                with(fists(&[true, false, true, true]), caption("= 3")),
            ),
            step(
                t!(thumbs_how_right_title),
                t!(thumbs_how_right),
                with(fists(&[false]), icon("check")),
            ),
            step(t!(thumbs_how_win_title), t!(thumbs_how_win), vec![art("scene-won", "")]),
        ]
        .into_any()
    }
}

fn call(round: &ThumbsRound) -> Option<u8> {
    round.moves[round.before.caller]?.call
}

fn is_right(round: &ThumbsRound) -> bool {
    round.before.thumbs != round.after.thumbs
}

fn outcome(round: &ThumbsRound) -> String {
    t!(thumbs_outcome, is_right = is_right(round), total = total_raised(&round.moves))
}

/// What the player has chosen, which after a reload only the locked-in move can say.
fn chosen(play: Play<Thumbs>) -> Draft {
    let draft = play.draft();
    match play.own_move() {
        Some(Move { raise, call }) if (Some(raise), call) != (draft.raise(), draft.call) => {
            Draft { raised: Some([raise > 0, raise > 1]), call }
        }
        _ => draft,
    }
}

fn call_keys(play: Play<Thumbs>, highest: u8) -> AnyView {
    let calls = move |totals| {
        let label = |number: u8| t!(thumbs_call_number, number);
        number_keys(play, label, totals, |draft| draft.call, |draft, call| draft.call = Some(call))
    };
    if highest <= CALLS_IN_VIEW + 1 {
        return calls(0..=highest);
    }
    // It opens on the likeliest totals.
    let (lowest, last_lowest) = (RwSignal::new(highest / 2 - 1), highest + 1 - CALLS_IN_VIEW);
    let arrow = move |label: &'static str, picture: &str, shifted: fn(u8) -> u8| {
        let next = move || shifted(lowest.get()).min(last_lowest);
        view! {
            <button
                type="button"
                class="key"
                aria-label=label
                aria-disabled=flag(move || !play.can_move() || next() == lowest.get())
                on:click=move |_| lowest.set(next())
            >
                {icon(picture)}
            </button>
        }
        .into_any()
    };
    vec![
        arrow(t!(thumbs_lower_totals), "back", |lowest| lowest.saturating_sub(CALLS_IN_VIEW)),
        live(move || calls(lowest.get()..=lowest.get() + CALLS_IN_VIEW - 1)),
        arrow(t!(thumbs_higher_totals), "arrow", |lowest| lowest + CALLS_IN_VIEW),
    ]
    .into_any()
}

fn number_keys(
    play: Play<Thumbs>,
    label: fn(u8) -> String,
    numbers: RangeInclusive<u8>,
    read: fn(&Draft) -> Option<u8>,
    write: fn(&mut Draft, u8),
) -> AnyView {
    let key = move |number: u8| {
        view! {
            <button
                type="button"
                class="key"
                aria-label=label(number)
                aria-pressed=pressed(move || Some(read(&chosen(play)) == Some(number)))
                aria-disabled=flag(move || !play.can_move())
                on:click=move |_| play.compose(|draft| write(draft, number))
            >
                {number}
            </button>
        }
    };
    numbers.map(key).collect_view().into_any()
}

fn row(label: &'static str, keys: AnyView) -> AnyView {
    view! {
        <div class="numbers" role="group" aria-label=label>
            <b>{label}</b>
            {keys}
        </div>
    }
    .into_any()
}

/// A reveal shows the thumbs that played in it, including one that it has just put away.
fn playing(play: Play<Thumbs>) -> View {
    play.on_show().map_or_else(|| play.view(), |round| round.before)
}

fn side(play: Play<Thumbs>, seat: Seat) -> AnyView {
    let is_caller = memo(move || playing(play).caller == seat);
    let part = move || {
        if play.phase() == Phase::Reveal { t!(thumbs_role_called) } else { t!(thumbs_role_caller) }
    };
    view! {
        <div class="calls-won">
            {live(move || is_caller.get().then(|| role("megaphone", part())))} {pips(play, seat)}
        </div>
        {fists_and_call(play, seat)}
    }
    .into_any()
}

/// A tick for each right call.
fn pips(play: Play<Thumbs>, seat: Seat) -> AnyView {
    let pip = move |index: u8| {
        let is_won =
            memo(move || index < STARTING_THUMBS.saturating_sub(play.shown_view().thumbs[seat]));
        view! {
            <span class="pip" class:won=bound(move || is_won.get())>
                {icon("check")}
            </span>
        }
    };
    view! { <div class="pips">{(0..STARTING_THUMBS).map(pip).collect_view()}</div> }.into_any()
}

fn fists_and_call(play: Play<Thumbs>, seat: Seat) -> AnyView {
    let playing = memo(move || playing(play));
    let is_own = untrack(|| play.seating().is_own(seat));
    let thumb = move |index: u8| {
        let is_up = Signal::derive(move || match play.revealed() {
            Some(round) => round.moves[seat].is_some_and(|played| index < played.raise),
            None => {
                is_own
                    && play.phase() == Phase::Choosing
                    && chosen(play).raised.is_some_and(|raised| raised[usize::from(index)])
            }
        });
        let is_away = move || index >= playing.get().thumbs[seat];
        let is_leaving = memo(move || {
            !is_away() && play.revealed().is_some_and(|round| index >= round.after.thumbs[seat])
        });
        // A shortcut for fingers and mice. The Raise keys do the same for everyone.
        let toggle = move |_| {
            if is_own && index < play.view().thumbs[seat] {
                play.compose(|draft| {
                    draft.raised.get_or_insert_default()[usize::from(index)] ^= true
                });
            }
        };
        view! {
            <div class="thumb" class:away=bound(is_away) class:own=is_own on:click=toggle>
                {fist(is_up)}
                {live(move || is_leaving.get().then(|| burst("burst", 14)))}
            </div>
        }
    };
    let bubble = memo(move || {
        let own_call = || chosen(play).call.filter(|_| is_own && play.phase() == Phase::Choosing);
        (playing.get().caller == seat)
            .then(|| play.revealed().and_then(|round| call(&round)).or_else(own_call))
    });
    let draw_bubble = move || {
        let words = |call: Option<u8>| call.map_or("?".into(), |call| call.to_string());
        bubble.get().map(|call| view! { <p class="call">{words(call)}</p> }).into_any()
    };
    let thumbs_left = move || {
        let count = play.shown_view().thumbs[seat];
        t!(thumbs_left, player = play.seating().subject(seat), count)
    };
    view! {
        <div class="pieces" role="img" aria-label=bound(thumbs_left)>
            {(0..STARTING_THUMBS).map(thumb).collect_view()}
        </div>
        <div class="call-spot" aria-hidden="true">
            {afresh(draw_bubble)}
        </div>
    }
    .into_any()
}
