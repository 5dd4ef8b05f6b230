//! The awards on the podium. They are there to notice those who did not win, and none is for doing badly.

use std::collections::HashMap;

use recess_protocol::{Award, AwardKind};

use super::round::AVERAGE_POINTS;
use super::{Member, Party, ranking};

/// One member's meeting.
struct Record<'a> {
    member: &'a Member,
    /// For each round that they played, as if none had been for double points.
    points: Vec<u32>,
    played_the_last: bool,
    total: u32,
    worst_rank: u32,
    rank: u32,
}

impl Party {
    /// Each goes to a different player. Only the comeback can go to the winner.
    pub(super) fn awards(&self) -> Vec<Award> {
        let (mut records, rounds) = (self.records(), self.rounds.len());
        let mut awards = Vec::new();
        let mut give = |kind, merit: &dyn Fn(&Record) -> Option<u32>| {
            let is_eligible = |record: &Record| record.rank > 1 || kind == AwardKind::Comeback;
            let merits = records.iter().enumerate().filter(|(_, record)| is_eligible(record));
            let best =
                merits.filter_map(|(at, record)| Some((merit(record)?, record.rank, at))).max();
            if let Some((.., at)) = best {
                let Member { id, nickname, .. } = records.remove(at).member;
                awards.push(Award { kind, member: id.clone(), name: nickname.clone() });
            }
        };
        give(AwardKind::Comeback, &|record| {
            Some(record.worst_rank - record.rank).filter(|&climb| climb > 0)
        });
        give(AwardKind::BrightSpark, &|record| {
            record.points.iter().copied().max().filter(|&best| rounds > 1 && best > AVERAGE_POINTS)
        });
        give(AwardKind::StrongFinish, &|record| {
            let (last, earlier) = record.points.split_last().filter(|_| record.played_the_last)?;
            let usual = earlier.iter().sum::<u32>().checked_div(earlier.len() as u32)?;
            last.checked_sub(usual).filter(|&gain| gain > 0)
        });
        give(AwardKind::SteadyHand, &|record| {
            record
                .points
                .iter()
                .copied()
                .min()
                .filter(|_| rounds > 2 && record.points.len() == rounds)
        });
        awards
    }

    fn records(&self) -> Vec<Record<'_>> {
        let blank = |member| Record {
            member,
            points: Vec::new(),
            played_the_last: false,
            total: 0,
            worst_rank: 0,
            rank: 0,
        };
        let mut records = Vec::from_iter(self.players().map(blank));
        for round in &self.rounds {
            let played =
                round.entrants.iter().zip(round.points()).filter(|(one, _)| one.mark.is_some());
            let earned: HashMap<&str, u32> =
                played.map(|(one, points)| (&*one.member_id, points)).collect();
            for record in &mut records {
                let points = earned.get(&*record.member.id);
                record.points.extend(points.map(|points| points / round.weight()));
                record.played_the_last = points.is_some();
                record.total += points.unwrap_or(&0);
            }
            let rank_of = ranking(records.iter().map(|record| record.total).collect());
            // A latecomer has not come back from the rounds before they arrived.
            for record in records.iter_mut().filter(|record| !record.points.is_empty()) {
                record.rank = rank_of(record.total);
                record.worst_rank = record.worst_rank.max(record.rank);
            }
        }
        records.retain(|record| !record.points.is_empty());
        records
    }
}
