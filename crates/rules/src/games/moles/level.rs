//! The numbers that set a game's challenge, and the twists that a stage adds.

use core::ops::RangeInclusive;

use super::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Land {
    Garden,
    Snow,
    Beach,
    Moon,
    Night,
    Candy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub holes: u8,
    pub moles_at_once: u8,
    pub shortest_up_ms: u32,
    pub longest_up_ms: u32,
    pub seconds: u32,
    pub twists: Twists,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twists {
    /// `None` leaves the choice to the player.
    pub land: Option<Land>,
    /// Each with how many appearances in a hundred it makes. The rest are plain moles.
    pub visitors: &'static [(Kind, u32)],
    pub has_combos: bool,
    /// For so many seconds at the end, more moles come and points are doubled.
    pub frenzy_seconds: u32,
    /// The moles rise in reading order.
    pub is_parade: bool,
    /// The screen shows the moles only as shadows.
    pub is_dark: bool,
    /// The more that misses outnumber hits, the longer each stuns. These fields are so busy that mashing would otherwise pay.
    pub(super) has_growing_stun: bool,
    pub is_endless: bool,
}

impl Twists {
    pub const NONE: Self = Self {
        land: None,
        visitors: &[],
        has_combos: false,
        frenzy_seconds: 0,
        is_parade: false,
        is_dark: false,
        has_growing_stun: false,
        is_endless: false,
    };
}

impl Level {
    pub const HOLES: RangeInclusive<u32> = 3..=16;
    pub const UP_MS: RangeInclusive<u32> = 200..=5000;
    pub const SECONDS: RangeInclusive<u32> = 5..=600;

    /// A level with no twists. `up_ms` is the shortest and the longest time that a mole stays up.
    pub const fn plain(holes: u8, moles_at_once: u8, up_ms: [u32; 2], seconds: u32) -> Self {
        let [shortest_up_ms, longest_up_ms] = up_ms;
        Self { holes, moles_at_once, shortest_up_ms, longest_up_ms, seconds, twists: Twists::NONE }
    }

    /// `None` if a number is out of its range, or the shortest time is over the longest.
    pub fn custom([holes, shortest_up_ms, longest_up_ms, seconds]: [u32; 4]) -> Option<Self> {
        let fits = Self::HOLES.contains(&holes)
            && Self::UP_MS.contains(&shortest_up_ms)
            && (shortest_up_ms..=*Self::UP_MS.end()).contains(&longest_up_ms)
            && Self::SECONDS.contains(&seconds);
        fits.then_some(Self::plain(holes as u8, 1, [shortest_up_ms, longest_up_ms], seconds))
    }

    /// Every stage has a landscape and a growing stun.
    pub(super) const fn staged_in(mut self, land: Land) -> Self {
        (self.twists.land, self.twists.has_growing_stun) = (Some(land), true);
        self
    }

    pub(super) const fn with(mut self, visitors: &'static [(Kind, u32)]) -> Self {
        self.twists.visitors = visitors;
        self
    }

    pub(super) const fn combos(mut self) -> Self {
        self.twists.has_combos = true;
        self
    }

    pub(super) const fn frenzy(mut self) -> Self {
        self.twists.frenzy_seconds = 8;
        self
    }

    pub(super) const fn parade(mut self) -> Self {
        self.twists.is_parade = true;
        self
    }

    pub(super) const fn dark(mut self) -> Self {
        self.twists.is_dark = true;
        self
    }

    pub(super) const fn endless(mut self) -> Self {
        self.twists.is_endless = true;
        self
    }
}
