//! A pupil's assignments: what is due, and playing one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{
    Assignment, AssignmentList, AssignmentResult, AttemptRoom, ErrorCode, OpenRun, Party, RoomCode,
    StartAttempt,
};
use recess_rules::quiz::Tally;

use super::document::own_place;
use super::watching::follow_to_its_end;
use crate::browser::time;
use crate::components::{Button, art, foldout, group, grouped, heading, icon, sound_toggle, words};
use crate::connection::Connection;
use crate::layout::outdated;
use crate::lazy::page_from;
use crate::online::InParty;
use crate::reactive::{afresh, bound, effect, memo};
use crate::remote::fetched;
use crate::room_page::room_at;
use crate::tick_ui::{self, Attempt, PartyRun, RunEnd};
use crate::{api, game_list, games, route};

#[derive(Clone, PartialEq)]
enum InHand {
    Run { game: String, goal: Option<u32>, run: OpenRun },
    Room(RoomCode),
}

/// In the context of a pupil's screens.
#[derive(Clone, Copy)]
struct Working(RwSignal<Option<InHand>>);

pub fn title(assignment: &Assignment) -> String {
    let game = game_list::title(&assignment.game, Some(&assignment.preset));
    assignment
        .questions_name
        .as_ref()
        .map_or(game.clone(), |questions| format!("{questions} · {game}"))
}

pub fn terms(assignment: &Assignment) -> String {
    let terms = [
        Some(format!("Due on {}", time::day(assignment.due_at_ms))),
        assignment.goal.map(|goal| format!("Goal: {}", grouped(goal))),
        assignment.attempts.map(|attempts| format!("Attempts allowed: {attempts}")),
    ];
    Vec::from_iter(terms.into_iter().flatten()).join(" · ")
}

pub fn status(assignment: &Assignment, result: &AssignmentResult) -> AnyView {
    let (class, picture, text) = match result {
        AssignmentResult { done: true, late: true, .. } => ("status late", "clock", "Done late"),
        AssignmentResult { done: true, .. } => ("status done", "check", "Done"),
        _ if assignment.due_at_ms < js_sys::Date::now() as i64 => {
            ("status overdue", "close", "Overdue")
        }
        AssignmentResult { attempts: 0, .. } => ("status", "play", "Not started"),
        AssignmentResult { best: Some(_), .. } => ("status", "flag", "Goal not reached yet"),
        _ => ("status", "pause", "Started"),
    };
    view! { <small class=class>{icon(picture)}<span>{text}</span></small> }.into_any()
}

/// Shows the attempt that is being played, or else the party's own screen.
pub fn or_else(
    connection: Connection<Party>,
    party: impl Fn() -> AnyView + Send + 'static,
) -> AnyView {
    let in_hand = RwSignal::new(None);
    provide_context(Working(in_hand));
    let leave = Callback::new(move |()| in_hand.set(None));
    // The game's way back is a link to this same page.
    effect(move || {
        route::parameter("play");
        in_hand.maybe_update(|in_hand| in_hand.take().is_some());
    });
    afresh(move || match in_hand.get() {
        None => untrack(&party),
        Some(InHand::Run { game, goal, run }) => {
            untrack(|| run_page(connection, &game, goal, run, leave))
        }
        Some(InHand::Room(code)) => untrack(|| {
            let nickname = connection
                .watch(|party| own_place(party).map(|own| own.shown_name()).unwrap_or_default());
            provide_context(InParty {
                subtitle: memo(|| "Your work".into()),
                nickname,
                leave,
                pause_all: None,
                rivals: None,
                way_to_work: Some(StoredValue::new(way_back(connection))),
            });
            room_at(follow_to_its_end(code, leave))
        }),
    })
}

