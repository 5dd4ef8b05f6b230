//! How a hunt ended.

use leptos::prelude::*;
use recess_protocol::Leaderboard;
use recess_rules::games::snark::Snark;
use recess_rules::{SoloGame, TurnGame};
use recess_words::t;

use super::hunt::Hunt;
use crate::api;
use crate::components::{GAPS, art, burst, count_up, heading, icon, replay_link, weave, words};
use crate::reactive::{bound, task};
use crate::session::Session;

/// A picture, a title and a sentence.
pub fn verdict(Hunt { view, .. }: &Hunt, is_timed: bool) -> (AnyView, &'static str, AnyView) {
    let (sorry, escaped) = (|| art("snark/scene-sorry", "scene"), view.snarks_left());
    if view.is_won() {
        (art("snark/scene-glad", "scene"), t!(snark_win), winnings(Snark::score(view), view.shots))
    } else if view.has_met_the_boojum() {
        (
            art("snark-stages/boojum", "scene"),
            t!(snark_boojum_title),
            words("", t!(snark_boojum_woke)),
        )
    } else if is_timed && view.shots > 0 {
        (
            sorry(),
            t!(snark_time_up),
            words("", t!(snark_caught_of, count = view.caught, total = view.caught + escaped)),
        )
    } else {
        let escapes = t!(snark_got_away, count = escaped);
        let detail =
            if view.shots == 0 { format!("{} {escapes}", t!(snark_out_of_shots)) } else { escapes };
        (sorry(), t!(snark_lose), words("", detail))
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
                        t!(snark_best_yet).into()
                    } else {
                        t!(snark_best, score = me.score)
                    };
                    let rank = t!(snark_rank, name = me.player.name, rank = me.rank);
                    standing.set(format!(" {best} {rank}"));
                }
            });
            let sum = match series.len() {
                1 => t!(snark_five_in_a_row).into(),
                hunts => t!(snark_last_hunts, hunts, total),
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
fn winnings(score: u32, shots: u32) -> AnyView {
    let counting =
        weave(t!(snark_points_won, count = score, score = GAPS[0]), vec![count_up(score)]);
    let points = view! {
        <span aria-hidden="true">{counting}</span>
        <span class="visually-hidden">{t!(snark_points_won, count = score, score)}</span>
    };
    let sentence = weave(t!(snark_all_caught, shots, points = GAPS[0]), vec![points.into_any()]);
    view! { <p>{sentence}</p> }.into_any()
}
