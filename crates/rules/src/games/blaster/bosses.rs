//! The three bosses. Each repeats a fixed pattern, so that it can be learnt.

use super::attacks::Attack::{self, Beam, Bolt, Bomb, Saw, Whistle};
use super::enemies::{Enemy, Kind};

/// The boss that follows each wave.
pub(crate) const BOSSES: [Kind; 3] = [Kind::Crab, Kind::Baron, Kind::Boiler];
pub(super) const ENTRANCE_TICKS: u32 = 130;
const SWAY_TICKS: u32 = 400;

/// A boss's attacks in order, each with the ticks that it rests afterwards.
pub fn pattern(boss: Kind) -> &'static [(Attack, u32)] {
    match boss {
        Kind::Baron => &[
            (Bomb, 10),
            (Bomb, 10),
            (Bomb, 80),
            (Beam, 0),
            (Beam, 70),
            (Whistle, 90),
            (Bolt, 10),
            (Bolt, 80),
        ],
        Kind::Boiler => &[
            (Saw, 10),
            (Beam, 10),
            (Saw, 70),
            (Bomb, 10),
            (Bomb, 60),
            (Whistle, 80),
            (Beam, 0),
            (Saw, 10),
            (Bolt, 70),
        ],
        _ => &[(Saw, 80), (Beam, 80), (Saw, 20), (Saw, 90), (Beam, 0), (Beam, 80), (Bomb, 90)],
    }
}

/// A boss's next attack and its rest. With half its health gone, it rests half as long.
pub(super) fn intention(boss: &Enemy) -> (Attack, u32) {
    let pattern = pattern(boss.kind);
    let (attack, rest_ticks) = pattern[boss.attacks as usize % pattern.len()];
    (attack, if boss.health * 2 < boss.full_health { rest_ticks / 2 } else { rest_ticks })
}

pub(super) fn helper(boss: Kind) -> Kind {
    if boss == Kind::Baron { Kind::Buzzard } else { Kind::Roller }
}

/// How far a boss is from its standing position as it sways to and fro.
pub(super) fn sway_px(now: u32) -> i32 {
    (now % SWAY_TICKS).abs_diff(SWAY_TICKS / 2) as i32 / 2 - 50
}
