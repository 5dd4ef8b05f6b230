//! How predictable the player has been over their recent matches.

use leptos::prelude::*;
use recess_bots::{Habits, Situation};
use recess_words::t;

use crate::api;
use crate::components::{group, heading, loading, table, words};
use crate::reactive::{live, task};
use crate::session::Session;
use crate::turn_ui::AnyTurnScreen;

/// With fewer rounds than this, luck hides any habit.
const ROUNDS_TO_JUDGE: u32 = 20;
const SITUATIONS_SHOWN: usize = 2;

pub fn habits(screen: &'static AnyTurnScreen) -> AnyView {
    let (answer, player_id) = (RwSignal::new(None), Session::get().player_id());
    task(async move {
        answer.set(Some(
            api::get::<Habits>(&format!("me/habits/{}", screen.info.id), player_id.as_deref())
                .await,
        ));
    });
    let body = move || match answer.get() {
        None => loading(),
        Some(Err(error)) => words("hint", error.message),
        Some(Ok(habits)) => {
            let tables = habits
                .situations
                .iter()
                .take(SITUATIONS_SHOWN)
                .filter_map(|at| situation(screen, at));
            group("stack", [verdict(&habits)].into_iter().chain(tables).collect())
        }
    };
    group("stack", vec![heading(t!(review_habits_title)), live(body)])
}

fn verdict(habits: &Habits) -> AnyView {
    let (title, advice) = match habits.predictability {
        _ if habits.rounds < ROUNDS_TO_JUDGE => (t!(review_too_soon), t!(review_too_soon_advice)),
        ..0.8 => (t!(review_hard_to_read), t!(review_hard_to_read_advice)),
        ..0.97 => (t!(review_predictable), t!(review_predictable_advice)),
        _ => (t!(review_easy_to_read), t!(review_easy_to_read_advice)),
    };
    let basis = t!(review_habits_basis, rounds = habits.rounds, matches = habits.matches);
    view! { <p class="own-standing">{title}" " <span>{format!("{advice} {basis}")}</span></p> }
        .into_any()
}

fn situation(screen: &AnyTurnScreen, situation: &Situation) -> Option<AnyView> {
    let mut rows: Vec<(String, u32, f64)> = Vec::new();
    for habit in &situation.moves {
        let name = (screen.name_move)(&situation.view, &habit.played)?;
        match rows.iter_mut().find(|(other, ..)| *other == name) {
            Some((_, times, best)) => {
                (*times, *best) = (*times + habit.times, *best + habit.best_share)
            }
            None => rows.push((name, habit.times, habit.best_share)),
        }
    }
    rows.retain(|&(_, times, best)| times > 0 || best > 0.0);
    let rounds: u32 = rows.iter().map(|(_, times, _)| times).sum();
    let bar = |class: &'static str, share: f64| {
        let share = (share * 100.0).round() as u32;
        view! {
            <p class=class style=("--share", format!("{share}%"))>
                {t!(percent, share)}
            </p>
        }
        .into_any()
    };
    let row = |(name, times, best): (String, u32, f64)| {
        (
            "",
            vec![
                words("", name),
                bar("share own", f64::from(times) / f64::from(rounds.max(1))),
                bar("share", best),
            ],
        )
    };
    let title = (screen.name_situation)(&situation.view, situation.seat)?;
    let rows = table(
        t!(review_habits_table),
        &[t!(review_column_move), t!(you), t!(review_column_perfect)],
        rows.into_iter().map(row).collect(),
    );
    Some(
        view! {
            <div class="habits">
                <h3>{title}</h3>
                {rows}
            </div>
        }
        .into_any(),
    )
}
