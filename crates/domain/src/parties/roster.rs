//! Who is in a party: joining, and the host's powers over a member.

use recess_protocol::{ChangeMember, ErrorCode, Mascot, PlayerLabel};
use recess_words::{Language, message};

use super::nicknames::are_alike;
use super::{Party, PartyEvent, Pupil};
use crate::limits::{MEMBERS_PER_PARTY, PLAYERS_PER_PARTY};
use crate::names::{Name, generate_name};
use crate::venue::{Context, Draft};
use crate::{Failure, Result, refuse};

/// Someone who is offline this long after arriving came for an earlier lesson.
const STAY_MS: i64 = 2 * 60 * 60 * 1000;

#[derive(Clone, Default, PartialEq)]
pub struct Member {
    pub id: String,
    /// The player whose login controls it. `None` if it is vacant, or has been given up for good.
    pub holder_id: Option<String>,
    /// No device holds it, and it waits for its pupil's card or place code.
    pub is_vacant: bool,
    pub nickname: String,
    pub is_removed: bool,
    /// When they last arrived at this meeting.
    pub arrived_at_ms: Option<i64>,
    pub link: Option<PlaceLink>,
    pub team: Option<u8>,
    pub pupil: Pupil,
}

/// The host's offer of a place to whoever has its code.
#[derive(Clone, PartialEq)]
pub struct PlaceLink {
    pub code_hash: String,
    pub until_ms: i64,
}

impl Member {
    pub fn is_here(&self) -> bool {
        self.arrived_at_ms.is_some()
    }

    pub fn has_just_arrived(&self, now_ms: i64) -> bool {
        self.arrived_at_ms.is_some_and(|at_ms| now_ms - at_ms < STAY_MS)
    }

    pub fn is_given_up(&self) -> bool {
        self.holder_id.is_none() && !self.is_vacant
    }

    pub(super) fn is_online(&self, context: Context) -> bool {
        self.holder_id.as_ref().is_some_and(|id| context.is_online(id))
    }
}

impl Party {
    pub fn member(&self, id: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// The member that this player controls, even if it has been removed.
    pub fn held_by(&self, player_id: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.holder_id.as_deref() == Some(player_id))
    }

    pub fn require_member(&self, id: &str) -> Result<&Member> {
        self.member(id).filter(|member| !member.is_given_up()).ok_or_else(no_such_member)
    }

    pub fn players(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_removed)
    }

    /// The members who will play in the next round.
    pub fn attendees(&self) -> impl Iterator<Item = &Member> {
        self.players().filter(|member| member.is_here())
    }

    fn require_room(&self) -> Result<()> {
        if self.players().count() >= PLAYERS_PER_PARTY {
            return refuse(
                ErrorCode::RoomFull,
                message!(error_party_full, most = PLAYERS_PER_PARTY),
            );
        }
        Ok(())
    }

    pub(super) fn require_room_for_another(&self) -> Result<()> {
        if self.members.len() >= MEMBERS_PER_PARTY {
            return refuse(ErrorCode::RoomFull, message!(error_party_worn_out));
        }
        self.require_room()
    }

    /// A removed player keeps their name, in case they are let back in.
    fn is_free(&self, name: &Name, for_id: &str) -> bool {
        !self.members.iter().any(|member| {
            member.id != for_id && !member.is_given_up() && are_alike(&name.text, &member.nickname)
        })
    }

    fn require_free(&self, name: Name, for_id: &str) -> Result<String> {
        if !self.is_free(&name, for_id) {
            return refuse(ErrorCode::NameTaken, message!(error_nickname_taken));
        }
        Ok(name.text)
    }

    /// Whether the live round waits for this member. One who is excused keeps their part in it
    /// until it ends, in case they are let back in.
    pub fn is_awaited(&self, member_id: &str) -> bool {
        self.member(member_id).is_some_and(|member| !member.is_removed && member.is_here())
    }
}

