//! The members of a class: bringing in a list, and telling namesakes apart.

use std::collections::HashMap;

use recess_protocol::{ChangeMember, ErrorCode};
use recess_words::{Message, message};

use super::{Member, Party, PartyEvent};
use crate::classes::names::{long_name, match_key, number_key, register_number};
use crate::classes::pupil_list::ListedPupil;
use crate::ids::hash;
use crate::venue::Draft;
use crate::{Result, refuse};

/// What a class knows of a member.
#[derive(Clone, Default, PartialEq)]
pub struct Pupil {
    /// `None` for someone who goes by the nickname that they joined with.
    pub name: Option<String>,
    pub number: Option<String>,
    /// The hash of the name that a list gave them, so that the list still finds them after a renaming.
    pub listed_as: Option<String>,
    pub card_hash: Option<String>,
    pub is_easier: bool,
}

/// A row of a list, with the card that it gets if it is a new pupil.
pub struct Enrolment {
    pub listed: ListedPupil,
    pub card_hash: String,
}

impl Member {
    /// Their nickname is this too, with a number after it if a classmate has the same name.
    pub fn name(&self) -> &str {
        self.pupil.name.as_ref().unwrap_or(&self.nickname)
    }

    fn has_number(&self, number: Option<&String>) -> bool {
        self.pupil.number.as_deref().map(number_key) == number.map(|number| number_key(number))
    }
}

impl Party {
    /// The member that each row of a list stands for, or `None` for a new pupil.
    pub fn recognise(&self, list: &[ListedPupil]) -> Vec<Option<&Member>> {
        let known = self.members.iter().filter(|member| !member.is_given_up());
        let mut unclaimed =
            Vec::from_iter(known.map(|member| (hash(&match_key(member.name())), member)));
        let keys = Vec::from_iter(list.iter().map(|listed| hash(&match_key(&listed.name))));
        let is_named = |(own, member): &(String, &Member), key: &String| {
            own == key || member.pupil.listed_as.as_ref() == Some(key)
        };
        // A list may have been renumbered. A row or two with a known name and a new number are namesakes.
        let listed_count =
            unclaimed.iter().filter(|one| keys.iter().any(|key| is_named(one, key))).count();
        let is_whole_class =
            2 * listed_count > self.players().count() && 2 * list.len() > self.players().count();
        let is_known_list = is_whole_class || (listed_count > 2 && 2 * listed_count > list.len());
        let mut found = vec![None; list.len()];
        // If most numbers have changed, a namesake may have the other's old one, so their order is the better guide.
        let keeps_number = |one: &&(String, &Member)| {
            let mut rows = list.iter().zip(&keys).filter(|(_, key)| is_named(one, key));
            rows.any(|(listed, _)| one.1.has_number(listed.number.as_ref()))
        };
        let is_renumbered =
            is_known_list && 2 * unclaimed.iter().filter(keeps_number).count() < listed_count;
        for needs_same_number in [!is_renumbered, false] {
            for ((listed, key), found) in
                list.iter().zip(&keys).zip(&mut found).filter(|(_, found)| found.is_none())
            {
                let fits = |one: &(String, &Member)| {
                    let may_differ =
                        is_known_list || listed.number.is_none() || one.1.pupil.number.is_none();
                    is_named(one, key)
                        && (one.1.has_number(listed.number.as_ref())
                            || !needs_same_number && may_differ)
                };
                *found = unclaimed.iter().position(fits).map(|index| unclaimed.remove(index).1);
            }
        }
        found
    }

    /// What a teacher should know before or after bringing in this list.
    pub fn notices_about(&self, list: &[ListedPupil]) -> Vec<Message> {
        let found = self.recognise(list);
        let is_unlisted = |member: &&Member| !found.iter().flatten().any(|one| one.id == member.id);
        let unlisted = Vec::from_iter(self.players().filter(is_unlisted));
        let notice =
            |(ListedPupil { name, number }, found): (&ListedPupil, &Option<&Member>)| match found {
                Some(member) if member.is_removed => Some(message!(error_notice_archived, name)),
                Some(member)
                    if member.pupil.number.is_some() && !member.has_number(number.as_ref()) =>
                {
                    Some(message!(error_notice_renumbered, name, number = number.as_ref()?))
                }
                Some(_) => None,
                None => {
                    let is_alike = |other: &&&Member| {
                        number.is_some() && other.has_number(number.as_ref())
                            || match_key(other.name()) == match_key(name)
                    };
                    let other = unlisted.iter().find(is_alike)?;
                    Some(message!(error_notice_alike, name, other = other.nickname))
                }
            };
        list.iter().zip(&found).filter_map(notice).collect()
    }
}

