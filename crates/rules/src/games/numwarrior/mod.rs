//! NumWarrior. A warrior hunts pigs on a board of digit tiles. Typing the digit of the tile above,
//! below, left or right steps onto it, and Enter on a pig's tile captures it for 100 points. Any other
//! digit, or Enter with no pig, costs 10, down to 0. When one pig is left, four more arrive.
//!
//! With questions, each pig carries an answer. Capturing a wrong one costs half of what the right one
//! scores, so that guessing does not pay. Either way, new pigs arrive with the next question.
//!
//! The stages and the endless game add other [kinds](Kind) of pig, and the twists of a [`Level`].

mod board;
mod pigs;
mod stages;

use alloc::vec::Vec;

use recess_words::keys;
use serde::{Deserialize, Serialize};

pub use board::{Sum, Tile, Walls};
pub use pigs::{Kind, Pig, TRAMPLE_POINTS};
pub use stages::Level;

use super::keypad::{Key, kph, per_mille};
use crate::any_game::Game;
use crate::quiz::{MOST_CHOICES, QUIZ_TICKS, Quiz, QuizOptions, Tally};
use crate::{
    AnswerKind, Dice, ENDLESS, GameInfo, Listed, Preset, STANDARD, Seed, TICKS_PER_SECOND, TickGame,
};

pub const MISTAKE_POINTS: u32 = 10;
pub const WRONG_ANSWER_POINTS: u32 = 50;
const COMBO_STEP_POINTS: u32 = 20;
const MOST_COMBO_POINTS: u32 = 100;
const SHIFT_TICKS: u32 = 4 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Stepped {
        from: Tile,
        to: Tile,
    },
    /// The right digit of a lock was typed.
    Unlocked,
    Captured {
        tile: Tile,
        points: u32,
    },
    CapturedWrongAnswer(Tile),
    Fumbled,
    Trampled,
    BoarSnorted,
    DigitsShifted,
    PigsArrived,
}

/// The lock of the pig that the warrior is standing on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lock {
    pub code: Vec<u8>,
    /// How many of its digits have been typed.
    pub typed: usize,
}

impl Lock {
    /// `None` once it is open.
    pub fn wanted_digit(&self) -> Option<u8> {
        self.code.get(self.typed).copied()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub captures: u32,
    pub keystrokes: u32,
    pub mistakes: u32,
    pub kph: u32,
    /// The share of keystrokes that made a step or a capture, in thousandths.
    pub accuracy_per_mille: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<Tally>,
}

#[derive(Clone, Debug)]
pub struct NumWarrior {
    level: Level,
    dice: Dice,
    now: u32,
    ends_at: u32,
    digits: Vec<u8>,
    warrior: Tile,
    pigs: Vec<Pig>,
    lock: Option<Lock>,
    score: u32,
    combo: u32,
    captures: u32,
    keystrokes: u32,
    mistakes: u32,
    quiz: Option<Quiz>,
}

impl NumWarrior {
    pub fn digit(&self, tile: Tile) -> u8 {
        self.digits.get(usize::from(tile.0)).copied().unwrap_or_default()
    }

    pub fn warrior(&self) -> Tile {
        self.warrior
    }

    /// With questions, they are in the order of the choices that they carry.
    pub fn pigs(&self) -> &[Pig] {
        &self.pigs
    }

    pub fn pig_on(&self, tile: Tile) -> Option<&Pig> {
        self.pigs.iter().find(|pig| pig.tile == tile)
    }

    /// Questions leave out some of what the preset's level has.
    pub fn level_now(&self) -> &Level {
        &self.level
    }

