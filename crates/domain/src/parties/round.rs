//! One round of a party: who was dealt what, its clock, and the points that their placings earn.

use std::collections::HashMap;

use recess_protocol::{Mark, RoomCode, RoundPlan};
use recess_rules::{Seat, Seed, catalog};
use serde_json::Value;

use super::knockout::TIE_BREAK_MS;
use super::{Knockout, Party};
use crate::classes::questions;

const LAST_PLACE_POINTS: u32 = 10;
const FIRST_PLACE_POINTS: u32 = 100;
/// What a player in the middle of the field earns in a round.
pub(super) const AVERAGE_POINTS: u32 = (FIRST_PLACE_POINTS + LAST_PLACE_POINTS) / 2;

#[derive(Clone, PartialEq)]
pub struct Round {
    pub id: String,
    pub plan: RoundPlan,
    pub rules_version: u32,
    /// In a real-time game, everyone plays from this seed.
    pub seed: Option<Seed>,
    /// The questions that everyone is asked, if it has any.
    pub options: Value,
    /// When the countdown ends.
    pub starts_at_ms: i64,
    /// When its time ran out, or the host ended it.
    pub closed_at_ms: Option<i64>,
    pub is_over: bool,
    /// Set while the host has stopped its clocks.
    pub paused_at_ms: Option<i64>,
    /// The length of the pauses that have ended.
    pub paused_ms: i64,
    /// When an outage last renewed its time limit, moved on by the pauses since. It is noted as a pause ends.
    pub renewed_at_ms: i64,
    pub knockout: Option<Knockout>,
    pub entrants: Vec<Entrant>,
}

