//! Rooms over HTTP and sockets. What may happen in one is in `recess_domain::rooms`.

pub mod handlers;
mod opening;
pub mod socket;

use std::sync::Arc;

use recess_domain::limits::IDLE_ROOM_MS;
use recess_domain::policy::Policy;
use recess_domain::rooms::{Action, Room, RoomCommand};
use recess_domain::{Failure, Result, refuse};
use recess_live::{Clock, Cluster, Engine, Held, Sweeper};
use recess_protocol::{self as protocol, ErrorCode, PlayMove, Player, Reaction, RoomCode};
use recess_rules::Seat;
use recess_store::Store;
use recess_words::message;

use crate::http::Throttle;

const IDLE_CHECK_EVERY_MS: i64 = 60 * 1000;

pub struct Rooms {
    pub engine: Arc<Engine<Room>>,
    pub sweeper: Sweeper<Room>,
    store: Store,
    clock: Clock,
    policy: Arc<Policy>,
    throttle: Arc<Throttle>,
    /// Strangers take turns, or a whole class would race for one seat again and again.
    pairing: tokio::sync::Mutex<()>,
}

impl Rooms {
    pub fn new(
        store: Store,
        cluster: &Arc<Cluster>,
        policy: Arc<Policy>,
        throttle: Arc<Throttle>,
    ) -> Self {
        let engine = Engine::new(Arc::new(store.clone()), cluster.clone(), policy.clone());
        let (sweeper, clock) =
            (Sweeper::new(engine.clone(), IDLE_CHECK_EVERY_MS), cluster.clock.clone());
        Self { engine, sweeper, store, clock, policy, throttle, pairing: Default::default() }
    }

    async fn submit(&self, held: &Arc<Held<Room>>, command: RoomCommand) -> Result<Arc<Room>> {
        Ok(self.engine.submit(held, command).await?.after)
    }

    /// For a room that may have gone or be damaged, which must not hold up the caller's other work.
    pub async fn submit_if_possible(&self, code: &RoomCode, command: RoomCommand) -> Result<()> {
        if_usable(self.submit(&self.engine.hold(code), command).await).map(drop)
    }

    fn document(&self, room: &Room, viewer_id: Option<&str>) -> protocol::Room {
        self.engine.in_context(room, |context| room.document(viewer_id, context))
    }

    /// The room with this code, or else one whose code differs only in its hyphens.
    async fn find(&self, code: &RoomCode) -> Result<Arc<Held<Room>>> {
        let held = self.engine.hold(code);
        if held.copy().is_some() {
            return Ok(held);
        }
        match self.engine.read(&held).await {
            Err(failure) if failure.is(ErrorCode::NotFound) => {
                let alike = self.store.while_up(self.store.room_with_code_like(code)).await?;
                Ok(alike.map_or(held, |code| self.engine.hold(&code)))
            }
            read => read.map(|_| held),
        }
    }

    /// In a party's room, a player acts as the member that their login controls.
    async fn acting_as(&self, room: &Room, player: Player) -> Result<Player> {
        for seated in room.seats.iter().filter(|_| room.party_id.is_some()) {
            if self.store.holds_member(&player.id, &seated.player.id).await? {
                return Ok(Player { id: seated.player.id.clone(), ..player });
            }
        }
        self.require_open(room, Some(&player.id)).await.map(|()| player)
    }

    /// The same for someone who may have no login.
    async fn viewing_as(&self, room: &Room, player: Option<Player>) -> Result<Option<Player>> {
        match player {
            Some(player) => self.acting_as(room, player).await.map(Some),
            None => self.require_open(room, None).await.map(|()| None),
        }
    }

    /// A class's rooms are for its pupils and hosts.
    async fn require_open(&self, room: &Room, viewer_id: Option<&str>) -> Result<()> {
        match &room.party_id {
            Some(party_id) if self.store.is_closed_to(party_id, viewer_id).await? => {
                refuse(ErrorCode::Forbidden, message!(error_room_of_class))
            }
            _ => Ok(()),
        }
    }

