//! Teams: sharing the players out, and standings that are fair whatever each team's size.

use std::cmp::Reverse;
use std::collections::HashMap;

use recess_protocol::{ErrorCode, TEAMS, TeamStanding};
use recess_words::message;

use super::round::AVERAGE_POINTS;
use super::{Member, Party, PartyEvent, ranking};
use crate::venue::Draft;
use crate::{Result, refuse};

impl Party {
    /// A team earns the mean of its players in each round, so neither its size nor an absence counts.
    pub(super) fn team_standings(&self) -> Vec<TeamStanding> {
        let teams: HashMap<&str, u8> =
            self.players().filter_map(|member| Some((&*member.id, member.team?))).collect();
        let mut totals = vec![0; self.team_count.into()];
        for round in self.rounds.iter().filter(|round| round.is_over && !teams.is_empty()) {
            let mut earned = vec![Vec::new(); totals.len()];
            for (entrant, points) in round.entrants.iter().zip(round.points()) {
                let team = teams.get(&*entrant.member_id).filter(|_| entrant.mark.is_some());
                if let Some(all) = team.and_then(|&team| earned.get_mut(usize::from(team))) {
                    all.push(points);
                }
            }
            for (total, all) in totals.iter_mut().zip(earned) {
                let count = all.len() as u32;
                *total += (all.iter().sum::<u32>() + count / 2).checked_div(count).unwrap_or(0);
            }
        }
        let rank_of = ranking(totals.clone());
        let standing = |(team, points)| TeamStanding {
            team,
            players: self.size_of_team(team) as u32,
            points,
            rank: rank_of(points),
        };
        (0..).zip(totals).map(standing).collect()
    }

    fn size_of_team(&self, team: u8) -> usize {
        self.attendees().filter(|member| member.team == Some(team)).count()
    }
}

impl Draft<'_, Party> {
    /// `strengths` holds the mean points of each member who has results. With none, it is a pure draw.
    pub(super) fn make_teams(&mut self, count: u8, strengths: &HashMap<String, u32>) -> Result<()> {
        if count != 0 && !TEAMS.contains(&count) {
            let (least, most) = TEAMS.into_inner();
            let message = message!(error_team_count, least, most);
            return refuse(ErrorCode::InvalidOptions, message);
        }
        let (party, chance) = self.state_and_chance();
        let strength =
            |member: &Member| strengths.get(&member.id).copied().unwrap_or(AVERAGE_POINTS);
        let mut members = Vec::from_iter(&party.members);
        chance.shuffle(&mut members);
        // Those who are here come first, since it is their teams that must be even today.
        members.sort_by_key(|member| {
            (member.is_removed, !member.is_here(), Reverse(strength(member)))
        });
        let mut sizes_and_strengths = vec![(0, 0); count.into()];
        let pick = |member: &Member| {
            let weakest = (0..).zip(&mut sizes_and_strengths).min_by_key(|(_, so_far)| **so_far);
            let team = weakest.map(|(team, (size, total))| {
                (*size, *total) = (*size + 1, *total + strength(member));
                team
            });
            PartyEvent::TeamSet { member_id: member.id.clone(), team }
        };
        let picks = members.into_iter().map(pick).collect();
        self.emit(PartyEvent::TeamCountSet(count))?;
        self.emit_all(picks)
    }

    pub(super) fn join_smallest_team(&mut self, member_id: &str) -> Result<()> {
        // A pupil who is brought in from a list is not here, and changes only the size on paper.
        let is_here = self.member(member_id).is_some_and(|member| member.holder_id.is_some());
        let on_paper = |team| self.players().filter(|member| member.team == Some(team)).count();
        let size = |&team: &u8| (is_here.then(|| self.size_of_team(team)), on_paper(team));
        let smallest = (0..self.team_count).min_by_key(size);
        smallest.map_or(Ok(()), |team| self.move_to_team(member_id, team))
    }

    pub(super) fn move_to_team(&mut self, member_id: &str, team: u8) -> Result<()> {
        if team >= self.team_count {
            return refuse(ErrorCode::InvalidOptions, message!(error_no_team));
        }
        self.emit(PartyEvent::TeamSet { member_id: member_id.into(), team: Some(team) })
    }
}
