//! Opening a room for a friend or a bot, and pairing strangers.

use std::sync::Arc;
use std::time::Duration;

use recess_domain::rooms::{Room, RoomCommand, Terms};
use recess_domain::venue::Header;
use recess_domain::{Chance, Failure, Result, limits, refuse};
use recess_live::Held;
use recess_protocol::{ErrorCode, NewRoom, Opponent, Player, RoomCode};
use recess_words::{keys, message};

use super::Rooms;
use crate::http::Creation;

const WAIT_FOR_A_ROOM: Duration = Duration::from_secs(60);

/// A request for a room, checked.
struct Wanted<'a> {
    player: &'a Player,
    terms: Terms,
    /// For the room, if a new one is needed.
    id: String,
    code: Option<RoomCode>,
}

impl Rooms {
    pub(super) async fn open(
        &self,
        player: &Player,
        request: NewRoom,
        id: String,
    ) -> Result<Arc<Room>> {
        let terms = Terms::of(&request, &self.policy)?;
        let code = request.code.map(RoomCode::try_from).transpose()?;
        if let Some(code) = &code {
            match self
                .submit(&self.find(code).await?, RoomCommand::YieldCodeTo(player.id.clone()))
                .await
            {
                Err(failure) if !failure.is(ErrorCode::NotFound) => return Err(failure),
                _ => {}
            }
        }
        let _turn =
            if terms.opponent == Opponent::Anyone { Some(self.pairing.lock().await) } else { None };
        self.fulfil(&Wanted { player, terms, id, code }).await
    }

    /// The room that this same request has opened before, or the stranger's that it found.
    pub(super) async fn opened_earlier(
        &self,
        player: &Player,
        request: &NewRoom,
        creation: &Creation,
    ) -> Result<Option<Arc<Room>>> {
        let mut code = self.store.room_with_id(&creation.id_in_time_order()).await?;
        if code.is_none() && request.opponent.as_deref() == Some(Opponent::Anyone.id()) {
            let since_ms = creation.first_at_ms;
            code = self.store.room_paired_since(&player.id, &request.game, since_ms).await?;
        }
        let Some(held) = code.map(|code| self.engine.hold(&code)) else { return Ok(None) };
        self.engine.note_request(&held, &player.id);
        self.engine.read(&held).await.map(Some)
    }

    /// Like asking for `anyone` again, but only if the player is still waiting in this very room.
    pub(super) async fn resume_search(
        &self,
        held: &Held<Room>,
        player: &Player,
    ) -> Result<Arc<Room>> {
        let _turn = self.pairing.lock().await;
        let room = self.engine.read(held).await?;
        room.require_seat(&player.id)?;
        if !room.awaits_stranger() {
            return Ok(room);
        }
        self.fulfil(&Wanted {
            player,
            terms: room.terms.clone(),
            id: Chance::fresh().id(),
            code: None,
        })
        .await
    }

    /// Puts a waiter who was passed over back in the queue, unless someone else now holds it.
    pub(super) async fn welcome_back(
        &self,
        held: &Arc<Held<Room>>,
        player_id: &str,
    ) -> Result<Arc<Room>> {
        let room = self.engine.read(held).await?;
        if room.is_searching || !room.awaits_stranger() || room.seat_of(player_id).is_none() {
            return Ok(room);
        }
        self.submit(held, RoomCommand::ResumeSearch).await
    }

    async fn fulfil(&self, wanted: &Wanted<'_>) -> Result<Arc<Room>> {
        // Each attempt yields `None` when someone else got there first.
        for _ in 0..limits::RACE_RETRIES {
            let attempt = match wanted.terms.opponent {
                Opponent::Anyone => self.pair(wanted).await,
                _ => self.create(wanted).await,
            };
            match attempt {
                Ok(Some(room)) => return Ok(room),
                Ok(None) if wanted.code.is_some() => {
                    return refuse(ErrorCode::CodeTaken, message!(error_code_taken));
                }
                Err(failure) if !failure.is(ErrorCode::NotFound) => return Err(failure),
                _ => {}
            }
        }
        Err(Failure::Overloaded)
    }

    async fn create(
        &self,
        Wanted { player, terms, id, code }: &Wanted<'_>,
    ) -> Result<Option<Arc<Room>>> {
        let code = code.clone().map_or_else(|| Chance::fresh().room_code(), Ok)?;
        // This comes first, or a stranger on another node could find the room and take its waiter for gone.
        self.engine.note_request(&self.engine.hold(&code), &player.id);
        let unopened = Room::unopened(Header::new(id.clone(), code), terms.clone(), None);
        let over_limit =
            Failure::Throttled { message: keys::error_too_many_rooms, wait: WAIT_FOR_A_ROOM };
        self.engine.open(&unopened, &RoomCommand::Open(vec![(*player).into()]), over_limit).await
    }

    async fn pair(&self, wanted: &Wanted<'_>) -> Result<Option<Arc<Room>>> {
        let own = self.store.waiting_room_of(&wanted.player.id, &wanted.terms.offer.game).await?;
        match (own, self.store.room_searching_for(&wanted.terms).await?) {
            (own, Some(theirs)) if own.as_ref() != Some(&theirs) => {
                self.sit_with(wanted, &theirs, own).await
            }
            (Some(own), _) => self.search_again(wanted, &own).await,
            (None, _) => self.create(wanted).await,
        }
    }

    async fn sit_with(
        &self,
        Wanted { player, terms, .. }: &Wanted<'_>,
        theirs: &RoomCode,
        own: Option<RoomCode>,
    ) -> Result<Option<Arc<Room>>> {
        let held = self.engine.hold(theirs);
        let room = self.engine.read(&held).await?;
        let is_waiter_here = self.engine.in_context(&room, |context| {
            room.seats.iter().all(|waiter| context.is_online(&waiter.player.id))
        });
        if !is_waiter_here {
            // The waiter keeps their room, and rejoins the queue when they are back.
            return self.submit(&held, RoomCommand::StopSearching).await.map(|_| None);
        }
        if let Some(own) = own {
            let own = self.submit(&self.engine.hold(&own), RoomCommand::CloseIfWaiting).await?;
            if !own.is_closed {
                return Ok(Some(own));
            }
        }
        self.engine.note_request(&held, &player.id);
        let room = self.submit(&held, RoomCommand::Pair((*player).into(), terms.clone())).await?;
        Ok(room.seat_of(&player.id).map(|_| room))
    }

    async fn search_again(
        &self,
        Wanted { player, terms, .. }: &Wanted<'_>,
        own: &RoomCode,
    ) -> Result<Option<Arc<Room>>> {
        let held = self.engine.hold(own);
        self.engine.note_request(&held, &player.id);
        let room = self.submit(&held, RoomCommand::Search(terms.clone())).await?;
        Ok(Some(room).filter(|room| room.current_match.is_some() || room.is_searching_for(terms)))
    }
}
