//! How a round goes on and ends: the marks that its runs and matches earn as the party hears of them.

use std::cmp::Reverse;

use recess_protocol::{Mark, MatchResult, RoomCode};
use recess_rules::{Reason, RunResult, Seat};

use super::{EndedRound, Entrant, HeardRun, Party, PartyEvent, Round, RoundResult};
use crate::Result;
use crate::classes::misses;
use crate::results::EndedMatch;
use crate::rooms::Room;
use crate::runs::duration_ms;
use crate::venue::Draft;

/// A speed over less time than this says nothing.
const SHORTEST_SAMPLE_MS: i64 = 10_000;

/// News that one of a party's runs or matches has ended. It may come twice, or out of order.
pub enum Report {
    Run { id: String, input_count: i64, result: RunResult },
    Match(Box<EndedMatch>, SetScore),
}

/// How the set stands in which a match was played. A match that stands alone is a set too.
pub struct SetScore {
    room: RoomCode,
    /// In the seat order of that match.
    wins: Vec<u32>,
    /// Whether each seat stopped the set short by leaving it or staying away.
    forfeits: Vec<bool>,
    /// Whether it was the last match of the set.
    is_final: bool,
}

impl SetScore {
    /// The room may have played on since, and then the wins are the later ones.
    pub fn after(ended: &EndedMatch, room: &Room) -> Self {
        let wins_of = |id: &str| room.seat_of(id).map_or(0, |seat| room.seats[seat.index()].wins);
        let is_latest = room.current_match.as_ref().is_some_and(|current| current.id == ended.id);
        let is_final = is_latest && room.next_at_ms.is_none();
        let is_cut_short = is_final && room.terms.first_to > 1 && room.set_winner().is_none();
        let was_won_by_absence = ended.outcome.winner.is_some()
            && matches!(ended.outcome.reason, Reason::Timeout | Reason::Abandoned);
        let has_left =
            |id: &str| room.seat_of(id).is_some_and(|seat| room.seats[seat.index()].has_left);
        let forfeits = ended.sides.iter().map(|side| {
            let was_absent = was_won_by_absence && side.result == MatchResult::Loss;
            is_cut_short && (was_absent || has_left(&side.player_id))
        });
        Self {
            forfeits: forfeits.collect(),
            room: room.header.code.clone(),
            wins: ended.sides.iter().map(|side| wins_of(&side.player_id)).collect(),
            is_final,
        }
    }
}

