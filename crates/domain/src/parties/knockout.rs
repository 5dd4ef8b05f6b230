//! A round that is played as a knockout. Each **tie** is one match or set, and is dealt as soon as both its
//! players are known, so that a slow one holds up only its own part of the bracket.

use recess_protocol::{Bracket, Mark, MatchResult, PlayerLabel, RoomCode};
use serde::{Deserialize, Serialize};

use super::{Entrant, Party, PartyEvent, Round};
use crate::Result;
use crate::rooms::SET_BREAK_MS;
use crate::venue::{Context, Draft};

pub(super) const TIE_BREAK_MS: i64 = SET_BREAK_MS;
/// A projector has room for the last sixteen.
const SHOWN_STAGES: u32 = 4;
/// The semi-finalists are among the top five of the round.
const SHOWN_STAGES_OF_TOP_FIVE: u32 = 2;

/// The bracket as a binary tree in a list. Slot 1 is the champion's, and tie `n` is played for slot `n`
/// between those in slots `2n` and `2n + 1`. The second half of the list is the draw.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Knockout {
    slots: Vec<Option<Slot>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Slot {
    member_id: String,
    /// When they can play their next tie, on the clock of [`Round::played_ms`].
    ready_at_ms: i64,
}

impl Knockout {
    /// `seeds` are member ids, the best first. They get the byes, and meet each other as late as can be.
    pub(super) fn draw(seeds: &[&str]) -> Self {
        let size = seeds.len().next_power_of_two();
        let mut order = vec![0];
        while order.len() < size {
            let last = 2 * order.len() - 1;
            order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
        }
        let slot =
            |seed: usize| Some(Slot { member_id: (*seeds.get(seed)?).into(), ready_at_ms: 0 });
        let mut slots = vec![None; size];
        slots.extend(order.into_iter().map(slot));
        for tie in size / 2..size {
            if slots[2 * tie + 1].is_none() {
                slots[tie] = slots[2 * tie].clone();
            }
        }
        Self { slots }
    }

    pub(super) fn stages(&self) -> u32 {
        (self.slots.len() / 2).checked_ilog2().unwrap_or(0)
    }

    /// The ties that have both their players and no winner, each with the time from which it is played.
    pub(super) fn open_ties(&self) -> impl Iterator<Item = Tie<'_>> {
        (1..self.slots.len() / 2).filter(|&number| self.slots[number].is_none()).filter_map(
            |number| {
                let [one, other] =
                    [self.slots[2 * number].as_ref()?, self.slots[2 * number + 1].as_ref()?];
                let starts_at_ms = one.ready_at_ms.max(other.ready_at_ms);
                Some(Tie { number, member_ids: [&one.member_id, &other.member_id], starts_at_ms })
            },
        )
    }

    /// The mark of a player who gets no further than this slot.
    fn mark_at(&self, slot: usize) -> Mark {
        let stages_left = slot.ilog2();
        Mark {
            score: self.stages() - stages_left,
            result: Some(if slot == 1 { MatchResult::Win } else { MatchResult::Loss }),
            place: Some((1 << stages_left) / 2 + 1),
            ..Mark::default()
        }
    }

    /// The mark of this player if they get no further.
    pub(super) fn mark_of(&self, member_id: &str) -> Option<Mark> {
        let holds =
            |slot: &Option<Slot>| slot.as_ref().is_some_and(|slot| slot.member_id == member_id);
        Some(self.mark_at(self.slots.iter().position(holds)?))
    }

    pub(super) fn bracket(&self, party: &Party, shows_top_five_only: bool) -> Bracket {
        let most = if shows_top_five_only { SHOWN_STAGES_OF_TOP_FIVE } else { SHOWN_STAGES };
        let shown = self.stages().min(most);
        let label = |slot: &Option<Slot>| {
            let member = party.member(&slot.as_ref()?.member_id)?;
            Some(PlayerLabel::person(member.id.clone(), member.nickname.clone()))
        };
        let stage =
            |left: u32| self.slots.iter().skip(1 << left).take(1 << left).map(label).collect();
        Bracket {
            stages: (0..=shown).rev().map(stage).collect(),
            earlier_stages: self.stages() - shown,
        }
    }
}

pub(super) struct Tie<'a> {
    number: usize,
    pub member_ids: [&'a str; 2],
    starts_at_ms: i64,
}

impl Round {
    /// The room of a tie, once it has been dealt.
    fn room_of(&self, tie: &Tie) -> Option<&RoomCode> {
        let entrant = self.entrant(tie.member_ids[0])?;
        entrant.room.as_ref().filter(|_| entrant.opponent_id.as_deref() == Some(tie.member_ids[1]))
    }

