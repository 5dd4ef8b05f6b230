//! Thumbs. Each player has two thumbs, and each round secretly raises any number of them, none
//! included. The caller also secretly calls a total, from 0 to the number of thumbs in play. A right
//! call puts one of the caller's thumbs away. The call passes to the next player either way, and the
//! first with no thumbs left wins. In a circle, the others are placed by the thumbs that they have left.

mod stages;

use alloc::vec;
use alloc::vec::Vec;

use recess_words::keys;
use serde::{Deserialize, Serialize};

use crate::any_game::Game;
use crate::{BySeat, DuelGame, Ending, GameInfo, Listed, NoOptions, Round, Seat, Seed, TurnGame};

pub const STARTING_THUMBS: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub raise: u8,
    /// The total that is called. Only the caller's move has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<u8>,
}

/// How many thumbs went up in a round.
pub fn total_raised(round: &Round<Move>) -> u8 {
    round.0.iter().flatten().map(|played| played.raise).sum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// A player who has dropped out has none.
    pub thumbs: BySeat<u8>,
    pub caller: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thumbs {
    thumbs: BySeat<u8>,
    caller: Seat,
}

impl View {
    /// The highest total that can be called.
    pub fn in_play(&self) -> u8 {
        self.thumbs.as_slice().iter().fold(0, |total, &thumbs| total.saturating_add(thumbs))
    }
}

impl Thumbs {
    fn pass_the_call(&mut self) {
        self.caller = self.thumbs.next_after(self.caller, |&thumbs| thumbs > 0);
    }

    /// By total, the number of ways in which everyone but this seat can raise it.
    fn ways_to_raise(&self, seat: Seat) -> Vec<i32> {
        seat.others(self.thumbs.seats()).fold(vec![1], |ways, other| {
            let most = usize::from(self.thumbs[other]);
            let reach = |total: usize| {
                (total.saturating_sub(most)..=total).filter_map(|rest| ways.get(rest)).sum()
            };
            (0..ways.len() + most).map(reach).collect()
        })
    }
}

impl Listed for Thumbs {
    const RULES: Game = Game::duel::<Self>();
}

impl TurnGame for Thumbs {
    const INFO: GameInfo = GameInfo {
        id: "thumbs",
        name: keys::game_thumbs,
        blurb: keys::game_thumbs_blurb,
        seats: 2,
        max_seats: 8,
        typical_minutes: 2,
        rules_version: 1,
        presets: &[],
        stages: stages::STAGES,
    };
    const ROUND_LIMIT: u32 = 100;

    type Options = NoOptions;
    type Move = Move;
    type View = View;

    fn start(_: NoOptions, seats: u8, _: &Seed) -> Self {
        Self { thumbs: BySeat::from_fn(seats.into(), |_| STARTING_THUMBS), caller: Seat::FIRST }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        let raises = 0..=self.thumbs[seat];
        if seat != self.caller {
            return raises.map(|raise| Move { raise, call: None }).collect();
        }
        let in_play = self.view(None).in_play();
        let with_calls = |raise| (0..=in_play).map(move |call| Move { raise, call: Some(call) });
        raises.flat_map(with_calls).collect()
    }

    fn resolve(&mut self, round: &Round<Move>) -> Option<Ending> {
        let caller = self.caller;
        if round[caller]?.call == Some(total_raised(round)) {
            self.thumbs[caller] -= 1;
        }
        self.pass_the_call();
        (self.thumbs[caller] == 0).then_some(Ending::won_by(caller))
    }

    fn drop_out(&mut self, seat: Seat) -> Option<Seat> {
        self.thumbs[seat] = 0;
        (seat == self.caller).then(|| {
            self.pass_the_call();
            self.caller
        })
    }

    /// A call is as good as the number of ways in which it can come true.
    fn hunch(&self, seat: Seat, played: &Move) -> i32 {
        let Some(call) = played.call else { return 0 };
        let from_others = call.checked_sub(played.raise).map(usize::from);
        from_others.and_then(|total| self.ways_to_raise(seat).get(total).copied()).unwrap_or(-1)
    }

    fn distance_from_winning(&self, seat: Seat) -> u32 {
        self.thumbs[seat].into()
    }

    fn tokens_left(&self, seat: Seat) -> u8 {
        self.thumbs[seat]
    }

    fn view(&self, _: Option<Seat>) -> View {
        View { thumbs: self.thumbs, caller: self.caller }
    }
}

impl DuelGame for Thumbs {
    fn at(_: NoOptions, View { thumbs, caller }: View) -> Self {
        Self { thumbs, caller }
    }

    fn leader(view: &View) -> Seat {
        view.caller
    }

    fn relabel(view: &View) -> View {
        View { thumbs: view.thumbs.led_by(view.caller), caller: Seat::FIRST }
    }
}
