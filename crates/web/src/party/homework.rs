//! A pupil's assignments: what is due, and playing one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{
    Assignment, AssignmentList, AssignmentResult, AttemptRoom, ErrorCode, OpenRun, Party, RoomCode,
    Stage, StartAttempt,
};
use recess_rules::quiz::Tally;
use recess_words::{keys, t};

use super::document::own_place;
use super::watching::follow_to_its_end;
use super::words::question_set_name;
use crate::browser::time;
use crate::components::{Button, art, foldout, group, heading, icon, sound_toggle, words};
use crate::connection::Connection;
use crate::layout::outdated;
use crate::lazy::page_from;
use crate::online::InParty;
use crate::reactive::{afresh, bound, effect, live, memo, task};
use crate::remote::fetched;
use crate::room_page::room_at;
use crate::tick_ui::{self, Attempt, PartyRun, RunEnd};
use crate::{api, game_list, games, route};

const CHECK_EVERY_MS: u32 = 10_000;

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
    match (&assignment.questions, &assignment.questions_name) {
        (Some(id), Some(name)) => format!("{} · {game}", question_set_name(id, name)),
        _ => game,
    }
}

pub fn terms(assignment: &Assignment) -> String {
    let terms = [
        Some(t!(homework_due, day = time::day(assignment.due_at_ms))),
        assignment.goal.map(|goal| t!(homework_goal, goal)),
        assignment.attempts.map(|attempts| t!(homework_attempts_allowed, attempts)),
    ];
    Vec::from_iter(terms.into_iter().flatten()).join(" · ")
}

pub fn status(assignment: &Assignment, result: &AssignmentResult) -> AnyView {
    let (class, picture, text) = match result {
        AssignmentResult { done: true, late: true, .. } => {
            ("status late", "clock", t!(homework_done_late))
        }
        AssignmentResult { done: true, .. } => ("status done", "check", t!(homework_done)),
        _ if assignment.due_at_ms < js_sys::Date::now() as i64 => {
            ("status overdue", "close", t!(homework_overdue))
        }
        AssignmentResult { attempts: 0, .. } => ("status", "play", t!(homework_not_started)),
        AssignmentResult { best: Some(_), .. } => ("status", "flag", t!(homework_short_of_goal)),
        _ => ("status", "pause", t!(homework_started)),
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
                subtitle: memo(|| t!(homework_yours).into()),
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
                Err(error) => toast.show(error.message.into()),
            }
        });
    };
    let card = move |assignment: Assignment| {
        let own = assignment.results.first().cloned().unwrap_or_default();
        let label = match assignment.attempts {
            _ if own.unfinished => Some(t!(party_carry_on)),
            Some(most) if own.attempts >= most => None,
            _ => Some(if own.attempts == 0 { t!(play) } else { t!(play_again) }),
        };
        let progress = [
            own.best.map(|best| t!(homework_best, best)),
            own.answers
                .filter(|all| all.asked > 0)
                .map(|Tally { asked, right }| t!(homework_right, right, asked)),
            (own.attempts > 0).then(|| t!(homework_attempts_used, attempts = own.attempts)),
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
    let (shown, changes) = (StoredValue::new(AssignmentList::default()), Trigger::new());
    let is_class = connection.see(|party| party.class);
    if is_class {
        task(watch_for_changes(connection, shown, changes));
    }
    fetched(
        move || {
            changes.track();
            connection.path("assignments")
        },
        move |list: AssignmentList| {
            shown.set_value(list.clone());
            let assignments = list.assignments;
            if assignments.is_empty() {
                return is_class.then(|| nothing_set(connection)).into_any();
            }
            // Work stays in sight until its day has passed, and for as long as it is not done.
            let is_past = |one: &Assignment| {
                one.due_at_ms < js_sys::Date::now() as i64
                    && one.results.first().is_some_and(|own| own.done)
            };
            let (past, mut due): (Vec<_>, Vec<_>) = assignments.into_iter().partition(is_past);
            due.reverse();
            due.sort_by_key(|one| one.results.first().is_some_and(|own| own.done));
            let earlier = (!past.is_empty()).then(|| {
                foldout("check", t!(homework_earlier), vec![cards(t!(homework_earlier), past)])
            });
            view! {
                <section class="panel stack">
                    {heading(t!(homework_yours))}{cards(t!(homework_yours), due)}{earlier}
                </section>
            }
            .into_any()
        },
    )
}

/// Assignments are no part of the party's document, so its socket brings no news of them.
async fn watch_for_changes(
    connection: Connection<Party>,
    shown: StoredValue<AssignmentList>,
    changes: Trigger,
) {
    loop {
        time::nap(CHECK_EVERY_MS).await;
        if document().hidden() {
            continue;
        }
        let (path, player_id) = (connection.path("assignments"), connection.session.player_id());
        let latest = api::get::<AssignmentList>(&path, player_id.as_deref()).await;
        if latest.is_ok_and(|latest| latest != *shown.read_value()) {
            changes.notify();
        }
    }
}

fn nothing_set(connection: Connection<Party>) -> AnyView {
    let is_idle = connection.watch(|party| party.stage == Stage::Gathering);
    live(move || {
        is_idle.get().then(|| {
            let parts = vec![
                art("scene-waiting", "scene"),
                words("", t!(homework_none)),
                Button::new(t!(pick_a_game)).to("./"),
            ];
            group("panel empty", parts)
        })
    })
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
        return outdated(t!(party_outdated), t!(homework_outdated));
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
        hurry: keys::homework_hurry,
        party: Some(streamed),
    };
    let given_run = tick_ui::GivenRun {
        level_id: run.preset,
        seed: run.seed,
        options: run.options,
        attempt: Some(attempt),
        subtitle: String::from(t!(homework_yours)).into(),
        back: (t!(homework_back), way_back(connection)),
        rival: None,
        end_view: Callback::new(move |ended| end_view(ended, goal, leave)),
    };
    page_from(pages, move |pages| {
        pages
            .real_time()
            .and_then(|screen| tick_ui::given_page(screen, given_run.clone()))
            .into_any()
    })
}

fn end_view(
    RunEnd { score, delivery, .. }: RunEnd,
    goal: Option<u32>,
    leave: Callback<()>,
) -> Vec<AnyView> {
    let news = move || match &*delivery.read() {
        None => t!(party_checking_score).into(),
        Some(Ok(run)) => t!(homework_score_in, score = run.score),
        Some(Err(error)) if api::is_transient(error) => t!(homework_score_retrying).into(),
        Some(Err(error)) if error.code == ErrorCode::AlreadyFinished => {
            t!(homework_score_kept).into()
        }
        Some(Err(error)) => t!(party_not_counted, reason = error.message),
    };
    let against_goal = goal.map(|goal| match score >= goal {
        true => words("terms", t!(homework_goal_reached, goal)),
        false => words("terms", t!(homework_goal_missed, goal)),
    });
    vec![
        against_goal.into_any(),
        view! { <p class="own-standing" role="status">{bound(news)}</p> }.into_any(),
        Button::primary(t!(homework_back)).on_press(move || leave.run(())),
    ]
}
