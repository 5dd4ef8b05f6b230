//! A player's part in one round: the countdown, and then the game on its own screen.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_protocol::{DealtRun, ErrorCode, Party, PartyRound, Stage};
use recess_words::{keys, t};

use super::document::{aim, own_place};
use super::pause::{self, is_paused};
use super::rivals;
use super::watching::follow_to_its_end;
use super::words::{round_terms, round_title};
use crate::browser::focus;
use crate::browser::sound::Sound;
use crate::browser::time::minutes_and_seconds;
use crate::components::{art, focus_on_arrival, words};
use crate::connection::Connection;
use crate::layout::outdated;
use crate::lazy::page_from;
use crate::online::InParty;
use crate::reactive::{afresh, bound, effect, memo};
use crate::room_page::room_at;
use crate::tick_ui::{self, Attempt, GivenRun, PartyRun, RunEnd};
use crate::{api, game_list, games};

const RUN_END_MS: u32 = 3000;
/// A run has a clock of its own, so the round's is shown only when it is about to matter.
const LAST_SECONDS: u32 = 15;

fn current(party: &Party) -> Option<&PartyRound> {
    party.round.as_ref().filter(|_| party.stage == Stage::Playing)
}

/// `leave` goes back to the party.
pub fn round(connection: Connection<Party>, round: PartyRound, leave: Callback<()>) -> AnyView {
    let (starts_in, remaining) = (
        connection.countdown(|party| {
            current(party).filter(|round| !round.paused).map(|round| round.starts_in_ms)
        }),
        connection.countdown(|party| {
            current(party).filter(|round| !round.paused).map(|round| round.remaining_ms)
        }),
    );
    let (is_held, pause_sheet) = pause::hold(connection);
    focus::keep_place_while(move || is_held.get());
    let is_on = connection.watch(|party| current(party).is_some());
    let has_started = RwSignal::new(
        connection.see(|party| current(party).is_none_or(|round| round.starts_in_ms == 0)),
    );
    effect(move || {
        (!has_started.get() && starts_in.get() == Some(0)).then(|| has_started.set(true))
    });
    let (number, rounds) = (round.number, connection.see(|party| party.line_up.len()));
    let is_run = round.run.is_some();
    let subtitle = memo(move || match remaining.get() {
        Some(seconds) if is_run && seconds > LAST_SECONDS => t!(party_round_of, number, rounds),
        Some(seconds) => t!(party_time_left_in, number, time = minutes_and_seconds(seconds)),
        None if connection.see(is_paused) => t!(party_round_paused, number),
        None => t!(party_round_over, number),
    });
    let nickname =
        connection.watch(|party| own_place(party).map(|own| own.shown_name()).unwrap_or_default());
    let pause_all = connection
        .see(|party| party.host)
        .then(|| Callback::new(move |()| pause::set_paused(connection, true)));
    let race = expect_context();
    let rivals = Some(Callback::new(move |()| rivals::strip(connection, race, None)));
    provide_context(InParty { subtitle, nickname, leave, pause_all, rivals, way_to_work: None });
    // Opened during the countdown, so that the match is there when it ends.
    let live_room = round.room.clone().map(|code| follow_to_its_end(code, leave));
    // The page's own clock counts too. The server may stop waiting before a dead socket is noticed.
    let is_time_up = Signal::derive(move || !is_on.get() || remaining.get() == Some(0));
    let rivals = Callback::new(move |score| rivals::strip(connection, race, Some(score)));
    let party = PartyRun { is_time_up, seconds_left: remaining.into(), is_held, rivals, pause_all };
    let game = afresh(move || {
        if !has_started.get() {
            return untrack(|| countdown(&round, starts_in));
        }
        untrack(|| match (live_room, &round.run) {
            (Some(live_room), _) => room_at(live_room),
            (None, Some(run)) => run_page(connection, &round, run, subtitle, party, leave),
            (None, None) => ().into_any(),
        })
    });
    view! {
        <div inert=bound(move || is_held.get())>{game}</div>
        {pause_sheet}
    }
    .into_any()
}

fn countdown(round: &PartyRound, starts_in: Memo<Option<u32>>) -> AnyView {
    let game_id = round.plan.game.clone();
    effect(move || starts_in.get().map(|_| Sound::Tick.play()));
    let plan = round.plan.clone();
    let tip = move || aim(&plan);
    view! {
        <div class="console guest" data-game=game_id.clone()>
            <main node_ref=focus_on_arrival() tabindex="-1">
                <section class="panel notice get-ready">
                    {art(&format!("card-{game_id}"), "poster")}
                    <div role="status">
                        {words("hint", t!(party_get_ready_for, number = round.number))}
                        <h1>{round_title(&round.plan)}</h1>
                        {words("round-terms", round_terms(&round.plan))}<p>{bound(tip)}</p>
                    </div>
                    {afresh(move || words(
                        "stamp",
                        starts_in
                            .get()
                            .map(|seconds| seconds.max(1).to_string())
                            .unwrap_or_default(),
                    ))}
                </section>
            </main>
        </div>
    }
    .into_any()
}

fn run_page(
    connection: Connection<Party>,
    round: &PartyRound,
    run: &DealtRun,
    subtitle: Memo<String>,
    party: PartyRun,
    leave: Callback<()>,
) -> AnyView {
    let is_current = game_list::info(&round.plan.game)
        .is_some_and(|game| game.rules_version == run.rules_version);
    let Some(pages) = games::pages(&round.plan.game).filter(|_| is_current) else {
        return outdated(t!(party_outdated), t!(party_outdated_round));
    };
    let attempt = Attempt {
        run_id: run.id.clone(),
        player_id: connection.session.player_id().unwrap_or_default(),
        hurry: keys::party_hurry,
        party: Some(party),
    };
    let given_run = GivenRun {
        level_id: run.preset.clone(),
        seed: run.seed,
        options: run.options.clone(),
        attempt: Some(attempt),
        subtitle: subtitle.into(),
        back: (t!(party_lobby), "./".into()),
        rival: None,
        end_view: Callback::new(move |ended| end_view(ended, leave)),
    };
    page_from(pages, move |pages| {
        pages
            .real_time()
            .and_then(|screen| tick_ui::given_page(screen, given_run.clone()))
            .into_any()
    })
}

fn end_view(RunEnd { delivery, .. }: RunEnd, leave: Callback<()>) -> Vec<AnyView> {
    let is_settled = memo(move || match &*delivery.read() {
        Some(Err(error)) => {
            matches!(error.code, ErrorCode::AlreadyFinished | ErrorCode::InvalidRun)
        }
        answer => answer.is_some(),
    });
    effect(move || is_settled.get().then(|| Timeout::new(RUN_END_MS, move || leave.run(()))));
    let news = move || match &*delivery.read() {
        None => t!(party_checking_score).into(),
        Some(Ok(run)) => {
            t!(party_score_in, score = run.score)
        }
        Some(Err(error)) if api::is_transient(error) => t!(party_score_retrying).into(),
        Some(Err(error)) if error.code == ErrorCode::AlreadyFinished => t!(party_score_kept).into(),
        Some(Err(error)) if error.code == ErrorCode::InvalidRun => t!(party_score_late).into(),
        Some(Err(error)) => t!(party_not_counted, reason = error.message),
    };
    vec![view! { <p class="own-standing" role="status">{bound(news)}</p> }.into_any()]
}
