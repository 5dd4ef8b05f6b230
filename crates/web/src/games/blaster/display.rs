//! What lies over the canvas: the intro, the numbers, the announcements and the touch controls.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_rules::games::blaster::{Act, Blaster, Kind};
use recess_rules::{TICKS_PER_SECOND, TickGame};
use recess_words::{Key, keys, t};
use web_sys::{MouseEvent, PointerEvent};

use super::bindings::Action;
use super::start_screen::Choices;
use super::{draw, input, upgrades};
use crate::browser::listen;
use crate::browser::time::{minutes_and_seconds, now_ms};
use crate::components::{Button, art, group, words};
use crate::reactive::{afresh, bound, effect, live, memo};
use crate::tick_ui::{Mode, Phase, Play, stat};

/// As long as its scrolling takes.
const INTRO_MS: u32 = 15_000;
const ANNOUNCEMENT_TICKS: u32 = 110;
const STORY: [Key; 4] = [
    keys::blaster_story_landing,
    keys::blaster_story_gang,
    keys::blaster_story_heroes,
    keys::blaster_story_help,
];

pub fn stage(play: Play<Blaster>) -> AnyView {
    let (controller, is_a_mission) = (play.controller, play.level.read_value().mission.is_some());
    // A mission has its briefing in place of the story.
    let skips_intro = is_a_mission || Choices::stored().skips_intro || controller.mode != Mode::Own;
    let is_waiting = memo(move || matches!(controller.phase.get(), Phase::Dealing | Phase::Ready));
    let is_intro_over = memo(move || {
        !controller.is_briefing.get() && (skips_intro || play.notes.read().is_intro_over)
    });
    let redraw = move || request_animation_frame(move || draw::refit(play));
    effect(move || {
        controller.phase.track();
        let has_art = draw::has_art(play);
        if has_art && is_intro_over.get() && controller.phase.get() == Phase::Ready {
            untrack(|| controller.start(now_ms()));
            if !has_attention() {
                untrack(|| controller.pause());
            }
        }
        redraw();
    });
    listen("resize", move |_| redraw());
    if controller.mode != Mode::Replay {
        input::follow_pointers(play);
        input::follow_releases(play);
    }
    let has_intro = memo(move || is_waiting.get().then(|| !is_intro_over.get()));
    let cover = move || match has_intro.get() {
        Some(true) if is_a_mission => ().into_any(),
        Some(true) => untrack(|| intro(play)),
        Some(false) => words("announcement", t!(loading)),
        None => untrack(|| hud(play)),
    };
    view! {
        <div class="blaster" on:contextmenu=|event: MouseEvent| event.prevent_default()>
            <section
                class="screen"
                aria-label=t!(blaster_field)
                on:pointerdown=move |event: PointerEvent| input::press_field(play, &event)
            >
                <canvas id=draw::CANVAS_ID></canvas>
                {afresh(cover)}
            </section>
            {input::touch_pad(play)}
        </div>
    }
    .into_any()
}

/// A run must not start behind the rules, or in a window that the player has left.
fn has_attention() -> bool {
    document().has_focus().unwrap_or(true)
        && matches!(document().query_selector("dialog[open]"), Ok(None))
}

fn intro(play: Play<Blaster>) -> AnyView {
    let end = move || play.notes.write().is_intro_over = true;
    effect(move || Timeout::new(INTRO_MS, move || has_attention().then(end).unwrap_or_default()));
    let story = group("story", STORY.map(|line| words("", line)).into());
    group(
        "intro",
        vec![
            story,
            Button::primary(t!(skip)).on_press(end),
            words("keyboard-only", t!(blaster_any_key)),
        ],
    )
}

fn boss_name(boss: Kind) -> &'static str {
    match boss {
        Kind::Crab => t!(blaster_boss_crab),
        Kind::Baron => t!(blaster_boss_baron),
        _ => t!(blaster_boss_boiler),
    }
}

fn announcement(game: &Blaster) -> Option<String> {
    Some(match game.act {
        _ if game.ticks_in_act() > ANNOUNCEMENT_TICKS => return None,
        Act::Wave if Some(game.wave) == game.wave_count() => t!(blaster_last_wave).into(),
        Act::Wave => t!(blaster_wave_number, wave = game.wave),
        Act::Boss => boss_name(game.boss()?.kind).into(),
        Act::Cleared => t!(blaster_wave_cleared).into(),
        Act::Fallen if game.lives > 0 => {
            let cause =
                if game.hero.health > 0 { t!(blaster_out_of_time) } else { t!(blaster_ouch) };
            let lives = t!(blaster_lives_left, lives = game.lives);
            let is_at_boss = game.level.mission.is_some() && game.boss().is_some();
            format!(
                "{cause} {lives}\n{}",
                if is_at_boss { t!(blaster_boss_restarts) } else { t!(blaster_wave_restarts) }
            )
        }
        Act::Fallen | Act::Choosing | Act::Over => return None,
    })
}

