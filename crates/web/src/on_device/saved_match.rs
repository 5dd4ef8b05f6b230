//! The matches that are played on one device, as the browser keeps them.

use recess_page_logic::ring::steps_from;
use recess_protocol::{Opponent, PlayerLabel};
use recess_rules::{Dice, Entry, Outcome, Replay, Round, Seat, Seed, Setup};
use recess_words::t;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::api;
use crate::browser::local_seed;
use crate::turn_ui::{AnyTurnScreen, Transcript};

/// Who plays on this device. The people are numbered first, and then the bots.
#[derive(Clone, Copy, PartialEq)]
pub struct Company {
    pub people: u8,
    pub bots: u8,
    /// Which bot they all are.
    pub level: Opponent,
}

impl Company {
    pub const PAIR: Self = Self { people: 2, bots: 0, level: Opponent::Friend };

    pub fn seats(self) -> usize {
        usize::from(self.people) + usize::from(self.bots)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedMatch {
    rules_version: u32,
    pub options: Value,
    /// The id of the bot that plays, or else `friend`.
    #[serde(default)]
    opponent: String,
    /// In a circle, the numbers of people and of bots.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    circle: Option<(u8, u8)>,
    pub rounds: Vec<Round<Value>>,
    pub sealed: Round<Value>,
    /// Player 1's seat, which changes with each match.
    pub seat_of_first: Seat,
    /// In earlier matches, by the players' numbers.
    wins: Vec<u32>,
}

impl SavedMatch {
    pub fn new(screen: &AnyTurnScreen, options: Value, company: Company) -> Self {
        let Company { people, bots, level } = company;
        let (seats, is_circle) = (company.seats(), company.seats() > 2);
        // Going first is an advantage, so a circle draws for it.
        let drawn =
            is_circle.then(|| Dice::new(&local_seed()).pick(&Vec::from_iter(Seat::all(seats))));
        Self {
            rules_version: screen.info.rules_version,
            options,
            opponent: if bots > 0 { level } else { Opponent::Friend }.id().into(),
            circle: is_circle.then_some((people, bots)),
            rounds: Vec::new(),
            sealed: Round(vec![None; seats]),
            seat_of_first: drawn.flatten().unwrap_or(Seat::FIRST),
            wins: vec![0; seats],
        }
    }

    /// The match that follows this one. The first move passes round, and it is played by the current rules.
    pub fn next(&self, screen: &AnyTurnScreen) -> Self {
        let options = screen.game.complete_options(&self.options);
        let company = self.company();
        Self {
            wins: self.tally(screen),
            seat_of_first: self
                .seat_of_first
                .others(company.seats())
                .next_back()
                .unwrap_or(Seat::FIRST),
            ..Self::new(screen, options.unwrap_or_else(|_| screen.default_options()), company)
        }
    }

    pub fn transcript(&self, screen: &AnyTurnScreen) -> Option<Transcript> {
        let start =
            Transcript::new(screen, self.rules_version, &self.options, self.company().seats())?;
        self.rounds.iter().try_fold(start, |so_far, moves| so_far.and(moves.clone()))
    }

    pub fn company(&self) -> Company {
        let level = Opponent::from_id(&self.opponent).unwrap_or(Opponent::Friend);
        let (people, bots) = self.circle.unwrap_or(if level.is_bot() { (1, 1) } else { (2, 0) });
        Company { people, bots, level }
    }

    pub fn has_moves(&self) -> bool {
        !self.rounds.is_empty() || self.sealed.0.iter().any(Option::is_some)
    }

    pub fn outcome(&self, screen: &AnyTurnScreen) -> Option<Outcome> {
        self.transcript(screen)?.table.outcome()
    }

    /// By the players' numbers, with this match if it is over.
    pub fn tally(&self, screen: &AnyTurnScreen) -> Vec<u32> {
        let winner = self.outcome(screen).and_then(|outcome| outcome.winner);
        let number = winner.map(|winner| self.number_of(winner));
        self.wins
            .iter()
            .enumerate()
            .map(|(own, wins)| wins + u32::from(number == Some(own)))
            .collect()
    }

    /// In earlier matches.
    pub fn wins_of(&self, seat: Seat) -> u32 {
        self.wins.get(self.number_of(seat)).copied().unwrap_or(0)
    }

    /// The move that completes a round resolves it.
    pub fn seal(&mut self, so_far: &Transcript, seat: Seat, played: Value) {
        self.sealed[seat] = Some(played);
        if so_far.and(self.sealed.clone()).is_some() {
            let no_moves = Round(vec![None; so_far.table.seats()]);
            self.rounds.push(std::mem::replace(&mut self.sealed, no_moves));
        }
    }

    /// From 0, for Player 1.
    pub fn number_of(&self, seat: Seat) -> usize {
        steps_from(self.seat_of_first, seat, self.company().seats())
    }

    pub fn is_person(&self, seat: Seat) -> bool {
        self.number_of(seat) < self.company().people.into()
    }

    /// In seat order.
    pub fn players(&self) -> Vec<PlayerLabel> {
        let company = self.company();
        let player = |number: usize| {
            let bot = number.checked_sub(company.people.into());
            bot.and_then(|bot| company.level.bot_players().nth(bot)).unwrap_or_else(|| {
                PlayerLabel::person(number.to_string(), t!(unnamed_player, number = number + 1))
            })
        };
        Seat::all(company.seats()).map(|seat| player(self.number_of(seat))).collect()
    }

    pub fn file(&self, screen: &AnyTurnScreen) -> Value {
        let moves = self.rounds.iter().flat_map(Round::moves);
        let inputs = moves.map(|(seat, played)| Entry::Move(seat, played.clone())).collect();
        let (game, options) = (screen.info.id.into(), self.options.clone());
        let setup = Setup {
            game,
            rules_version: self.rules_version,
            options,
            seed: Seed::default(),
            seats: self.circle.map(|(people, bots)| people + bots),
        };
        let mut file = api::body(&Replay { format: Replay::FORMAT, setup, inputs });
        file["players"] = api::body(&self.players());
        file
    }
}
