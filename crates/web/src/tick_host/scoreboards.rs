//! The name field and the two scoreboards that follow a run.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Leaderboard, MOST_NAME_CHARS};

use super::{Host, records};
use crate::browser::time;
use crate::components::{
    Button, Field, fault, fetched, form, group, grouped, heading, own_standing, rank, standings,
    table, words,
};
use crate::reactive::{bound, live};

/// `at_ms` picks out this run's record.
pub(super) fn panel(
    host: Host,
    at_ms: i64,
    relabelled: Trigger,
    is_delivered: Memo<bool>,
) -> AnyView {
    let (score_name, mut parts) = (host.screen.score_name, Vec::new());
    if host.ticket().is_some() {
        let draw = move |board: Leaderboard| {
            let own =
                board.me.as_ref().map(|me| words("hint", own_standing(me, &board, score_name)));
            let all = Button::new("Today, this week and more").icon("trophy").to(host.board_path());
            let top = [heading("Top 20"), standings(&board, score_name)];
            group("stack", top.into_iter().chain(own).chain([all]).collect())
        };
        parts.push(live(move || {
            is_delivered.get().then(|| fetched(move || host.board_path(), draw))
        }));
    }
    parts.push(heading("On this device"));
    parts.push(live(move || {
        relabelled.track();
        local_board(host, at_ms)
    }));
    view! { <section class="panel stack ending-boards">{parts}</section> }.into_any()
}

/// The name labels the run here whatever the server says. A guest also takes it as their own.
pub(super) fn name_form(host: Host, at_ms: i64, relabelled: Trigger) -> AnyView {
    let (session, refusal) = (host.session, RwSignal::new(None));
    let name = RwSignal::new(
        session
            .me
            .get_untracked()
            .map(|me| me.name)
            .or(records::LAST_LABEL.get())
            .unwrap_or_default(),
    );
    let field = Field::new("Your name", name).refused_by(refusal).build();
    let saved = RwSignal::new(None::<String>);
    let is_saved =
        move || refusal.read().is_none() && saved.read().as_deref() == Some(name.read().trim());
    let news =
        view! { <p class="hint" role="status">{bound(move || is_saved().then_some("Saved."))}</p> };
    form(
        "join-form",
        vec![field, Button::new("Save").submit(), fault(refusal), news.into_any()],
        move || {
            let name = name.read().trim().to_owned();
            if !(1..=MOST_NAME_CHARS).contains(&name.chars().count()) {
                return refusal.set(Some(format!("A name is 1 to {MOST_NAME_CHARS} characters.")));
            }
            records::label(host.screen.info.id, at_ms, &name);
            relabelled.notify();
            saved.set(Some(name.clone()));
            if session.me.get().is_some_and(|me| me.guest && me.name != name) {
                spawn_local(async move {
                    if let Err(error) = session.rename(name).await {
                        refusal.try_set(Some(format!("Saved on this device only. {error}")));
                    }
                });
            }
        },
    )
}

fn local_board(host: Host, at_ms: i64) -> AnyView {
    let top = records::scoreboard(host.screen.info.id, &host.level_id.read_value());
    let row = |record: &records::Record| {
        let place = top.partition_point(|above| above.score > record.score) as i64 + 1;
        let who = view! { <bdi>{record.name.clone()}</bdi>{words("hint", time::short_date(record.at_ms))} };
        let cells = vec![
            rank(place, record.score > 0),
            who.into_any(),
            words("score", grouped(record.score)),
        ];
        (if record.at_ms == at_ms { "own" } else { "" }, cells)
    };
    table(
        "Scores on this device",
        &["Rank", "Name", host.screen.score_name],
        top.iter().map(row).collect(),
    )
}