/// One member's part in a round.
#[derive(Clone, PartialEq)]
pub struct Entrant {
    pub member_id: String,
    /// The id of their run, or of their latest match.
    pub replay_id: String,
    pub room: Option<RoomCode>,
    pub seat: Seat,
    /// Set in a pair. It is a member's or a bot's.
    pub opponent_id: Option<String>,
    /// Whether they were given the next level down.
    pub is_easier: bool,
    pub is_done: bool,
    /// `None` for someone who did not play. Until they are done, it is what they would get if the round
    /// ended now.
    pub mark: Option<Mark>,
    /// Set once their run has come in.
    pub run: Option<HeardRun>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct HeardRun {
    pub input_count: i64,
    /// How long the game was, played to its end.
    pub length_ms: i64,
}

impl Round {
    pub fn entrant(&self, member_id: &str) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.member_id == member_id)
    }

    /// The preset and the options of a game for one.
    pub(super) fn level(&self, is_easier: bool) -> (Option<String>, Value) {
        match (catalog::find(&self.plan.game), &self.plan.preset) {
            (Ok(game), Some(preset)) if is_easier => {
                (Some(game.easier_preset(preset).into()), questions::eased(&self.options))
            }
            _ => (self.plan.preset.clone(), self.options.clone()),
        }
    }

    pub fn mark_of(&self, member_id: &str) -> Option<Mark> {
        self.entrant(member_id)?.mark
    }

    /// Whether a run that came in at that time gives way to a longer one. A pupil may have the round
    /// open in two tabs, and when time is up each sends what it has. Pages go by the time limit itself,
    /// which the sweep notices a moment later. A run with no inputs always gives way.
    pub fn takes_longer_run(&self, input_count: i64, came_at_ms: i64) -> bool {
        input_count == 0
            || self.paused_at_ms.is_none() && came_at_ms >= self.deadline_ms(0)
            || self.closed_at_ms.is_some_and(|closed_ms| came_at_ms >= closed_ms)
    }

    /// The time limit of the round, or of each tie in a knockout.
    pub(super) fn limit_ms(&self) -> i64 {
        i64::from(self.plan.limit_seconds.unwrap_or(0)) * 1000
    }

    /// How long it has been played for, without its pauses. It is negative during the countdown.
    pub(super) fn played_ms(&self, now_ms: i64) -> i64 {
        self.paused_at_ms.unwrap_or(now_ms) - self.starts_at_ms - self.paused_ms
    }

    /// An outage renews the time limit. It does not allow for a pause that has not ended.
    pub fn deadline_ms(&self, awake_since_ms: i64) -> i64 {
        let length_ms = match &self.knockout {
            Some(knockout) => i64::from(knockout.stages()) * (self.limit_ms() + TIE_BREAK_MS),
            None => self.limit_ms(),
        };
        (self.starts_at_ms + self.paused_ms).max(self.renewed_at_ms).max(awake_since_ms) + length_ms
    }

    pub(super) fn is_open(&self) -> bool {
        !self.is_over && self.closed_at_ms.is_none()
    }

    /// The entrant's mark, once nothing can change it.
    pub(super) fn final_mark(&self, entrant: &Entrant) -> Option<Mark> {
        entrant.mark.filter(|_| self.is_over || entrant.is_done)
    }

    /// The rooms in which it is being played, each once.
    pub fn rooms(&self) -> Vec<RoomCode> {
        let mut codes = Vec::from_iter(self.entrants.iter().filter_map(|one| one.room.clone()));
        codes.sort_by(|one, other| one.as_str().cmp(other.as_str()));
        codes.dedup();
        codes
    }

    pub(super) fn weight(&self) -> u32 {
        if self.plan.double { 2 } else { 1 }
    }

    /// Gives each entrant's points. Between last place and first, points rise with the share of the others whom a
    /// player beat, and a tie counts half. So every round hands out the same in all, whatever its game,
    /// unless it is for double points.
    pub fn points(&self) -> Vec<u32> {
        let score = |entrant: &Entrant| self.final_mark(entrant).map(|mark| mark.score);
        // Whoever is still playing may yet beat anyone, so points only rise as a round goes on.
        let at_best = |entrant: &Entrant| {
            if self.is_over || entrant.is_done { score(entrant) } else { Some(u32::MAX) }
        };
        let mut scores: Vec<_> = self.entrants.iter().map(at_best).collect();
        scores.sort();
        let others = scores.len().saturating_sub(1) as u32;
        let points = |own: Option<u32>| {
            let (beaten, not_above) = (
                scores.partition_point(|other| *other < own),
                scores.partition_point(|other| *other <= own),
            );
            let (halves, spread) =
                ((beaten + not_above - 1) as u32, FIRST_PLACE_POINTS - LAST_PLACE_POINTS);
            LAST_PLACE_POINTS + (spread * halves + others).checked_div(2 * others).unwrap_or(spread)
        };
        self.entrants
            .iter()
            .map(|entrant| score(entrant).map_or(0, |own| points(Some(own)) * self.weight()))
            .collect()
    }
}

#[derive(Clone, Copy)]
pub struct Position {
    pub points: u32,
    /// Equal points share a rank, and the next is skipped.
    pub rank: u32,
}

impl Party {
    /// Gives the position of each member who has not been removed. A live round counts as it stands.
    pub fn standings(&self) -> HashMap<&str, Position> {
        let mut totals: HashMap<&str, u32> =
            self.players().map(|member| (member.id.as_str(), 0)).collect();
        for (entrant, points) in
            self.rounds.iter().flat_map(|round| round.entrants.iter().zip(round.points()))
        {
            totals.entry(&entrant.member_id).and_modify(|total| *total += points);
        }
        let rank_of = ranking(totals.values().copied().collect());
        totals
            .into_iter()
            .map(|(id, points)| (id, Position { points, rank: rank_of(points) }))
            .collect()
    }
}

/// Gives the rank that a total has among these.
pub fn ranking(mut totals: Vec<u32>) -> impl Fn(u32) -> u32 {
    totals.sort_by(|one, other| other.cmp(one));
    move |points| totals.partition_point(|above| *above > points) as u32 + 1
}
