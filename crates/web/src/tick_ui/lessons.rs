//! The tutorial of a tick game: a gentle level, while the coach watches for each thing to be done.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_words::t;

use super::{AnyTickScreen, Mode, Play, TickController, TickScreen, layout};
use crate::browser::sound::Sound;
use crate::reactive::{effect, memo};
use crate::tutorial::Coach;

/// This leaves time to see what the last input did.
const LAST_BEAT_MS: u32 = 1000;
const ASIDE_MS: u32 = 3500;

pub struct Lesson<G> {
    pub ask: fn() -> String,
    /// From the game as it was when the lesson began, and as it is.
    pub is_done: fn(&G, &G) -> bool,
}

pub fn tutorial(screen: &'static AnyTickScreen, coach: Coach) -> Option<AnyView> {
    let controller = TickController::new(screen, "tutorial", Mode::Tutorial)?;
    let top = vec![coach.bar(), controller.drive(|driver| Some(driver.coach(coach)))?];
    Some(layout::run_layout(controller, top))
}

pub(super) fn follow<G: TickScreen>(play: Play<G>, coach: Coach) -> AnyView {
    let (count, is_through) = (G::LESSONS.len(), RwSignal::new(false));
    let mut began: Option<(usize, G)> = None;
    let (mut seen_tick, mut seen_slips) = (0, 0);
    effect(move || {
        let (step, run) = (coach.step.get(), play.run.read());
        let has_restarted = run.tick() < std::mem::replace(&mut seen_tick, run.tick());
        let (slips, hint) = run.game().slips();
        if slips > std::mem::replace(&mut seen_slips, slips) {
            coach.aside.set(Some([t!(tutorial_not_quite), hint]));
        } else if has_restarted {
            coach.aside.set(Some([t!(lesson_time_up), t!(lesson_fresh_clock)]));
        }
        began.take_if(|(at, _)| *at != step || has_restarted);
        let (_, before) = began.get_or_insert_with(|| (step, run.game().clone()));
        if !is_through.get_untracked() && (G::LESSONS.get(step)?.is_done)(before, run.game()) {
            Sound::Chime.play();
            if step + 1 < count { coach.go_on(count) } else { is_through.set(true) }
        }
        Some(())
    });
    effect(move || {
        // A lesson may build on the one before, so a reload must bring back the game as well.
        if coach.step.get() > 0 {
            untrack(|| play.controller.take_snapshot(play.controller.owner()));
        }
    });
    effect(move || {
        is_through.get().then(|| Timeout::new(LAST_BEAT_MS, move || coach.go_on(count)))
    });
    effect(move || {
        coach.aside.get().map(|_| Timeout::new(ASIDE_MS, move || coach.aside.set(None)))
    });
    let speech = move || match G::LESSONS.get(coach.step.get()) {
        Some(lesson) if !is_through.get() => (lesson.ask)(),
        _ => t!(lesson_all_done).into(),
    };
    coach.panel(count, memo(speech))
}
