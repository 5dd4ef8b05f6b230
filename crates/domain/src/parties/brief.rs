//! What a player's page needs of a large party. A class shares one Wi-Fi, which would fill up if each
//! change sent the whole roster to everyone on it.

use std::collections::HashSet;
use std::time::Duration;

use recess_protocol::{self as protocol, Attendance, PartyPlayer, Unlisted};

use super::Party;
use crate::venue::Venue;

/// A party of up to this many, which is a class, is listed whole.
const LISTED_WHOLE: usize = 40;
/// It is more than the podium and the top five take, so that only a tie can cut those short.
const LISTED_LEADERS: usize = 10;
const PAUSE_PER_PLAYER: Duration = Duration::from_millis(100);

/// Leaves a large party's leaders and the reader in its list, and only counts the rest. The host needs
/// them all.
pub fn abridge(party: &mut protocol::Party) {
    if party.host || party.players.len() <= LISTED_WHOLE {
        return;
    }
    let mut in_order = Vec::from_iter(party.players.iter().enumerate());
    in_order.sort_by_key(|(_, player)| {
        (player.status == Attendance::Absent, player.rank.unwrap_or(u32::MAX))
    });
    let (mut left_out, mut unlisted) = (HashSet::new(), Unlisted::default());
    for (position, player) in in_order.into_iter().skip(LISTED_LEADERS) {
        if Some(&player.member) != party.member.as_ref() {
            left_out.insert(position);
            count(player, &mut unlisted);
        }
    }
    let players = std::mem::take(&mut party.players).into_iter().enumerate();
    let listed = players.filter(|(position, _)| !left_out.contains(position));
    (party.players, party.unlisted) = (listed.map(|(_, player)| player).collect(), unlisted);
}

/// Players must be counted in the order of their ranks.
fn count(player: &PartyPlayer, unlisted: &mut Unlisted) {
    unlisted.players += 1;
    match player.status {
        Attendance::Absent => unlisted.absent += 1,
        Attendance::Playing => unlisted.playing += 1,
        Attendance::Finished => unlisted.finished += 1,
        Attendance::Offline => unlisted.offline += 1,
        _ => {}
    }
    if let (Some(rank), Some(1..)) = (player.rank, player.points)
        && (unlisted.at_best_rank == 0 || unlisted.best_rank == rank)
    {
        (unlisted.best_rank, unlisted.at_best_rank) = (rank, unlisted.at_best_rank + 1);
    }
}

/// After a brief copy has been sent, how long news of other players waits. A few friends hear at once.
pub fn pause_after(sent: &protocol::Party) -> Duration {
    let players = (sent.players.len() + sent.unlisted.players as usize).min(LISTED_WHOLE);
    if sent.host { Duration::ZERO } else { PAUSE_PER_PLAYER * players as u32 }
}

impl Party {
    /// Whether anything has changed since `earlier` that is about this player, or about everyone.
    pub fn has_own_news_for(&self, player_id: &str, earlier: &Self) -> bool {
        self.is_urgent_news(earlier) || self.part_of(player_id) != earlier.part_of(player_id)
    }

    fn part_of(&self, player_id: &str) -> impl PartialEq + use<'_> {
        let member = self.held_by(player_id);
        let entrant = member.and_then(|member| self.rounds.last()?.entrant(&member.id));
        let has_applied = self.applications.iter().any(|one| one.player_id == player_id);
        (member, entrant, has_applied, self.is_host(player_id), self.meeting, self.next_at_ms)
    }
}
