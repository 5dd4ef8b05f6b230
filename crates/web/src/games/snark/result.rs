//! How a hunt ended.

use leptos::prelude::*;
use recess_protocol::Leaderboard;
use recess_rules::games::snark::Snark;
use recess_rules::{SoloGame, TurnGame};

use super::hunt::Hunt;
use crate::api;
use crate::components::{art, burst, count, count_up, grouped, heading, icon, replay_link, words};
use crate::reactive::{bound, task};
use crate::session::Session;

/// A picture, a title and a sentence.
pub fn verdict(Hunt { view, .. }: &Hunt, is_timed: bool) -> (AnyView, &'static str, AnyView) {
    let (sorry, escaped) = (|| art("snark/scene-sorry", "scene"), view.snarks_left());
    if view.is_won() {
        (
            art("snark/scene-glad", "scene"),
            "You win!",
            winnings(Snark::score(view), count(view.shots, "shot")),
        )
    } else if view.has_met_the_boojum() {
        (
            art("snark-stages/boojum", "scene"),
            "The Boojum!",
            words("", "You woke it, and the hunt is over."),
        )
    } else if is_timed && view.shots > 0 {
        (
            sorry(),
            "Time’s up!",
            words("", format!("You caught {} of {}.", view.caught, view.caught + escaped)),
        )
    } else {
        let cause = if view.shots == 0 { "Out of shots! " } else { "" };
        (sorry(), "You lose!", words("", format!("{cause}{} got away.", count(escaped, "Snark"))))
    }
}

/// It takes the place of the clues.
pub fn strip(hunt: Hunt, is_timed: bool) -> AnyView {
    let ((scene, title, detail), score) = (verdict(&hunt, is_timed), Snark::score(&hunt.view));
    let board = format!("leaderboards/{}?preset={}", Snark::INFO.id, hunt.preferences.preset().id);
    let replay = hunt.series.is_some().then(|| replay_link(&hunt.id));
    let series =
        hunt.series.filter(|series| !series.is_empty() && hunt.watched.is_none()).map(|series| {
            let (total, standing) = (series.iter().sum::<u32>(), RwSignal::new(String::new()));
            let (path, player_id) = (format!("{board}&limit=0"), Session::get().player_id());
            task(async move {
                if let Ok(Leaderboard { me: Some(me), .. }) =
                    api::get(&path, player_id.as_deref()).await
                {
                    let is_best = score > 0 && me.score == i64::from(total);
                    let best = if is_best {
                        "Your best yet!".into()
                    } else {
                        format!("Best: {}.", grouped(me.score))
                    };
                    standing.set(format!(" {best} {} is number {}.", me.player.name, me.rank));
                }
            });
            let sum = match series.len() {
                1 => "Five hunts in a row make a score.".into(),
                hunts => format!("Last {hunts} hunts: {}.", grouped(total)),
            };
            view! {
                <a class="series" href=board>
                    {icon("trophy")}
                    <span>{sum}{bound(move || standing.get())}</span>
                </a>
            }
        });
    view! {
        <div class="result hunt-result">
            {scene} <div class="result-words" role="alert">
                {heading(title)}
                {detail}
            </div> {replay} {series} {(score.gt(&0)).then(|| burst("burst confetti", 60))}
        </div>
    }
    .into_any()
}

/// A screen reader hears the score once, not each step of the count.
fn winnings(score: u32, spare_shots: String) -> AnyView {
    view! {
        <p>
            {format!("All caught, with {spare_shots} to spare: ")}
            <span aria-hidden="true">{count_up(score)}" points."</span>
            <span class="visually-hidden">{format!("{} points.", grouped(score))}</span>
        </p>
    }
    .into_any()
}
