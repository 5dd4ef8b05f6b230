//! What a swing of the mallet does.

use alloc::vec::Vec;

use super::mole::KINGS_HITS;
use super::{DAZE_TICKS, Event, Kind, Mole, Moles, RISE_TICKS, STUN_TICKS};
use crate::ticks_in;

pub const HEDGEHOG_POINTS: u32 = 3;
/// A second tap that comes sooner than this is a bouncing finger.
const BOUNCE_TICKS: u32 = ticks_in(50);
/// A mole that has lost its helmet stays for at least this long.
const SECOND_HIT_TICKS: u32 = ticks_in(600);
const MOST_STUNS: u32 = 5;
const HITS_PER_COMBO_STEP: u32 = 5;
const MOST_COMBO_FACTOR: u32 = 3;

impl Moles {
    /// What the next hit's points are multiplied by.
    pub fn factor(&self) -> u32 {
        (1 + self.combo / HITS_PER_COMBO_STEP).min(MOST_COMBO_FACTOR)
            * (1 + u32::from(self.is_in_frenzy()))
    }

    pub(super) fn swing(&mut self, hole: u8, events: &mut Vec<Event>) {
        let now = self.now;
        let Some(mole) = self.holes[usize::from(hole)].as_mut().filter(|mole| {
            mole.is_hit || now - mole.rose_at >= RISE_TICKS && !mole.is_ducking(now)
        }) else {
            self.miss();
            return events.push(Event::Missed(hole));
        };
        match mole.kind {
            // A second tap on a mole that was just hit is a bouncing finger, so it is not a miss.
            _ if mole.is_hit || mole.knocked_at.is_some_and(|at| now - at < BOUNCE_TICKS) => {}
            Kind::Helmet if mole.knocks == 0 => {
                (mole.knocks, mole.knocked_at) = (1, Some(now));
                mole.gone_at = mole.gone_at.max(now + SECOND_HIT_TICKS);
                events.push(Event::Knocked(hole));
            }
            Kind::Hedgehog => {
                (mole.is_hit, mole.gone_at) = (true, now + STUN_TICKS);
                self.miss();
                self.score = self.score.saturating_sub(HEDGEHOG_POINTS);
                self.lose_a_heart();
                events.push(Event::Pricked(hole));
            }
            Kind::Rocket => {
                let is_caught = |mole: &Mole| {
                    !mole.is_hit && mole.kind != Kind::Hedgehog && !mole.is_ducking(now)
                };
                let caught =
                    (0..).zip(&self.holes).filter(|(_, up)| up.as_ref().is_some_and(is_caught));
                for hole in Vec::from_iter(caught.map(|(hole, _)| hole)) {
                    self.bop(hole, events);
                }
            }
            _ => self.bop(hole, events),
        }
    }

    fn miss(&mut self) {
        self.misses_ahead += 1;
        let stuns = if self.level.twists.has_growing_stun { self.misses_ahead } else { 1 };
        self.stunned_until = self.now + STUN_TICKS * stuns.min(MOST_STUNS);
        self.figures.misses += 1;
        self.combo = 0;
    }

    fn bop(&mut self, hole: u8, events: &mut Vec<Event>) {
        let Some(mole) = &mut self.holes[usize::from(hole)] else { return };
        (mole.is_hit, mole.gone_at) = (true, mole.gone_at.min(self.now + DAZE_TICKS));
        let mole = *mole;
        if !self.settle(mole.choice) {
            self.score = self.score.saturating_sub(1);
            return events.push(Event::HitWrongAnswer(hole));
        }
        let points = mole.points() * self.factor();
        self.score += points;
        self.combo += u32::from(self.level.twists.has_combos);
        self.figures.best_combo = self.figures.best_combo.max(self.combo);
        self.figures.hits += 1;
        self.misses_ahead = self.misses_ahead.saturating_sub(1);
        self.reaction_ticks += self.now - mole.rose_at;
        events.push(Event::Hit { hole, points });
        if mole.kind == Kind::King
            && mole.knocks + 1 < KINGS_HITS
            && let Some(king) = self.raise(Kind::King, &[])
        {
            king.knocks = mole.knocks + 1;
        }
    }
}