    // Rare steps are boxed, or each move would have to allocate and copy room for them.
    async fn act(
        &self,
        held: &Arc<Held<Room>>,
        player: &Player,
        action: Action,
    ) -> Result<Arc<Room>> {
        // The clock may have run out since the last sweep.
        let is_overdue = |room: Arc<Room>| {
            self.engine.in_context(&room, |context| room.remaining_ms(context) == Some(0))
        };
        if held.copy().is_some_and(is_overdue) {
            Box::pin(self.submit(held, RoomCommand::MeetDeadlines)).await?;
        }
        match (self.submit(held, RoomCommand::Act(player.into(), action.clone())).await, &action) {
            (Err(failure), Action::Play(request)) if failure.is(ErrorCode::StaleRound) => {
                let room = Box::pin(self.engine.read(held)).await?;
                let is_repeat = Box::pin(self.was_accepted_earlier(&room, player, request)).await?;
                if is_repeat { Ok(room) } else { Err(failure) }
            }
            (result, _) => result,
        }
    }

    /// Whether this repeats a move of one of the room's earlier matches.
    async fn was_accepted_earlier(
        &self,
        room: &Room,
        player: &Player,
        request: &PlayMove,
    ) -> Result<bool> {
        let stored = self.store.load_match(&request.match_id).await?;
        let Some(stored) = stored.filter(|stored| stored.room_id == room.header.id) else {
            return Ok(false);
        };
        let table = stored.replay.play().map_err(Failure::damaged)?;
        let mut seats =
            Seat::all(table.seats()).zip(self.store.match_players(&request.match_id).await?);
        Ok(seats.any(|(seat, seated)| {
            seated.id == player.id && table.has_accepted(seat, request.round, &request.played)
        }))
    }

    async fn react(
        &self,
        held: &Held<Room>,
        player: &Player,
        reaction: Reaction,
    ) -> Result<Arc<Room>> {
        self.throttle.reaction_by(&player.id)?;
        let room = self.engine.read(held).await?;
        let may_cheer = match &room.party_id {
            _ if room.seat_of(&player.id).is_some() => false,
            Some(party_id) => self.store.is_in_party(&player.id, party_id).await?,
            None => room.is_waiting(&player.id),
        };
        let seat = if may_cheer { None } else { Some(room.require_seat(&player.id)?) };
        self.engine.react(held, &room, seat, reaction);
        Ok(room)
    }

    /// Where the player is playing, or waiting for an opponent or a rematch.
    pub async fn open_rooms_of(&self, player_id: &str) -> Result<Vec<Arc<Room>>> {
        let mut rooms = Vec::new();
        for code in self.store.open_rooms_of(player_id).await? {
            rooms.extend(self.read_if_possible(&self.engine.hold(&code)).await?);
        }
        Ok(rooms)
    }

    /// Resigns and leaves every room, for a player who is being banned or deleted.
    pub async fn remove_player(&self, player_id: &str) -> Result<()> {
        for code in self.store.open_rooms_of(player_id).await? {
            self.submit_if_possible(&code, RoomCommand::Remove(player_id.into())).await?;
        }
        // A circle between two matches would deal them into the next without asking.
        for code in self.store.circles_of(player_id).await? {
            self.submit_if_possible(&code, RoomCommand::Remove(player_id.into())).await?;
        }
        Ok(())
    }

    /// `None` for a room that has gone or is damaged.
    pub async fn read_if_possible(&self, held: &Held<Room>) -> Result<Option<Arc<Room>>> {
        if_usable(self.engine.read(held).await)
    }

    /// Shows a player's new name to everyone in their rooms.
    pub async fn reload_rooms_of(&self, player_id: &str) -> Result<()> {
        self.engine.reload(&self.store.all_rooms_of(player_id).await?).await
    }

    pub async fn sweep(&self) {
        let attend =
            |held, _| async move { self.submit(&held, RoomCommand::MeetDeadlines).await.map(drop) };
        self.sweeper.sweep(attend).await;
    }

    /// On a site that keeps its history only so long, an unfinished match waits no longer than that.
    /// What fails is tried again next time.
    pub async fn close_forgotten(&self) {
        let Some(history_ms) = self.policy.history_ms else { return };
        let since_ms = self.clock.now_ms() - history_ms.max(IDLE_ROOM_MS);
        let forgotten = self.store.while_up(self.store.all_rooms_idle_since(since_ms)).await;
        for code in forgotten.unwrap_or_default() {
            let _ = self.submit_if_possible(&code, RoomCommand::CloseIfUnusedSince(since_ms)).await;
        }
    }
}

/// `None` for a room that has gone or is damaged.
fn if_usable(room: Result<Arc<Room>>) -> Result<Option<Arc<Room>>> {
    match room {
        Err(failure) if failure.is(ErrorCode::NotFound) || failure.is_confined() => Ok(None),
        room => room.map(Some),
    }
}
