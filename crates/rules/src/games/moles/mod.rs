//! Whack-a-Mole. Moles pop up from random holes for random times, and a hit scores 1, once for each
//! appearance. The next mole comes when the last has gone, never from the same hole twice running.
//! A mole cannot be hit as it starts to rise, and a miss stuns the mallet, so aiming beats mashing.
//!
//! With questions, the moles rise together, and each holds up an answer. The right one scores 1. A wrong
//! one costs 1, so that guessing does not pay, and the right one then stays up for a moment to be read.
//!
//! The stages and the endless game add [`Twists`], and other [kinds](Kind) of mole.

mod level;
mod mallet;
mod mole;
mod stages;

use alloc::vec;
use alloc::vec::Vec;

use recess_words::{Key, keys};
use serde::{Deserialize, Serialize};

pub use level::{Land, Level, Twists};
pub use mallet::HEDGEHOG_POINTS;
pub use mole::{Kind, Mole};

use crate::any_game::Game;
use crate::quiz::{QUIZ_TICKS, Quiz, QuizOptions, Tally};
use crate::{
    AnswerKind, Dice, ENDLESS, GameInfo, Listed, Preset, Seed, TICKS_PER_SECOND, TickGame, ticks_in,
};

pub const RISE_TICKS: u32 = ticks_in(120);
pub const STUN_TICKS: u32 = ticks_in(300);
/// How long a mole that has been hit takes to go.
pub const DAZE_TICKS: u32 = ticks_in(150);
/// The wait before the first mole. If several can be up at once, they first appear this far apart.
pub const ENTRANCE_TICKS: u32 = ticks_in(400);
/// How long the answer stays up, if the player hit it and if they did not.
const PRAISE_TICKS: u32 = ticks_in(400);
const CORRECTION_TICKS: u32 = ticks_in(1600);
/// How many more moles are up in a frenzy.
const FRENZY_MOLES: u32 = 2;
const LEAST_THINKING_MS: u32 = 4000;
const READING_MS_PER_CHARACTER: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rose,
    Hit {
        hole: u8,
        points: u32,
    },
    /// A helmet came off.
    Knocked(u8),
    /// The mallet came down on a hedgehog.
    Pricked(u8),
    /// A mole got away, and that cost a heart.
    Escaped(u8),
    Missed(u8),
    HitWrongAnswer(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub hits: u32,
    pub misses: u32,
    pub escaped: u32,
    /// The mean time from rising to being hit.
    pub reaction_ms: u32,
    /// The most hits with no miss between, on a level that has combos.
    #[serde(default, skip_serializing_if = "super::is_zero")]
    pub best_combo: u32,
    /// Only the endless game can end so.
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub is_out_of_hearts: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<Tally>,
}

#[derive(Clone, Debug)]
pub struct Moles {
    level: Level,
    dice: Dice,
    now: u32,
    holes: Vec<Option<Mole>>,
    last_hole: Option<u8>,
    stunned_until: u32,
    /// Each miss adds one, and each hit takes one away.
    misses_ahead: u32,
    reaction_ticks: u32,
    score: u32,
    combo: u32,
    /// Only the endless game has any.
    hearts: Option<u32>,
    figures: Figures,
    quiz: Option<Quiz>,
    /// Set while a question waits for its answer.
    answer_by: Option<u32>,
}

impl Moles {
    /// In reading order.
    pub fn holes(&self) -> &[Option<Mole>] {
        &self.holes
    }

    /// As it is now, since the endless game's changes.
    pub fn level_now(&self) -> &Level {
        &self.level
    }

    /// How many ticks have been played.
    pub fn now(&self) -> u32 {
        self.now
    }

    pub fn hearts(&self) -> Option<u32> {
        self.hearts
    }

    pub fn is_in_frenzy(&self) -> bool {
        let Level { seconds, twists: Twists { frenzy_seconds, .. }, .. } = self.level;
        frenzy_seconds > 0 && self.now >= (seconds - frenzy_seconds) * TICKS_PER_SECOND
    }

