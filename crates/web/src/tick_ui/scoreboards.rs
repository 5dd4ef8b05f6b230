//! The name field and the two scoreboards that follow a run.

use leptos::prelude::*;
use recess_page_logic::records::{Record, rank_on};
use recess_protocol::{Leaderboard, MOST_NAME_CHARS};
use recess_words::{number, t};

use super::dealer::{Ranking, Reason};
use super::{TickController, records};
use crate::browser::storage::Owner;
use crate::browser::time;
use crate::components::{
    Button, Field, Measure, fault, form, group, heading, own_standing, rank, standings, table,
    words,
};
use crate::reactive::{bound, live};
use crate::remote::fetched;
use crate::session::{GuestNaming, NamingOutcome};
use crate::{api, progress};

/// `at_ms` picks out this run's record.
pub(super) fn panel(
    controller: TickController,
    at_ms: i64,
    relabelled: Trigger,
    is_delivered: Memo<bool>,
) -> AnyView {
    let (measure, mut parts) = (Measure::Score(controller.screen.score_name.text()), Vec::new());
    if controller.ticket().is_some() {
        let draw = move |board: Leaderboard| {
            let own = board.me.as_ref().map(|me| words("hint", own_standing(me, &board, measure)));
            let all = Button::new(t!(run_more_boards)).icon("trophy").to(controller.board_path());
            let top = [heading(t!(run_top_twenty)), standings(&board, measure)];
            group("stack", top.into_iter().chain(own).chain([all]).collect())
        };
        parts.push(live(move || {
            is_delivered.get().then(|| fetched(move || controller.board_path(), draw))
        }));
    }
    parts.push(heading(t!(run_on_this_device)));
    parts.push(live(move || {
        relabelled.track();
        local_board(controller, at_ms)
    }));
    view! { <section class="panel stack ending-boards">{parts}</section> }.into_any()
}

/// The name labels the run here whatever the server says. A guest can also take it as their own,
/// but an account keeps its name.
pub(super) fn name_form(controller: TickController, at_ms: i64, relabelled: Trigger) -> AnyView {
    let (session, game_id, refusal) =
        (controller.session, controller.screen.info.id, RwSignal::new(None));
    let own_name = session.me.get_untracked().map(|me| me.name).or(records::LAST_LABEL.get());
    let name = RwSignal::new(own_name.unwrap_or_default());
    let field = Field::new(t!(your_name), name).refused_by(refusal).build();
    let saved = RwSignal::new(None::<String>);
    let news = move || {
        let saved =
            saved.get().filter(|saved| refusal.read().is_none() && saved == name.read().trim())?;
        Some(match session.me.get() {
            Some(me) if me.name != saved => t!(run_name_saved_on_result),
            _ => t!(run_name_saved),
        })
    };
    let news = view! {
        <p class="hint" role="status">
            {bound(news)}
        </p>
    };
    let naming =
        GuestNaming::new(Callback::new(move |outcome: api::Result<NamingOutcome>| match outcome {
            Ok(NamingOutcome::SamePlayer) => {}
            Ok(NamingOutcome::NewPlayer) => pass_result_on(controller, at_ms),
            Err(error) => refusal.set(Some(t!(run_name_saved_on_device, error = error.message))),
        }));
    let save = move || {
        let name = name.read().trim().to_owned();
        if !(1..=MOST_NAME_CHARS).contains(&name.chars().count()) {
            return refusal.set(Some(t!(run_name_length, most = MOST_NAME_CHARS)));
        }
        records::label(game_id, at_ms, &name);
        relabelled.notify();
        saved.set(Some(name.clone()));
        if session.me.get().is_some_and(|me| me.guest && me.name != name) {
            naming.sign(name, controller.ticket().map(|ticket| ticket.run.id));
        }
    };
    let parts = vec![field, Button::new(t!(save)).submit(), fault(refusal), news.into_any()];
    vec![form("join-form", parts, save), naming.question()].into_any()
}

/// The new guest who has signed a result takes it with them, and the page is drawn again for them.
fn pass_result_on(controller: TickController, at_ms: i64) {
    records::take_from(controller.owner(), controller.screen.info.id, at_ms);
    records::LAST_LABEL.of(controller.owner()).remove();
    let game_id = controller.screen.info.id;
    if progress::take_back(controller.owner(), game_id, at_ms) {
        let best_before =
            controller.ending.read_value().as_ref().and_then(|ending| ending.outcome.best_before);
        progress::restore(
            controller.owner(),
            game_id,
            &controller.level_id.read_value(),
            best_before,
        );
    } else {
        let reason = match controller.ticket() {
            Some(_) => Reason::WentToLastPlayer,
            None => Reason::InLastPlayersHistory,
        };
        controller.ranking.set(Some(Ranking::Unranked(reason)));
    }
    controller.hand_in(Owner::current(), at_ms);
    if let Some(ending) = &mut *controller.ending.write_value() {
        ending.outcome.best_before = None;
    }
    controller.take_snapshot(Owner::current());
}

/// It lists only those who are playing here now, so that nobody who has left stays on show.
fn local_board(controller: TickController, at_ms: i64) -> AnyView {
    let logins = controller.session.logins.get();
    let others = logins.iter().map(|player| Owner::player(&player.id));
    let owners = others.filter(|other| *other != Owner::current()).chain([Owner::current()]);
    let top = records::scoreboard(
        controller.screen.info.id,
        &controller.level_id.read_value(),
        owners.collect(),
    );
    let row = |record: &Record| {
        let place = rank_on(&top, record.score) as i64;
        let who = view! {
            <bdi>{records::shown_name(&record.name).to_owned()}</bdi>
            {words("hint", time::short_date(record.at_ms))}
        };
        let cells = vec![
            rank(place, record.score > 0),
            who.into_any(),
            words("score", number(record.score)),
        ];
        (if record.at_ms == at_ms { "own" } else { "" }, cells)
    };
    table(
        t!(run_device_scores),
        &[t!(run_rank), t!(run_name), controller.screen.score_name.text()],
        top.iter().map(row).collect(),
    )
}