    pub fn lock(&self) -> Option<&Lock> {
        self.lock.as_ref()
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    /// What the combo adds to the next capture.
    pub fn combo_points(&self) -> u32 {
        (self.combo * COMBO_STEP_POINTS).min(MOST_COMBO_POINTS)
    }

    pub fn is_in_rush(&self) -> bool {
        self.level.rush_seconds > 0
            && self.now + self.level.rush_seconds * TICKS_PER_SECOND >= self.ends_at
    }

    fn release_pigs(&mut self) {
        let herd = match &mut self.quiz {
            Some(quiz) => &[Kind::Plain; MOST_CHOICES][..quiz.ask(&mut self.dice)],
            None if self.level.is_endless => stages::endless_herd(self.captures),
            None => self.level.herd,
        };
        herd.iter().for_each(|&kind| self.release(kind));
    }

    fn release_pigs_if_few(&mut self, events: &mut Vec<Event>) {
        if self.pigs.len() <= usize::from(self.quiz.is_none()) {
            self.release_pigs();
            events.push(Event::PigsArrived);
        }
    }

    fn type_digit(&mut self, digit: u8) -> Option<Event> {
        match self.lock.as_mut().filter(|lock| lock.wanted_digit().is_some()) {
            Some(lock) if lock.wanted_digit() == Some(digit) => {
                lock.typed += 1;
                Some(Event::Unlocked)
            }
            Some(_) => None,
            None => self.step(digit),
        }
    }

    fn step(&mut self, digit: u8) -> Option<Event> {
        let from = self.warrior;
        let to = Tile::all().find(|&to| from.steps_to(to) == 1 && self.digit(to) == digit);
        let to = to.filter(|&to| !self.level.walls.has(to))?;
        let length = self.pig_on(to).map_or(0, |pig| pig.kind.code_length());
        let code = Vec::from_iter((0..length).map(|_| self.dice.below(10) as u8));
        (self.warrior, self.lock) = (to, (length > 0).then_some(Lock { code, typed: 0 }));
        Some(Event::Stepped { from, to })
    }

    fn capture(&mut self) -> Option<Event> {
        let is_open = self.lock.as_ref().and_then(Lock::wanted_digit).is_none();
        let caught = self.pigs.iter().position(|pig| is_open && pig.tile == self.warrior)?;
        let pig = self.pigs.remove(caught);
        self.lock = None;
        if let Some(quiz) = &mut self.quiz {
            self.pigs.clear();
            if !quiz.settle(Some(caught)) {
                self.score = self.score.saturating_sub(WRONG_ANSWER_POINTS);
                return Some(Event::CapturedWrongAnswer(self.warrior));
            }
        }
        if pig.kind == Kind::King && pig.locks_opened + 1 < pigs::KINGS_LOCKS {
            self.let_the_king_leap(pig);
        }
        let points = (pig.points() + self.combo_points()) * (1 + u32::from(self.is_in_rush()));
        if self.level.is_endless {
            let earned = self.ends_at + stages::endless_bonus_ticks(self.captures);
            self.ends_at = earned.min(Self::longest_ticks(&self.level));
        }
        self.captures += 1;
        self.combo += u32::from(self.level.has_combos);
        self.score += points;
        Some(Event::Captured { tile: self.warrior, points })
    }
}

impl Listed for NumWarrior {
    const RULES: Game = Game::tick::<Self>();
}

impl TickGame for NumWarrior {
    const INFO: GameInfo = GameInfo {
        id: "numwarrior",
        name: keys::game_numwarrior,
        blurb: keys::game_numwarrior_blurb,
        seats: 1,
        max_seats: 1,
        typical_minutes: 1,
        rules_version: 1,
        presets: &[
            Preset::default(STANDARD, keys::preset_standard).with_targets([1000, 2100, 3750]),
            Preset::other("sums", keys::preset_sums).with_targets([600, 1400, 2800]),
            Preset::other(ENDLESS, keys::preset_endless).with_targets([1700, 6750, 22500]),
        ],
        stages: stages::STAGES,
    };
    const INPUTS_PER_SECOND: u32 = 30;
    const IS_DAILY: bool = true;
    const ANSWERS: Option<AnswerKind> = Some(AnswerKind::Number);

    type Level = Level;
    type Options = QuizOptions;
    type Input = Key;
    type Event = Event;
    type Figures = Figures;

    fn level(preset: &str) -> Option<Level> {
        Some(match preset {
            STANDARD => Level::STANDARD,
            "sums" => Level::SUMS,
            ENDLESS => Level::ENDLESS,
            _ => stages::stage(preset)?.level,
        })
    }

    fn idea(preset: &str) -> Option<recess_words::Key> {
        Some(match preset {
            "sums" => stages::SUMS_IDEA,
            ENDLESS => stages::ENDLESS_IDEA,
            _ => stages::stage(preset)?.idea,
        })
    }

    fn longest_ticks(level: &Level) -> u32 {
        level.seconds * TICKS_PER_SECOND
    }

    fn length_ticks(&self, _: &Level) -> u32 {
        self.ends_at
    }

    fn start(level: Level, options: QuizOptions, seed: &Seed) -> Self {
        let (mut dice, quiz) = (Dice::new(seed), Quiz::new(options));
        let digits = board::lay_digits(&mut dice);
        let [row, column] = [(); 2].map(|()| dice.between(3, 4) as u8);
        let (level, ends_at) = match quiz {
            Some(_) => (Level { walls: level.walls, ..Level::STANDARD }, QUIZ_TICKS),
            None if level.is_endless => (level, stages::ENDLESS_OPENING_TICKS),
            None => (level, Self::longest_ticks(&level)),
        };
        let mut game = Self {
            level,
            dice,
            now: 0,
            ends_at,
            digits,
            warrior: Tile::at(row, column),
            pigs: Vec::new(),
            lock: None,
            score: 0,
            combo: 0,
            captures: 0,
            keystrokes: 0,
            mistakes: 0,
            quiz,
        };
        game.release_pigs();
        game
    }

    fn is_possible(&self, key: Key) -> bool {
        matches!(key, Key::Digit(0..=9) | Key::Enter)
    }

    fn input(&mut self, key: Key, events: &mut Vec<Event>) {
        self.keystrokes += 1;
        let done =
            if let Key::Digit(digit) = key { self.type_digit(digit) } else { self.capture() };
        if done.is_none() {
            self.mistakes += 1;
            (self.score, self.combo) = (self.score.saturating_sub(MISTAKE_POINTS), 0);
        }
        events.push(done.unwrap_or(Event::Fumbled));
        self.release_pigs_if_few(events);
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.now += 1;
        self.move_pigs(events);
        self.release_pigs_if_few(events);
        if self.level.is_shifting && self.now.is_multiple_of(SHIFT_TICKS) {
            board::shift_digits(&mut self.digits, self.warrior, &mut self.dice);
            events.push(Event::DigitsShifted);
        }
    }

    fn is_over(&self) -> bool {
        self.now >= self.ends_at
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn figures(&self) -> Figures {
        let Self { captures, keystrokes, mistakes, .. } = *self;
        Figures {
            captures,
            keystrokes,
            mistakes,
            kph: kph(keystrokes, self.now),
            accuracy_per_mille: per_mille(keystrokes - mistakes, keystrokes),
            questions: self.quiz().map(|quiz| quiz.tallies().into()).unwrap_or_default(),
        }
    }
}
