//! A score that climbs to its value.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use recess_words::number;

use crate::browser::prefers_reduced_motion;
use crate::reactive::{bound, effect, memo};

const STEPS: u32 = 20;
const STEP_MS: u32 = 30;

pub fn count_up(score: u32) -> AnyView {
    let step = RwSignal::new(if prefers_reduced_motion() { STEPS } else { 0 });
    let is_counting = memo(move || step.get() < STEPS);
    effect(move || is_counting.get().then(|| Interval::new(STEP_MS, move || *step.write() += 1)));
    let shown =
        move || (u64::from(score) * u64::from(step.get().min(STEPS))).div_ceil(STEPS.into());
    bound(move || number(shown())).into_any()
}
