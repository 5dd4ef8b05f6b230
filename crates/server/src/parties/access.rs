//! Finding the party that a request names, while slowing anyone who is guessing codes.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use recess_domain::limits::{Rate, WRONG_CODES_PER_ADDRESS, WRONG_CODES_PER_PLAYER};
use recess_domain::parties::{Member, Party, PartyCommand};
use recess_domain::venue::Venue;
use recess_live::Held;
use recess_protocol::{self as protocol, ErrorCode, Player, RoomCode, plain_code};
use recess_words::message;

use super::Parties;
use crate::http::{ClientAddress, Creation, ErrorResponse, Guesser, Provides, Result, refuse};
use crate::logins::{Caller, Logins, Viewer};

/// A request to a party that exists. `Who` is a [`Player`], or an `Option` of one.
pub struct PartyRequest<Who> {
    pub(super) parties: Arc<Parties>,
    pub(super) who: Who,
    pub(super) held: Arc<Held<Party>>,
    pub(super) party: Arc<Party>,
    /// The path's second parameter, if it has one.
    pub(super) item_id: String,
}

/// The same, from one of the party's hosts.
pub struct HostRequest(pub(super) PartyRequest<Player>);

/// The same, from the host who owns it.
pub struct OwnerRequest(pub(super) PartyRequest<Player>);

impl<Who> PartyRequest<Who> {
    async fn open(
        parts: &mut Parts,
        state: &impl Provides<Parties>,
        who: Who,
        player_id: Option<String>,
    ) -> Result<Self> {
        let Path(mut segments): Path<Vec<String>> =
            Path::from_request_parts(parts, state).await.map_err(|_| Party::not_found())?;
        let item_id = segments.split_off(1).pop().unwrap_or_default();
        let code: RoomCode =
            plain_code(&segments.concat()).parse().map_err(|_| Party::not_found())?;
        let address = ClientAddress::found_by_guard(parts)?;
        let mut keys = guessers(address, player_id.as_deref());
        let parties = state.part();
        let taken = parties.throttle.guess_code(&keys);
        if let Err(throttled) = taken {
            // Refusing only wrong codes would tell a guesser which are right.
            if !parties.store.knows_party(player_id.as_deref().unwrap_or_default(), &code).await? {
                return Err(throttled.into());
            }
            keys.clear();
        }
        let held = parties.engine.hold(&code);
        let party = parties.engine.read(&held).await;
        if !party.as_ref().is_err_and(|failure| failure.is(ErrorCode::NotFound)) {
            parties.throttle.forgive_guess(&keys);
        }
        Ok(Self { parties, who, held, party: party?, item_id })
    }
}

impl<S: Provides<Parties> + Provides<Logins>> FromRequestParts<S> for PartyRequest<Option<Player>> {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let player = Viewer::from_request_parts(parts, state).await?.0.map(|login| login.player);
        let player_id = player.as_ref().map(|player| player.id.clone());
        Self::open(parts, state, player, player_id).await
    }
}

impl<S: Provides<Parties> + Provides<Logins>> FromRequestParts<S> for PartyRequest<Player> {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let player = Caller::from_request_parts(parts, state).await?.0.player;
        let player_id = Some(player.id.clone());
        Self::open(parts, state, player, player_id).await
    }
}

impl<S: Provides<Parties> + Provides<Logins>> FromRequestParts<S> for HostRequest {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let asked = PartyRequest::<Player>::from_request_parts(parts, state).await?;
        if !asked.party.is_host(&asked.who.id) {
            return refuse(ErrorCode::Forbidden, message!(error_host_only));
        }
        Ok(Self(asked))
    }
}

impl<S: Provides<Parties> + Provides<Logins>> FromRequestParts<S> for OwnerRequest {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let HostRequest(asked) = HostRequest::from_request_parts(parts, state).await?;
        if asked.party.host_id != asked.who.id {
            return refuse(ErrorCode::Forbidden, message!(error_owner_only));
        }
        Ok(Self(asked))
    }
}

/// The allowances that a wrong code or card is counted against.
pub(super) fn guessers(address: ClientAddress, player_id: Option<&str>) -> Vec<(Guesser, Rate)> {
    let by_address =
        (Guesser::Address { address, has_login: player_id.is_some() }, WRONG_CODES_PER_ADDRESS);
    let by_player = player_id.map(|id| (Guesser::Player(id.into()), WRONG_CODES_PER_PLAYER));
    [by_address].into_iter().chain(by_player).collect()
}

impl PartyRequest<Player> {
    pub(super) fn own_place(&self) -> Result<&Member> {
        let own = self.party.held_by(&self.who.id).filter(|own| !own.is_removed);
        own.map_or_else(|| refuse(ErrorCode::Forbidden, message!(error_card_needed)), Ok)
    }

    /// The one member whose results the caller may see. It is `None` for a host, who may see everyone's.
    pub(super) fn only_member(&self) -> Result<Option<&Member>> {
        if self.party.is_host(&self.who.id) { Ok(None) } else { self.own_place().map(Some) }
    }

    /// A place that the caller holds and must not lose. An account is one person on every device, so its
    /// results are never left behind for a borrower.
    pub(super) async fn kept_place(&self) -> Result<Option<String>> {
        let Some(own) = self.party.held_by(&self.who.id).filter(|_| !self.who.guest) else {
            return Ok(None);
        };
        let has_results = !self.parties.store.results_of_member(&own.id).await?.is_empty();
        Ok(has_results.then(|| own.id.clone()))
    }

    pub(super) async fn answer(&self, party: &Party) -> Result<Json<protocol::Party>> {
        Ok(Json(self.parties.document(party, Some(&self.who.id)).await?))
    }

    pub(super) async fn submit(&self, command: PartyCommand) -> Result<Json<protocol::Party>> {
        self.answer(&*self.parties.submit(&self.held, command).await?).await
    }

    /// Like [`Self::submit`], but a repeat of the request changes nothing.
    pub(super) async fn submit_once(
        &self,
        creation: &Creation,
        command: PartyCommand,
    ) -> Result<Json<protocol::Party>> {
        self.submit(PartyCommand::Once { request_id: creation.id(), command: Box::new(command) })
            .await
    }

    /// The answer for a player who has just got a place.
    pub(super) async fn greet(&self) -> Result<Json<protocol::Party>> {
        self.answer(&*self.parties.greet(&self.held, &self.who.id).await?).await
    }
}
