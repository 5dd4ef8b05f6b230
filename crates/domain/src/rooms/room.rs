//! The state of a room, and what can be read from it.

use recess_protocol::{ErrorCode, Offer, Opponent, PlayerLabel};
use recess_rules::Seat;
use recess_words::message;

use super::{Match, Terms};
use crate::Result;
use crate::limits::{
    CLAIM_AFTER_MS, IDLE_ROOM_MS, OPEN_ROOMS_PER_PLAYER, POLL_GRACE_MS, ROOMS_PER_PLAYER,
};
use crate::time::at_least_zero;
use crate::venue::{Context, Header};

#[derive(Clone)]
pub struct Room {
    pub header: Header,
    pub terms: Terms,
    /// Set if its players are members of a party.
    pub party_id: Option<String>,
    /// Whether the next stranger who asks for these terms is to be seated here.
    pub is_searching: bool,
    /// Who opened it, if it is a circle's.
    pub creator_id: Option<String>,
    /// Those of the current match, or of the first while the room waits.
    pub seats: Vec<Seated>,
    /// Those of a circle who came after its match had started, or who are sitting it out.
    pub waiting: Vec<Seated>,
    /// When the next match of a set starts by itself.
    pub next_at_ms: Option<i64>,
    /// Whether its party's host has stopped its clocks.
    pub is_paused: bool,
    pub draws: u32,
    pub current_match: Option<Match>,
    pub is_closed: bool,
}

#[derive(Clone, PartialEq)]
pub struct Seated {
    pub player: PlayerLabel,
    pub wins: u32,
    pub set_wins: u32,
    pub has_left: bool,
    pub rematch: Option<Offer>,
    /// For a bot, the request that seated it. A repeat of that must not seat another.
    pub request_id: Option<String>,
}

impl Seated {
    pub fn new(player: PlayerLabel) -> Self {
        Self { player, wins: 0, set_wins: 0, has_left: false, rematch: None, request_id: None }
    }

    pub fn is_site_bot(&self) -> bool {
        Opponent::playing_as(&self.player.id).is_some()
    }
}

/// Whether a player with so many rooms may open no more.
pub fn is_over_limit(open_rooms: usize, all_rooms: i64) -> bool {
    open_rooms >= OPEN_ROOMS_PER_PLAYER || all_rooms >= ROOMS_PER_PLAYER
}

impl Room {
    /// A room that is not stored yet. Its first command must be `Open`.
    pub fn unopened(header: Header, terms: Terms, party_id: Option<String>) -> Self {
        Self {
            header,
            terms,
            party_id,
            is_searching: false,
            creator_id: None,
            seats: Vec::new(),
            waiting: Vec::new(),
            next_at_ms: None,
            is_paused: false,
            draws: 0,
            current_match: None,
            is_closed: false,
        }
    }

    pub fn by_seat(&self) -> impl Iterator<Item = (Seat, &Seated)> {
        Seat::all(self.seats.len()).zip(&self.seats)
    }

    /// Everyone but the site's bots.
    pub fn people(&self) -> impl Iterator<Item = (Seat, &Seated)> {
        self.by_seat().filter(|(_, seated)| !seated.is_site_bot())
    }

    pub fn seat_of(&self, player_id: &str) -> Option<Seat> {
        self.by_seat().find(|(_, seated)| seated.player.id == player_id).map(|(seat, _)| seat)
    }

    /// Those who mean to play the next match, bots included.
    pub(super) fn group(&self) -> impl Iterator<Item = &Seated> {
        self.seats.iter().chain(&self.waiting).filter(|seated| !seated.has_left)
    }

    pub fn is_waiting(&self, player_id: &str) -> bool {
        self.waiting.iter().any(|waiter| waiter.player.id == player_id)
    }

    /// The seat that has won the present set. A match that stands alone is a set too.
    pub fn set_winner(&self) -> Option<Seat> {
        let has_won = |(_, seated): &(_, &Seated)| seated.set_wins >= self.terms.first_to.into();
        self.by_seat().find(has_won).map(|(seat, _)| seat)
    }

    pub fn require_seat(&self, player_id: &str) -> Result<Seat> {
        let watching = || ErrorCode::Forbidden.because(message!(error_room_players_only)).into();
        self.seat_of(player_id).ok_or_else(watching)
    }