pub fn list(connection: Connection<Party>) -> AnyView {
    let Working(in_hand) = expect_context();
    let is_starting = RwSignal::new(false);
    let start = move |assignment: &Assignment| {
        let (game, goal, is_run) = (assignment.game.clone(), assignment.goal, assignment.real_time);
        let path = connection.path(&format!(
            "assignments/{}/{}",
            assignment.id,
            if is_run { "runs" } else { "rooms" }
        ));
        let (session, toast) = (connection.session, connection.toast);
        is_starting.set(true);
        spawn_local(async move {
            let body = api::body(&StartAttempt { resume: true });
            let started = match is_run {
                true => session.post(&path, body).await.map(|run| InHand::Run { game, goal, run }),
                false => {
                    session.post(&path, body).await.map(|AttemptRoom { room }| InHand::Room(room))
                }
            };
            is_starting.try_set(false);
            match started {
                Ok(started) => drop(in_hand.try_set(Some(started))),
                Err(error) => toast.show(error.message),
            }
        });
    };
    let card = move |assignment: Assignment| {
        let own = assignment.results.first().cloned().unwrap_or_default();
        let label = match assignment.attempts {
            _ if own.unfinished => Some("Carry on"),
            Some(most) if own.attempts >= most => None,
            _ => Some(if own.attempts == 0 { "Play" } else { "Play again" }),
        };
        let progress = [
            own.best.map(|best| format!("Your best: {}", grouped(best))),
            own.answers
                .filter(|all| all.asked > 0)
                .map(|Tally { asked, right }| format!("{right} of {asked} right")),
            (own.attempts > 0).then(|| format!("Attempts used: {}", own.attempts)),
        ];
        let about = vec![
            view! { <h3><bdi>{title(&assignment)}</bdi></h3> }.into_any(),
            words("hint", terms(&assignment)),
            words("hint", Vec::from_iter(progress.into_iter().flatten()).join(" · ")),
            status(&assignment, &own),
        ];
        let game = assignment.game.clone();
        let play = label.map(|label| {
            let button = if own.done { Button::new(label) } else { Button::primary(label) };
            button.off_when(move || is_starting.get()).on_press(move || start(&assignment))
        });
        view! {
            <li data-game=game
                .clone()>{art(&format!("card-{game}"), "poster")}{group("", about)}{play}</li>
        }
    };
    let cards = move |label: &'static str, all: Vec<Assignment>| {
        view! {
            <ul class="homework" aria-label=label>
                {all.into_iter().map(card).collect_view()}
            </ul>
        }
        .into_any()
    };
    fetched(
        move || connection.path("assignments"),
        move |AssignmentList { assignments }| {
            // Work stays in sight until its day has passed, and for as long as it is not done.
            let is_past = |one: &Assignment| {
                one.due_at_ms < js_sys::Date::now() as i64
                    && one.results.first().is_some_and(|own| own.done)
            };
            let (past, mut due): (Vec<_>, Vec<_>) = assignments.into_iter().partition(is_past);
            due.reverse();
            due.sort_by_key(|one| one.results.first().is_some_and(|own| own.done));
            let has_any = !past.is_empty() || !due.is_empty();
            let earlier = (!past.is_empty())
                .then(|| foldout("check", "Earlier work", vec![cards("Earlier work", past)]));
            has_any
                .then(|| {
                    view! {
                        <section class="panel stack">
                            {heading("Your work")}{cards("Your work", due)}{earlier}
                        </section>
                    }
                })
                .into_any()
        },
    )
}

fn way_back(connection: Connection<Party>) -> String {
    format!("party/{}?play", connection.code.get_value())
}

fn run_page(
    connection: Connection<Party>,
    game: &str,
    goal: Option<u32>,
    run: OpenRun,
    leave: Callback<()>,
) -> AnyView {
    let is_current =
        game_list::info(game).is_some_and(|game| game.rules_version == run.rules_version);
    let Some(pages) = games::pages(game).filter(|_| is_current) else {
        return outdated("Recess has been updated", "Reload the page to play this.");
    };
    // It is sent as it is played, like a round's run, so that another device can carry on with it.
    let streamed = PartyRun {
        is_time_up: false.into(),
        seconds_left: None::<u32>.into(),
        is_held: false.into(),
        rivals: Callback::new(|_| sound_toggle()),
        pause_all: None,
    };
    let attempt = Attempt {
        run_id: run.id,
        player_id: connection.session.player_id().unwrap_or_default(),
        hurry: "You can carry on with this attempt later.",
        party: Some(streamed),
    };
    let assigned = tick_ui::Assignment {
        level_id: run.preset,
        seed: run.seed,
        options: run.options,
        attempt: Some(attempt),
        subtitle: String::from("Your work").into(),
        back: ("Back to your work", way_back(connection)),
        rival: None,
        end_view: Callback::new(move |ended| end_view(ended, goal, leave)),
    };
    page_from(pages, move |pages| {
        pages
            .real_time()
            .and_then(|screen| tick_ui::assigned_page(screen, assigned.clone()))
            .into_any()
    })
}

fn end_view(
    RunEnd { score, delivery, .. }: RunEnd,
    goal: Option<u32>,
    leave: Callback<()>,
) -> Vec<AnyView> {
    let news = move || match &*delivery.read() {
        None => "Checking your score…".into(),
        Some(Ok(run)) => format!("Your teacher has your score of {}.", grouped(run.score)),
        Some(Err(error)) if api::is_transient(error) => {
            "We cannot reach the server. Keep this page open, and we will keep trying.".into()
        }
        Some(Err(error)) if error.code == ErrorCode::AlreadyFinished => {
            "This attempt was finished somewhere else, and that score counts.".into()
        }
        Some(Err(error)) => format!("Not counted. {error}"),
    };
    let against_goal = goal.map(|goal| match score >= goal {
        true => words("terms", format!("You reached the goal of {}!", grouped(goal))),
        false => {
            words("terms", format!("The goal is {}, so you are not there yet.", grouped(goal)))
        }
    });
    vec![
        against_goal.into_any(),
        view! { <p class="own-standing" role="status">{bound(news)}</p> }.into_any(),
        Button::primary("Back to your work").on_press(move || leave.run(())),
    ]
}
