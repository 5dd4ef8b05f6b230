mod circle;
mod hands;
mod lessons;
mod words;

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::chopsticks::{Chopsticks, Move, Position};
use recess_words::{Key, keys, t};

use super::parts::two_sides;
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::Button;
use crate::reactive::{afresh, memo};
use crate::turn_ui::{AnyTurnScreen, Lesson, OptionField, Play, PlayedRound, Seating, TurnScreen};

pub static SCREEN: AnyTurnScreen = AnyTurnScreen::of::<Chopsticks>();

type ChopsticksRound = PlayedRound<Move, Position>;

impl TurnScreen for Chopsticks {
    const TIP: Key = keys::chopsticks_tip;
    /// The time that a hand takes to reach its target.
    const SUSPENSE_MS: u32 = 260;
    const TUNE: Tune = Tune {
        step_ms: 260,
        lead: "5-43-2-.3-21-0-.1-23-4-.3---....5-65-4-.3-43-2-.1-21-0-.0---....",
        bass: "0-------4-------1-------3-------",
    };
    const OPTIONS: &'static [OptionField] = words::OPTIONS;
    const LESSONS: &'static [Lesson<Move, Position>] = lessons::LESSONS;

    /// The hand picked to tap with.
    type Draft = Option<u8>;

    fn stage(play: Play<Self>) -> AnyView {
        two_sides(play, hands::side, |play| match play.revealed() {
            Some(round) => (words::sum(&round), is_knockout(&round)),
            None => {
                let (seating, turn) = (play.seating(), play.shown_view().turn);
                (
                    if seating.is_own(turn) {
                        t!(chopsticks_your_turn).into()
                    } else {
                        t!(chopsticks_turn_of, name = seating.name(turn))
                    },
                    false,
                )
            }
        })
    }

    fn controls(play: Play<Self>) -> AnyView {
        let offered = memo(move || {
            let own = movers_hands(&play.view());
            let label = |played| match played {
                Move::SelfTap(from) if picked_hand(play) == Some(from) => {
                    let tapped = own[usize::from(1 - from)];
                    let result = play.options().overflow.add(tapped, own[usize::from(from)]);
                    let change = format!("{tapped}\u{a0}→\u{a0}{}", words::fingers(result));
                    Some((t!(chopsticks_self_tap_button, change), played))
                }
                Move::Split(fewer, more) => {
                    Some((t!(chopsticks_split_button, fewer, more), played))
                }
                _ => None,
            };
            // On a shared device, the next player's Split is another button, even with the same
            // words.
            (play.view().turn, play.legal_moves().into_iter().filter_map(label).collect::<Vec<_>>())
        });
        let buttons = move || {
            let button = |(label, played): (String, Move)| {
                Button::new(label).on_press(move || play.send(&played))
            };
            offered.get().1.into_iter().map(button).collect_view().into_any()
        };
        view! {
            <div
                class="other-moves"
                data-passes-on
                role="group"
                aria-label=t!(chopsticks_other_moves)
            >
                {afresh(buttons)}
            </div>
        }
        .into_any()
    }

    fn prompt(play: Play<Self>) -> String {
        let (seating, mover) = (play.seating(), play.view().turn);
        match picked_hand(play) {
            Some(_) if seating.is_own(mover) => t!(chopsticks_prompt_tap).into(),
            Some(_) => t!(chopsticks_prompt_tap_named, name = seating.name(mover)),
            None if seating.is_own(mover) => t!(chopsticks_prompt_pick).into(),
            None => t!(chopsticks_prompt_pick_named, name = seating.name(mover)),
        }
    }

    fn describe(round: &ChopsticksRound, seating: &Seating) -> String {
        words::describe(round, seating)
    }

    fn name_move(position: &Position, played: &Move) -> String {
        let (own, theirs) = (movers_hands(position), position.hands[position.turn.other()]);
        match *played {
            Move::Tap(from, to, _) => t!(
                chopsticks_move_tap,
                theirs = theirs[usize::from(to)],
                own = own[usize::from(from)]
            ),
            Move::SelfTap(from) => t!(
                chopsticks_move_self_tap,
                added = own[usize::from(from)],
                other = own[usize::from(1 - from)]
            ),
            Move::Split(fewer, more) => t!(chopsticks_move_split, fewer, more),
        }
    }

    fn sound(round: &ChopsticksRound) -> Sound {
        if is_knockout(round) { Sound::Hit } else { Sound::Pop }
    }

    fn rules() -> AnyView {
        words::rules()
    }
}

fn movers_hands(position: &Position) -> [u8; 2] {
    position.hands[position.turn]
}

/// A player with one hand left has nothing to pick.
fn picked_hand(play: Play<Chopsticks>) -> Option<u8> {
    let picked = match movers_hands(&play.view()) {
        [0, _] => Some(1),
        [_, 0] => Some(0),
        _ => play.draft(),
    };
    picked.filter(|_| play.can_move())
}

/// One hand touching another.
#[derive(Clone, Copy, PartialEq)]
struct Touch {
    from: (Seat, u8),
    to: (Seat, u8),
}

impl Touch {
    /// `None` for a split.
    fn of(round: &ChopsticksRound) -> Option<Self> {
        let mover = round.before.turn;
        match round.moves[mover]? {
            Move::Tap(from, to, seat) => {
                Some(Self { from: (mover, from), to: (seat.unwrap_or(mover.other()), to) })
            }
            Move::SelfTap(from) => Some(Self { from: (mover, from), to: (mover, 1 - from) }),
            Move::Split(..) => None,
        }
    }
}

fn fingers_on(position: &Position, (seat, hand): (Seat, u8)) -> u8 {
    position.hands[seat][usize::from(hand)]
}

fn is_knockout(round: &ChopsticksRound) -> bool {
    Touch::of(round).is_some_and(|touch| fingers_on(&round.after, touch.to) == 0)
}
