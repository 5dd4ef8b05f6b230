//! Starting a round: a run, a hunt or a table for everyone who is here.

use recess_protocol::{ErrorCode, Offer, Opponent, PlayerLabel, RoundPlan};
use recess_rules::{Seat, Setup, SetupError};
use recess_words::message;
use serde_json::Value;

use super::{Entrant, Knockout, Member, Party, PartyEvent, Round, StartedRound, pairing};
use crate::classes::questions;
use crate::rooms::{Room, RoomCommand, Terms};
use crate::runs::IssuedRun;
use crate::venue::{Change, Context, Draft, Header};
use crate::{Chance, Result, limits, refuse};

const COUNTDOWN_MS: i64 = 5000;
/// For each round of a match, so that a player is not kept waiting by one who has gone.
const MOVE_CLOCK_MS: i64 = 30_000;
const SPARE_SEATS_BOT: Opponent = Opponent::Medium;
/// Nobody types these, and nobody should be able to guess one.
const ROOM_CODE_LENGTH: usize = 16;

impl Draft<'_, Party> {
    pub(super) fn start_round(&mut self, number: usize) -> Result<()> {
        if (1..=self.rounds.len()).contains(&number) {
            return Ok(());
        }
        if self.live_round().is_some() || number != self.rounds.len() + 1 {
            return refuse(ErrorCode::StaleRound, message!(error_not_next_round));
        }
        self.call_the_roll()?;
        if self.attendees().next().is_none() {
            return refuse(ErrorCode::InvalidOptions, message!(error_nobody_joined));
        }
        let Some(plan) = self.line_up.get(number - 1).cloned() else {
            return refuse(ErrorCode::InvalidOptions, message!(error_line_up_empty));
        };
        // The round's runs and rooms are dated from the end of its countdown.
        let context = Context { now_ms: self.context.now_ms + COUNTDOWN_MS, ..self.context };
        let (party, chance) = self.state_and_chance();
        let started = Dealer::deal(party, plan, context, chance)?;
        self.emit(PartyEvent::RoundStarted(Box::new(started)))
    }

    /// Opens the room for a later tie of the live round, and moves its two players there.
    pub(super) fn deal_tie(&mut self, member_ids: &[String; 2]) -> Result<()> {
        let context = self.context;
        let (party, chance) = self.state_and_chance();
        let Some(live) = party.live_round() else { return Ok(()) };
        let round = Round { entrants: Vec::new(), ..live.clone() };
        let dealt = StartedRound { number: 0, round, runs: Vec::new(), rooms: Vec::new() };
        let mut dealer = Dealer { party, context, chance, dealt };
        dealer.deal_tie(member_ids.each_ref().map(String::as_str))?;
        let StartedRound { round, rooms, .. } = dealer.dealt;
        self.emit_all(rooms.into_iter().map(|room| PartyEvent::RoomOpened(room.into())).collect())?;
        self.mark_entrants(|_, _, known| {
            Some(Entrant { mark: known.mark, ..round.entrant(&known.member_id)?.clone() })
        })
    }
}

struct Dealer<'a> {
    party: &'a Party,
    context: Context<'a>,
    chance: &'a mut Chance,
    dealt: StartedRound,
}

impl<'a> Dealer<'a> {
    fn deal(
        party: &'a Party,
        plan: RoundPlan,
        context: Context<'a>,
        chance: &'a mut Chance,
    ) -> Result<StartedRound> {
        let game = context.policy.game(&plan.game)?;
        let seed = game.tick_rules().is_ok().then(|| chance.seed());
        let set = plan.questions.as_deref().map(|id| party.question_set(id)).transpose()?;
        let round = Round {
            options: set.map_or(Value::Null, |set| questions::deal(set, chance)),
            id: chance.id(),
            plan: plan.clone(),
            rules_version: game.info.rules_version,
            seed,
            starts_at_ms: context.now_ms,
            closed_at_ms: None,
            is_over: false,
            paused_at_ms: None,
            paused_ms: 0,
            renewed_at_ms: 0,
            knockout: None,
            entrants: Vec::new(),
        };
        let number = party.rounds.len() + 1;
        let dealt = StartedRound { number, round, runs: Vec::new(), rooms: Vec::new() };
        let mut dealer = Self { party, context, chance, dealt };
        if let Some(seed) = seed {
            for member in party.attendees() {
                let (preset, options) = dealer.dealt.round.level(member.pupil.is_easier);
                let setup = Setup::current(&game.info, game.complete_options(&options)?, seed);
                dealer.deal_run(member, setup, preset.unwrap_or_default());
            }
        } else if let Some(rules) = &game.solo {
            for member in party.attendees() {
                let preset = dealer.dealt.round.level(member.pupil.is_easier).0.unwrap_or_default();
                let options = (rules.options_of)(&preset).ok_or(SetupError::UnknownPreset)?;
                dealer.deal_room(
                    &[Some(member)],
                    &context.policy.house_rules.complete(game, &options)?,
                )?;
            }
        } else if plan.knockout {
            dealer.deal_knockout()?;
        } else if let Some(seats) = plan.seats {
            for table in pairing::circles(party, seats.into(), context, dealer.chance) {
                dealer.deal_room(&table, &plan.options)?;
            }
        } else {
            for pair in pairing::pair(party, context, dealer.chance) {
                dealer.deal_room(&pair, &plan.options)?;
            }
        }
        Ok(dealer.dealt)
    }

