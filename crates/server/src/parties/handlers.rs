//! The HTTP routes of parties.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use recess_domain::parties::{PartyCommand, no_such_member, place_code};
use recess_protocol::{
    ChangeMember, ChangeSettings, Empty, ErrorCode, JoinParty, LineUp, MakeTeams, MeetingList,
    NewHostLink, NewParty, OfRound, Party, PartyList, PastResults, Pause, Player, SecretLink,
    Ticket, card_code,
};
use recess_words::{Language, message};

use super::class::cards;
use super::{Detail, HostRequest, OwnerRequest, Parties, PartyRequest};
use crate::http::{Body, ClientAddress, Created, Creating, Parameters, Result, refuse};
use crate::logins::Caller;

pub async fn create(
    State(parties): State<Arc<Parties>>,
    Caller(caller): Caller,
    Creating(request, creation): Creating<NewParty>,
) -> Result<Created<Party>> {
    let party = match parties.store.party_with_id(&creation.id()).await? {
        Some(code) => parties.engine.read(&parties.engine.hold(&code)).await?,
        None => parties.open(&creation.id(), &caller.player, request).await?,
    };
    Ok(Created(parties.document(&party, Some(&caller.player.id)).await?))
}

pub async fn mine(
    State(parties): State<Arc<Parties>>,
    Caller(caller): Caller,
) -> Result<Json<PartyList>> {
    Ok(Json(PartyList { parties: parties.store.parties_of(&caller.player.id).await? }))
}

pub async fn show(
    PartyRequest { parties, who, held, mut party, .. }: PartyRequest<Option<Player>>,
    Parameters(detail): Parameters<Detail>,
) -> Result<Json<Party>> {
    let viewer_id = who.as_ref().map(|player| player.id.as_str());
    if let Some(id) = viewer_id {
        party = parties.greet(&held, id).await?;
    }
    Ok(Json(detail.of(parties.document(&party, viewer_id).await?)))
}

pub async fn join(
    asked: PartyRequest<Player>,
    Parameters(detail): Parameters<Detail>,
    Body(JoinParty { nickname }): Body<JoinParty>,
) -> Result<Json<Party>> {
    asked
        .parties
        .submit(
            &asked.held,
            PartyCommand::Join {
                player: (&asked.who).into(),
                nickname,
                language: Language::of_request(),
            },
        )
        .await?;
    asked.greet().await.map(|Json(party)| Json(detail.of(party)))
}

pub async fn take_place(
    asked: PartyRequest<Player>,
    Extension(address): Extension<ClientAddress>,
    Creating(Ticket { token }, creation): Creating<Ticket>,
) -> Result<Json<Party>> {
    if let Some(card) = card_code(&token) {
        return cards::sign_in_here(asked, address, card, &creation).await;
    }
    let kept_id = asked.kept_place().await?;
    let command =
        PartyCommand::TakePlace { player_id: asked.who.id.clone(), typed: token, kept_id };
    let Json(_) = asked.submit_once(&creation, command).await?;
    asked.greet().await
}

pub async fn set_line_up(
    HostRequest(asked): HostRequest,
    Body(request): Body<LineUp>,
) -> Result<Json<Party>> {
    asked.submit(PartyCommand::SetLineUp(request.line_up)).await
}

pub async fn change_settings(
    HostRequest(asked): HostRequest,
    Body(request): Body<ChangeSettings>,
) -> Result<Json<Party>> {
    asked.submit(PartyCommand::ChangeSettings(request)).await
}

pub async fn start_round(
    HostRequest(asked): HostRequest,
    Body(request): Body<OfRound>,
) -> Result<Json<Party>> {
    asked.submit(PartyCommand::StartRound(request.round_number)).await
}

pub async fn end_round(
    HostRequest(asked): HostRequest,
    Body(request): Body<OfRound>,
) -> Result<Json<Party>> {
    let PartyRequest { parties, held, .. } = &asked;
    // A round that everyone has finished is over at once, with no wait for runs as they stand.
    parties.deliver_reports(held).await?;
    parties.move_on(held).await?;
    parties.submit(held, PartyCommand::CloseRound(request.round_number)).await?;
    asked.answer(&*parties.move_on(held).await?).await
}