/// A bar that shows so much out of so much.
fn meter(class: &'static str, label: &'static str, amounts: Memo<(u32, u32)>) -> AnyView {
    let width = move || format!("{}%", amounts.get().0 * 100 / amounts.get().1.max(1));
    view! {
        <div
            class=class
            role="meter"
            aria-label=label
            aria-valuenow=bound(move || amounts.get().0.to_string())
            aria-valuemax=bound(move || amounts.get().1.to_string())
            style=("--full", bound(width))
        >
            <b>{bound(move || amounts.get().0.to_string())}</b>
        </div>
    }
    .into_any()
}

fn hud(play: Play<Blaster>) -> AnyView {
    let number = move |label, read: fn(&Blaster) -> String| stat(label, move || play.see(read));
    let lives = memo(move || play.see(|game| game.lives));
    let hearts = move || (0..lives.get()).map(|_| art("blaster/heart", "")).collect::<Vec<_>>();
    let row_of_hearts = view! {
        <div
            class="hearts"
            role="img"
            aria-label=bound(move || t!(blaster_lives, lives = lives.get()))
        >
            {live(hearts)}
        </div>
    };
    let health = vec![
        meter(
            "meter",
            t!(blaster_health),
            memo(move || play.see(|game| (game.hero.health, game.hero.build.health))),
        ),
        row_of_hearts.into_any(),
    ];
    let numbers = vec![
        group("vitals", health),
        group(
            "contents steady",
            vec![number(t!(blaster_bullets), |game| game.hero.bullets.to_string())],
        ),
        number(t!(blaster_wave), |game| {
            game.wave_count()
                .map_or(game.wave.to_string(), |waves| format!("{}/{waves}", game.wave))
        }),
        group(
            "contents steady",
            vec![number(t!(blaster_time), |game| {
                let is_timed = matches!(game.act, Act::Wave | Act::Boss | Act::Choosing);
                let seconds =
                    if is_timed { game.ticks_left().div_ceil(TICKS_PER_SECOND) } else { 0 };
                minutes_and_seconds(seconds)
            })],
        ),
        number(t!(blaster_combo), |game| game.combo.to_string()),
        group(
            "contents total",
            vec![number(t!(blaster_score), |game| recess_words::number(game.score()))],
        ),
    ];
    let boss = memo(move || play.see(|game| Some(game.boss()?.kind)));
    let boss_health = memo(move || {
        play.see(|game| game.boss().map_or((0, 1), |boss| (boss.health, boss.full_health)))
    });
    let boss_bar = move || {
        boss.get().map(|boss| {
            group(
                "boss-bar",
                vec![words("", boss_name(boss)), meter("meter", t!(blaster_boss), boss_health)],
            )
        })
    };
    let need = memo(move || {
        play.see(|game| {
            (
                game.hero.bullets == 0
                    && game.hero.reloaded_at.is_none()
                    && play.controller.mode != Mode::Replay,
                game.wave == 1
                    && game.act == Act::Wave
                    && matches!(play.controller.mode, Mode::Own | Mode::Given),
            )
        })
    });
    let (news, advice) = (memo(move || play.see(announcement)), memo(move || advice(need.get())));
    view! {
        {group("hud", numbers)}
        {live(boss_bar)}
        {upgrades::picker(play)}
        <div role="status">
            {afresh(move || news.get().map(|news| words("announcement", news)).into_any())}
        </div>
        <div role="status">
            {live(move || advice.get().map(|(class, advice)| words(class, advice)))}
        </div>
    }
    .into_any()
}

/// The line along the ground, with its class.
fn advice((is_empty, is_new): (bool, bool)) -> Option<(&'static str, String)> {
    let has_keys = !crate::browser::is_touch_only();
    match (is_empty, has_keys) {
        (true, true) => {
            Some(("advice urgent", t!(blaster_empty_keys, key = Action::Reload.key_label())))
        }
        (true, false) => Some(("advice urgent", t!(blaster_empty_touch).into())),
        (false, true) if is_new => {
            let [left, right, shoot, jump, crouch, reload, ..] = super::bindings::key_labels();
            Some(("advice", t!(blaster_advice_keys, left, right, jump, crouch, shoot, reload)))
        }
        _ => is_new.then(|| ("advice", t!(blaster_advice_touch).into())),
    }
}
