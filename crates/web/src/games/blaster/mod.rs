//! Blaster Run's screens. The world is drawn on a canvas, and all its words and buttons lie over
//! it.

mod aim_stick;
mod bindings;
mod display;
mod draw;
mod effects;
mod input;
mod lessons;
mod start_screen;
mod upgrades;

use leptos::prelude::*;
use recess_rules::games::blaster::{Blaster, Event, Figures, Level, Options, Weapon};
use recess_words::{Key, keys, t};
use web_sys::KeyboardEvent;

use super::parts::step;
use crate::browser::by_device;
use crate::browser::music::Tune;
use crate::components::{art, icon};
use crate::tick_ui::{AnyTickScreen, Lesson, Mode, Play, Start, TickScreen, figure};

pub static SCREEN: AnyTickScreen = AnyTickScreen::of::<Blaster>();

#[derive(Default)]
pub struct Notes {
    hands: input::InputState,
    effects: effects::Effects,
    is_intro_over: bool,
    /// Kept, since measuring it makes the browser lay out the page in the middle of a frame.
    canvas_size_px: Option<(f64, f64)>,
}

impl TickScreen for Blaster {
    const TIP: Key = keys::blaster_tip;
    const SCORE_NAME: Key = keys::blaster_points;
    const START: Start = Start::Stage;
    const TUNE: Tune = Tune {
        step_ms: 135,
        lead: "4-7-4-7-4-------5---6---4-------4-7-4-7-4-------5-6-8---7-------",
        bass: "4.444.444.444.440.000.001.112.22",
    };
    const CATCH_UP_MS: f64 = 120.0;
    const LESSONS: &'static [Lesson<Self>] = lessons::LESSONS;
    const AGAIN: Key = keys::blaster_retry;
    const MENU: Key = keys::blaster_start_screen;

    type Notes = Notes;

    fn tutorial_level() -> Level {
        lessons::LEVEL
    }

    fn practice_level(id: &str) -> Option<(Level, String)> {
        start_screen::changed_level(id)
    }

    fn level_for(preset: &str) -> String {
        start_screen::level_for(preset)
    }

    fn options() -> Options {
        start_screen::Choices::stored().options
    }

    fn stage(play: Play<Self>) -> AnyView {
        display::stage(play)
    }

    fn frame(play: Play<Self>, fraction: f64) {
        if play.controller.mode != Mode::Replay {
            input::turn_the_arm(play);
            input::send(play, f64::NEG_INFINITY);
        }
        draw::frame(play, fraction);
    }

    fn key(play: Play<Self>, event: &KeyboardEvent) -> bool {
        input::key(play, event)
    }

    fn is_pause_key(code: &str) -> bool {
        bindings::action_of(code) == Some(bindings::Action::Pause)
    }

    fn while_paused() -> Option<AnyView> {
        Some(bindings::controls_button())
    }

    fn react(notes: &mut Notes, event: Event) {
        notes.effects.react(event);
    }

    fn verdict(figures: &Figures) -> Option<&'static str> {
        Some(if figures.survived { t!(blaster_survived) } else { t!(blaster_game_over) })
    }

    fn is_defeat(figures: &Figures) -> bool {
        !figures.survived
    }

    fn cast(level: &Level) -> Vec<&'static str> {
        let weapon = level.mission.map_or(Weapon::Blaster, |mission| mission.weapon);
        let robots = level.mission.into_iter().flat_map(|mission| mission.robots());
        [upgrades::gun_picture(weapon)]
            .into_iter()
            .chain(robots.map(draw::portrait))
            .take(5)
            .collect()
    }

    fn summary(figures: &Figures) -> Vec<AnyView> {
        vec![
            figure(t!(blaster_enemies_spawned), figures.enemies_spawned.to_string()),
            figure(t!(blaster_waves_completed), figures.waves_completed.to_string()),
            figure(t!(blaster_highest_combo), figures.highest_combo.to_string()),
        ]
    }

    fn settings(preset: RwSignal<&'static str>) -> Vec<AnyView> {
        start_screen::settings(preset)
    }

    fn rules() -> AnyView {
        let part = |name: &str| art(&format!("blaster/{name}"), "");
        let [left, right, shoot, jump, crouch, reload, up, down, _] = bindings::key_labels();
        vec![
            step(
                t!(blaster_how_shoot_title),
                &t!(blaster_how_shoot, up, down, shoot),
                vec![
                    part("pick-smuggler"),
                    part("flash"),
                    part("trooper-head"),
                    icon("arrow"),
                    part("trooper-head-hurt"),
                ],
            ),
            step(
                t!(blaster_how_jump_title),
                by_device(t!(blaster_how_jump_touch), &t!(blaster_how_jump_keys, jump)),
                vec![part("warning"), part("saw"), part("roller-ball")],
            ),
            step(
                t!(blaster_how_duck_title),
                by_device(
                    t!(blaster_how_duck_touch),
                    &t!(blaster_how_duck_keys, crouch, left, right),
                ),
                vec![part("sniper-head"), part("buzzard-body"), part("bomb")],
            ),
            step(
                t!(blaster_how_reload_title),
                by_device(t!(blaster_how_reload_touch), &t!(blaster_how_reload_keys, reload)),
                vec![part("pack"), part("heart")],
            ),
            step(
                t!(blaster_how_modes_title),
                t!(blaster_how_modes),
                vec![part("crab-head"), part("baron-head"), part("boiler-head")],
            ),
        ]
        .into_any()
    }
}
