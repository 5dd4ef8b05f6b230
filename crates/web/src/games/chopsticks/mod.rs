mod circle;
mod hands;
mod lessons;
mod words;

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::chopsticks::{Chopsticks, Move, Position};

use super::parts::two_sides;
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::Button;
use crate::reactive::{afresh, memo};
use crate::turn_ui::{AnyTurnScreen, Lesson, OptionField, Play, PlayedRound, Seating, TurnScreen};

pub static SCREEN: AnyTurnScreen = AnyTurnScreen::of::<Chopsticks>();

type ChopsticksRound = PlayedRound<Move, Position>;

impl TurnScreen for Chopsticks {
    const TIP: &'static str = "Tap their hands to add fingers. Five is out!";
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
                        "Your turn".into()
                    } else {
                        seating.whose(turn) + " turn"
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
                    Some((
                        format!(
                            "Add to my other hand: {tapped}\u{a0}→\u{a0}{}",
                            words::fingers(result)
                        ),
                        played,
                    ))
                }
                Move::Split(fewer, more) => {
                    Some((format!("Split {fewer}\u{a0}and\u{a0}{more}"), played))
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
            <div class="other-moves" role="group" aria-label="Other moves">
                {afresh(buttons)}
            </div>
        }
        .into_any()
    }

    fn prompt(play: Play<Self>) -> String {
        let (seating, mover) = (play.seating(), play.view().turn);
        match picked_hand(play) {
            Some(_) if seating.is_own(mover) => "Now tap one of their hands.".into(),
            Some(_) => format!("{}, tap one of their hands.", seating.name(mover)),
            None if seating.is_own(mover) => "Your turn. Pick one of your hands.".into(),
            None => format!("{}, pick one of your hands.", seating.name(mover)),
        }
    }

    fn describe(round: &ChopsticksRound, seating: &Seating) -> String {
        words::describe(round, seating)
    }

    fn name_move(position: &Position, played: &Move) -> String {
        let (own, theirs) = (movers_hands(position), position.hands[position.turn.other()]);
        match *played {
            Move::Tap(from, to, _) => format!(
                "tap the other player’s {} with the {}",
                theirs[usize::from(to)],
                own[usize::from(from)]
            ),
            Move::SelfTap(from) => format!(
                "add the {} to the {} beside it",
                own[usize::from(from)],
                own[usize::from(1 - from)]
            ),
            Move::Split(fewer, more) => format!("split into {fewer} and {more}"),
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
