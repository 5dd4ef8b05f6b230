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
    const TIP: &'static str =
        "Survive three waves of robots. Aim for their heads, and dodge what they throw.";
    const SCORE_NAME: &'static str = "Points";
    const START: Start = Start::Stage;
    const TUNE: Tune = Tune {
        step_ms: 135,
        lead: "4-7-4-7-4-------5---6---4-------4-7-4-7-4-------5-6-8---7-------",
        bass: "4.444.444.444.440.000.001.112.22",
    };
    const CATCH_UP_MS: f64 = 120.0;
    const LESSONS: &'static [Lesson<Self>] = lessons::LESSONS;
    const AGAIN: &'static str = "Retry";
    const MENU: &'static str = "Start screen";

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
        Some(if figures.survived { "You Survived" } else { "Game Over" })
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
            figure("Enemies spawned", figures.enemies_spawned.to_string()),
            figure("Waves completed", figures.waves_completed.to_string()),
            figure("Highest combo", figures.highest_combo.to_string()),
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
                "Aim and shoot",
                &format!("Aim with the pointer, or with {up} and {down}. Click or press {shoot} to shoot. On a phone, hold the aim stick, or touch your target. A head hit does the most damage and scores 20, a body hit 10, and a kill 50 more."),
                vec![part("pick-smuggler"), part("flash"), part("trooper-head"), icon("arrow"), part("trooper-head-hurt")],
            ),
            step(
                "Jump the low ones",
                by_device("Every attack has a warning. Tap Jump to clear saws, rollers and low shots. You cannot shoot while you dodge.", &format!("Every attack has a warning. Jump with {jump} over saws, rollers and low shots. You cannot shoot while you dodge.")),
                vec![part("warning"), part("saw"), part("roller-ball")],
            ),
            step(
                "Duck the high ones, and dodge the bombs",
                by_device("Hold Crouch under beams, buzzards and high shots. Walk out of a bomb’s ring with the arrows.", &format!("Crouch with {crouch} under beams, buzzards and high shots. Walk out of a bomb’s ring with {left} or {right}.")),
                vec![part("sniper-head"), part("buzzard-body"), part("bomb")],
            ),
            step(
                "Keep going",
                by_device("Tap Reload when you run low, and a health pack mends you. Each hit adds to your combo, which joins your score when you are hurt or the game ends.", &format!("{reload} reloads, and a health pack mends you. Each hit adds to your combo, which joins your score when you are hurt or the game ends.")),
                vec![part("pack"), part("heart")],
            ),
            step(
                "Arcade or Classic",
                "Arcade has five kinds of robot, a boss to beat within two minutes after each wave, and three lives. Losing one restarts the wave and its score. Classic has only troopers, one life, one bullet at a time and a slow reload.",
                vec![part("crab-head"), part("baron-head"), part("boiler-head")],
            ),
        ]
        .into_any()
    }
}