    fn deal_knockout(&mut self) -> Result<()> {
        let seeds = pairing::seeds(self.party, self.context, self.chance).concat();
        if seeds.len() < 2 {
            return refuse(ErrorCode::InvalidOptions, message!(error_knockout_needs_two));
        }
        let knockout = Knockout::draw(&Vec::from_iter(seeds.iter().map(|member| &*member.id)));
        knockout.open_ties().try_for_each(|tie| self.deal_tie(tie.member_ids))?;
        for member in seeds {
            if self.dealt.round.entrant(&member.id).is_none() {
                // A bye counts even if the round ends before its holder has anyone to play.
                let mark = knockout.mark_of(&member.id).filter(|_| member.is_online(self.context));
                self.enter(member, "").mark = mark;
            }
        }
        self.dealt.round.knockout = Some(knockout);
        Ok(())
    }

    fn deal_tie(&mut self, member_ids: [&str; 2]) -> Result<()> {
        let mut seats = member_ids.map(|id| self.party.member(id));
        self.chance.shuffle(&mut seats);
        self.deal_room(&seats, &self.dealt.round.plan.options.clone())
    }

    fn enter(&mut self, member: &Member, replay_id: &str) -> &mut Entrant {
        self.dealt.round.entrants.push_mut(Entrant {
            member_id: member.id.clone(),
            replay_id: replay_id.into(),
            room: None,
            seat: Seat::FIRST,
            opponent_id: None,
            is_easier: member.pupil.is_easier,
            is_done: false,
            mark: None,
            run: None,
        })
    }

    /// The round's end is what closes the run, so its own expiry only has to be late enough.
    fn deal_run(&mut self, member: &Member, setup: Setup, preset: String) {
        let started_at_ms = self.context.now_ms;
        let id = self.chance.id_at(started_at_ms);
        self.enter(member, &id);
        self.dealt.runs.push(IssuedRun {
            id,
            player_id: member.id.clone(),
            party_id: Some(self.party.header.id.clone()),
            setup,
            preset,
            started_at_ms,
            expires_at_ms: started_at_ms + limits::IDLE_ROOM_MS,
            day: None,
            secret_until_ms: i64::MAX,
            progress: Default::default(),
            finish: None,
        });
    }

    /// A seat with no member goes to a bot.
    fn deal_room(&mut self, seats: &[Option<&Member>], options: &Value) -> Result<()> {
        let plan = &self.dealt.round.plan;
        let terms = Terms {
            offer: Offer { game: plan.game.clone(), options: options.clone() }.into(),
            opponent: if seats.contains(&None) { SPARE_SEATS_BOT } else { Opponent::Friend },
            clock_ms: (seats.len() > 1).then_some(MOVE_CLOCK_MS),
            max_seats: seats.len() as u8,
            first_to: plan.first_to.unwrap_or(1),
        };
        let label =
            |member: &Member| PlayerLabel::person(member.id.clone(), member.nickname.clone());
        let mut bots = SPARE_SEATS_BOT.bot_players();
        let players = seats.iter().filter_map(|member| member.map(label).or_else(|| bots.next()));
        let (opening, room) =
            open_room(self.party, terms, players.collect(), self.context, self.chance)?;
        let match_id = room.current_match.as_ref().map_or("", |started| &started.id);
        for member in seats.iter().flatten() {
            let seat = room.require_seat(&member.id)?;
            let opponent = room.seats.get(seat.other().index()).filter(|_| seats.len() == 2);
            let entrant = self.enter(member, match_id);
            (entrant.room, entrant.seat) = (Some(room.header.code.clone()), seat);
            entrant.opponent_id = opponent.map(|other| other.player.id.clone());
        }
        self.dealt.rooms.push(opening);
        Ok(())
    }
}

/// Returns the change that opens a room of this party, and the room as it then is.
pub(super) fn open_room(
    party: &Party,
    terms: Terms,
    players: Vec<PlayerLabel>,
    context: Context,
    chance: &mut Chance,
) -> Result<(Change<Room>, Room)> {
    let header = Header::new(chance.id(), chance.code(ROOM_CODE_LENGTH)?);
    let unopened = Room::unopened(header, terms, Some(party.header.id.clone()));
    let opening = Change::decide(&unopened, &RoomCommand::Open(players), context, chance)?;
    let room = opening.applied_to(&unopened)?;
    Ok((opening, room))
}
