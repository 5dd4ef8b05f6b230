//! The end of a run: keeping it, and showing how it went.

use gloo_timers::callback::Timeout;
use leptos::html;
use leptos::prelude::*;
use recess_page_logic::records::Record;
use recess_protocol::{DeviceRun, Played};
use recess_rules::RunResult;
use recess_words::t;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::dealer::Ranking;
use super::input_guard::{GUARD_MS, InputGuard};
use super::outbox::{self, Delivery, Unsent};
use super::{GivenRun, Mode, RunEnd, TickController, records, scoreboards};
use crate::browser::sound::Sound;
use crate::browser::storage::Owner;
use crate::browser::{address, time};
use crate::components::{Button, art, burst, count_up, group, replay_link, words};
use crate::reactive::{bound, effect, flag, live, memo};
use crate::stages::StageResult;
use crate::{api, progress};

/// How a run went, and when.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct FinalScore {
    score: u32,
    pub best_before: Option<u32>,
    at_ms: i64,
}

#[derive(Clone)]
pub(super) struct Ending {
    pub outcome: FinalScore,
    pub delivery: Delivery,
    pub guard: InputGuard,
}

impl Ending {
    /// Keeps the run in this browser, and sends it if it is ranked.
    pub fn new(
        controller: TickController,
        (RunResult { score, figures, .. }, inputs): (RunResult, Value),
    ) -> Self {
        let at_ms = js_sys::Date::now() as i64;
        let outcome = FinalScore { score, best_before: controller.best.get_untracked(), at_ms };
        if controller.mode == Mode::Own {
            let (game_id, level, player) = (
                controller.screen.info.id,
                controller.level_id.get_value(),
                controller.player.get_value(),
            );
            let (sent_for, name) = player.map(|me| (me.id, me.name)).unzip();
            let name =
                name.or(records::LAST_LABEL.of(controller.owner()).get()).unwrap_or_default();
            progress::note(controller.owner(), game_id, &level, score);
            records::add(
                game_id,
                controller.owner(),
                Record { level, name, score, at_ms, figures, sent_for },
            );
            if controller.ticket().is_none() {
                controller.hand_in(controller.owner(), at_ms);
            }
        }
        Self::of(controller, outcome, inputs)
    }

    /// Sends a run that is already in the records. Sending it twice is harmless.
    pub fn of(controller: TickController, outcome: FinalScore, inputs: Value) -> Self {
        let delivery = Delivery::default();
        let ranked = controller.ticket().map(|ticket| (ticket.run.id, ticket.player_id));
        let as_own = api::body(
            &ranked.as_ref().and_then(|_| controller.as_device_run(outcome.at_ms, Vec::new())),
        );
        if let Some((id, player_id)) =
            ranked.or(controller.attempt().map(|attempt| (attempt.run_id, attempt.player_id)))
        {
            let run = Unsent { id, player_id, inputs, as_own };
            outbox::send(run, delivery.clone(), controller.session, controller.toast);
        }
        Self { outcome, delivery, guard: InputGuard::SHUT }
    }

    pub fn view(self, controller: TickController) -> AnyView {
        if let Some(kept) = &mut *controller.ending.write_value() {
            kept.guard.show_results();
        }
        let is_guarded = RwSignal::new(true);
        effect(move || Timeout::new(GUARD_MS, move || is_guarded.set(false)));
        let parts = match controller.given_run.get_value() {
            Some(given_run) => self.of_given_run(controller, given_run),
            None => self.of_own_run(controller),
        };
        view! {
            <div class="ending" data-guarded=flag(move || is_guarded.get())>
                {parts}
            </div>
        }
        .into_any()
    }

    fn of_given_run(
        self,
        controller: TickController,
        GivenRun { rival, end_view, .. }: GivenRun,
    ) -> Vec<AnyView> {
        let (score, delivery) = (self.outcome.score, Signal::from(self.delivery));
        let mut parts = end_view.run(RunEnd {
            score,
            delivery,
            again: Callback::new(move |()| controller.again()),
        });
        let verdict = rival.as_ref().map(|rival| rival.verdict(score)).unwrap_or_default();
        if rival.is_some() {
            parts.push(group(
                "actions",
                vec![controller.challenge_button(t!(dare_back), false.into())],
            ));
        }
        vec![score_panel(
            controller,
            score,
            rival.map_or(Mood::Content, |rival| {
                if score > rival.score() { Mood::Triumphant } else { Mood::Sorry }
            }),
            verdict,
            parts,
        )]
    }