impl Draft<'_, Party> {
    pub(super) fn hear(&mut self, report: &Report) -> Result<()> {
        if let Report::Match(ended, set) = report
            && self.live_round().is_some_and(|round| round.knockout.is_some())
        {
            let mark_of = |draft: &Self, entrant: &Entrant| draft.match_mark(ended, set, entrant);
            return self.hear_of_tie(&set.room, set.is_final, mark_of);
        }
        self.mark_entrants(|draft, round, entrant| match report {
            Report::Run { id, input_count, result } if *id == entrant.replay_id => {
                let run =
                    HeardRun { input_count: *input_count, length_ms: duration_ms(result.ticks) };
                // A run with no inputs was not played.
                let mark =
                    (*input_count > 0).then(|| timed_until_closing(run_mark(result), run, round));
                let is_done = mark.is_some() || !draft.has_another_tab(entrant);
                let is_longer = entrant.run.is_none_or(|known| known.input_count < *input_count);
                is_longer.then(|| Entrant { is_done, mark, run: Some(run), ..entrant.clone() })
            }
            Report::Match(ended, set)
                if entrant.room.as_ref() == Some(&set.room) && !entrant.is_done =>
            {
                let mark = draft.match_mark(ended, set, entrant);
                // A match that time cut short is not worth watching again, if an earlier one was played out.
                let is_worth_less = entrant.mark.is_some() && ended.outcome.winner.is_none();
                let replay_id = if is_worth_less { &entrant.replay_id } else { &ended.id }.clone();
                Some(Entrant { is_done: set.is_final, mark, replay_id, ..entrant.clone() })
            }
            _ => None,
        })
    }

    /// Whoever has won the most of a set leads it, unless they walked out of it. In a circle the last match
    /// separates the rest. So a single match that time cut short is a draw for whoever had moved in it and was still in.
    fn match_mark(&self, ended: &EndedMatch, set: &SetScore, entrant: &Entrant) -> Option<Mark> {
        let seats = Seat::all(ended.sides.len());
        let (own, side) = seats
            .clone()
            .zip(&ended.sides)
            .find(|(_, side)| side.player_id == entrant.member_id)?;
        // Nobody wins by being the second of two who are away.
        let is_online = self.member(&entrant.member_id)?.is_online(self.context);
        let is_walkover = side.result == MatchResult::Win && is_online && ended.solo.is_none();
        if !side.has_moved && !is_walkover && entrant.mark.is_none() {
            return None;
        }
        if ended.solo.is_some() {
            return solo_mark(ended);
        }
        let merit = |seat: Seat| {
            let place = ended.outcome.place_of(seat).filter(|_| ended.is_circle());
            (Reverse(set.forfeits.get(seat.index())), set.wins.get(seat.index()), Reverse(place))
        };
        let others = seats.filter(|&seat| seat != own);
        let ahead = others.clone().filter(|&seat| merit(seat) > merit(own)).count() as u32;
        let behind = others.clone().filter(|&seat| merit(seat) < merit(own)).count() as u32;
        let others = others.count() as u32;
        let result = match ahead {
            0 if behind == others => MatchResult::Win,
            0 => MatchResult::Draw,
            _ => MatchResult::Loss,
        };
        // Each of the others counts two halves if beaten, and one if level.
        let halves = others - ahead + behind;
        let (score, place) = match ended.is_circle() {
            true => (50 * halves / others, Some(ahead + 1)),
            false => (halves, None),
        };
        Some(Mark { score, result: Some(result), place, ..Mark::default() })
    }

    /// An idle tab's empty run must not end the round while the pupil plays on in another.
    fn has_another_tab(&self, entrant: &Entrant) -> bool {
        let holder_id =
            self.member(&entrant.member_id).and_then(|member| member.holder_id.as_ref());
        holder_id.is_some_and(|id| self.context.presence.sockets_of(id) > 1)
    }

    pub(super) fn stop_waiting_for_other_tabs(&mut self) -> Result<()> {
        self.mark_entrants(|draft, _, entrant| {
            let is_waited_for = entrant.run.is_some() && !entrant.is_done;
            (is_waited_for && !draft.has_another_tab(entrant))
                .then(|| Entrant { is_done: true, ..entrant.clone() })
        })
    }

    pub(super) fn close_round(&mut self) -> Result<()> {
        let Some(round) = self.live_round().filter(|round| round.closed_at_ms.is_none()) else {
            return Ok(());
        };
        let (round_id, at_ms) = (round.id.clone(), self.context.now_ms);
        self.resume_at(at_ms)?;
        self.emit(PartyEvent::RoundClosed { round_id, at_ms })?;
        self.mark_entrants(|_, round, entrant| {
            let mark = Some(timed_until_closing(entrant.mark?, entrant.run?, round));
            (mark != entrant.mark).then(|| Entrant { mark, ..entrant.clone() })
        })
    }

    /// `mark` gives the new state of each entrant of the live round who is to change.
    pub(super) fn mark_entrants(
        &mut self,
        mark: impl Fn(&Self, &Round, &Entrant) -> Option<Entrant>,
    ) -> Result<()> {
        let Some(round) = self.live_round() else { return Ok(()) };
        let marked = round.entrants.iter().filter_map(|entrant| mark(self, round, entrant));
        let event = |entrant| PartyEvent::EntrantMarked {
            round_id: round.id.clone(),
            entrant: Box::new(entrant),
        };
        self.emit_all(marked.map(event).collect())
    }

    pub(super) fn end_round(&mut self, round_id: &str) -> Result<()> {
        if self.live_round().is_some_and(|round| round.id == round_id) {
            self.resume_at(self.context.now_ms)?;
        }
        let Some(round) = self.live_round().filter(|round| round.id == round_id) else {
            return Ok(());
        };
        let takes_part =
            |entrant: &Entrant| entrant.mark.is_some() || self.is_awaited(&entrant.member_id);
        let (entrants, excused): (Vec<_>, Vec<_>) =
            round.entrants.iter().cloned().partition(takes_part);
        let round = Round { entrants, is_over: true, ..round.clone() };
        let result = |(entrant, points): (&Entrant, u32)| {
            let member_id = self.require_member(&entrant.member_id).ok()?.id.clone();
            Some(RoundResult {
                member_id,
                preset: round.level(entrant.is_easier).0,
                mark: entrant.mark?,
                points,
                replay_id: entrant.replay_id.clone(),
            })
        };
        let ended = EndedRound {
            results: round.entrants.iter().zip(round.points()).filter_map(result).collect(),
            excused_ids: excused.into_iter().map(|entrant| entrant.member_id).collect(),
            id: round.id,
            meeting: self.meeting,
            number: self.rounds.len(),
            plan: round.plan,
        };
        self.emit(PartyEvent::RoundEnded(Box::new(ended)))
    }
}

/// A hunt that is not won still scores for how far it got.
pub fn solo_mark(ended: &EndedMatch) -> Option<Mark> {
    ended.solo.map(|solo| Mark { score: solo.score.max(solo.progress), ..Mark::default() })
}

pub fn run_mark(RunResult { score, figures, .. }: &RunResult) -> Mark {
    let figure = |key: &str| figures[key].as_u64().and_then(|number| number.try_into().ok());
    Mark {
        score: *score,
        result: None,
        place: None,
        kph: figure("net_kph").or(figure("kph")),
        accuracy_per_mille: figure("accuracy_per_mille"),
        answers: misses::tallies(figures).map(|tallies| tallies.into_iter().sum()),
    }
}

/// A run's own speed is over its whole length, which would punish a pupil when the round is cut short.
/// Everyone is timed until the round closed instead, so that stopping early gains nothing.
fn timed_until_closing(mark: Mark, run: HeardRun, round: &Round) -> Mark {
    let lasted_ms = round.closed_at_ms.map(|at_ms| round.played_ms(at_ms));
    let kph =
        mark.kph.and_then(|kph| match lasted_ms.filter(|&lasted_ms| lasted_ms < run.length_ms) {
            None => Some(kph),
            Some(..SHORTEST_SAMPLE_MS) => None,
            Some(lasted_ms) => (i64::from(kph) * run.length_ms / lasted_ms).try_into().ok(),
        });
    Mark { kph, ..mark }
}
