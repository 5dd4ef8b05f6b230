//! Whack-a-Mole. Moles pop up from random holes for random times, and a hit scores 1, once for each
//! appearance. The next mole comes when the last has gone, never from the same hole twice running.
//! A mole cannot be hit as it starts to rise, and a miss stuns the mallet, so aiming beats mashing.
//!
//! With questions, the moles rise together, and each holds up an answer. The right one scores 1. A wrong
//! one costs 1, so that guessing does not pay, and the right one then stays up for a moment to be read.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::any_game::Game;
use crate::quiz::{QUIZ_TICKS, Quiz, QuizOptions, Tally};
use crate::{
    AnswerKind, Dice, GameInfo, Listed, Preset, Seed, TICKS_PER_SECOND, TickGame, ticks_in,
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
const LEAST_THINKING_MS: u32 = 4000;
const READING_MS_PER_CHARACTER: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub holes: u8,
    pub moles_at_once: u8,
    pub shortest_up_ms: u32,
    pub longest_up_ms: u32,
    pub seconds: u32,
}

impl Level {
    pub const HOLES: RangeInclusive<u32> = 3..=16;
    pub const UP_MS: RangeInclusive<u32> = 200..=5000;
    pub const SECONDS: RangeInclusive<u32> = 5..=600;

    /// `None` if a number is out of its range, or the shortest time is over the longest.
    pub fn custom([holes, shortest_up_ms, longest_up_ms, seconds]: [u32; 4]) -> Option<Self> {
        let fits = Self::HOLES.contains(&holes)
            && Self::UP_MS.contains(&shortest_up_ms)
            && (shortest_up_ms..=*Self::UP_MS.end()).contains(&longest_up_ms)
            && Self::SECONDS.contains(&seconds);
        let holes = holes as u8;
        fits.then_some(Self { holes, moles_at_once: 1, shortest_up_ms, longest_up_ms, seconds })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mole {
    pub rose_at: u32,
    pub gone_at: u32,
    pub is_hit: bool,
    /// Which of the question's choices it holds up.
    pub choice: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rose,
    Hit(u8),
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
    reaction_ticks: u32,
    score: u32,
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
            *hole = Some(Mole { rose_at: self.now, gone_at: u32::MAX, is_hit: false, choice });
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

    fn raise_a_mole(&mut self, just_left: &[u8]) -> Option<()> {
        let is_free = |hole: &u8| {
            self.holes[usize::from(*hole)].is_none()
                && Some(*hole) != self.last_hole
                && !just_left.contains(hole)
        };
        let free: Vec<u8> = (0..self.level.holes).filter(is_free).collect();
        let hole = self.dice.pick(&free)?;
        let up_ms = self.dice.between(self.level.shortest_up_ms, self.level.longest_up_ms);
        let gone_at = self.now + ticks_in(up_ms);
        let mole = Mole { rose_at: self.now, gone_at, is_hit: false, choice: None };
        self.holes[usize::from(hole)] = Some(mole);
        self.last_hole = Some(hole);
        Some(())
    }
}

impl Listed for Moles {
    const RULES: Game = Game::tick::<Self>();
}

impl TickGame for Moles {
    const INFO: GameInfo = GameInfo {
        id: "moles",
        name: "Whack-a-Mole",
        blurb: "Bop the moles before they duck. Aim well: a miss stuns your mallet.",
        seats: 1,
        max_seats: 1,
        typical_minutes: 1,
        rules_version: 1,
        presets: &[
            Preset::other("easy", "Easy"),
            Preset::default("normal", "Normal"),
            Preset::other("hard", "Hard"),
        ],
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
        let (holes, moles_at_once, shortest_up_ms, longest_up_ms) = match preset {
            "easy" => (9, 1, 1000, 1800),
            "normal" => (9, 1, 500, 1000),
            "hard" => (12, 3, 600, 1100),
            _ => return None,
        };
        Some(Level { holes, moles_at_once, shortest_up_ms, longest_up_ms, seconds: 30 })
    }

    fn longest_ticks(level: &Level) -> u32 {
        level.seconds * TICKS_PER_SECOND
    }

    fn length_ticks(&self, level: &Level) -> u32 {
        if self.quiz.is_some() { QUIZ_TICKS } else { Self::longest_ticks(level) }
    }

    fn start(level: Level, options: QuizOptions, seed: &Seed) -> Self {
        Self {
            level,
            dice: Dice::new(seed),
            now: 0,
            holes: vec![None; level.holes.into()],
            last_hole: None,
            stunned_until: 0,
            reaction_ticks: 0,
            score: 0,
            figures: Figures::default(),
            quiz: Quiz::new(options),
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
        match self.holes.get_mut(usize::from(hole)) {
            // A second tap on a mole that was just hit is a bouncing finger, so it is not a miss.
            Some(Some(mole)) if mole.is_hit => {}
            Some(Some(mole)) if self.now - mole.rose_at >= RISE_TICKS => {
                (mole.is_hit, mole.gone_at) = (true, mole.gone_at.min(self.now + DAZE_TICKS));
                let Mole { rose_at, choice, .. } = *mole;
                if !self.settle(choice) {
                    self.score = self.score.saturating_sub(1);
                    return events.push(Event::HitWrongAnswer(hole));
                }
                self.score += 1;
                self.figures.hits += 1;
                self.reaction_ticks += self.now - rose_at;
                events.push(Event::Hit(hole));
            }
            _ => {
                self.stunned_until = self.now + STUN_TICKS;
                self.figures.misses += 1;
                events.push(Event::Missed(hole));
            }
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.now += 1;
        let mut just_left = Vec::new();
        for (number, hole) in (0..).zip(&mut self.holes) {
            if let Some(gone) = hole.take_if(|mole| mole.gone_at <= self.now) {
                self.figures.escaped += u32::from(!gone.is_hit && gone.choice.is_none());
                just_left.push(number);
            }
        }
        let wanted = u32::from(self.level.moles_at_once).min(self.now / ENTRANCE_TICKS);
        let up = self.holes.iter().flatten().count() as u32;
        let risen = match self.quiz {
            _ if up >= wanted || self.is_over() => None,
            None => self.raise_a_mole(&just_left),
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
        self.now >= self.length_ticks(&self.level)
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn figures(&self) -> Figures {
        let mean = (self.reaction_ticks * 1000).checked_div(self.figures.hits * TICKS_PER_SECOND);
        let questions = self.quiz().map(|quiz| quiz.tallies().into()).unwrap_or_default();
        Figures { reaction_ms: mean.unwrap_or(0), questions, ..self.figures }
    }
}