    pub fn awaits_stranger(&self) -> bool {
        self.terms.opponent == Opponent::Anyone && self.current_match.is_none()
    }

    pub fn is_searching_for(&self, terms: &Terms) -> bool {
        self.is_searching && self.terms == *terms
    }

    pub fn live_match(&self) -> Option<&Match> {
        self.current_match.as_ref().filter(|current| current.is_live())
    }

    /// The current match, if it is the one that the caller means.
    pub fn require_match(&self, match_id: &str) -> Result<&Match> {
        let stale = || ErrorCode::StaleRound.because(message!(error_other_match)).into();
        self.current_match.as_ref().filter(|current| current.id == match_id).ok_or_else(stale)
    }

    /// The time left on the round clock. An outage or a pause renews it.
    pub fn remaining_ms(&self, context: Context) -> Option<u32> {
        let from_ms = if self.is_paused { context.now_ms } else { context.awake_since_ms };
        let renewed_ms = from_ms + self.terms.clock_ms?;
        let deadline_ms = self.current_match.as_ref()?.deadline_ms?;
        Some(at_least_zero(deadline_ms.max(renewed_ms) - context.now_ms))
    }

    /// Each opponent of `seat` who is still in the live match but is away, with the time until they
    /// can be put out of it.
    pub(super) fn absent_opponents(&self, seat: Seat, context: Context) -> Vec<(Seat, u32)> {
        let Some(current) = self.live_match().filter(|_| !self.is_paused) else {
            return Vec::new();
        };
        // The end of a party's pause restarts the round clock, and no absence counts from before that.
        let clock =
            current.deadline_ms.zip(self.terms.clock_ms).filter(|_| self.party_id.is_some());
        let counted_from_ms =
            clock.map_or(current.started_at_ms, |(deadline_ms, clock_ms)| deadline_ms - clock_ms);
        let wait_for = |(other, seated): (Seat, &Seated)| {
            let gone_since_ms = context.presence.gone_since_ms(&seated.player.id)?;
            let from_ms = gone_since_ms.max(counted_from_ms).max(context.awake_since_ms);
            Some((other, at_least_zero(from_ms + CLAIM_AFTER_MS - context.now_ms)))
        };
        let is_opponent = |(other, _): &(Seat, _)| *other != seat && current.table.is_in(*other);
        self.people().filter(is_opponent).filter_map(wait_for).collect()
    }

    pub(super) fn is_idle(&self, now_ms: i64) -> bool {
        now_ms - self.header.active_at_ms >= IDLE_ROOM_MS
    }

    /// Whether it stays open however long it is idle, since a person has moved in its unfinished match.
    /// A match with a clock cannot wait.
    pub(super) fn waits_for_its_players(&self) -> bool {
        self.live_match().is_some_and(|current| {
            current.deadline_ms.is_none()
                && self.people().any(|(seat, _)| current.table.has_moved(seat))
        })
    }

    /// Whether nobody but the one who is asking for its code has any use for it.
    pub(super) fn is_deserted(&self, asker_id: &str, context: Context) -> bool {
        let is_over = self.current_match.as_ref().is_some_and(|current| !current.is_live());
        let is_using_it = |seated: &Seated| {
            !seated.is_site_bot() && seated.player.id != asker_id && may_be_here(seated, context)
        };
        (is_over || self.is_idle(context.now_ms))
            && self.party_id.is_none()
            && !self.group().any(is_using_it)
    }
}

/// Whether the player is online, or has had no time to come back since an outage.
pub(super) fn may_be_here(seated: &Seated, context: Context) -> bool {
    context.presence.gone_since_ms(&seated.player.id).is_none_or(|gone_since_ms| {
        gone_since_ms < context.awake_since_ms
            && context.now_ms - context.awake_since_ms < POLL_GRACE_MS
    })
}

/// Whether the player is a person who has been gone for so long. An outage does not count.
pub(super) fn has_been_gone(seated: &Seated, for_ms: i64, context: Context) -> bool {
    let gone_since_ms = context.presence.gone_since_ms(&seated.player.id);
    !seated.is_site_bot()
        && gone_since_ms
            .is_some_and(|since_ms| context.now_ms - since_ms.max(context.awake_since_ms) >= for_ms)
}
