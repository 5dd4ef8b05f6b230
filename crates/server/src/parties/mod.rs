//! Parties over HTTP and sockets. What may happen in one is in `recess_domain::parties`.

mod access;
pub mod admin;
pub mod class;
mod detail;
pub mod handlers;
mod races;
mod referee;
pub mod socket;
pub mod spreadsheet;

use std::sync::Arc;
use std::time::Duration;

use recess_domain::parties::{Party, PartyCommand, PartyEvent, Racing, Round};
use recess_domain::policy::Policy;
use recess_domain::venue::Header;
use recess_domain::{Chance, Failure, Result, limits};
use recess_live::{Clock, Cluster, Committed, Engine, Held, Revocations, Sweeper};
use recess_protocol::{self as protocol, NewParty, PARTY_CODE_LENGTH, Player};
use recess_store::Store;
use recess_words::keys;

pub use access::{HostRequest, OwnerRequest, PartyRequest};

use self::detail::Detail;
use self::races::Tracks;
use crate::http::Throttle;
use crate::rooms::Rooms;
use crate::workers::Workers;

/// The check has to pass over every old party that is kept for its results.
const IDLE_CHECK_EVERY_MS: i64 = 60 * 60 * 1000;
const WAIT_FOR_A_PARTY: Duration = Duration::from_secs(60);

pub struct Parties {
    pub sweeper: Sweeper<Party>,
    engine: Arc<Engine<Party>>,
    store: Store,
    clock: Clock,
    throttle: Arc<Throttle>,
    revocations: Arc<Revocations>,
    rooms: Arc<Rooms>,
    replayers: Arc<Workers>,
    tracks: Tracks,
    /// Downloads take turns to read, which leaves the other readers to the players.
    exporting: tokio::sync::Mutex<()>,
}

impl Parties {
    pub fn new(
        store: Store,
        cluster: &Arc<Cluster>,
        policy: Arc<Policy>,
        throttle: Arc<Throttle>,
        revocations: Arc<Revocations>,
        rooms: Arc<Rooms>,
        replayers: Arc<Workers>,
    ) -> Self {
        let engine = Engine::new(Arc::new(store.clone()), cluster.clone(), policy);
        let sweeper = Sweeper::new(engine.clone(), IDLE_CHECK_EVERY_MS);
        let (clock, (tracks, exporting)) = (cluster.clock.clone(), Default::default());
        Self {
            sweeper,
            engine,
            store,
            clock,
            throttle,
            revocations,
            rooms,
            replayers,
            tracks,
            exporting,
        }
    }

    /// The party with its live scores as they are stored at this moment.
    async fn document(&self, party: &Party, viewer_id: Option<&str>) -> Result<protocol::Party> {
        let racing = Racing::of(party, self.read_runs(party).await?);
        Ok(self.engine.in_context(party, |context| party.document(viewer_id, &racing, context)))
    }

    async fn open(&self, id: &str, host: &Player, request: NewParty) -> Result<Arc<Party>> {
        let command = PartyCommand::Open { host: host.into(), request };
        for _ in 0..limits::RACE_RETRIES {
            let header = Header::new(id.into(), Chance::fresh().code(PARTY_CODE_LENGTH)?);
            let message = keys::error_too_many_parties;
            let over_limit = Failure::Throttled { message, wait: WAIT_FOR_A_PARTY };
            let unopened = Party::unopened(header, host.id.clone());
            if let Some(party) = self.engine.open(&unopened, &command, over_limit).await? {
                return Ok(party);
            }
        }
        Err(Failure::Overloaded)
    }

    async fn submit(
        self: &Arc<Self>,
        held: &Arc<Held<Party>>,
        command: PartyCommand,
    ) -> Result<Arc<Party>> {
        let (parties, held) = (self.clone(), held.clone());
        // In a task of its own, a caller who hangs up cannot keep the party's rooms from hearing.
        let task = tokio::spawn(async move {
            let committed = parties.engine.submit(&held, command).await?;
            parties.tell_rooms(&committed).await.map(|()| committed.after)
        });
        task.await.map_err(|_| Failure::Panicked)?
    }

    /// Brings the party's rooms, and the sockets in them, into line with what has happened to it.
    async fn tell_rooms(&self, committed: &Committed<Party>) -> Result<()> {
        let before = &committed.before;
        for event in committed.events() {
            match event {
                PartyEvent::Deleted | PartyEvent::MeetingBegan { .. } => {
                    let codes = Vec::from_iter(before.rounds.iter().flat_map(Round::rooms));
                    self.rooms.engine.reload(&codes).await?;
                }
                PartyEvent::RoundPaused { .. } | PartyEvent::RoundResumed { .. } => {
                    let codes = before.live_round().map(Round::rooms).unwrap_or_default();
                    self.rooms.engine.reload(&codes).await?;
                }
                PartyEvent::Renamed { member_id, .. } => {
                    self.rooms.reload_rooms_of(member_id).await?
                }
                PartyEvent::PlaceTaken { member_id, .. }
                | PartyEvent::PlaceVacated { member_id } => self.revoke(before, member_id),
                PartyEvent::TeacherRemoved(player_id) => self.revocations.announce(player_id),
                PartyEvent::RemovalSet { member_id, is_removed: true } => {
                    self.remove(before, member_id).await?
                }
                PartyEvent::PlaceGivenUp { member_id } => {
                    self.rooms.reload_rooms_of(member_id).await?;
                    self.remove(before, member_id).await?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Has the sockets of the member's holder check that they may still play as that member.
    fn revoke(&self, party: &Party, member_id: &str) {
        if let Some(holder_id) =
            party.member(member_id).and_then(|member| member.holder_id.as_ref())
        {
            self.revocations.announce(holder_id);
        }
    }

    /// Only a match against a classmate is given up, since they would be kept waiting. Any other game
    /// stays, in case the member is let back in.
    async fn remove(&self, party: &Party, member_id: &str) -> Result<()> {
        self.revoke(party, member_id);
        let Some(round) = party.live_round() else { return Ok(()) };
        let room = round.entrant(member_id).and_then(|entrant| entrant.room.as_ref());
        let at_table =
            round.entrants.iter().filter(|one| room.is_some() && one.room.as_ref() == room);
        if at_table.count() > 1 { self.rooms.remove_player(member_id).await } else { Ok(()) }
    }

    /// Notes a sign of life, which also counts a player in at this meeting.
    async fn greet(
        self: &Arc<Self>,
        held: &Arc<Held<Party>>,
        player_id: &str,
    ) -> Result<Arc<Party>> {
        let party = self.engine.read(held).await?;
        let Some(member) = party.held_by(player_id) else { return Ok(party) };
        self.engine.note_request(held, player_id);
        if member.has_just_arrived(self.clock.now_ms()) {
            return Ok(party);
        }
        self.submit(held, PartyCommand::NoteArrival(player_id.into())).await
    }

    /// Gives a command about the player to each party that they host or have a place in.
    pub async fn submit_to_all_of(
        self: &Arc<Self>,
        player_id: &str,
        command: fn(String) -> PartyCommand,
    ) -> Result<()> {
        for code in self.store.all_parties_of(player_id).await? {
            self.submit(&self.engine.hold(&code), command(player_id.into())).await?;
        }
        Ok(())
    }
}
