//! Sharing a class with another teacher, and a line-up with another class.

use axum::Json;
use recess_domain::parties::PartyCommand;
use recess_protocol::{
    CopyLineUp, Empty, ErrorCode, Party, Player, SecretLink, Teachers, Ticket, party_code,
};
use recess_words::message;

use crate::http::{Body, Created, Creating, Result, refuse};
use crate::parties::{HostRequest, OwnerRequest, PartyRequest};

pub async fn list(HostRequest(asked): HostRequest) -> Result<Json<Teachers>> {
    Ok(Json(Teachers { teachers: asked.parties.store.hosts_of(&asked.party.header.id).await? }))
}

pub async fn invite(
    OwnerRequest(asked): OwnerRequest,
    Creating(_, creation): Creating<Empty>,
) -> Result<Created<SecretLink>> {
    let token = creation.token();
    let path = format!("party/{}?teach#{token}", asked.held.code);
    let invite = PartyCommand::InviteTeacher { token, asked_at_ms: creation.first_at_ms };
    asked.submit_once(&creation, invite).await.map(|_| Created(SecretLink { path }))
}

pub async fn accept(
    asked: PartyRequest<Player>,
    Body(Ticket { token }): Body<Ticket>,
) -> Result<Json<Party>> {
    asked.submit(PartyCommand::AcceptInvitation { player_id: asked.who.id.clone(), token }).await
}

pub async fn remove(HostRequest(asked): HostRequest, _: Body<Empty>) -> Result<Json<Party>> {
    if ![&asked.party.host_id, &asked.item_id].contains(&&asked.who.id) {
        return refuse(ErrorCode::Forbidden, message!(error_owner_removes_teachers));
    }
    asked.submit(PartyCommand::RemoveTeacher(asked.item_id.clone())).await
}

pub async fn copy_line_up(
    HostRequest(asked): HostRequest,
    Body(CopyLineUp { from }): Body<CopyLineUp>,
) -> Result<Json<Party>> {
    let (parties, player_id) = (&asked.parties, &asked.who.id);
    // One answer for a party that is another's and for one that does not exist gives a guesser nothing.
    if let Some(code) = party_code(&from)
        && parties.store.knows_party(player_id, &code).await?
        && let from = parties.engine.read(&parties.engine.hold(&code)).await?
        && from.is_host(player_id)
    {
        return asked.submit(PartyCommand::CopyLineUp(from)).await;
    }
    refuse(ErrorCode::Forbidden, message!(error_copy_from_own_party))
}
