//! Zha. Each player has two lives, and each round secretly shows one sign for every life left.
//! Plane beats Human, Human beats Bomb, Bomb beats Plane. One player attacks and only the other can
//! be hurt: each attacking sign knocks out at most one defending sign that it beats, and each sign
//! that falls costs a life. Then the roles swap. A player with no lives left loses.
//!
//! In a circle each has four lives, and shows two signs, or one on their last life. The same signs
//! attack the next player and defend against the previous one, all at once. A round that would knock
//! out everyone counts for nothing.

mod stages;

use alloc::vec;
use alloc::vec::Vec;

use recess_words::keys;
use serde::{Deserialize, Deserializer, Serialize};

use crate::any_game::Game;
use crate::{BySeat, DuelGame, Ending, GameInfo, Listed, NoOptions, Round, Seat, Seed, TurnGame};

/// The lives that each player starts with at a table of this size.
pub const fn starting_lives(seats: usize) -> u8 {
    if seats > 2 { 4 } else { 2 }
}

/// Declared alphabetically, the order in which a move lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sign {
    Bomb,
    Human,
    Plane,
}

impl Sign {
    const ALL: [Self; 3] = [Self::Bomb, Self::Human, Self::Plane];

    /// The sign that this one beats.
    pub const fn prey(self) -> Self {
        match self {
            Self::Plane => Self::Human,
            Self::Human => Self::Bomb,
            Self::Bomb => Self::Plane,
        }
    }
}

/// Signs in alphabetical order, so that moves which differ only in order are equal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    #[serde(deserialize_with = "read_sorted")]
    signs: Vec<Sign>,
}

fn read_sorted<'de, D: Deserializer<'de>>(signs: D) -> Result<Vec<Sign>, D::Error> {
    Ok(Move::new(Vec::deserialize(signs)?).signs)
}

impl Move {
    pub fn new(mut signs: Vec<Sign>) -> Self {
        signs.sort();
        Self { signs }
    }

    pub fn signs(&self) -> &[Sign] {
        &self.signs
    }

    /// For each of the defence's signs, in order, whether this attack knocks it out.
    fn knockouts(&self, defence: &Self) -> Vec<bool> {
        // A sign has one prey and one predator, so pairing them greedily pairs as many as can be.
        let mut unspent = self.signs.clone();
        let mut falls = |defender: &Sign| {
            let predator = unspent.iter().position(|attacker| attacker.prey() == *defender);
            predator.map(|index| unspent.remove(index)).is_some()
        };
        defence.signs.iter().map(&mut falls).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// A player who has dropped out has none.
    pub lives: BySeat<u8>,
    /// `None` in a circle, where everyone attacks.
    pub attacker: Option<Seat>,
}

impl View {
    /// The player whose signs can hurt this seat in the coming round.
    pub fn attacker_of(&self, seat: Seat) -> Option<Seat> {
        match self.attacker {
            Some(attacker) => (attacker != seat).then_some(attacker),
            None => self.others_in(seat).next_back(),
        }
    }

    /// The player whom this seat's signs can hurt in the coming round.
    pub fn target_of(&self, seat: Seat) -> Option<Seat> {
        self.others_in(seat).next().filter(|&next| self.attacker_of(next) == Some(seat))
    }

    /// For each of this seat's signs in the round, in order, whether it is knocked out.
    pub fn fallen(&self, round: &Round<Move>, seat: Seat) -> Vec<bool> {
        let attack = self.attacker_of(seat).and_then(|attacker| round[attacker].as_ref());
        let no_attack = Move::new(Vec::new());
        round[seat].iter().flat_map(|own| attack.unwrap_or(&no_attack).knockouts(own)).collect()
    }

    fn others_in(&self, seat: Seat) -> impl DoubleEndedIterator<Item = Seat> {
        seat.others(self.lives.seats()).filter(|&other| self.lives[other] > 0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zha(View);

impl Listed for Zha {
    const RULES: Game = Game::duel::<Self>();
}

impl TurnGame for Zha {
    const INFO: GameInfo = GameInfo {
        id: "zha",
        name: keys::game_zha,
        blurb: keys::game_zha_blurb,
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
        let lives = BySeat::from_fn(seats.into(), |_| starting_lives(seats.into()));
        Self(View { lives, attacker: (!lives.is_circle()).then_some(Seat::FIRST) })
    }

    fn legal_moves(&self, seat: Seat) -> Vec<Move> {
        if self.0.lives[seat] == 1 {
            return Sign::ALL.map(|sign| Move::new(vec![sign])).into();
        }
        let pairs_from = |first: Sign| {
            let seconds = Sign::ALL.into_iter().filter(move |&second| first <= second);
            seconds.map(move |second| Move::new(vec![first, second]))
        };
        Sign::ALL.into_iter().flat_map(pairs_from).collect()
    }

    fn resolve(&mut self, round: &Round<Move>) -> Option<Ending> {
        let before = self.0;
        let lives = BySeat::from_fn(before.lives.seats(), |seat| {
            let lost = before.fallen(round, seat).into_iter().filter(|&fell| fell).count();
            before.lives[seat].saturating_sub(lost as u8)
        });
        if lives.as_slice().iter().any(|&left| left > 0) {
            self.0 = View { lives, attacker: before.attacker.map(Seat::other) };
        }
        // The table ends the match when only one player is left in.
        None
    }

    fn is_in(&self, seat: Seat) -> bool {
        self.0.lives[seat] > 0
    }

    fn drop_out(&mut self, seat: Seat) -> Option<Seat> {
        self.0.lives[seat] = 0;
        None
    }

    /// Two signs of a kind can fall to only one kind, so they lose fewer lives than a mixed pair.
    fn hunch(&self, _: Seat, played: &Move) -> i32 {
        (played.signs.first() == played.signs.last()).into()
    }

    fn tokens_left(&self, seat: Seat) -> u8 {
        self.0.lives[seat]
    }

    fn view(&self, _: Option<Seat>) -> View {
        self.0
    }
}

impl DuelGame for Zha {
    fn at(_: NoOptions, view: View) -> Self {
        Self(view)
    }

    fn leader(view: &View) -> Seat {
        view.attacker.unwrap_or(Seat::FIRST)
    }

    fn relabel(view: &View) -> View {
        View { lives: view.lives.led_by(Self::leader(view)), attacker: Some(Seat::FIRST) }
    }
}
