mod circle;

use std::ops::RangeInclusive;

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::thumbs::{Move, STARTING_THUMBS, Thumbs, View, total_raised};

use super::parts::{caption, fist, lock_in, role, step, two_sides};
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::{art, burst, count, group, icon};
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
    const TIP: &'static str = "Call the total of thumbs up. Be right twice to win.";
    const SUSPENSE_MS: u32 = 800;
    const TUNE: Tune = Tune {
        step_ms: 190,
        lead: "0.23.3.4.3.2-...0.23.3.5.4.3-...4.45.5.4.3.2-.1.2.32.1.0---.....",
        bass: "0..03...0..03...4..42...3..30...",
    };
    const LESSONS: &'static [Lesson<Move, View>] = &[
        Lesson {
            ask: "You call first. I will raise 1 thumb. Raise as many as you like, call the total of yours and mine, then Lock in.",
            hint: "Call your raised thumbs plus my 1. If you raise 2, call 3.",
            is_right,
            praise: "Right call! That puts one of your thumbs away. The first with no thumbs left wins.",
            is_reply: |round| round.moves[Seat::SECOND] == Some(Move { raise: 1, call: None }),
        },
        Lesson {
            ask: "My call. Psst: I will raise 1 and call 2. Raise your thumb or keep it down, so that I am wrong.",
            hint: "Your thumb and mine would make 2, which is my call. Raise 0.",
            is_right: |round| !is_right(round),
            praise: "Wrong call, so I keep both my thumbs. The call passes back to you.",
            is_reply: |round| round.moves[Seat::SECOND] == Some(Move { raise: 1, call: Some(2) }),
        },
        Lesson {
            ask: "I will raise both thumbs. Call the total again to put your last thumb away.",
            hint: "Call your raised thumbs plus my 2. If you raise 1, call 3.",
            is_right,
            praise: "You win! In a real match nobody tells you what they will raise, so watch for their habits.",
            is_reply: |round| round.moves[Seat::SECOND] == Some(Move { raise: 2, call: None }),
        },
    ];

    type Draft = Draft;

    fn stage(play: Play<Self>) -> AnyView {
        two_sides(play, side, |play| match (play.phase(), play.revealed()) {
            (Phase::Suspense, _) => ("Ready… steady…".into(), true),
            (_, Some(round)) => {
                let verdict = if is_right(&round) { "Right call!" } else { "Wrong call!" };
                (
                    format!("{} up. {verdict}", count(total_raised(&round.moves), "thumb")),
                    is_right(&round),
                )
            }
            _ => (play.seating().does(play.view().caller, "call") + " this round", false),
        })
    }

    fn controls(play: Play<Self>) -> AnyView {
        let most = memo(move || {
            let view = play.view();
            (view.thumbs[play.near()], (view.caller == play.near()).then(|| view.in_play()))
        });
        let rows = move || {
            let (most_raised, highest_call) = most.get();
            let raise = keys(play, "Raise", 0..=most_raised, Draft::raise, |draft, raise| {
                draft.raised = Some([raise > 0, raise > 1])
            });
            let call = match highest_call {
                Some(highest) => row("Call", call_keys(play, highest)),
                None => {
                    let advice = "They call this round. Try to make them wrong!";
                    view! { <p class="numbers hint">{advice}</p> }.into_any()
                }
            };
            vec![row("Raise", raise), call]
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
            (None, None, true) => "Raise thumbs and call the total.".into(),
            (None, ..) => "How many thumbs will you raise?".into(),
            (Some(_), None, true) => "Now call the total, theirs too.".into(),
            (Some(raise), Some(call), _) => format!("Raise {raise}, call {call}. Lock it in!"),
            (Some(raise), None, false) => format!("Raise {raise}. Lock it in!"),
        }
    }

    fn describe(round: &ThumbsRound, seating: &Seating) -> String {
        let (caller, other) = (round.before.caller, round.before.caller.other());
        let raise = |seat: Seat| round.moves[seat].map_or(0, |played| played.raise);
        let result = if is_right(round) { "Right call" } else { "Wrong call" };
        format!(
            "{result}: {} up. {} called {} and raised {}. {} raised {}.",
            total_raised(&round.moves),
            seating.subject(caller),
            call(round).unwrap_or_default(),
            raise(caller),
            seating.subject(other),
            raise(other),
        )
    }

    /// All that matters in a call is what it expects of the other player.
    fn name_move(view: &View, played: &Move) -> String {
        let Some(call) = played.call else { return format!("Raise {}", played.raise) };
        match call
            .checked_sub(played.raise)
            .filter(|&theirs| theirs <= view.thumbs[view.caller.other()])
        {
            Some(theirs) => format!("Guess that they raise {theirs}"),
            None => "Call a total that cannot happen".into(),
        }
    }

    fn sketch(_: &View, _: Seat, played: &Move) -> Option<AnyView> {
        let raised = played.raise.to_string().into_any();
        Some(group(if played.call.is_some() { "leading" } else { "" }, vec![raised]))
    }

    fn name_situation(view: &View, seat: Seat) -> String {
        let part = if view.caller == seat { "Calling" } else { "Not calling" };
        format!(
            "{part}, with {} against {}",
            count(view.thumbs[seat], "thumb"),
            view.thumbs[seat.other()]
        )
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
            step(
                "Raise some thumbs",
                "You start with two thumbs. Every round, both of you secretly choose how many to raise: none, one or both.",
                fists(&[true, false]),
            ),
            step(
                "Take turns to call",
                "The caller also secretly guesses how many thumbs will be up in all, counting both players.",
                with(fists(&[true, false, true, true]), caption("= 3")),
            ),
            step(
                "A right call puts a thumb away",
                "If the caller is right, one of their own thumbs leaves the game. Right or wrong, the other player calls next.",
                with(fists(&[false]), icon("check")),
            ),
            step("Run out of thumbs to win", "The first to put both thumbs away wins. After 100 rounds it is a draw.", vec![art("scene-won", "")]),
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
        keys(play, "Call", totals, |draft| draft.call, |draft, call| draft.call = Some(call))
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
        arrow("Lower totals", "back", |lowest| lowest.saturating_sub(CALLS_IN_VIEW)),
        live(move || calls(lowest.get()..=lowest.get() + CALLS_IN_VIEW - 1)),
        arrow("Higher totals", "arrow", |lowest| lowest + CALLS_IN_VIEW),
    ]
    .into_any()
}

fn keys(
    play: Play<Thumbs>,
    label: &'static str,
    numbers: RangeInclusive<u8>,
    read: fn(&Draft) -> Option<u8>,
    write: fn(&mut Draft, u8),
) -> AnyView {
    let key = move |number: u8| {
        view! {
            <button
                type="button"
                class="key"
                aria-label=format!("{label} {number}")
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
    let part = move || if play.phase() == Phase::Reveal { "Called" } else { "Caller" };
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
        format!(
            "{}: {} left",
            play.seating().subject(seat),
            count(play.shown_view().thumbs[seat], "thumb")
        )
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
