//! Blaster Run. A hero walks, jumps, crouches and shoots through three waves of robots. Head hits do
//! and score more than body hits, and each hit adds to a combo that is banked when the hero is hurt or
//! the run ends. Jumping, crouching and reloading stop the gun. `classic` has troopers alone and one
//! life; `arcade` adds four more enemies, a boss after each wave, three lives and a perk for each hero.
//! Every other preset is a [`Mission`].

pub mod airdrops;
pub mod attacks;
pub mod bosses;
pub mod bullets;
mod controls;
pub mod enemies;
pub mod geometry;
pub mod hero;
mod level;
mod missions;
mod pack;
mod upgrades;
pub mod waves;

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use airdrops::Crate;
pub use attacks::Attack;
pub use bullets::{Bullet, BulletKind};
pub use controls::{Controls, Input};
pub use enemies::{Enemy, Kind};
use geometry::{Part, Point, Track};
use hero::Build;
pub use hero::Hero;
pub use level::{HeroName, Level, Map, Options, Timing};
pub use missions::Mission;
use recess_words::{Key, keys};
pub use upgrades::{Upgrade, Weapon};
pub use waves::Act;

use crate::any_game::Game;
use crate::{Dice, ENDLESS, GameInfo, Listed, Preset, Seed, TickGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Began(Act),
    Jumped,
    Fired,
    Empty,
    Reloading,
    Reloaded,
    Hit { at: Point, part: Part, damage: u32 },
    Deflected { at: Point },
    Destroyed { kind: Kind, at: Point, points: u32 },
    WoundUp(Attack),
    Struck(Attack),
    Exploded { at: Point },
    Hurt { at: Point, damage: u32 },
    Healed { at: Point, amount: u32 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub survived: bool,
    pub enemies_spawned: u32,
    pub waves_completed: u32,
    pub highest_combo: u32,
}

/// The public fields are for drawing. A [`Run`](crate::Run) lends them out read-only.
#[derive(Clone, Debug)]
pub struct Blaster {
    pub level: Level,
    pub options: Options,
    pub now: u32,
    /// The left edge of the view.
    pub view: Track,
    pub hero: Hero,
    pub enemies: Vec<Enemy>,
    pub bullets: Vec<Bullet>,
    pub pack: Option<Track>,
    pub cover: Option<Crate>,
    /// The upgrades that are on offer now.
    pub offers: Vec<Upgrade>,
    pub act: Act,
    /// From 1.
    pub wave: u32,
    pub lives: u32,
    pub combo: u32,
    score: u32,
    /// The act that a lost life goes back to, and the score there.
    checkpoint: (Act, u32),
    /// Where the hero has been standing, and the tick at which a bomb drops if they stay.
    stand: (i32, u32),
    act_since: u32,
    /// The latest attack, and the tick at which it should reach the hero.
    latest_attack: (Attack, u32),
    figures: Figures,
    dice: Dice,
}

impl Blaster {
    fn bank_combo(&mut self) {
        self.score += core::mem::take(&mut self.combo);
    }
}

impl Listed for Blaster {
    const RULES: Game = Game::tick::<Self>();
}

impl TickGame for Blaster {
    const INFO: GameInfo = GameInfo {
        id: "blaster",
        name: keys::game_blaster,
        blurb: keys::game_blaster_blurb,
        seats: 1,
        max_seats: 1,
        typical_minutes: 4,
        rules_version: 1,
        presets: &[
            Preset::other("easy", keys::preset_easy).with_targets([5600, 7500, 7700]),
            Preset::default("arcade", keys::preset_arcade).with_targets([1600, 17500, 18500]),
            Preset::other("classic", keys::preset_classic).with_targets([1500, 2500, 2900]),
            Preset::other(ENDLESS, keys::preset_endless).with_targets([6300, 52000, 85000]),
        ],
        stages: missions::STAGES,
    };
    /// This allows a new aim on every other tick, and as many key presses again.
    const INPUTS_PER_SECOND: u32 = 60;
    const IS_DAILY: bool = true;

    type Level = Level;
    type Options = Options;
    type Input = Input;
    type Event = Event;
    type Figures = Figures;

    fn level(preset: &str) -> Option<Level> {
        let mission = match preset {
            "arcade" => return Some(Level::ARCADE),
            "classic" => return Some(Level::CLASSIC),
            "easy" => &missions::EASY,
            ENDLESS => &missions::ENDLESS,
            _ => &missions::stage(preset)?.level,
        };
        Some(Level { mission: Some(mission), ..Level::ARCADE })
    }

    fn idea(preset: &str) -> Option<Key> {
        Some(match preset {
            "easy" => missions::EASY_IDEA,
            ENDLESS => missions::ENDLESS_IDEA,
            _ => missions::stage(preset)?.idea,
        })
    }

    fn longest_ticks(level: &Level) -> u32 {
        waves::longest_ticks(level)
    }

    fn start(level: Level, mut options: Options, seed: &Seed) -> Self {
        let mut build = Build::of(level.is_arcade, options.hero);
        let mut lives = if level.is_arcade { waves::ARCADE_LIVES } else { 1 };
        if let Some(mission) = level.mission {
            (build.weapon, lives) = (mission.weapon, mission.lives);
            options.map = mission.map.unwrap_or(options.map);
        }
        let mut game = Self {
            level,
            options,
            now: 0,
            view: Track::default(),
            hero: Hero::new(build, waves::START_X, Controls::default()),
            enemies: Vec::new(),
            bullets: Vec::new(),
            pack: None,
            cover: None,
            offers: Vec::new(),
            act: Act::Wave,
            wave: 1,
            lives,
            combo: 0,
            score: 0,
            checkpoint: (Act::Wave, 0),
            stand: Default::default(),
            act_since: 0,
            latest_attack: (Attack::Whistle, 0),
            figures: Figures::default(),
            dice: Dice::new(seed),
        };
        game.send_enemies();
        game
    }

    fn is_possible(&self, input: Input) -> bool {
        input.is_possible()
    }

    fn input(&mut self, input: Input, events: &mut Vec<Event>) {
        match input {
            Input::Pick(place) => self.take_upgrade(place),
            _ => self.hero.obey(input, self.now, events),
        }
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.now += 1;
        if self.act != Act::Fallen {
            self.move_hero(events);
            self.tend_pack(events);
            self.tend_airdrops();
            self.move_bullets();
            self.move_enemies(events);
            self.work_the_gun(events);
            self.land_bullets(events);
        }
        if self.ticks_left() > 0 {
            self.send_enemies();
        }
        self.move_on(events);
    }

    fn is_over(&self) -> bool {
        self.act == Act::Over
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn figures(&self) -> Figures {
        self.figures
    }
}