impl Draft<'_, Party> {
    /// `are_all_new` adds each row without looking for it in the class.
    pub(super) fn bring_in(&mut self, rows: &[Enrolment], are_all_new: bool) -> Result<()> {
        let list = Vec::from_iter(rows.iter().map(|row| row.listed.clone()));
        let found = Vec::from_iter(
            self.recognise(&list).into_iter().map(|found| found.filter(|_| !are_all_new).cloned()),
        );
        if !self.is_class {
            self.emit(PartyEvent::BecameClass)?;
        }
        for (Enrolment { listed, card_hash }, found) in rows.iter().zip(found) {
            match found {
                Some(member)
                    if listed.number.is_none() || member.has_number(listed.number.as_ref()) => {}
                Some(member) => self.set_pupil(
                    &member.id,
                    Pupil { number: listed.number.clone(), ..member.pupil },
                )?,
                None => {
                    let member_id = self.enrol(listed)?;
                    self.issue_card(&member_id, card_hash)?;
                }
            }
        }
        self.relabel()
    }

    /// Adds a place that nobody holds yet, and returns its id.
    pub(super) fn enrol(&mut self, ListedPupil { name, number }: &ListedPupil) -> Result<String> {
        self.require_room_for_another()?;
        let (member_id, position) = (self.chance.id(), self.members.len());
        self.emit(PartyEvent::Joined {
            member_id: member_id.clone(),
            position,
            holder_id: None,
            nickname: name.clone(),
        })?;
        let listed_as = Some(hash(&match_key(name)));
        self.set_pupil(
            &member_id,
            Pupil {
                name: Some(name.clone()),
                number: number.clone(),
                listed_as,
                ..Pupil::default()
            },
        )?;
        self.join_smallest_team(&member_id).map(|()| member_id)
    }

    pub(super) fn set_pupil(&mut self, member_id: &str, pupil: Pupil) -> Result<()> {
        if self.require_member(member_id)?.pupil == pupil {
            return Ok(());
        }
        self.emit(PartyEvent::PupilSet { member_id: member_id.into(), pupil })
    }

    pub(super) fn change_pupil(&mut self, member_id: &str, change: &ChangeMember) -> Result<()> {
        let mut pupil = self.require_member(member_id)?.pupil.clone();
        if let Some(typed) = change.nickname.as_ref().filter(|_| self.is_class) {
            pupil.name = Some(long_name(typed)?);
        }
        if let Some(typed) = &change.number {
            pupil.number = register_number(typed)?;
        }
        pupil.is_easier = change.easier.unwrap_or(pupil.is_easier);
        self.set_pupil(member_id, pupil)
    }

    /// Gives each member the nickname that rooms and standings show.
    pub(super) fn relabel(&mut self) -> Result<()> {
        let mut namesakes = HashMap::<String, Vec<Member>>::new();
        for member in self.members.iter().filter(|member| self.is_class && !member.is_given_up()) {
            namesakes.entry(match_key(member.name())).or_default().push(member.clone());
        }
        for group in namesakes.values() {
            for (position, member) in (1..).zip(group) {
                let shares_number = group
                    .iter()
                    .filter(|other| other.has_number(member.pupil.number.as_ref()))
                    .count()
                    > 1;
                let nickname = match &member.pupil.number {
                    _ if group.len() == 1 => member.name().into(),
                    Some(number) if !shares_number => format!("{} ({number})", member.name()),
                    _ => format!(
                        "{} ({})",
                        member.name(),
                        char::from_u32(64 + position)
                            .filter(char::is_ascii_uppercase)
                            .map_or(position.to_string(), String::from)
                    ),
                };
                if nickname != member.nickname {
                    self.set_pupil(
                        &member.id,
                        Pupil { name: Some(member.name().into()), ..member.pupil.clone() },
                    )?;
                    self.emit(PartyEvent::Renamed { member_id: member.id.clone(), nickname })?;
                }
            }
        }
        Ok(())
    }

    /// Erasing someone who has been erased changes nothing.
    pub(super) fn erase(&mut self, member_id: &str) -> Result<()> {
        match self.member(member_id) {
            None => refuse(ErrorCode::NotFound, message!(error_no_pupil)),
            Some(member) if member.is_given_up() => Ok(()),
            Some(_) => {
                self.emit(PartyEvent::PlaceGivenUp { member_id: member_id.into() })?;
                self.relabel()
            }
        }
    }
}
