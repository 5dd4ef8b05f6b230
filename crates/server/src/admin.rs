//! What an admin can do from the page. Admins themselves are made only from the command line.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use recess_domain::admin::AdminAction;
use recess_domain::boards::Board;
use recess_domain::limits;
use recess_domain::names::{Name, name_key};
use recess_domain::parties::PartyCommand;
use recess_domain::policy::Policy;
use recess_live::{Clock, Revocations};
use recess_protocol::{
    AdminLog, Ban, Empty, ErrorCode, FoundPlayer, FoundPlayers, OVERALL, Player, RemoveScore,
    Rename, SecretLink,
};
use recess_store::Store;
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::accounts::reset;
use crate::http::{
    Body, Created, Creating, ErrorResponse, Paging, Parameters, Provides, Result, Segment, refuse,
};
use crate::logins::{Admin, Logins};
use crate::parties::Parties;
use crate::players::Players;
use crate::rooms::Rooms;

pub struct Admins {
    pub store: Store,
    pub clock: Clock,
    pub policy: Arc<Policy>,
    pub revocations: Arc<Revocations>,
    pub players: Arc<Players>,
    pub rooms: Arc<Rooms>,
    pub parties: Arc<Parties>,
}

#[derive(Deserialize, JsonSchema)]
pub struct NameQuery {
    #[serde(default)]
    name: String,
}

pub async fn find(
    State(admins): State<Arc<Admins>>,
    _: Admin,
    Parameters(NameQuery { name }): Parameters<NameQuery>,
) -> Result<Json<FoundPlayers>> {
    if let Some((_, id)) = name.trim().rsplit_once("certificate/") {
        return Ok(Json(FoundPlayers {
            players: admins.store.find_holder_of_certificate(id).await?,
        }));
    }
    let name: String = name.trim().chars().take(recess_protocol::MOST_NAME_CHARS).collect();
    Ok(Json(FoundPlayers { players: admins.store.find_players(&name, &name_key(&name)).await? }))
}

pub async fn log(
    State(admins): State<Arc<Admins>>,
    _: Admin,
    Parameters(paging): Parameters<Paging>,
) -> Result<Json<AdminLog>> {
    let (offset, limit) = paging.offset_and_limit(limits::LIST_LENGTH)?;
    Ok(Json(AdminLog { entries: admins.store.admin_log(offset, limit).await? }))
}

/// The player named in the path, and the admin who is acting on them.
pub struct Target {
    admins: Arc<Admins>,
    admin_id: String,
    subject: FoundPlayer,
}

impl<S: Provides<Admins> + Provides<Logins>> FromRequestParts<S> for Target {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Admin(admin) = Admin::from_request_parts(parts, state).await?;
        let Segment(id) = Segment::from_request_parts(parts, state).await?;
        let admins: Arc<Admins> = state.part();
        match admins.store.player(&id).await? {
            Some(subject) => Ok(Self { admins, admin_id: admin.id, subject }),
            None => refuse(ErrorCode::NotFound, message!(error_no_player)),
        }
    }
}

impl Target {
    fn action(&self, action: &'static str, detail: String) -> AdminAction {
        let (admin_id, player_id) = (Some(self.admin_id.clone()), self.subject.player.id.clone());
        AdminAction { admin_id, player_id, action, detail, now_ms: self.admins.clock.now_ms() }
    }

    /// One admin must not be able to lock out or take over another.
    fn spare_admins(&self) -> Result<()> {
        if self.subject.player.admin {
            return refuse(ErrorCode::Forbidden, message!(error_admin_protected));
        }
        Ok(())
    }
}

pub async fn rename(target: Target, Body(request): Body<Rename>) -> Result<Json<FoundPlayer>> {
    // An account logs in by its name.
    if target.subject.player.id != target.admin_id {
        target.spare_admins()?;
    }
    let name = Name::given(&request.name)?;
    let action = target.action("rename", format!("{} → {}", target.subject.player.name, name.text));
    let player = target.admins.players.rename(target.subject.player, name, Some(action)).await?;
    Ok(Json(FoundPlayer { player, ..target.subject }))
}

pub async fn ban(target: Target, Body(Ban { banned }): Body<Ban>) -> Result<Json<FoundPlayer>> {
    let (admins, id) = (&target.admins, &target.subject.player.id);
    if banned {
        target.spare_admins()?;
    }
    admins
        .store
        .set_banned(target.action(if banned { "ban" } else { "unban" }, String::new()), banned)
        .await?;
    if banned {
        admins.revocations.announce(id);
        admins.rooms.remove_player(id).await?;
        admins.parties.submit_to_all_of(id, PartyCommand::ShutOut).await?;
    }
    Ok(Json(FoundPlayer { banned, player: Player { banned, ..target.subject.player } }))
}

pub async fn remove_score(target: Target, Body(request): Body<RemoveScore>) -> Result<Json<Empty>> {
    if request.game == OVERALL {
        return refuse(ErrorCode::InvalidOptions, message!(error_overall_is_sum));
    }
    let board = Board::find(&target.admins.policy, &request.game, request.preset.as_deref())?;
    if !target
        .admins
        .store
        .remove_score(
            target.action("remove_score", format!("{} {}", board.game, board.preset)),
            board,
        )
        .await?
    {
        return refuse(ErrorCode::NotFound, message!(error_no_score));
    }
    Ok(Json(Empty {}))
}

pub async fn reset_link(
    target: Target,
    Creating(_, creation): Creating<Empty>,
) -> Result<Created<SecretLink>> {
    target.spare_admins()?;
    if target.subject.player.guest {
        return refuse(ErrorCode::InvalidOptions, message!(error_guest_has_no_password));
    }
    let action =
        AdminAction { now_ms: creation.first_at_ms, ..target.action("reset_link", String::new()) };
    // Issuing it again would bring back a link that has been used or replaced.
    let path = if creation.is_repeat && target.admins.store.is_in_admin_log(&action).await? {
        reset::link_path(&creation.token())
    } else {
        reset::issue_link(&target.admins.store, &creation.token(), action).await?
    };
    Ok(Created(SecretLink { path }))
}

pub async fn invite(
    State(admins): State<Arc<Admins>>,
    Admin(admin): Admin,
    Creating(_, creation): Creating<Empty>,
) -> Result<Created<SecretLink>> {
    let action = AdminAction::of_own(&admin.id, "invite", creation.first_at_ms);
    admins.store.issue_invitation(&creation.token(), action).await?;
    Ok(Created(SecretLink { path: format!("signup#{}", creation.token()) }))
}
