//! A preset's three targets, before, during and after play.

use leptos::prelude::*;
use recess_rules::{GameInfo, Preset, Targets};
use recess_words::{number, t};

use crate::components::{art, group, icon};
use crate::reactive::{bound, live, memo};

pub fn star(is_earned: bool) -> AnyView {
    art("star", if is_earned { "star earned" } else { "star" })
}

/// Only a stage's targets are stars.
fn mark(is_a_stage: bool, is_met: bool) -> AnyView {
    if is_a_stage { star(is_met) } else { icon(if is_met { "check" } else { "flag" }) }
}

/// The targets side by side, with those that the score meets filled in.
pub(super) fn target_row(game: &GameInfo, preset: Preset, score: u32) -> AnyView {
    let is_a_stage = game.stage_index(preset.id).is_some();
    let target = |target: u32| {
        let is_met = score >= target;
        let label = if is_met { t!(stage_reached) } else { t!(stage_not_reached) };
        view! {
            <li class:met=is_met>
                {mark(is_a_stage, is_met)}<b>{number(target)}</b>
                <span class="visually-hidden">{label}</span>
            </li>
        }
    };
    let targets = Vec::from_iter(preset.targets.iter().flat_map(|targets| targets.0).map(target));
    view! {
        <ol class="targets" aria-label=t!(stage_targets)>
            {targets}
        </ol>
    }
    .into_any()
}

/// How far along the bar a score is, in per cent. Each target takes a third, however close they are.
fn reach(Targets([first, second, third]): Targets, score: u32) -> u32 {
    let part = |(from, to): (u32, u32)| (score.clamp(from, to) - from) * 100 / (to - from).max(1);
    [(0, first), (first, second), (second, third)].map(part).into_iter().sum::<u32>() / 3
}

/// A bar that fills as the score passes the targets. `pace` is the score of a marker to chase.
pub fn target_bar(
    game: &GameInfo,
    preset: Preset,
    score: Memo<u32>,
    pace: Option<Memo<u32>>,
) -> Option<AnyView> {
    let (targets, is_a_stage) = (preset.targets?, game.stage_index(preset.id).is_some());
    let place = move |score: Memo<u32>| bound(move || format!("{}%", reach(targets, score.get())));
    let post = |target: u32| {
        let is_met = memo(move || score.get() >= target);
        group("post", vec![number(target).into_any(), live(move || mark(is_a_stage, is_met.get()))])
    };
    let pacer = pace.map(|pace| view! { <i class="pacer" style=("--reach", place(pace))></i> });
    let Targets([first, second, third]) = targets;
    let label = t!(stage_three_targets, first, second, third);
    let bar = view! {
        <div class="target-bar" role="img" aria-label=label style=("--reach", place(score))>
            {Vec::from(targets.0.map(post))}
            {pacer}
        </div>
    };
    Some(bar.into_any())
}
