use recess_rules::games::blaster::geometry::PX;
use recess_rules::games::blaster::{Blaster, Level, Timing};
use recess_words::t;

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
            let keys = t!(
                blaster_lesson_walk_keys,
                left = Action::Left.key_label(),
                right = Action::Right.key_label()
            );
            by_device(t!(blaster_lesson_walk_touch).into(), keys)
        },
        is_done: |before, now| {
            now.hero.track.at.x.abs_diff(before.hero.track.at.x) > 40 * PX as u32
        },
    },
    Lesson {
        ask: || {
            let keys = t!(
                blaster_lesson_shoot_keys,
                up = Action::AimUp.key_label(),
                down = Action::AimDown.key_label(),
                shoot = Action::Shoot.key_label()
            );
            by_device(t!(blaster_lesson_shoot_touch).into(), keys)
        },
        is_done: |_, now| now.combo >= 2,
    },
    Lesson {
        ask: || {
            let keys = t!(blaster_lesson_reload_keys, key = Action::Reload.key_label());
            by_device(t!(blaster_lesson_reload_touch).into(), keys)
        },
        is_done: |_, now| {
            now.hero.reloaded_at.is_some() || now.hero.bullets == now.hero.build.magazine
        },
    },
    Lesson {
        ask: || {
            let keys = t!(blaster_lesson_jump_keys, key = Action::Jump.key_label());
            by_device(t!(blaster_lesson_jump_touch).into(), keys)
        },
        is_done: |_, now| now.hero.track.at.y > 60 * PX,
    },
    Lesson {
        ask: || {
            let keys = t!(blaster_lesson_crouch_keys, key = Action::Crouch.key_label());
            by_device(t!(blaster_lesson_crouch_touch).into(), keys)
        },
        is_done: |_, now| now.hero.is_crouching,
    },
];
