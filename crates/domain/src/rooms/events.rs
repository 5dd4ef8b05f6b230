//! All that can happen in a room, and what each thing does to its state.

use recess_protocol::{ErrorCode, Offer, RoomCode, Standing};
use recess_rules::{Entry, Replay, Seat, Setup};
use recess_words::message;

use super::{Match, Room, Seated, Terms};
use crate::results::EndedMatch;
use crate::{Failure, Result};

pub enum RoomEvent {
    /// `limited_player_id` is the opener, if their number of rooms is limited.
    Opened {
        code: RoomCode,
        terms: Terms,
        creator_id: Option<String>,
        limited_player_id: Option<String>,
    },
    CodeChanged(RoomCode),
    TermsChanged(Terms),
    /// The next stranger who asks for these terms is to be seated here.
    SearchBegan {
        waiter_id: String,
        terms: Terms,
    },
    SearchStopped,
    Seated(Seat, Seated),
    /// Who is seated and who waits, from now on. Once a match has been played, the seats change hands
    /// only as the next one starts.
    Regrouped {
        seats: Vec<Seated>,
        waiting: Vec<Seated>,
    },
    Left(Seat),
    RematchAsked(Seat, Offer),
    RematchLapsed(Seat),
    MatchStarted(Box<NewMatch>),
    /// A move, or something else that the match's log records. Sequences count from 1.
    Logged {
        match_id: String,
        sequence: u32,
        entry: Entry,
    },
    /// A match for one has taken its place in the player's series on that board.
    SeriesJoined {
        match_id: String,
        player_id: String,
        board: String,
    },
    DeadlineSet(Option<i64>),
    MatchEnded(Box<EndedMatch>),
    WinTallied(Seat),
    DrawTallied,
    NextMatchScheduled(Option<i64>),
    /// Follows `MatchEnded`. It comes from the transaction that stores that, and not from `decide`.
    MatchSettled(Standing),
    Closed,
}

pub struct NewMatch {
    pub id: String,
    pub setup: Setup,
    /// In seat order.
    pub player_ids: Vec<String>,
    pub started_at_ms: i64,
}

impl RoomEvent {
    pub(super) fn apply_to(&self, room: &mut Room) -> Result<()> {
        match self {
            Self::Opened { terms, creator_id, .. } => {
                (room.terms, room.creator_id) = (terms.clone(), creator_id.clone())
            }
            Self::TermsChanged(terms) => room.terms = terms.clone(),
            Self::CodeChanged(code) => room.header.code = code.clone(),
            Self::SearchBegan { .. } => room.is_searching = true,
            Self::SearchStopped => room.is_searching = false,
            Self::Seated(_, seated) => room.seats.push(seated.clone()),
            Self::Regrouped { seats, waiting } => {
                (room.seats, room.waiting) = (seats.clone(), waiting.clone())
            }
            Self::Left(seat) => {
                let seated = room.seated_mut(*seat)?;
                (seated.has_left, seated.rematch) = (true, None);
            }
            Self::RematchAsked(seat, offer) => {
                let seated = room.seated_mut(*seat)?;
                (seated.has_left, seated.rematch) = (false, Some(offer.clone()));
            }
            Self::RematchLapsed(seat) => room.seated_mut(*seat)?.rematch = None,
            Self::MatchStarted(new) => {
                let log =
                    Replay { format: Replay::FORMAT, setup: new.setup.clone(), inputs: Vec::new() };
                let started = Match::from_log(new.id.clone(), log, new.started_at_ms);
                room.current_match = Some(started.map_err(Failure::damaged)?);
            }
            Self::Logged { entry, .. } => drop(room.match_mut()?.append(entry)?),
            Self::DeadlineSet(deadline_ms) => room.match_mut()?.deadline_ms = *deadline_ms,
            Self::SeriesJoined { .. } | Self::MatchEnded(_) => {}
            Self::WinTallied(seat) => {
                let seated = room.seated_mut(*seat)?;
                (seated.wins, seated.set_wins) = (seated.wins + 1, seated.set_wins + 1);
            }
            Self::NextMatchScheduled(at_ms) => room.next_at_ms = *at_ms,
            Self::DrawTallied => room.draws += 1,
            Self::MatchSettled(standing) => room.match_mut()?.standing = Some(standing.clone()),
            Self::Closed => {
                room.is_closed = true;
                if room.current_match.is_none() {
                    room.seats.clear();
                }
            }
        }
        Ok(())
    }
}

impl Room {
    fn seated_mut(&mut self, seat: Seat) -> Result<&mut Seated> {
        self.seats.get_mut(seat.index()).ok_or_else(|| Failure::damaged("a seat is missing"))
    }

    pub(super) fn match_mut(&mut self) -> Result<&mut Match> {
        let not_started = || ErrorCode::StaleRound.because(message!(error_no_match_yet)).into();
        self.current_match.as_mut().ok_or_else(not_started)
    }
}
