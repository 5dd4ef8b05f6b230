//! The Ten-Key Test. Key in a column of amounts, with Backspace to correct and Enter to post. An entry
//! is correct if it matches its amount exactly. Gross KPH counts every keystroke; net KPH, the score,
//! counts only the characters and the Enter of each correct entry. Tick 0 is the first key.

mod keys;
mod level;
mod stages;

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

pub use keys::{KeyRecord, KeyRecords};
pub use level::{Level, Shape, Twist};

use super::keypad::{Key, kph, per_mille};
use crate::any_game::Game;
use crate::{Dice, GameInfo, Listed, NoOptions, Preset, Seed, TICKS_PER_SECOND, TickGame};

/// The presets that are tests, and so can have a certificate.
pub const TESTS: [&str; 3] = ["1min", "3min", "5min"];
/// The upper two are what job adverts commonly ask for.
const TEST_TARGETS: [u32; 3] = [4000, 9000, 12_000];
/// How many amounts are known, counting the one being typed.
pub(crate) const LOOKAHEAD: usize = 8;
/// The field holds this many characters. Any more count as keystrokes, but are not added.
pub const LONGEST_ENTRY: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Posted {
    pub amount: String,
    pub typed: String,
}

impl Posted {
    pub fn is_correct(&self) -> bool {
        self.amount == self.typed
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Keyed,
    Posted { is_correct: bool },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub keystrokes: u32,
    pub net_keystrokes: u32,
    pub entries: u32,
    pub correct_entries: u32,
    pub gross_kph: u32,
    pub net_kph: u32,
    pub accuracy_per_mille: u32,
    pub keys: KeyRecords,
}

#[derive(Clone, Debug)]
pub struct TenKey {
    level: Level,
    dice: Dice,
    now: u32,
    amounts: Vec<String>,
    typed: String,
    posted: Vec<Posted>,
    keystrokes_by_second: Vec<u32>,
    last_key_at: u32,
    keys: KeyRecords,
}

impl TenKey {
    /// The coming amounts, exactly as they must be typed. The first is the one to type now.
    pub fn amounts(&self) -> &[String] {
        &self.amounts
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    pub fn posted(&self) -> &[Posted] {
        &self.posted
    }

    pub fn keystrokes_by_second(&self) -> &[u32] {
        &self.keystrokes_by_second
    }

    /// The correct next key, or `None` while the typed text holds a mistake.
    pub fn wanted_key(&self) -> Option<Key> {
        let rest = self.amounts.first()?.strip_prefix(&self.typed)?;
        rest.chars().next().map_or(Some(Key::Enter), Key::typing)
    }

    fn post(&mut self) -> Event {
        let typed = core::mem::take(&mut self.typed);
        let posted = Posted { amount: self.amounts.remove(0), typed };
        let is_correct = posted.is_correct();
        self.posted.push(posted);
        let entry = self.posted.len() + self.amounts.len();
        self.amounts.push(self.level.amount(entry, &mut self.dice));
        Event::Posted { is_correct }
    }

    fn note(&mut self, key: Key) {
        let second = (self.now / TICKS_PER_SECOND) as usize;
        if let Some(keystrokes) = self.keystrokes_by_second.get_mut(second) {
            *keystrokes += 1;
        }
        let gap_ticks = self.now - core::mem::replace(&mut self.last_key_at, self.now);
        if let Some(wanted) = self.wanted_key().filter(|_| key != Key::Backspace) {
            // An entry's first key is slow because the amount has to be read, whichever key it is.
            self.keys.note(
                wanted,
                key == wanted,
                Some(gap_ticks).filter(|_| !self.typed.is_empty()),
            );
        }
    }
}

impl Listed for TenKey {
    const RULES: Game = Game::tick::<Self>();
}

impl TickGame for TenKey {
    const INFO: GameInfo = GameInfo {
        id: "tenkey",
        name: recess_words::keys::game_tenkey,
        blurb: recess_words::keys::game_tenkey_blurb,
        seats: 1,
        max_seats: 1,
        typical_minutes: 1,
        rules_version: 1,
        presets: &[
            Preset::other("easy", recess_words::keys::preset_easy)
                .with_targets([2250, 5500, 10500]),
            Preset::default("1min", recess_words::keys::preset_1_minute).with_targets(TEST_TARGETS),
            Preset::other("3min", recess_words::keys::preset_3_minutes).with_targets(TEST_TARGETS),
            Preset::other("5min", recess_words::keys::preset_5_minutes).with_targets(TEST_TARGETS),
        ],
        stages: stages::STAGES,
    };
    const FORMER_IDS: &'static [(&'static str, &'static str)] = &[
        ("lesson-1", "stage-1"),
        ("lesson-2", "stage-2"),
        ("lesson-3", "stage-3"),
        ("lesson-4", "stage-4"),
        ("lesson-5", "stage-5"),
    ];
    const INPUTS_PER_SECOND: u32 = 40;

