//! A room as one caller may see it, built up from what they may know.

use recess_protocol::{self as protocol, History, SeatStatus};
use recess_rules::Seat;

use super::{Match, Room, Seated};
use crate::names::tell_apart;
use crate::time::at_least_zero;
use crate::venue::Context;

impl Room {
    pub fn document(&self, viewer_id: Option<&str>, context: Context) -> protocol::Room {
        let is_a_set = self.terms.first_to > 1;
        let status = |seated: &Seated| SeatStatus {
            online: seated.is_site_bot() || context.is_online(&seated.player.id),
            left: seated.has_left,
            wins: seated.wins,
            set_wins: if is_a_set { seated.set_wins } else { 0 },
            rematch: seated.rematch.clone(),
        };
        let seat = viewer_id.and_then(|id| self.seat_of(id));
        let everyone = self.seats.iter().chain(&self.waiting);
        let mut players = tell_apart(everyone.map(|seated| seated.player.clone()).collect());
        protocol::Room {
            id: self.header.id.clone(),
            code: self.header.code.clone(),
            revision: self.header.revision,
            game: self.terms.offer.game.clone(),
            options: self.terms.offer.options.clone(),
            opponent: self.terms.opponent,
            party: self.party_id.is_some(),
            searching: self.is_searching,
            clock_seconds: self.terms.clock_ms.map(|clock_ms| at_least_zero(clock_ms / 1000)),
            max_seats: self.terms.max_seats,
            first_to: self.terms.first_to,
            creator: self.acting_creator(context).map(Into::into),
            waiting: players.split_off(self.seats.len()),
            players,
            next_in_ms: self.next_in_ms(context),
            set_winner: self.set_winner().filter(|_| is_a_set),
            paused: self.is_paused,
            seats: self.seats.iter().map(status).collect(),
            draws: self.draws,
            current_match: self
                .current_match
                .as_ref()
                .map(|current| self.match_document(current, seat, context)),
        }
    }

    fn match_document(
        &self,
        current: &Match,
        seat: Option<Seat>,
        context: Context,
    ) -> protocol::Match {
        let (table, seats) = (&current.table, Seat::all(self.seats.len()));
        let sealed_move = |seat| table.sealed_move(seat).filter(|_| current.is_live());
        let claim_in_ms = |seat| {
            self.absent_opponents(seat, context).into_iter().map(|(_, wait_ms)| wait_ms).min()
        };
        protocol::Match {
            id: current.id.clone(),
            rules_version: current.setup.rules_version,
            seat,
            round: table.round(),
            view: table.view(seat),
            legal_moves: seat.map(|seat| table.legal_moves(seat)).unwrap_or_default(),
            sealed: seats.clone().map(|seat| sealed_move(seat).is_some()).collect(),
            out: seats.clone().filter(|&seat| table.seats() > 2 && !table.is_in(seat)).collect(),
            drop_outs: table.drop_outs().into(),
            to_move: seats.map(|seat| table.is_to_move(seat)).collect(),
            sealed_move: seat.and_then(sealed_move),
            last: table.round().checked_sub(1).and_then(|round| Some(table.moves_of(round)?.0)),
            remaining_ms: self.remaining_ms(context),
            claim_in_ms: seat.and_then(claim_in_ms),
            outcome: table.outcome(),
            standing: current.standing.clone(),
        }
    }

    pub fn history(&self) -> History {
        let rounds = self.current_match.iter().flat_map(|current| current.table.history());
        History {
            match_id: self.current_match.as_ref().map(|current| current.id.clone()),
            rounds: rounds.map(|moves| moves.0).collect(),
        }
    }
}