    fn of_own_run(self, controller: TickController) -> Vec<AnyView> {
        let Self { outcome: FinalScore { score, best_before, at_ms }, delivery, .. } = self;
        let is_best = score > best_before.unwrap_or(0);
        controller.best.set(best_before.max(Some(score)));
        let verdict = match best_before {
            Some(best) if is_best => t!(run_new_best, best),
            Some(best) => t!(run_your_best, best),
            None if is_best => t!(run_first_score).into(),
            None => t!(run_another_go).into(),
        };
        let is_delivered = {
            let delivery = delivery.clone();
            memo(move || delivery.read().as_ref().is_some_and(Result::is_ok))
        };
        let (game, again) = (&controller.screen.info, controller.screen.again.text());
        let against_targets =
            controller.preset().map(|preset| StageResult { game, preset, score, best_before });
        let mood = match against_targets {
            Some(result) if result.is_a_stage() && !result.has_met_a_target() => Mood::Sorry,
            _ if is_best => Mood::Triumphant,
            Some(result) if !result.has_met_a_target() => Mood::Sorry,
            _ => Mood::Content,
        };
        let next_steps = vec![
            match against_targets {
                Some(result) => result.buttons(again, move || controller.again()).into_any(),
                None => Button::primary(again).icon("again").on_press(move || controller.again()),
            },
            controller.drive(|driver| driver.onward()).into_any(),
            Button::new(controller.screen.menu.text())
                .to(format!("play/{}", controller.screen.info.id)),
            controller.challenge_button(t!(dare_a_friend), is_delivered.into()),
            live(move || {
                controller
                    .ticket()
                    .filter(|_| is_delivered.get())
                    .map(|ticket| replay_link(&ticket.run.id))
            }),
        ];
        let relabelled = Trigger::new();
        let status = view! {
            <p class="own-standing screen-only" role="status">
                {bound(move || standing(controller, &delivery))}
            </p>
        };
        let parts = vec![
            against_targets.map(StageResult::view).into_any(),
            status.into_any(),
            group("actions", next_steps),
            words("hint keyboard-only", t!(run_enter_for_again)),
            scoreboards::name_form(controller, at_ms, relabelled),
            records::name_on(controller.screen.info.id, at_ms)
                .is_none()
                .then(|| words("note screen-only", t!(run_not_kept)))
                .into_any(),
        ];
        let print_header = view! {
            <p class="print-only">
                {bound(move || signature(controller, at_ms, relabelled, is_delivered.get()))}
            </p>
        };
        vec![
            print_header.into_any(),
            score_panel(controller, score, mood, verdict, parts),
            controller.drive(|driver| driver.report()).into_any(),
            scoreboards::panel(controller, at_ms, relabelled, is_delivered),
        ]
    }
}

impl TickController {
    /// The finished run as the server takes one that it did not deal. Only a preset can be replayed there.
    fn as_device_run(self, finished_at_ms: i64, inputs: Vec<Value>) -> Option<DeviceRun> {
        let (RunResult { score, figures, .. }, options) =
            self.drive(|driver| Some((driver.recording().0, driver.options())))?;
        let (game, seed) = (&self.screen.info, self.seed.get_value());
        let played = self.is_preset.then_some(Played {
            rules_version: game.rules_version,
            seed,
            options,
            inputs,
        });
        Some(DeviceRun {
            game: game.id.into(),
            preset: self.level_id.get_value(),
            finished_at_ms,
            played,
            score,
            figures,
        })
    }

    /// Sends the finished run for its owner's own progress, and for no board.
    pub(super) fn hand_in(self, owner: Owner, at_ms: i64) {
        let inputs =
            self.drive(|driver| driver.recording().1.as_array().cloned()).unwrap_or_default();
        if let Some(run) = self.as_device_run(at_ms, inputs) {
            progress::note(owner.clone(), &run.game, &run.preset, run.score);
            progress::hand_in(self.session, owner, &run);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Sorry,
    Content,
    Triumphant,
}

fn score_panel(
    controller: TickController,
    score: u32,
    mood: Mood,
    verdict: String,
    below: Vec<AnyView>,
) -> AnyView {
    let is_sorry =
        mood == Mood::Sorry || score == 0 || controller.drive(|driver| driver.is_defeat());
    let scene =
        format!("{}/scene-{}", controller.screen.info.id, if is_sorry { "sorry" } else { "glad" });
    let is_triumph = mood == Mood::Triumphant && !is_sorry;
    if is_triumph {
        Sound::Win.play();
    }
    let score_name = controller.screen.score_name.text();
    let label = t!(run_named_score, score_name, score = score.to_string());
    // Taking the focus reads the result aloud.
    let summary = NodeRef::<html::Div>::new();
    summary.on_load(|summary| drop(summary.focus()));
    view! {
        <section class="panel stack ending-score">
            <div node_ref=summary class="ending-head" tabindex="-1" role="status">
                {art(&scene, "scene")}
                <div>
                    {controller
                        .drive(|driver| driver.verdict())
                        .map(|verdict| words("verdict", verdict))}
                    <h2 aria-label=label>{count_up(score)}<small>{score_name}</small></h2>
                    <p class="screen-only">{verdict}</p>
                </div>
            </div>
            {group("stats", controller.drive(|driver| driver.summary()))}
            {below}
            {is_triumph.then(|| burst("burst confetti", 60))}
        </section>
    }
    .into_any()
}

fn standing(controller: TickController, delivery: &Delivery) -> String {
    if let Some(Ranking::Unranked(reason)) = &*controller.ranking.read_untracked() {
        return t!(run_unranked_because, reason = reason.text());
    }
    match &*delivery.read() {
        None => t!(run_checking).into(),
        Some(Ok(run)) => match run.rank {
            Some(_) if run.score == 0 => t!(run_checked_no_points).into(),
            Some(rank) => {
                t!(run_checked_rank, rank)
            }
            None => t!(run_checked_bot).into(),
        },
        Some(Err(error)) if api::is_transient(error) => t!(run_waits_for_server).into(),
        Some(Err(error)) if outbox::awaits_login(error) => t!(run_waits_for_login).into(),
        Some(Err(error)) => t!(run_unranked_because, reason = error.message),
    }
}

/// Heads a printed result, with what it takes to check it.
fn signature(
    controller: TickController,
    at_ms: i64,
    relabelled: Trigger,
    is_delivered: bool,
) -> String {
    relabelled.track();
    let own_name = controller.player.get_value().map(|player| player.name);
    let name = records::name_on(controller.screen.info.id, at_ms).or(own_name).unwrap_or_default();
    let proof = match controller.ticket().filter(|_| is_delivered) {
        Some(ticket) => {
            t!(run_checked_at, link = format!("{}replay/{}", address::base_url(), ticket.run.id))
        }
        None => t!(run_not_checked).into(),
    };
    format!("{name} · {}\n{proof}", time::date(at_ms))
}
