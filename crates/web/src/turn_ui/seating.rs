use recess_protocol::PlayerLabel;
use recess_rules::Seat;

use crate::components::isolated;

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
        isolated(&self.player(seat).name)
    }

    /// "You" or a name, to open a sentence.
    pub fn subject(&self, seat: Seat) -> String {
        if self.is_own(seat) { "You".into() } else { self.name(seat) }
    }

    /// "You win" or "Brave Otter wins".
    pub fn does(&self, seat: Seat, verb: &str) -> String {
        if self.is_own(seat) {
            format!("You {verb}")
        } else {
            format!("{} {verb}s", self.name(seat))
        }
    }

    /// "your" or "Brave Otter’s".
    pub fn whose(&self, seat: Seat) -> String {
        if self.is_own(seat) { "your".into() } else { format!("{}’s", self.name(seat)) }
    }

    /// Picks one of the puppets' tones, the same in every match.
    pub fn skin(&self, seat: Seat) -> u8 {
        self.player(seat).id.bytes().fold(0, u8::wrapping_add) % SKIN_TONES
    }
}

fn unnamed(seat: Seat) -> PlayerLabel {
    PlayerLabel::person(seat.index().to_string(), format!("Player {}", seat.index() + 1))
}
