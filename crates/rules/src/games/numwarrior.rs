//! NumWarrior. A warrior hunts pigs on a board of digit tiles. Typing the digit of the tile above,
//! below, left or right steps onto it, and Enter on a pig's tile captures it for 100 points. Any other
//! digit, or Enter with no pig, costs 10, down to 0. When one pig is left, four more arrive.
//!
//! With questions, each pig carries an answer. Capturing a wrong one costs half of what the right one
//! scores, so that guessing does not pay. Either way, new pigs arrive with the next question.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::keypad::{Key, kph, per_mille};
use crate::any_game::Game;
use crate::quiz::{QUIZ_TICKS, Quiz, QuizOptions, Tally};
use crate::{AnswerKind, Dice, GameInfo, Listed, Preset, Seed, TICKS_PER_SECOND, TickGame};

pub(crate) const SIDE: u8 = 8;
pub(crate) const TILES: u8 = SIDE * SIDE;
pub const CAPTURE_POINTS: u32 = 100;
pub const MISTAKE_POINTS: u32 = 10;
pub const WRONG_ANSWER_POINTS: u32 = CAPTURE_POINTS / 2;
const PIGS_PER_HERD: usize = 4;
const LENGTH_TICKS: u32 = 60 * TICKS_PER_SECOND;

/// Numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile(pub u8);

impl Tile {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..TILES).map(Self)
    }

    pub const fn row(self) -> u8 {
        self.0 / SIDE
    }

    pub const fn column(self) -> u8 {
        self.0 % SIDE
    }

    pub const fn steps_to(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()) + self.column().abs_diff(other.column())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Stepped { from: Tile, to: Tile },
    Captured(Tile),
    CapturedWrongAnswer(Tile),
    Fumbled,
    PigsArrived,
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
    dice: Dice,
    now: u32,
    digits: Vec<u8>,
    warrior: Tile,
    pigs: Vec<Tile>,
    score: u32,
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
    pub fn pigs(&self) -> &[Tile] {
        &self.pigs
    }

    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    fn release_pigs(&mut self) {
        for _ in 0..self.quiz.as_mut().map_or(PIGS_PER_HERD, |quiz| quiz.ask(&mut self.dice)) {
            let is_free = |tile: &Tile| *tile != self.warrior && !self.pigs.contains(tile);
            let free: Vec<Tile> = Tile::all().filter(is_free).collect();
            self.pigs.extend(self.dice.pick(&free));
        }
    }

    fn step(&mut self, digit: u8) -> Option<Event> {
        let from = self.warrior;
        let to = Tile::all().find(|&to| from.steps_to(to) == 1 && self.digit(to) == digit)?;
        self.warrior = to;
        Some(Event::Stepped { from, to })
    }

    fn capture(&mut self) -> Option<Event> {
        let caught = self.pigs.iter().position(|&pig| pig == self.warrior)?;
        self.pigs.remove(caught);
        if let Some(quiz) = &mut self.quiz {
            self.pigs.clear();
            if !quiz.settle(Some(caught)) {
                self.score = self.score.saturating_sub(WRONG_ANSWER_POINTS);
                return Some(Event::CapturedWrongAnswer(self.warrior));
            }
        }
        self.captures += 1;
        self.score += CAPTURE_POINTS;
        Some(Event::Captured(self.warrior))
    }
}

/// Tiles up to two steps apart get different digits, so a digit names one neighbour. Only six come
/// that near and earlier in reading order, so there is always a digit free.
fn lay_tiles(dice: &mut Dice) -> Vec<u8> {
    let mut digits = Vec::new();
    for tile in Tile::all() {
        let is_near = |digit: &u8| {
            Tile::all().zip(&digits).any(|(other, used)| used == digit && tile.steps_to(other) <= 2)
        };
        let free: Vec<u8> = (0..10).filter(|digit| !is_near(digit)).collect();
        digits.extend(dice.pick(&free));
    }
    digits
}

impl Listed for NumWarrior {
    const RULES: Game = Game::tick::<Self>();
}

impl TickGame for NumWarrior {
    const INFO: GameInfo = GameInfo {
        id: "numwarrior",
        name: "NumWarrior",
        blurb: "Type your way across the tiles and catch the evil little pigs.",
        seats: 1,
        max_seats: 1,
        typical_minutes: 1,
        rules_version: 1,
        presets: &[Preset::default("standard", "Standard")],
    };
    const INPUTS_PER_SECOND: u32 = 30;
    const IS_DAILY: bool = true;
    const ANSWERS: Option<AnswerKind> = Some(AnswerKind::Number);

    type Level = ();
    type Options = QuizOptions;
    type Input = Key;
    type Event = Event;
    type Figures = Figures;

    fn level(preset: &str) -> Option<()> {
        (preset == "standard").then_some(())
    }

    fn longest_ticks((): &()) -> u32 {
        LENGTH_TICKS
    }

    fn length_ticks(&self, (): &()) -> u32 {
        if self.quiz.is_some() { QUIZ_TICKS } else { LENGTH_TICKS }
    }

    fn start((): (), options: QuizOptions, seed: &Seed) -> Self {
        let mut dice = Dice::new(seed);
        let digits = lay_tiles(&mut dice);
        let [row, column] = [(); 2].map(|()| dice.between(3, 4) as u8);
        let mut game = Self {
            dice,
            now: 0,
            digits,
            warrior: Tile(row * SIDE + column),
            pigs: Vec::new(),
            score: 0,
            captures: 0,
            keystrokes: 0,
            mistakes: 0,
            quiz: Quiz::new(options),
        };
        game.release_pigs();
        game
    }

    fn is_possible(&self, key: Key) -> bool {
        matches!(key, Key::Digit(0..=9) | Key::Enter)
    }

    fn input(&mut self, key: Key, events: &mut Vec<Event>) {
        self.keystrokes += 1;
        let done = if let Key::Digit(digit) = key { self.step(digit) } else { self.capture() };
        if done.is_none() {
            self.mistakes += 1;
            self.score = self.score.saturating_sub(MISTAKE_POINTS);
        }
        events.push(done.unwrap_or(Event::Fumbled));
        if self.pigs.len() == usize::from(self.quiz.is_none()) {
            self.release_pigs();
            events.push(Event::PigsArrived);
        }
    }

    fn tick(&mut self, _: &mut Vec<Event>) {
        self.now += 1;
    }

    fn is_over(&self) -> bool {
        self.now >= self.length_ticks(&())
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
