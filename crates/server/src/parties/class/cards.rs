//! Making cards, signing in with one or without one, and signing out.

use std::sync::Arc;

use argon2::{Algorithm, Argon2, Params, Version};
use axum::extract::State;
use axum::{Extension, Json};
use recess_domain::parties::PartyCommand;
use recess_domain::{Failure, limits};
use recess_protocol::{
    AnswerApplicant, Empty, ErrorCode, NewCard, NewCards, Party, Player, RoomCode, Roster,
    RosterEntry, Ticket, card_code, plain_code,
};
use recess_words::message;

use crate::http::{Body, ClientAddress, Created, Creating, Creation, Result, refuse};
use crate::logins::Caller;
use crate::parties::access::guessers;
use crate::parties::{HostRequest, Parties, PartyRequest};

/// A card is short, so its hash has to be slow enough to protect a leaked database. It also has to be quick
/// enough for a whole class at once, and the same each time, since a card is looked up by it.
const HASH_KIB: u32 = 1024;
const HASH_SALT: &[u8] = b"recess card";

fn hash_of(card: &str) -> recess_domain::Result<String> {
    let params = Params::new(HASH_KIB, 1, 1, None).map_err(Failure::damaged)?;
    let mut hash = [0; 32];
    Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
        .hash_password_into(plain_code(card).as_bytes(), HASH_SALT, &mut hash)
        .map_err(Failure::damaged)?;
    Ok(hex::encode(hash))
}

impl Parties {
    /// So many new cards, each with its hash. A repeat of the request draws the same ones.
    pub(super) async fn draw_cards(
        &self,
        creation: &Creation,
        count: usize,
    ) -> Result<Vec<(String, String)>> {
        let cards = Vec::from_iter((0..count).map(|number| creation.card(number)));
        let with_hash = |card: String| hash_of(&card).map(|hash| (card, hash));
        Ok(self.replayers.run(move || cards.into_iter().map(with_hash).collect()).await?)
    }

    /// The card's class and hash. A wrong one counts as a guess.
    async fn look_up(
        &self,
        card: String,
        address: ClientAddress,
        player: &Player,
    ) -> Result<(RoomCode, String)> {
        let keys = guessers(address, Some(&player.id));
        self.throttle.guess_code(&keys)?;
        let hash = self.replayers.run(move || hash_of(&card)).await?;
        let Some(code) = self.store.class_with_card(&hash).await? else { return wrong_card() };
        self.throttle.forgive_guess(&keys);
        Ok((code, hash))
    }
}

fn wrong_card<T>() -> Result<T> {
    refuse(ErrorCode::BadCredentials, message!(error_bad_card))
}

pub async fn sign_in(
    State(parties): State<Arc<Parties>>,
    Caller(caller): Caller,
    Extension(address): Extension<ClientAddress>,
    Creating(Ticket { token }, creation): Creating<Ticket>,
) -> Result<Json<Party>> {
    let Some(card) = card_code(&token) else { return wrong_card() };
    let (code, card_hash) = parties.look_up(card, address, &caller.player).await?;
    let held = parties.engine.hold(&code);
    let party = parties.engine.read(&held).await?;
    let asked = PartyRequest { parties, who: caller.player, held, party, item_id: String::new() };
    let party = take_card_place(&asked, card_hash, &creation).await?;
    // A pupil of another class may have left this device without signing out. A late repeat of this request
    // finds that the place has gone, and must leave the next pupil alone.
    let (parties, player_id) = (&asked.parties, &asked.who.id);
    for other in parties.store.classes_signed_in_to(player_id).await? {
        if other != code && party.member.is_some() {
            let sign_out = PartyCommand::SignOut(player_id.clone());
            parties.submit(&parties.engine.hold(&other), sign_out).await?;
        }
    }
    Ok(party)
}

pub async fn sign_in_here(
    asked: PartyRequest<Player>,
    address: ClientAddress,
    card: String,
    creation: &Creation,
) -> Result<Json<Party>> {
    let (_, card_hash) = asked.parties.look_up(card, address, &asked.who).await?;
    take_card_place(&asked, card_hash, creation).await
}

async fn take_card_place(
    asked: &PartyRequest<Player>,
    card_hash: String,
    creation: &Creation,
) -> Result<Json<Party>> {
    let (player_id, kept_id) = (asked.who.id.clone(), asked.kept_place().await?);
    let Json(_) =
        asked.submit_once(creation, PartyCommand::SignIn { player_id, card_hash, kept_id }).await?;
    asked.greet().await
}

pub async fn sign_out(asked: PartyRequest<Player>, _: Body<Empty>) -> Result<Json<Party>> {
    asked.submit(PartyCommand::SignOut(asked.who.id.clone())).await
}

pub async fn answer_applicant(
    HostRequest(asked): HostRequest,
    Body(answer): Body<AnswerApplicant>,
) -> Result<Json<Party>> {
    asked.submit(PartyCommand::AnswerApplicant(asked.item_id.clone(), answer)).await
}

pub async fn replace(
    HostRequest(asked): HostRequest,
    Creating(_, creation): Creating<Empty>,
) -> Result<Created<NewCard>> {
    let made = issue(&asked, vec![asked.item_id.clone()], &creation).await?.pop();
    Ok(Created(NewCard { card: made.and_then(|entry| entry.card).unwrap_or_default() }))
}

pub async fn replace_many(
    HostRequest(asked): HostRequest,
    Creating(NewCards { mut members }, creation): Creating<NewCards>,
) -> Result<Created<Roster>> {
    if members.len() > limits::PLAYERS_PER_PARTY {
        return refuse(ErrorCode::InvalidOptions, message!(error_too_many_cards));
    }
    let mut seen = std::collections::HashSet::new();
    members.retain(|id| seen.insert(id.clone()));
    Ok(Created(Roster { members: issue(&asked, members, &creation).await?, notices: Vec::new() }))
}

async fn issue(
    asked: &PartyRequest<Player>,
    member_ids: Vec<String>,
    creation: &Creation,
) -> Result<Vec<RosterEntry>> {
    let cards = asked.parties.draw_cards(creation, member_ids.len()).await?;
    let (mut entries, mut hashes) = (Vec::new(), Vec::new());
    for (id, (card, hash)) in member_ids.into_iter().zip(cards) {
        let member = asked.party.require_member(&id)?;
        let (name, number) = (member.name().into(), member.pupil.number.clone());
        entries.push(RosterEntry { member: Some(id.clone()), name, number, card: Some(card) });
        hashes.push((id, hash));
    }
    asked.submit_once(creation, PartyCommand::IssueCards(hashes)).await.map(|_| entries)
}
