//! The page that replays a run.

use leptos::prelude::*;
use recess_rules::TICKS_PER_SECOND;
use recess_rules::replay_file::RunReplay;
use recess_words::t;

use super::seeker::{LONGEST_STEP_TICKS, Seeker};
use super::{AnyTickScreen, Mode, TickController};
use crate::api;
use crate::browser::attention;
use crate::browser::time::{minutes_and_seconds, now_ms};
use crate::components::{focus_on_arrival, group, isolated, link_button, shown_name, words};
use crate::reactive::{effect, live, memo};
use crate::replay::{OPENED, Playback, Recording};

/// A longer gap between frames is a stall, and is not played through.
const LONGEST_FRAME_MS: f64 = 100.0;

/// `None` if the file is not a valid replay.
pub fn run_replay(screen: &'static AnyTickScreen, recording: &Recording) -> Option<AnyView> {
    let replay: RunReplay = api::read(&recording.file).ok()?;
    // The screen runs the current rules, so it cannot show a run of an earlier version.
    (replay.setup.rules_version == screen.info.rules_version).then_some(())?;
    let controller = TickController::new(screen, &replay.preset, Mode::Replay)?;
    let Seeker { result, input_ticks, show } = controller.drive(|driver| driver.seeker(&replay))?;
    attention::set_title(screen.info.name.text());
    let playback = Playback::new(result.ticks);
    let fraction = StoredValue::new(0.0);
    effect(move || {
        let position = playback.position.get();
        untrack(|| {
            show(position);
            controller.drive(|driver| {
                driver.frame(if playback.is_playing.get() { fraction.get_value() } else { 1.0 })
            });
        });
    });
    keep_time(playback, fraction);

    let clock = |ticks: u32| minutes_and_seconds(ticks / TICKS_PER_SECOND);
    let tell = move |tick| format!("{} / {}", clock(tick), clock(playback.length));
    let step = move |tick: u32| {
        let earlier = input_ticks.iter().rfind(|&&at| at < tick).copied().unwrap_or(0);
        let later = input_ticks.iter().find(|&&at| at > tick).copied().unwrap_or(u32::MAX);
        [earlier.max(tick.saturating_sub(LONGEST_STEP_TICKS)), later.min(tick + LONGEST_STEP_TICKS)]
    };
    let score = t!(replay_final_score, score = result.score, score_name = screen.score_name);
    let who = recording.players().into_iter().next().map(|player| isolated(&shown_name(&player)));
    let detail =
        who.into_iter().chain((screen.level_name)(&replay.preset)).collect::<Vec<_>>().join(" · ");
    let is_at_end = memo(move || playback.position.get() >= playback.length);
    let play_it = (recording.id != OPENED).then(|| {
        link_button(t!(replay_try_to_beat), format!("challenge/{}", recording.id), "flag")
    });
    let page = view! {
        <div class="match run replay" data-game=screen.info.id data-phase="replay">
            {recording.bar_with(&screen.info, &detail, play_it)}
            <main node_ref=focus_on_arrival() tabindex="-1">
                {group("arena", controller.drive(|driver| vec![driver.stage()]))}
                {live(move || is_at_end.get().then(|| words("stamp", score.clone())))}
                {playback.controls(tell, step)}
            </main>
        </div>
    };
    Some(page.into_any())
}

/// Runs a frame loop only while the replay plays.
fn keep_time(playback: Playback, fraction: StoredValue<f64>) {
    let (frame, mut last_ms) = (Trigger::new(), None);
    effect(move || {
        frame.track();
        if !playback.is_playing.get() {
            last_ms = None;
            return None;
        }
        if let Some(before_ms) = last_ms.replace(now_ms()) {
            let elapsed_ms = (now_ms() - before_ms).min(LONGEST_FRAME_MS);
            let ticks = fraction.get_value()
                + elapsed_ms * untrack(|| playback.speed()) * f64::from(TICKS_PER_SECOND) / 1000.0;
            fraction.set_value(ticks.fract());
            playback
                .position
                .update(|position| *position = playback.length.min(*position + ticks as u32));
        }
        request_animation_frame_with_handle(move || frame.notify()).ok().map(NextFrame)
    });
}

struct NextFrame(AnimationFrameRequestHandle);

impl Drop for NextFrame {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
