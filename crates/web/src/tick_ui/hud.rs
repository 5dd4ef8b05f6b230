//! The numbers that are shown during a run and after it.

use leptos::prelude::*;
use recess_rules::TickGame;
use recess_words::{number, t};

use super::{Mode, Phase, Play, TickScreen};
use crate::browser::sound::Sound;
use crate::browser::time::minutes_and_seconds;
use crate::components::group;
use crate::reactive::{afresh, bound, effect, flag, memo};

const LAST_SECONDS: u32 = 5;

/// A number that follows the game, and hops when it changes unless it is a clock.
pub fn stat(label: &'static str, value: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    boxed_stat(label, memo(value), None)
}

fn boxed_stat(label: &'static str, value: Memo<String>, is_urgent: Option<Memo<bool>>) -> AnyView {
    let number = match is_urgent {
        Some(_) => view! { <b>{bound(move || value.get())}</b> }.into_any(),
        None => afresh(move || view! { <b class="hop">{value.get()}</b> }.into_any()),
    };
    let is_urgent = flag(move || is_urgent.is_some_and(|is_urgent| is_urgent.get()));
    view! {
        <p class="stat" role="group" aria-label=label data-urgent=is_urgent>
            <span aria-hidden="true">{label}</span>
            {number}
        </p>
    }
    .into_any()
}

/// A number from a finished run.
pub fn figure(label: &'static str, value: String) -> AnyView {
    view! {
        <p class="stat">
            <span>{label}</span>
            <b>{value}</b>
        </p>
    }
    .into_any()
}

fn timer(seconds: Memo<u32>, phase: RwSignal<Phase>) -> AnyView {
    let is_urgent = memo(move || seconds.get() <= LAST_SECONDS);
    effect(move || {
        if (1..=LAST_SECONDS).contains(&seconds.get()) && phase.get_untracked() == Phase::Playing {
            Sound::Tick.play();
        }
    });
    let time = memo(move || minutes_and_seconds(seconds.get()));
    boxed_stat(t!(run_time), time, Some(is_urgent))
}

impl<G: TickScreen> Play<G> {
    pub fn timer(self) -> AnyView {
        let of_round = self.controller.party_run().map(|party| party.seconds_left);
        let seconds = move || {
            self.seconds_left().min(of_round.and_then(|left| left.get()).unwrap_or(u32::MAX))
        };
        timer(memo(seconds), self.controller.phase)
    }

    pub fn score_and_best(self) -> AnyView {
        let best = self.controller.best;
        let score = stat(t!(run_score), move || number(self.see(TickGame::score)));
        if self.controller.mode != Mode::Own {
            return score;
        }
        group(
            "contents",
            vec![score, stat(t!(run_best), move || best.get().map_or("–".into(), number))],
        )
    }
}
