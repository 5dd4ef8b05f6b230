//! A round as it stands from moment to moment. None of this is the party's own state: it is read from the
//! round's runs and rooms, since storing each score as a change to the party would queue 200 a second.

use std::collections::HashMap;

use recess_protocol::{Lane, PlayerLabel, Race, RaceSeat, RaceTable, SeatState, TOP_RANKS};

use super::{Party, ranking};
use crate::rooms::Room;

/// How many tables a player who has finished is offered to watch.
const TABLES_TO_WATCH: usize = 4;

/// What has been read from a round's runs and rooms.
#[derive(Default)]
pub struct LiveRound {
    /// By member id.
    pub scores: HashMap<String, u32>,
    pub tables: Vec<RaceTable>,
}

impl LiveRound {
    pub fn add(&mut self, room: &Room) {
        let Some(current) = &room.current_match else { return };
        let (table, outcome) = (&current.table, current.table.outcome());
        if let (Ok(Some(rules)), [only]) =
            (current.setup.game().map(|game| &game.solo), &room.seats[..])
        {
            let view = table.view(None);
            let score = (rules.score)(&view).max((rules.progress)(&view));
            self.scores.insert(only.player.id.clone(), score.unwrap_or(0));
            return;
        }
        let seats = room.by_seat().map(|(seat, seated)| RaceSeat {
            player: seated.player.clone(),
            tokens: table.tokens_left(seat),
            set_wins: seated.set_wins,
            state: match outcome {
                Some(outcome) if outcome.winner == Some(seat) => SeatState::Won,
                Some(outcome) if outcome.place_of(seat) > Some(1) => SeatState::Out,
                _ if !table.is_in(seat) => SeatState::Out,
                _ if table.is_to_move(seat) => SeatState::Choosing,
                _ => SeatState::Ready,
            },
        });
        let finished = outcome.is_some() && room.next_at_ms.is_none();
        self.tables.push(RaceTable {
            room: room.header.code.clone(),
            finished,
            seats: seats.collect(),
        });
    }
}

/// The whole race, worked out once for all who follow it.
#[derive(Default, PartialEq)]
pub struct Racing {
    whole: Race,
    /// The places in `whole.tables` of those at which one of the top five sits.
    leading_tables: Vec<usize>,
}

impl Racing {
    pub fn of(party: &Party, live: LiveRound) -> Self {
        let Some(round) = party.live_round() else { return Self::default() };
        let members: HashMap<&str, _> =
            party.players().map(|member| (&*member.id, member)).collect();
        let racers = round.entrants.iter().filter_map(|entrant| {
            let (member, so_far) =
                (members.get(&*entrant.member_id)?, live.scores.get(&entrant.member_id)?);
            Some(Lane {
                member: member.id.clone(),
                name: member.nickname.clone(),
                place: 0,
                score: entrant.mark.map_or(*so_far, |mark| mark.score),
                finished: entrant.is_done,
            })
        });
        let mut lanes = Vec::from_iter(racers);
        let place_of = ranking(lanes.iter().map(|lane| lane.score).collect());
        lanes.iter_mut().for_each(|lane| lane.place = place_of(lane.score));
        lanes.sort_by(|one, other| (one.place, &one.member).cmp(&(other.place, &other.member)));
        let standings = party.standings();
        let leads = |seat: &RaceSeat| {
            standings
                .get(&*seat.player.id)
                .is_some_and(|standing| standing.rank <= TOP_RANKS && standing.points > 0)
        };
        let mut tables = live.tables;
        let leading_tables =
            (0..tables.len()).filter(|&at| tables[at].seats.iter().any(leads)).collect();
        for table in tables.iter_mut().filter(|_| party.settings.top_five) {
            for (number, seat) in (1..).zip(&mut table.seats).filter(|(_, seat)| !leads(seat)) {
                seat.player = PlayerLabel::unnamed(&table.room.to_string(), number);
            }
        }
        let racers = lanes.len() as u32;
        Self { whole: Race { round: round.id.clone(), racers, lanes, tables }, leading_tables }
    }

    /// The lanes of the party's live round. It has none if this was read for an earlier one.
    pub(super) fn lanes_in(&self, party: &Party) -> &[Lane] {
        if self.is_of(party) { &self.whole.lanes } else { &[] }
    }

    fn is_of(&self, party: &Party) -> bool {
        party.live_round().is_some_and(|round| round.id == self.whole.round)
    }

    /// `None` for someone who is not in the party, and between rounds.
    pub fn seen_by(&self, party: &Party, viewer_id: &str) -> Option<Race> {
        let round = party.live_round().filter(|_| self.is_of(party))?;
        if party.is_host(viewer_id) {
            return Some(self.whole.clone());
        }
        let own_id = &party.held_by(viewer_id).filter(|member| !member.is_removed)?.id;
        let entrant = round.entrant(own_id).filter(|entrant| !entrant.is_done);
        let own_room = entrant.and_then(|entrant| entrant.room.as_ref());
        let is_busy =
            self.whole.tables.iter().any(|table| Some(&table.room) == own_room && !table.finished);
        let is_open = |at: &usize| !party.settings.top_five || self.leading_tables.contains(at);
        let tables = (0..self.whole.tables.len()).filter(is_open).map(|at| &self.whole.tables[at]);
        let tables = tables.filter(|table| !is_busy && !table.finished).take(TABLES_TO_WATCH);
        Some(Race {
            round: round.id.clone(),
            racers: self.whole.racers,
            lanes: self.lanes_near(own_id, entrant.is_some(), party.settings.top_five),
            tables: tables.cloned().collect(),
        })
    }

    /// The player's own lane, the nearest on each side that they may see, and the leaders.
    fn lanes_near(&self, own_id: &str, is_playing: bool, shows_top_five_only: bool) -> Vec<Lane> {
        let is_open =
            |lane: &&Lane| !shows_top_five_only || lane.member == own_id || is_leading(lane);
        let open = Vec::from_iter(self.whole.lanes.iter().filter(is_open));
        let own_at = open.iter().position(|lane| lane.member == own_id);
        let leaders = if is_playing { 1 } else { TOP_RANKS as usize };
        let is_near =
            |at: usize| at < leaders || own_at.is_some_and(|own_at| at.abs_diff(own_at) <= 1);
        (0..open.len()).filter(|&at| is_near(at)).map(|at| open[at].clone()).collect()
    }
}

/// Whether everyone may see this lane under "top five". Nobody leads with nothing, or else all would be
/// shown at the start, and those who dropped from sight would be known to be behind.
pub(super) fn is_leading(lane: &Lane) -> bool {
    lane.place <= TOP_RANKS && lane.score > 0
}
