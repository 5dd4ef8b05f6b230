//! The end of a bout.

use leptos::prelude::*;
use recess_words::t;

use super::sitting::Sitting;
use crate::browser::sound::Sound;
use crate::components::{Button, art, burst, group, heading};
use crate::stages::{StageResult, daily};

pub(super) fn view(sitting: Sitting) -> AnyView {
    let (game, bout) = (&sitting.screen.info, sitting.bout.read());
    let (score, win_in) = (bout.count(true), bout.matches().first().and_then(|first| first.win_in));
    let result =
        StageResult { game, preset: sitting.preset, score, best_before: sitting.best_before() };
    let is_glad = if result.is_a_stage() { result.has_met_a_target() } else { score > 0 };
    if is_glad { Sound::Win } else { Sound::Lose }.play();
    let (title, detail) = match win_in {
        Some(moves) if !result.is_a_stage() => {
            let boast = match daily::latest_result(game.id).unwrap_or(score) {
                1.. => t!(bout_boast_solved, moves),
                _ => t!(bout_boast_missed, moves),
            };
            (
                if is_glad { t!(bout_solved) } else { t!(bout_unsolved_title) }.into(),
                daily::share_box(game.id, boast),
            )
        }
        Some(_) => (t!(bout_puzzles_solved, score), result.view()),
        None => (t!(bout_matches_won, score), result.view()),
    };
    let mut buttons = result.buttons(t!(play_again), move || sitting.start_again());
    buttons.push(Button::new(t!(bout_back_to_menu)).to(format!("play/{}", game.id)));
    view! {
        <section class="panel briefing">
            {art(&format!("{}/scene-{}", game.id, if is_glad { "glad" } else { "sorry" }), "scene")}
            <div role="status">{heading(title)}</div> {detail} {group("actions", buttons)}
            {is_glad.then(|| burst("burst confetti", 60))}
        </section>
    }
    .into_any()
}