    type Level = Level;
    type Options = NoOptions;
    type Input = Key;
    type Event = Event;
    type Figures = Figures;

    fn level(preset: &str) -> Option<Level> {
        match preset {
            "1min" => Some(Level::test(60)),
            "3min" => Some(Level::test(180)),
            "5min" => Some(Level::test(300)),
            "easy" => Some(stages::EASY),
            _ => Some(stages::stage(preset)?.level),
        }
    }

    fn idea(preset: &str) -> Option<recess_words::Key> {
        Some(if preset == "easy" { stages::EASY_IDEA } else { stages::stage(preset)?.idea })
    }

    fn longest_ticks(level: &Level) -> u32 {
        level.seconds * TICKS_PER_SECOND
    }

    fn start(level: Level, _: NoOptions, seed: &Seed) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            amounts: (0..LOOKAHEAD).map(|entry| level.amount(entry, &mut dice)).collect(),
            keystrokes_by_second: vec![0; level.seconds as usize],
            level,
            dice,
            now: 0,
            typed: String::new(),
            posted: Vec::new(),
            last_key_at: 0,
            keys: KeyRecords::default(),
        }
    }

    fn is_possible(&self, key: Key) -> bool {
        !matches!(key, Key::Digit(10..))
    }

    fn input(&mut self, key: Key, events: &mut Vec<Event>) {
        self.note(key);
        match key {
            // Enter on an empty field is ignored, or a double press would skip an amount.
            Key::Enter if self.typed.is_empty() => {}
            Key::Enter => return events.push(self.post()),
            Key::Backspace if self.level.twist == Some(Twist::NoBackspace) => {}
            Key::Backspace => drop(self.typed.pop()),
            _ if self.typed.len() >= LONGEST_ENTRY => {}
            _ => self.typed.extend(key.character()),
        }
        events.push(Event::Keyed);
    }

    fn tick(&mut self, _: &mut Vec<Event>) {
        self.now += 1;
    }

    fn is_over(&self) -> bool {
        self.now >= Self::longest_ticks(&self.level)
    }

    fn score(&self) -> u32 {
        self.figures().net_kph
    }

    fn banked_score(&self) -> u32 {
        kph(self.figures().net_keystrokes, Self::longest_ticks(&self.level))
    }

    fn figures(&self) -> Figures {
        let correct = || self.posted.iter().filter(|posted| posted.is_correct());
        let keystrokes = self.keystrokes_by_second.iter().sum();
        let net_keystrokes = correct().map(|posted| posted.amount.len() as u32 + 1).sum();
        let (entries, correct_entries) = (self.posted.len() as u32, correct().count() as u32);
        Figures {
            keystrokes,
            net_keystrokes,
            entries,
            correct_entries,
            gross_kph: kph(keystrokes, self.now),
            net_kph: kph(net_keystrokes, self.now),
            accuracy_per_mille: per_mille(correct_entries, entries),
            keys: self.keys.clone(),
        }
    }
}
