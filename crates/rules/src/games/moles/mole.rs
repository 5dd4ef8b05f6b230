//! What can come out of a hole.

use crate::ticks_in;

/// A ducker is out of reach between these times after it rises, which is when most swings land.
const DUCK_TICKS: core::ops::Range<u32> = ticks_in(280)..ticks_in(850);
pub(super) const KINGS_HITS: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// Worth more, and gone sooner.
    Gold,
    /// The first hit only knocks its helmet off.
    Helmet,
    /// Must not be hit.
    Hedgehog,
    /// Ducks just after it rises, and then comes back.
    Ducker,
    /// Hitting it bops every mole that is up.
    Rocket,
    /// Leaps to another hole at each hit, until he has had enough.
    King,
}

impl Kind {
    /// How long it stays up, where a plain mole would stay for that time.
    pub(super) fn up_ticks(self, plain_ms: u32) -> u32 {
        match self {
            Self::Gold => ticks_in(plain_ms * 7 / 10),
            Self::Ducker => ticks_in(plain_ms * 7 / 10) + DUCK_TICKS.end,
            _ => ticks_in(plain_ms),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mole {
    pub kind: Kind,
    pub rose_at: u32,
    pub gone_at: u32,
    pub is_hit: bool,
    /// The hits that it has shrugged off.
    pub knocks: u8,
    pub(super) knocked_at: Option<u32>,
    /// Which of the question's choices it holds up.
    pub choice: Option<usize>,
}

impl Mole {
    pub(super) fn new(kind: Kind, rose_at: u32, gone_at: u32) -> Self {
        Self { kind, rose_at, gone_at, is_hit: false, knocks: 0, knocked_at: None, choice: None }
    }

    pub fn is_ducking(&self, now: u32) -> bool {
        self.kind == Kind::Ducker && !self.is_hit && DUCK_TICKS.contains(&(now - self.rose_at))
    }

    /// What it is worth, before any combo or frenzy.
    pub fn points(&self) -> u32 {
        match self.kind {
            Kind::Hedgehog => 0,
            Kind::Plain | Kind::Rocket => 1,
            Kind::King if self.knocks + 1 == KINGS_HITS => 10,
            Kind::Helmet | Kind::Ducker | Kind::King => 2,
            Kind::Gold => 3,
        }
    }
}