    pub fn is_stunned(&self) -> bool {
        self.now < self.stunned_until
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    pub fn awaits_an_answer(&self) -> bool {
        self.answer_by.is_some()
    }

    fn ask(&mut self) -> Option<()> {
        let quiz = self.quiz.as_mut()?;
        let choices = quiz.ask(&mut self.dice);
        let characters = quiz.question()?.prompt.chars().count().min(200) as u32;
        let thinking_ms = 8 * self.level.longest_up_ms / u32::from(self.level.moles_at_once);
        let time_ms = thinking_ms.max(LEAST_THINKING_MS) + READING_MS_PER_CHARACTER * characters;
        self.answer_by = Some(self.now + ticks_in(time_ms));
        let mut holes = Vec::from_iter(&mut self.holes);
        self.dice.shuffle(&mut holes);
        for (choice, hole) in (0..choices).map(Some).zip(holes) {
            *hole = Some(Mole { choice, ..Mole::new(Kind::Plain, self.now, u32::MAX) });
        }
        Some(())
    }

    /// Ends the question, and returns whether `choice` was right. Only the answer stays up.
    fn settle(&mut self, choice: Option<usize>) -> bool {
        let Some(quiz) = &mut self.quiz else { return true };
        let is_right = quiz.settle(choice);
        let shown_ticks = if is_right { PRAISE_TICKS } else { CORRECTION_TICKS };
        for mole in self.holes.iter_mut().flatten() {
            let is_answer = mole.choice.is_some_and(|choice| quiz.is_right(choice));
            mole.gone_at = self.now + if is_answer { shown_ticks } else { DAZE_TICKS };
        }
        self.answer_by = None;
        is_right
    }

    /// With no visitors this rolls no dice, as the released rules did not.
    fn next_kind(&mut self) -> Kind {
        let visitors = self.level.twists.visitors;
        if visitors.is_empty() {
            return Kind::Plain;
        }
        let drawn = self.dice.pick_by_share(100, visitors.iter().copied());
        let has_king = self.holes.iter().flatten().any(|mole| mole.kind == Kind::King);
        drawn.filter(|&kind| kind != Kind::King || !has_king).unwrap_or(Kind::Plain)
    }

    fn raise(&mut self, kind: Kind, just_left: &[u8]) -> Option<&mut Mole> {
        let is_free = |hole: &u8| {
            self.holes[usize::from(*hole)].is_none()
                && Some(*hole) != self.last_hole
                && !just_left.contains(hole)
        };
        let free: Vec<u8> = (0..self.level.holes).filter(is_free).collect();
        let hole = match self.level.twists.is_parade {
            true => *free.iter().find(|&&hole| Some(hole) > self.last_hole).or(free.first())?,
            false => self.dice.pick(&free)?,
        };
        let up_ms = self.dice.between(self.level.shortest_up_ms, self.level.longest_up_ms);
        self.last_hole = Some(hole);
        let mole = Mole::new(kind, self.now, self.now + kind.up_ticks(up_ms));
        Some(self.holes[usize::from(hole)].insert(mole))
    }

    fn lose_a_heart(&mut self) {
        self.hearts = self.hearts.map(|hearts| hearts.saturating_sub(1));
    }
}

impl Listed for Moles {
    const RULES: Game = Game::tick::<Self>();
}

impl TickGame for Moles {
    const INFO: GameInfo = GameInfo {
        id: "moles",
        name: keys::game_moles,
        blurb: keys::game_moles_blurb,
        seats: 1,
        max_seats: 1,
        typical_minutes: 1,
        rules_version: 1,
        presets: &[
            Preset::other("easy", keys::preset_easy).with_targets([26, 35, 45]),
            Preset::default("normal", keys::preset_normal).with_targets([12, 30, 45]),
            Preset::other("hard", keys::preset_hard).with_targets([20, 40, 70]),
            Preset::other(ENDLESS, keys::preset_endless).with_targets([145, 550, 1420]),
        ],
        stages: stages::STAGES,
    };
    const INPUTS_PER_SECOND: u32 = 20;
    const IS_DAILY: bool = true;
    const ANSWERS: Option<AnswerKind> = Some(AnswerKind::Text);

