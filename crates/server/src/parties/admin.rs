//! What an admin can do for a party that has lost its host.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::Failure;
use recess_domain::parties::PartyCommand;
use recess_protocol::{
    ErrorCode, FoundParties, FoundParty, HandOver, MOST_NAME_CHARS, party_code, plain_code,
};
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Parties;
use crate::http::{Body, Parameters, Result, Segment, refuse};
use crate::logins::Admin;

#[derive(Deserialize, JsonSchema)]
pub struct PartyQuery {
    /// Part of a party's code, or of its host's name.
    #[serde(default)]
    search: String,
}

pub async fn find(
    State(parties): State<Arc<Parties>>,
    _: Admin,
    Parameters(PartyQuery { search }): Parameters<PartyQuery>,
) -> Result<Json<FoundParties>> {
    let search: String = search.trim().chars().take(MOST_NAME_CHARS).collect();
    let code = Some(plain_code(&search)).filter(|code| !code.is_empty());
    let found = parties.store.find_parties(code.as_ref().unwrap_or(&search), &search).await?;
    Ok(Json(FoundParties { parties: found }))
}

pub async fn hand_over(
    State(parties): State<Arc<Parties>>,
    Admin(admin): Admin,
    Segment(player_id): Segment,
    Body(request): Body<HandOver>,
) -> Result<Json<FoundParty>> {
    let host = match parties.store.player(&player_id).await? {
        None => return refuse(ErrorCode::NotFound, message!(error_no_player)),
        Some(found) if found.banned => {
            return refuse(ErrorCode::InvalidOptions, message!(error_banned_host));
        }
        Some(found) => found.player,
    };
    let missing = || Failure::from(ErrorCode::NotFound.because(message!(error_no_party_for_admin)));
    let code = party_code(&request.code).ok_or_else(missing)?;
    let command = PartyCommand::HandOver { player_id, admin_id: admin.id };
    let party = parties.submit(&parties.engine.hold(&code), command).await;
    let party = party
        .map_err(|failure| if failure.is(ErrorCode::NotFound) { missing() } else { failure })?;
    Ok(Json(FoundParty {
        code,
        host: (&host).into(),
        player_count: party.players().count() as i64,
        active_at_ms: party.header.active_at_ms,
    }))
}
