//! The HTTP face of rooms.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use recess_domain::rooms::{Action, Room};
use recess_domain::venue::Venue;
use recess_live::Held;
use recess_protocol::{
    self as protocol, Empty, ErrorCode, History, Join, Leave, NewRoom, OfMatch, Opponent, PlayMove,
    Player, React, Rematch, RoomList, SeatBot, Start, Unseat,
};
use recess_store::Identity;
use recess_words::message;

use super::Rooms;
use crate::http::{Body, Created, Creating, ErrorResponse, Provides, Result, Segment, refuse};
use crate::logins::{Caller, Logins, Viewer};

/// The room named in the path, which may turn out not to exist.
pub struct RoomInPath(pub Arc<Held<Room>>);

impl<S: Provides<Rooms> + Provides<Logins>> FromRequestParts<S> for RoomInPath {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Segment(code) = Segment::from_request_parts(parts, state).await?;
        let rooms: Arc<Rooms> = state.part();
        Ok(Self(rooms.find(&code.parse().map_err(|_| Room::not_found())?).await?))
    }
}

/// A player asking something of a room.
pub struct RoomRequest {
    rooms: Arc<Rooms>,
    player: Player,
    held: Arc<Held<Room>>,
}

impl<S: Provides<Rooms> + Provides<Logins>> FromRequestParts<S> for RoomRequest {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Caller(Identity { player, .. }) = Caller::from_request_parts(parts, state).await?;
        let RoomInPath(held) = RoomInPath::from_request_parts(parts, state).await?;
        let rooms: Arc<Rooms> = state.part();
        let player = rooms.acting_as(&*rooms.engine.read(&held).await?, player).await?;
        Ok(Self { rooms, player, held })
    }
}

impl RoomRequest {
    async fn act(self, action: Action) -> Result<Json<protocol::Room>> {
        let rooms = &self.rooms;
        rooms.engine.note_request(&self.held, &self.player.id);
        let room = rooms.act(&self.held, &self.player, action).await?;
        Ok(Json(rooms.document(&room, Some(&self.player.id))))
    }
}

fn require_strangers(rooms: &Rooms, player: &Player) -> Result<()> {
    if !rooms.policy.strangers {
        return refuse(ErrorCode::Forbidden, message!(error_friends_only));
    }
    if player.bot {
        return refuse(ErrorCode::Forbidden, message!(error_bot_needs_code));
    }
    Ok(())
}

pub async fn create(
    State(rooms): State<Arc<Rooms>>,
    Caller(Identity { player, .. }): Caller,
    Creating(request, creation): Creating<NewRoom>,
) -> Result<Created<protocol::Room>> {
    rooms.policy.game(&request.game)?;
    if request.opponent.as_deref() == Some(Opponent::Anyone.id()) {
        require_strangers(&rooms, &player)?;
    }
    let earlier = match creation.is_repeat {
        true => rooms.opened_earlier(&player, &request, &creation).await?,
        false => None,
    };
    let room = match earlier {
        Some(room) => room,
        None => rooms.open(&player, request, creation.id_in_time_order()).await?,
    };
    Ok(Created(rooms.document(&room, Some(&player.id))))
}

pub async fn show(
    State(rooms): State<Arc<Rooms>>,
    Viewer(viewer): Viewer,
    RoomInPath(held): RoomInPath,
) -> Result<Json<protocol::Room>> {
    let mut room = rooms.engine.read(&held).await?;
    let viewer = rooms.viewing_as(&room, viewer.map(|viewer| viewer.player)).await?;
    let viewer_id = viewer.as_ref().map(|viewer| viewer.id.as_str());
    if let Some(id) = viewer_id {
        rooms.engine.note_request(&held, id);
        room = rooms.welcome_back(&held, id).await?;
    }
    Ok(Json(rooms.document(&room, viewer_id)))
}

pub async fn history(
    State(rooms): State<Arc<Rooms>>,
    Viewer(viewer): Viewer,
    RoomInPath(held): RoomInPath,
) -> Result<Json<History>> {
    let room = rooms.engine.read(&held).await?;
    rooms.viewing_as(&room, viewer.map(|viewer| viewer.player)).await?;
    Ok(Json(room.history()))
}

pub async fn mine(
    State(rooms): State<Arc<Rooms>>,
    Caller(Identity { player, .. }): Caller,
) -> Result<Json<RoomList>> {
    let open = rooms.open_rooms_of(&player.id).await?;
    let rooms = open.iter().map(|room| rooms.document(room, Some(&player.id))).collect();
    Ok(Json(RoomList { rooms }))
}

pub async fn join(asked: RoomRequest, Body(request): Body<Join>) -> Result<Json<protocol::Room>> {
    asked.act(Action::Join(request)).await
}

pub async fn seat_bot(
    asked: RoomRequest,
    Creating(request, creation): Creating<SeatBot>,
) -> Result<Json<protocol::Room>> {
    // The room says what is wrong with an opponent that is no bot.
    let bot = Opponent::from_id(&request.opponent).unwrap_or(Opponent::Friend);
    asked.act(Action::SeatBot { bot, request_id: creation.id() }).await
}

pub async fn unseat(
    asked: RoomRequest,
    Body(request): Body<Unseat>,
) -> Result<Json<protocol::Room>> {
    asked.act(Action::Unseat(request)).await
}

pub async fn start(asked: RoomRequest, Body(request): Body<Start>) -> Result<Json<protocol::Room>> {
    asked.act(Action::Start(request)).await
}

pub async fn hold(
    asked: RoomRequest,
    Body(request): Body<OfMatch>,
) -> Result<Json<protocol::Room>> {
    asked.act(Action::Hold(request)).await
}

pub async fn leave(asked: RoomRequest, Body(request): Body<Leave>) -> Result<Json<protocol::Room>> {
    asked.act(Action::Leave(request)).await
}

pub async fn search(
    RoomRequest { rooms, player, held }: RoomRequest,
    _: Body<Empty>,
) -> Result<Json<protocol::Room>> {
    require_strangers(&rooms, &player)?;
    let room = rooms.resume_search(&held, &player).await?;
    Ok(Json(rooms.document(&room, Some(&player.id))))
}

pub async fn play(
    asked: RoomRequest,
    Body(request): Body<PlayMove>,
) -> Result<Json<protocol::Room>> {
    asked.act(Action::Play(request)).await
}

pub async fn resign(
    asked: RoomRequest,
    Body(request): Body<OfMatch>,
) -> Result<Json<protocol::Room>> {
    asked.act(Action::Resign(request)).await
}

pub async fn claim(
    asked: RoomRequest,
    Body(request): Body<OfMatch>,
) -> Result<Json<protocol::Room>> {
    asked.act(Action::Claim(request)).await
}

pub async fn rematch(
    asked: RoomRequest,
    Body(request): Body<Rematch>,
) -> Result<Json<protocol::Room>> {
    asked.act(Action::Rematch(request)).await
}

pub async fn react(
    RoomRequest { rooms, player, held }: RoomRequest,
    Body(request): Body<React>,
) -> Result<Json<protocol::Room>> {
    let room = rooms.react(&held, &player, request.reaction).await?;
    Ok(Json(rooms.document(&room, Some(&player.id))))
}