pub async fn pause(
    HostRequest(asked): HostRequest,
    Body(request): Body<Pause>,
) -> Result<Json<Party>> {
    asked.submit(PartyCommand::SetPaused(request)).await
}

pub async fn make_teams(
    HostRequest(asked): HostRequest,
    Creating(MakeTeams { count, balanced }, creation): Creating<MakeTeams>,
) -> Result<Json<Party>> {
    let strengths = match balanced {
        true => asked.parties.store.mean_points(&asked.party.header.id).await?,
        false => Default::default(),
    };
    asked.submit_once(&creation, PartyCommand::MakeTeams { count, strengths }).await
}

pub async fn finish(HostRequest(asked): HostRequest, _: Body<Empty>) -> Result<Json<Party>> {
    asked.submit(PartyCommand::FinishMeeting).await
}

pub async fn meetings(HostRequest(asked): HostRequest) -> Result<Json<MeetingList>> {
    Ok(Json(MeetingList {
        meetings: asked.parties.store.meetings_of(&asked.party.header.id).await?,
    }))
}

pub async fn meet_again(
    HostRequest(asked): HostRequest,
    Creating(_, creation): Creating<Empty>,
) -> Result<Created<Party>> {
    asked.submit_once(&creation, PartyCommand::MeetAgain).await.map(|Json(party)| Created(party))
}

pub async fn delete(OwnerRequest(asked): OwnerRequest, _: Body<Empty>) -> Result<Json<Empty>> {
    asked.submit(PartyCommand::Delete).await.map(|_| Json(Empty {}))
}

pub async fn change_member(
    HostRequest(asked): HostRequest,
    Body(request): Body<ChangeMember>,
) -> Result<Json<Party>> {
    asked.submit(PartyCommand::ChangeMember(asked.item_id.clone(), request)).await
}

pub async fn offer_place(
    HostRequest(asked): HostRequest,
    Creating(_, creation): Creating<Empty>,
) -> Result<Created<SecretLink>> {
    let (member_id, code) = (asked.item_id.clone(), place_code(&creation.token()));
    // The code comes after the `#`, so that it reaches no log.
    let path = format!("party/{}#{code}", asked.held.code);
    let offer = PartyCommand::OfferPlace { member_id, code, asked_at_ms: creation.first_at_ms };
    asked.submit_once(&creation, offer).await.map(|_| Created(SecretLink { path }))
}

pub async fn make_host_link(
    OwnerRequest(asked): OwnerRequest,
    Creating(request, creation): Creating<NewHostLink>,
) -> Result<Created<SecretLink>> {
    let token = creation.token();
    let path = format!("party/{}?host#{token}", asked.held.code);
    let add = PartyCommand::AddHostLink { token, replaces_others: request.replace };
    asked.submit_once(&creation, add).await.map(|_| Created(SecretLink { path }))
}

pub async fn take_over(
    asked: PartyRequest<Player>,
    Creating(Ticket { token }, creation): Creating<Ticket>,
) -> Result<Json<Party>> {
    asked
        .submit_once(&creation, PartyCommand::TakeOver { player_id: asked.who.id.clone(), token })
        .await
}

pub async fn results_of(
    PartyRequest { parties, who, party, item_id: member_id, .. }: PartyRequest<Player>,
) -> Result<Json<PastResults>> {
    let is_own = party.held_by(&who.id).is_some_and(|own| own.id == member_id && !own.is_removed);
    if !is_own && !party.is_host(&who.id) {
        return refuse(ErrorCode::Forbidden, message!(error_results_of_another));
    }
    party.member(&member_id).ok_or_else(no_such_member)?;
    Ok(Json(PastResults { results: parties.store.results_of_member(&member_id).await? }))
}
