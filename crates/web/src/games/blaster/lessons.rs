use recess_rules::games::blaster::geometry::PX;
use recess_rules::games::blaster::{Blaster, Level, Timing};

use super::bindings::Action;
use crate::browser::by_device;
use crate::tick_ui::Lesson;

pub const LEVEL: Level = Level {
    is_arcade: true,
    is_harmless: true,
    mission: None,
    timing: Timing { wave_seconds: 120, seconds_between: 9, decrease_seconds: 0, pack_ms: 20_000 },
};

pub const LESSONS: &[Lesson<Blaster>] = &[
    Lesson {
        ask: || {
            let keys = format!(
                "Nothing can hurt you here. Hold {} or {} to walk.",
                Action::Left.key_label(),
                Action::Right.key_label()
            );
            by_device("Nothing can hurt you here. Hold an arrow to walk.".into(), keys)
        },
        is_done: |before, now| {
            now.hero.track.at.x.abs_diff(before.hero.track.at.x) > 40 * PX as u32
        },
    },
    Lesson {
        ask: || {
            let keys = format!(
                "Point at a robot, or aim with {} and {}. Click or press {} to shoot.",
                Action::AimUp.key_label(),
                Action::AimDown.key_label(),
                Action::Shoot.key_label()
            );
            by_device("Hold Shoot and tilt it towards a robot, or touch the robot.".into(), keys)
                + " Heads score double. Land two hits."
        },
        is_done: |_, now| now.combo >= 2,
    },
    Lesson {
        ask: || {
            by_device("Tap Reload".into(), format!("Press {}", Action::Reload.key_label()))
                + " to reload before you run dry."
        },
        is_done: |_, now| {
            now.hero.reloaded_at.is_some() || now.hero.bullets == now.hero.build.magazine
        },
    },
    Lesson {
        ask: || {
            by_device("Tap Jump".into(), format!("Press {}", Action::Jump.key_label()))
                + " to jump. That clears low shots and saws."
        },
        is_done: |_, now| now.hero.track.at.y > 60 * PX,
    },
    Lesson {
        ask: || {
            by_device("Hold Crouch".into(), format!("Hold {}", Action::Crouch.key_label()))
                + " to duck under high shots. You cannot shoot while you dodge."
        },
        is_done: |_, now| now.hero.is_crouching,
    },
];