impl Draft<'_, Party> {
    pub(super) fn note_arrival(&mut self, player_id: &str) -> Result<()> {
        let now_ms = self.context.now_ms;
        match self.held_by(player_id).filter(|member| !member.has_just_arrived(now_ms)) {
            Some(member) => self
                .emit(PartyEvent::ArrivalSet { member_id: member.id.clone(), at_ms: Some(now_ms) }),
            None => Ok(()),
        }
    }

    /// Counts in whoever is online, and counts out whoever has long gone.
    pub(super) fn call_the_roll(&mut self) -> Result<()> {
        self.forget_old_applications()?;
        let context = self.context;
        let correction = |member: &Member| {
            let at_ms = member.is_online(context).then_some(context.now_ms);
            (!member.has_just_arrived(context.now_ms) && at_ms != member.arrived_at_ms)
                .then(|| PartyEvent::ArrivalSet { member_id: member.id.clone(), at_ms })
        };
        self.emit_all(self.members.iter().filter_map(correction).collect())
    }

    pub(super) fn join(
        &mut self,
        player: &PlayerLabel,
        nickname: Option<&str>,
        language: Language,
    ) -> Result<()> {
        match self.held_by(&player.id) {
            Some(member) if member.is_removed => {
                return refuse(ErrorCode::Forbidden, message!(error_removed_from_party));
            }
            Some(_) => {}
            None => self.admit(player, nickname, language)?,
        }
        self.note_arrival(&player.id)
    }

    fn admit(
        &mut self,
        player: &PlayerLabel,
        nickname: Option<&str>,
        language: Language,
    ) -> Result<()> {
        if self.settings.locked && !self.is_host(&player.id) {
            return refuse(ErrorCode::Forbidden, message!(error_party_locked));
        }
        if self.is_class && !self.is_host(&player.id) {
            return self.apply_to_join(&player.id, nickname.unwrap_or_default());
        }
        self.require_room_for_another()?;
        let member_id = match self.settings.generated_names {
            true => self.chance.id(),
            false => self.id_with_mascot_of(&player.id),
        };
        let nickname = match nickname.filter(|_| !self.settings.generated_names) {
            Some(typed) => self.require_free(Name::choose(typed)?, &member_id)?,
            None => self.pick_nickname(player, &member_id, language),
        };
        let (position, holder_id) = (self.members.len(), Some(player.id.clone()));
        self.emit(PartyEvent::Joined {
            member_id: member_id.clone(),
            position,
            holder_id,
            nickname,
        })?;
        self.join_smallest_team(&member_id)
    }

    /// A member's animal comes from their id, and Chirpy Rabbit should not turn into a lion.
    fn id_with_mascot_of(&mut self, player_id: &str) -> String {
        loop {
            let id = self.chance.id();
            if Mascot::of(&id).id == Mascot::of(player_id).id {
                return id;
            }
        }
    }

    /// The player's own name if that will do, and otherwise a made-up one.
    fn pick_nickname(
        &mut self,
        player: &PlayerLabel,
        member_id: &str,
        language: Language,
    ) -> String {
        let (party, chance) = self.state_and_chance();
        let own = (!party.settings.generated_names).then(|| player.name.clone());
        // An animal has only a few dozen names, so a crowd may run out of them.
        let made_up = (0..).map(|tries| match generate_name(member_id, language, chance).text {
            name if tries < 20 => name,
            name => format!("{name} {tries}"),
        });
        let mut names = own.into_iter().chain(made_up).filter_map(|name| Name::given(&name).ok());
        names.find(|name| party.is_free(name, member_id)).map(|name| name.text).unwrap_or_default()
    }

    pub(super) fn change_member(&mut self, id: &str, change: &ChangeMember) -> Result<()> {
        let old = self.require_member(id)?.clone();
        self.change_pupil(id, change)?;
        self.relabel()?;
        if let Some(typed) = change.nickname.as_ref().filter(|_| !self.is_class) {
            let nickname = self.require_free(Name::given(typed)?, id)?;
            if nickname != old.nickname {
                self.emit(PartyEvent::Renamed { member_id: id.into(), nickname })?;
            }
        }
        if let Some(team) = change.team {
            self.move_to_team(id, team)?;
        }
        let Some(is_removed) = change.removed.filter(|&wanted| wanted != old.is_removed) else {
            return Ok(());
        };
        if !is_removed {
            self.require_room()?;
        }
        self.emit(PartyEvent::RemovalSet { member_id: id.into(), is_removed })
    }

    pub(super) fn shut_out(&mut self, player_id: &str) -> Result<()> {
        if self.host_id == player_id {
            self.revoke_host_links()?;
        }
        self.remove_teacher(player_id)?;
        self.sign_out(player_id)?;
        match self.held_by(player_id).filter(|member| !member.is_removed) {
            Some(member) => {
                self.emit(PartyEvent::RemovalSet { member_id: member.id.clone(), is_removed: true })
            }
            None => Ok(()),
        }
    }

    /// A pupil's results are the class's, and a shared device's login must not take them along.
    pub(super) fn forget(&mut self, player_id: &str) -> Result<()> {
        self.remove_teacher(player_id)?;
        self.sign_out(player_id)?;
        if self.host_id == player_id {
            self.bequeath()?;
        }
        match self.held_by(player_id).filter(|_| !self.is_deleted) {
            Some(member) => self.emit(PartyEvent::PlaceGivenUp { member_id: member.id.clone() }),
            None => Ok(()),
        }
    }
}

pub fn no_such_member() -> Failure {
    ErrorCode::NotFound.because(message!(error_no_member)).into()
}
