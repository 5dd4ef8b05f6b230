//! Who plays whom in a round of a hand game.

use std::collections::{HashMap, HashSet};

use recess_protocol::Opponent;
use recess_rules::Seat;

use super::{Member, Party};
use crate::Chance;
use crate::venue::Context;

/// The search for pairs with no repeat gives up after this many steps.
const MOST_STEPS: u32 = 50_000;

/// In seat order. `None` is a bot.
pub type Pairing<'a> = [Option<&'a Member>; 2];

/// What earlier rounds of this meeting say about pairing.
#[derive(Default)]
struct Past<'a> {
    have_met: HashSet<(&'a str, &'a str)>,
    /// How many more matches each has started than not.
    head_starts: HashMap<&'a str, i32>,
    bots_played: HashMap<&'a str, u32>,
}

/// Those who are online and then those who are not, each with the leaders first. The two groups play
/// apart, so that nobody who is present waits for an empty seat.
pub fn seeds<'a>(party: &'a Party, context: Context, chance: &mut Chance) -> [Vec<&'a Member>; 2] {
    let standings = party.standings();
    let mut members: Vec<&Member> = party.attendees().collect();
    chance.shuffle(&mut members);
    members.sort_by_key(|member| standings.get(member.id.as_str()).map(|standing| standing.rank));
    let (online, offline) = members.into_iter().partition(|member| member.is_online(context));
    [online, offline]
}

/// Neighbours in the standings play each other.
pub fn pair<'a>(party: &'a Party, context: Context, chance: &mut Chance) -> Vec<Pairing<'a>> {
    let past = Past::of(party);
    let pairs = seeds(party, context, chance).into_iter().flat_map(|group| past.pair_group(group));
    pairs.map(|pair| past.seat(pair)).collect()
}

/// Seats neighbours in the standings at the fewest tables that hold them, as evenly as can be. Bots,
/// which are `None`, make a table up to three.
pub fn circles<'a>(
    party: &'a Party,
    most_seats: usize,
    context: Context,
    chance: &mut Chance,
) -> Vec<Vec<Option<&'a Member>>> {
    let mut tables = Vec::new();
    for mut group in seeds(party, context, chance) {
        for tables_left in (1..=group.len().div_ceil(most_seats)).rev() {
            let mut table =
                Vec::from_iter(group.drain(..group.len().div_ceil(tables_left)).map(Some));
            table.resize(table.len().max(3), None);
            tables.push(table);
        }
    }
    tables
}

impl<'a> Past<'a> {
    fn of(party: &'a Party) -> Self {
        let mut past = Self::default();
        for entrant in party.rounds.iter().flat_map(|round| &round.entrants) {
            let (own, Some(opponent)) = (entrant.member_id.as_str(), &entrant.opponent_id) else {
                continue;
            };
            past.have_met.insert((own, opponent));
            *past.head_starts.entry(own).or_default() +=
                if entrant.seat == Seat::FIRST { 1 } else { -1 };
            *past.bots_played.entry(own).or_default() +=
                u32::from(Opponent::playing_as(opponent).is_some());
        }
        past
    }

    /// An odd one out is the lowest of those who have played the fewest bots.
    fn pair_group(&self, mut group: Vec<&'a Member>) -> Vec<Pairing<'a>> {
        let bots_played =
            |place: &usize| self.bots_played.get(group[*place].id.as_str()).copied().unwrap_or(0);
        let odd = (0..group.len()).rev().min_by_key(bots_played).filter(|_| group.len() % 2 == 1);
        let with_bot = odd.map(|place| [Some(group.remove(place)), None]);
        let mut steps_left = MOST_STEPS;
        if !self.order_without_repeats(&mut group, &mut steps_left) {
            self.order_greedily(&mut group);
        }
        group
            .chunks(2)
            .map(|two| [two.first().copied(), two.get(1).copied()])
            .chain(with_bot)
            .collect()
    }

    fn have_met(&self, one: &Member, other: &Member) -> bool {
        self.have_met.contains(&(one.id.as_str(), other.id.as_str()))
    }

    /// Moves each one's partner up beside them. On failure the order is as it was.
    fn order_without_repeats(&self, group: &mut [&Member], steps_left: &mut u32) -> bool {
        for place in 1..group.len() {
            let Some(left) = steps_left.checked_sub(1) else { return false };
            *steps_left = left;
            if !self.have_met(group[0], group[place]) {
                group[1..=place].rotate_right(1);
                if self.order_without_repeats(&mut group[2..], steps_left) {
                    return true;
                }
                group[1..=place].rotate_left(1);
            }
        }
        group.is_empty()
    }

    fn order_greedily(&self, group: &mut [&Member]) {
        for first in (0..group.len()).step_by(2) {
            if let Some(place) =
                (first + 1..group.len()).find(|&place| !self.have_met(group[first], group[place]))
            {
                group[first + 1..=place].rotate_right(1);
            }
        }
    }

    /// Whoever has started less often starts, and on a tie the one who stands lower.
    fn seat(&self, [higher, lower]: Pairing<'a>) -> Pairing<'a> {
        let head_starts = |member: Option<&Member>| {
            member.and_then(|member| self.head_starts.get(member.id.as_str())).copied().unwrap_or(0)
        };
        let higher_starts = head_starts(higher) < head_starts(lower)
            || (lower.is_none() && head_starts(higher) == 0);
        if higher_starts { [higher, lower] } else { [lower, higher] }
    }
}