    type Level = Level;
    type Options = QuizOptions;
    /// The hole that the mallet comes down on.
    type Input = u8;
    type Event = Event;
    type Figures = Figures;

    fn level(preset: &str) -> Option<Level> {
        Some(match preset {
            "easy" => Level::plain(9, 1, [1000, 1800], 30),
            "normal" => Level::plain(9, 1, [500, 1000], 30),
            "hard" => Level::plain(12, 3, [600, 1100], 30),
            ENDLESS => stages::ENDLESS,
            _ => stages::stage(preset)?.level,
        })
    }

    fn idea(preset: &str) -> Option<Key> {
        Some(if preset == ENDLESS { stages::ENDLESS_IDEA } else { stages::stage(preset)?.idea })
    }

    fn longest_ticks(level: &Level) -> u32 {
        level.seconds * TICKS_PER_SECOND
    }

    fn length_ticks(&self, level: &Level) -> u32 {
        if self.quiz.is_some() { QUIZ_TICKS } else { Self::longest_ticks(level) }
    }

    fn start(mut level: Level, options: QuizOptions, seed: &Seed) -> Self {
        let quiz = Quiz::new(options);
        if quiz.is_some() {
            level.twists = Twists { land: level.twists.land, ..Twists::NONE };
        } else if level.twists.is_endless {
            level = stages::endless_at(0);
        }
        Self {
            level,
            dice: Dice::new(seed),
            now: 0,
            holes: vec![None; level.holes.into()],
            last_hole: None,
            stunned_until: 0,
            misses_ahead: 0,
            reaction_ticks: 0,
            score: 0,
            combo: 0,
            hearts: level.twists.is_endless.then_some(stages::ENDLESS_HEARTS),
            figures: Figures::default(),
            quiz,
            answer_by: None,
        }
    }

    fn is_possible(&self, hole: u8) -> bool {
        hole < self.level.holes
    }

    fn input(&mut self, hole: u8, events: &mut Vec<Event>) {
        if self.is_stunned() || self.quiz.is_some() && !self.awaits_an_answer() {
            return;
        }
        self.swing(hole, events);
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.now += 1;
        if self.level.twists.is_endless {
            self.level = stages::endless_at(self.now);
        }
        let mut just_left = Vec::new();
        for hole in 0..self.level.holes {
            let place = &mut self.holes[usize::from(hole)];
            let Some(gone) = place.take_if(|mole| mole.gone_at <= self.now) else { continue };
            just_left.push(hole);
            if !gone.is_hit && gone.choice.is_none() && gone.kind != Kind::Hedgehog {
                self.figures.escaped += 1;
                if self.hearts.is_some() && gone.kind != Kind::Gold {
                    self.lose_a_heart();
                    events.push(Event::Escaped(hole));
                }
            }
        }
        let at_once =
            u32::from(self.level.moles_at_once) + FRENZY_MOLES * u32::from(self.is_in_frenzy());
        let wanted = at_once.min(self.now / ENTRANCE_TICKS);
        let up =
            self.holes.iter().flatten().filter(|mole| mole.kind != Kind::Hedgehog).count() as u32;
        let risen = match self.quiz {
            _ if up >= wanted || self.is_over() => None,
            None => {
                let kind = self.next_kind();
                self.raise(kind, &just_left).map(drop)
            }
            // The field stays empty for a tick, so that the next moles are seen to rise.
            Some(_) if up == 0 && just_left.is_empty() => self.ask(),
            Some(_) => None,
        };
        events.extend(risen.map(|()| Event::Rose));
        if self.answer_by == Some(self.now) {
            self.settle(None);
        }
    }

    fn is_over(&self) -> bool {
        self.now >= self.length_ticks(&self.level) || self.hearts == Some(0)
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn figures(&self) -> Figures {
        let mean = (self.reaction_ticks * 1000).checked_div(self.figures.hits * TICKS_PER_SECOND);
        let questions = self.quiz().map(|quiz| quiz.tallies().into()).unwrap_or_default();
        Figures {
            reaction_ms: mean.unwrap_or(0),
            is_out_of_hearts: self.hearts == Some(0),
            questions,
            ..self.figures
        }
    }
}
