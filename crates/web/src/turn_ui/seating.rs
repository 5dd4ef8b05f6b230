use recess_protocol::PlayerLabel;
use recess_rules::Seat;
use recess_words::t;

use crate::components::{isolated, shown_name};

const SKIN_TONES: u8 = 4;

/// Who sits in each seat, and what to call them on this screen.
#[derive(Clone, PartialEq)]
pub struct Seating {
    players: Vec<PlayerLabel>,
    /// `None` for a watcher.
    pub own_seat: Option<Seat>,
    /// The seat at the bottom of the screen.
    pub near: Seat,
}

impl Seating {
    /// A seat with no player listed gets a plain name.
    pub fn new(players: &[PlayerLabel], seats: usize, own_seat: Option<Seat>) -> Self {
        let player =
            |seat: Seat| players.get(seat.index()).cloned().unwrap_or_else(|| unnamed(seat));
        Self {
            players: Seat::all(seats).map(player).collect(),
            own_seat,
            near: own_seat.unwrap_or(Seat::FIRST),
        }
    }

    pub fn seen_from(self, near: Seat) -> Self {
        Self { near, ..self }
    }

    pub fn seats(&self) -> usize {
        self.players.len()
    }

    pub fn is_circle(&self) -> bool {
        self.seats() > 2
    }

    pub fn player(&self, seat: Seat) -> PlayerLabel {
        self.players.get(seat.index()).cloned().unwrap_or_else(|| unnamed(seat))
    }

    pub fn is_own(&self, seat: Seat) -> bool {
        self.own_seat == Some(seat)
    }

    pub fn name(&self, seat: Seat) -> String {
        isolated(&shown_name(&self.player(seat)))
    }

    /// "You" or a name, as a label that stands alone. It must not go inside a sentence.
    pub fn subject(&self, seat: Seat) -> String {
        if self.is_own(seat) { t!(you).into() } else { self.name(seat) }
    }

    /// Picks one of the puppets' tones, the same in every match.
    pub fn skin(&self, seat: Seat) -> u8 {
        self.player(seat).id.bytes().fold(0, u8::wrapping_add) % SKIN_TONES
    }
}

fn unnamed(seat: Seat) -> PlayerLabel {
    PlayerLabel::person(seat.index().to_string(), t!(unnamed_player, number = seat.index() + 1))
}
