//! Sounds, sparks and flying numbers. They have their own random numbers and clock, and change no
//! result.

use js_sys::Math::random;
use recess_rules::games::blaster::geometry::{Part, Point};
use recess_rules::games::blaster::{Act, Attack, Event, Kind};

use super::draw::{on_screen, part_prefix};
use crate::browser::prefers_reduced_motion;
use crate::browser::sound::Sound;
use crate::browser::time::now_ms;

const FREEZE_MS: f64 = 55.0;
const SHAKE_MS: f64 = 260.0;
pub const YELLOW: &str = "#ffd84d";
pub const WHITE: &str = "#fffdf7";
pub const PINK: &str = "#ff4fa3";

pub enum Look {
    Spark(&'static str),
    /// A part of the art, which tumbles.
    Debris(String),
    /// So many times the size of its picture.
    Blast(f64),
    /// With its colour and size.
    Words(String, &'static str, f64),
}

/// Places are the world's, in pixels, and speeds are for each second.
pub struct Particle {
    pub look: Look,
    pub from: (f64, f64),
    pub speed: (f64, f64),
    pub born_ms: f64,
    pub life_ms: f64,
}

#[derive(Default)]
pub struct Effects {
    pub particles: Vec<Particle>,
    /// The picture stands still until then. The game does not.
    frozen_until_ms: f64,
    has_fresh_kill: bool,
    shake: (f64, f64),
}

impl Effects {
    pub fn react(&mut self, event: Event) {
        let sound = match event {
            Event::Hit { at, part, damage } => {
                let (colour, size) =
                    if part == Part::Head { (YELLOW, 30.0) } else { (WHITE, 22.0) };
                self.scatter(at, 5, || Look::Spark(YELLOW));
                self.say(at, damage.to_string(), colour, size);
                if part == Part::Head { Sound::Bonk } else { Sound::Key }
            }
            Event::Deflected { at } => {
                self.scatter(at, 4, || Look::Spark(WHITE));
                Sound::Clank
            }
            Event::Destroyed { kind, at, points } => {
                self.wreck(kind, at, points);
                Sound::Boom
            }
            Event::Exploded { at } => {
                self.add(Look::Blast(1.4), on_screen(at), (0.0, -70.0), 0.0, 380.0);
                self.shake(5.0);
                Sound::Boom
            }
            Event::Hurt { at, damage } => {
                self.scatter(at, 8, || Look::Spark(PINK));
                self.say(at, format!("−{damage}"), PINK, 32.0);
                self.shake(8.0);
                Sound::Hit
            }
            Event::Healed { at, amount } => {
                self.scatter(at, 4, || Look::Debris("heart".into()));
                self.say(at, format!("+{amount}"), "#9cf07c", 32.0);
                Sound::Coin
            }
            Event::Fired => Sound::Zap,
            Event::Jumped => Sound::Miss,
            Event::Empty => Sound::Buzz,
            Event::Reloading => Sound::Tap,
            Event::Reloaded => Sound::Lock,
            Event::Began(Act::Over) => return,
            Event::WoundUp(Attack::Bolt) => Sound::Tick,
            Event::WoundUp(_) => Sound::Warn,
            Event::Struck(_) => Sound::Pew,
            Event::Began(Act::Wave) => Sound::Chime,
            Event::Began(Act::Choosing) => Sound::Pop,
            Event::Began(Act::Boss) => Sound::Drumroll,
            Event::Began(Act::Cleared) => Sound::Win,
            Event::Began(Act::Fallen) => Sound::Lose,
        };
        sound.play();
    }

    fn wreck(&mut self, kind: Kind, at: Point, points: u32) {
        let is_grand = kind.is_boss() && !prefers_reduced_motion();
        let ((x, y), blasts) = (on_screen(at), if is_grand { 7 } else { 1 });
        for blast in 0..blasts {
            let spread = || if blast == 0 { 0.0 } else { (random() - 0.5) * 200.0 };
            self.add(
                Look::Blast(if kind.is_boss() { 2.0 } else { 1.1 }),
                (x + spread(), y + spread()),
                (0.0, -40.0),
                f64::from(blast) * 110.0,
                420.0,
            );
        }
        let keepsake = match kind {
            Kind::Trooper | Kind::Sniper => "head-hurt",
            Kind::Roller => "ball",
            Kind::Buzzard => "wing",
            Kind::Lobber => "barrel",
            _ => "head",
        };
        self.scatter(at, 1, || Look::Debris(format!("{}-{keepsake}", part_prefix(kind))));
        self.scatter(at, 5 * blasts, || {
            Look::Debris(if random() < 0.5 { "cog" } else { "bolt" }.into())
        });
        self.shake(if kind.is_boss() { 14.0 } else { 3.0 });
        if points > 0 {
            self.add(
                Look::Words(format!("+{points}"), "#9cf07c", 34.0),
                (x, y),
                (0.0, -50.0),
                120.0,
                900.0,
            );
            self.has_fresh_kill = !prefers_reduced_motion();
        }
    }

    fn add(
        &mut self,
        look: Look,
        from: (f64, f64),
        speed: (f64, f64),
        delay_ms: f64,
        life_ms: f64,
    ) {
        self.particles.push(Particle { look, from, speed, born_ms: now_ms() + delay_ms, life_ms });
    }

    fn say(&mut self, at: Point, words: String, colour: &'static str, size: f64) {
        let (x, y) = on_screen(at);
        self.add(
            Look::Words(words, colour, size),
            (x, y - 24.0),
            ((random() - 0.5) * 110.0, -90.0),
            0.0,
            620.0,
        );
    }

    fn scatter(&mut self, at: Point, count: u32, look: impl Fn() -> Look) {
        for _ in (0..count).filter(|_| !prefers_reduced_motion()) {
            let look = look();
            let life_ms = if matches!(look, Look::Spark(_)) { 260.0 } else { 900.0 };
            self.add(
                look,
                on_screen(at),
                ((random() - 0.4) * 520.0, -120.0 - random() * 420.0),
                0.0,
                life_ms,
            );
        }
    }

    fn shake(&mut self, pixels: f64) {
        if !prefers_reduced_motion() && pixels >= self.shaking(now_ms()) {
            self.shake = (pixels, now_ms());
        }
    }

    /// The frame of a kill is drawn, and then held.
    pub fn is_frozen(&mut self, now_ms: f64) -> bool {
        let is_frozen = now_ms < self.frozen_until_ms;
        if std::mem::take(&mut self.has_fresh_kill) {
            self.frozen_until_ms = now_ms + FREEZE_MS;
        }
        is_frozen
    }

    /// How far the picture may be jolted.
    pub fn shaking(&self, now_ms: f64) -> f64 {
        self.shake.0 * (1.0 - (now_ms - self.shake.1) / SHAKE_MS).max(0.0)
    }
}
