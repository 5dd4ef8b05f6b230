//! Starting a round: a run, a hunt or an opponent for everyone who is here.

use recess_protocol::{Offer, Opponent, PlayerLabel, RoundPlan};
use recess_rules::{Setup, SetupError};
use serde_json::Value;

use super::pairing::{self, Pair};
use super::round::Entry;
use super::{Member, Party, Round};
use crate::failure::Result;
use crate::rooms::Room;
use crate::site::Policy;
use crate::store::{Dealt, StoredRun};
use crate::{limits, random};

const COUNTDOWN_MS: i64 = 5000;
/// For each round of a match, so that a player is not kept waiting by one who has gone.
const MOVE_CLOCK_MS: i64 = 30_000;
const ODD_ONES_BOT: Opponent = Opponent::Medium;
/// Nobody types these, and nobody should be able to guess one.
const ROOM_CODE_LENGTH: usize = 16;

impl Party {
    /// Does nothing if that round has started already.
    pub fn start_round(
        &mut self,
        number: u32,
        policy: &Policy,
        is_online: impl Fn(&Member) -> bool,
        now_ms: i64,
    ) -> Result<Dealt> {
        if self.live_round().is_none() {
            self.call_the_roll(&is_online, now_ms);
        }
        let Some(plan) = self.plan_to_start(number)? else { return Ok(Dealt::default()) };
        let game = policy.game(&plan.game)?;
        let mut round = Round {
            id: random::id(),
            rules_version: game.info.rules_version,
            seed: game.tick_rules().is_ok().then(random::seed),
            starts_at_ms: now_ms + COUNTDOWN_MS,
            closed_at_ms: None,
            is_over: false,
            entries: Vec::new(),
            plan,
        };
        let (mut dealt, RoundPlan { preset, options, .. }) = (Dealt::default(), round.plan.clone());
        if let (Some(seed), Some(preset)) = (round.seed, &preset) {
            let options = game.complete_options(&Value::Null)?;
            let setup = Setup {
                game: game.info.id.into(),
                rules_version: round.rules_version,
                options,
                seed,
            };
            dealt.runs =
                self.attendees().map(|member| round.deal_run(member, &setup, preset)).collect();
        } else if let Some((rules, preset)) = game.solo.as_ref().zip(preset) {
            let options = (rules.options_of)(&preset).ok_or(SetupError::UnknownPreset)?;
            let offer = Offer {
                game: game.info.id.into(),
                options: policy.house_rules.complete(game, &options)?,
            };
            let alone = |member| round.deal_room(&[Some(member)], &offer, None);
            dealt.rooms = self.attendees().map(alone).collect::<Result<_>>()?;
        } else {
            let offer = Offer { game: game.info.id.into(), options };
            let paired = |pair: Pair| round.deal_room(&pair, &offer, Some(MOVE_CLOCK_MS));
            dealt.rooms =
                pairing::pair(self, is_online).into_iter().map(paired).collect::<Result<_>>()?;
        }
        self.rounds.push(round);
        Ok(dealt)
    }
}

impl Round {
    fn enter(&mut self, member: &Member, replay_id: String) -> &mut Entry {
        let member_id = member.id.clone();
        self.entries.push_mut(Entry {
            member_id,
            replay_id,
            room: None,
            pairing: None,
            is_done: false,
            mark: None,
        })
    }

    /// The round's end is what closes it, so its own expiry only has to be late enough.
    fn deal_run(&mut self, member: &Member, setup: &Setup, preset: &str) -> StoredRun {
        StoredRun {
            id: self.enter(member, random::id_at(self.starts_at_ms)).replay_id.clone(),
            player_id: member.id.clone(),
            setup: setup.clone(),
            preset: preset.into(),
            started_at_ms: self.starts_at_ms,
            expires_at_ms: self.starts_at_ms + limits::IDLE_ROOM_MS,
            day: None,
            secret_until_ms: i64::MAX,
            finish: None,
        }
    }

    fn deal_room(
        &mut self,
        seats: &[Option<&Member>],
        offer: &Offer,
        clock_ms: Option<i64>,
    ) -> Result<Room> {
        let opponent = if seats.contains(&None) { ODD_ONES_BOT } else { Opponent::Friend };
        let mut room = Room::empty(
            random::code(ROOM_CODE_LENGTH)?,
            offer.clone().into(),
            opponent,
            clock_ms,
            self.starts_at_ms,
        );
        let label =
            |member: &Member| PlayerLabel::person(member.id.clone(), member.nickname.clone());
        for player in
            seats.iter().filter_map(|member| member.map(label).or_else(|| opponent.bot_player()))
        {
            room.join(player, None, self.starts_at_ms)?;
        }
        let match_id =
            room.current_match.as_ref().map(|started| started.id.clone()).unwrap_or_default();
        for (seat, member) in
            seats.iter().enumerate().filter_map(|(seat, member)| Some((seat, (*member)?)))
        {
            let entry = self.enter(member, match_id.clone());
            entry.room = Some(room.code.clone());
            entry.pairing =
                room.seats.get(1 - seat).map(|other| (other.player.id.clone(), seat == 0));
        }
        Ok(room)
    }
}