    fn open_ties(&self) -> impl Iterator<Item = Tie<'_>> {
        self.knockout.iter().flat_map(Knockout::open_ties)
    }

    /// The rooms of the ties whose time is up. An outage renews it.
    pub fn overdue_ties(&self, context: Context) -> Vec<RoomCode> {
        let clock_ms = self.paused_at_ms.unwrap_or(context.now_ms);
        let awake_ms = clock_ms - context.awake_since_ms.max(self.renewed_at_ms);
        let is_overdue = |tie: &Tie| {
            (self.played_ms(context.now_ms) - tie.starts_at_ms).min(awake_ms) >= self.limit_ms()
        };
        self.open_ties().filter(is_overdue).filter_map(|tie| self.room_of(&tie).cloned()).collect()
    }
}

impl Draft<'_, Party> {
    /// Deals each tie whose players have had their break. One who has been removed gives a walkover.
    pub(super) fn deal_due_ties(&mut self) -> Result<()> {
        let Some(round) = self.live_round().filter(|round| round.is_open()) else { return Ok(()) };
        let played_ms = round.played_ms(self.context.now_ms);
        let is_due = |tie: &Tie| tie.starts_at_ms <= played_ms && round.room_of(tie).is_none();
        let due = round.open_ties().filter(is_due);
        for (number, ids) in
            Vec::from_iter(due.map(|tie| (tie.number, tie.member_ids.map(String::from))))
        {
            match ids.iter().position(|id| !self.is_awaited(id)) {
                Some(gone) => self.settle_tie(number, 1 - gone, [false; 2])?,
                None => self.deal_tie(&ids)?,
            }
        }
        Ok(())
    }

    /// `mark_of` gives what each player made of the match or set in that room.
    pub(super) fn hear_of_tie(
        &mut self,
        room: &RoomCode,
        is_final: bool,
        mark_of: impl Fn(&Self, &Entrant) -> Option<Mark>,
    ) -> Result<()> {
        let Some(round) = self.live_round() else { return Ok(()) };
        let tie = round.open_ties().find(|tie| round.room_of(tie) == Some(room));
        let Some(Tie { number, member_ids, .. }) = tie else { return Ok(()) };
        let scores = member_ids.map(|id| mark_of(self, round.entrant(id)?).map(|mark| mark.score));
        let has_played = scores.map(|score| score.is_some());
        if !is_final || !round.is_open() && scores[0] == scores[1] {
            return self.mark_tie(number, None, has_played);
        }
        // Somebody has to go through, so a tie that ends level is settled by lot.
        let winner = match scores[0] == scores[1] {
            true => self.chance.number_in(0..2) as usize,
            false => usize::from(scores[1] > scores[0]),
        };
        self.settle_tie(number, winner, has_played)
    }

    /// `winner` is 0 or 1, for the upper or the lower slot.
    fn settle_tie(&mut self, number: usize, winner: usize, has_played: [bool; 2]) -> Result<()> {
        self.mark_tie(number, Some(winner), has_played)?;
        let Some(round) = self.live_round() else { return Ok(()) };
        let Some(mut knockout) = round.knockout.clone() else { return Ok(()) };
        let ready_at_ms = round.played_ms(self.context.now_ms) + TIE_BREAK_MS;
        let through = knockout.slots[2 * number + winner].clone();
        knockout.slots[number] = through.map(|slot| Slot { ready_at_ms, ..slot });
        self.emit(PartyEvent::KnockoutAdvanced { round_id: round.id.clone(), knockout })
    }

    fn mark_tie(
        &mut self,
        number: usize,
        winner: Option<usize>,
        has_played: [bool; 2],
    ) -> Result<()> {
        self.mark_entrants(|_, round, entrant| {
            let knockout = round.knockout.as_ref()?;
            let holds = |side: &usize| {
                let slot = knockout.slots[2 * number + side].as_ref();
                slot.is_some_and(|slot| slot.member_id == entrant.member_id)
            };
            let side = (0..2).find(holds)?;
            let slot = if winner == Some(side) { number } else { 2 * number + side };
            // Someone who has never moved earns nothing, even if the lot has put them through.
            let mark = (has_played[side] || entrant.mark.is_some()).then(|| knockout.mark_at(slot));
            let is_done = winner.is_some_and(|winner| winner != side || number == 1);
            Some(Entrant { mark, is_done, ..entrant.clone() })
        })
    }
}
