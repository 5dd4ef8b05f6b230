//! Dealing a pupil an attempt at an assignment. It is no part of the party's live state.

use recess_protocol::{Offer, Opponent, PlayerLabel, QuestionSet};
use recess_rules::{Setup, SetupError};
use serde_json::Value;

use super::dealing::open_room;
use super::{Member, Party};
use crate::classes::assignments::{Assignment, Attempt};
use crate::classes::questions;
use crate::limits::ATTEMPT_MS;
use crate::rooms::{Room, Terms};
use crate::runs::IssuedRun;
use crate::venue::{Change, Context};
use crate::{Chance, Result};

/// Where an attempt is played.
pub enum Homework {
    Run(Box<IssuedRun>),
    Room(Box<Change<Room>>),
}

impl Party {
    /// `id` is for a run. A match has an id of its own.
    pub fn deal_attempt(
        &self,
        (assignment, set): (&Assignment, Option<&QuestionSet>),
        member: &Member,
        id: String,
        context: Context,
        chance: &mut Chance,
    ) -> Result<(Attempt, Homework)> {
        let (game, is_easier) =
            (context.policy.game(&assignment.terms.game)?, member.pupil.is_easier);
        let usual = &*assignment.terms.preset;
        let preset = if is_easier { game.easier_preset(usual) } else { usual };
        let mut attempt = Attempt {
            replay_id: id.clone(),
            assignment_id: assignment.terms.id.clone(),
            member_id: member.id.clone(),
            preset: preset.into(),
            room: None,
            started_at_ms: context.now_ms,
            ended_at_ms: None,
            mark: None,
        };
        if let Some(rules) = &game.solo {
            let options = (rules.options_of)(preset).ok_or(SetupError::UnknownPreset)?;
            let options = context.policy.house_rules.complete(game, &options)?;
            let offer = Offer { game: game.info.id.into(), options }.into();
            let terms = Terms {
                offer,
                opponent: Opponent::Friend,
                clock_ms: None,
                max_seats: 1,
                first_to: 1,
            };
            let player = PlayerLabel::person(member.id.clone(), member.nickname.clone());
            let (opening, room) = open_room(self, terms, vec![player], context, chance)?;
            attempt.replay_id = room.current_match.map_or(id, |started| started.id);
            attempt.room = Some(room.header.code);
            return Ok((attempt, Homework::Room(opening.into())));
        }
        let options = set.map_or(Value::Null, |set| questions::deal(set, chance));
        let options =
            game.complete_options(&if is_easier { questions::eased(&options) } else { options })?;
        let run = IssuedRun {
            id,
            player_id: member.id.clone(),
            party_id: Some(self.header.id.clone()),
            setup: Setup::current(&game.info, options, chance.seed()),
            preset: preset.into(),
            started_at_ms: context.now_ms,
            expires_at_ms: context.now_ms + ATTEMPT_MS,
            day: None,
            secret_until_ms: 0,
            progress: Default::default(),
            finish: None,
        };
        Ok((attempt, Homework::Run(run.into())))
    }
}
