//! The page that a run is played on.

use leptos::prelude::*;
use recess_words::t;

use super::dealer::Ranking;
use super::{AnyTickScreen, Mode, Phase, TickController, controls};
use crate::browser::{attention, focus, music, time};
use crate::components::{
    Button, art, focus_on_arrival, game_bar, group, heading, icon_button, in_each_language,
    language_switch, music_toggle, rules_button, sound_toggle, words,
};
use crate::reactive::{afresh, bound, effect, live, memo};
use crate::session::Session;

/// `None` if the game has no such level.
pub fn run_page(screen: &'static AnyTickScreen, level_id: Option<String>) -> Option<AnyView> {
    let level_id = level_id.or_else(|| Some(screen.info.preset(None)?.id.into()))?;
    let level_id = screen.game.tick_rules().ok()?.current_id(&level_id).to_owned();
    (screen.level_name)(&level_id)?;
    let controller = TickController::new(screen, &level_id, Mode::Own)?;
    Some(in_each_language(move || {
        let level_name = (screen.level_name)(&level_id).unwrap_or_default();
        run_layout(controller, vec![bar(controller, level_name)])
    }))
}

/// For a run that is being played here. `top` goes above it.
pub(super) fn run_layout(controller: TickController, top: Vec<AnyView>) -> AnyView {
    let screen = controller.screen;
    attention::set_title(screen.info.name.text());
    controls::listen_for(controller);

    let (main, phase) = (focus_on_arrival(), controller.phase);
    // Whichever button began the run must not keep the keys that play it.
    effect(move || {
        if let (Phase::Ready | Phase::Playing, Some(main)) = (phase.get(), main.get_untracked())
            && !controller.is_briefing.get()
        {
            focus::give_without_scrolling(&main);
        }
    });
    music::play_while(&screen.tune, move || phase.get() == Phase::Playing);
    let phase_name = move || match phase.get() {
        Phase::Dealing => "dealing",
        Phase::Ready => "ready",
        Phase::Playing => "playing",
        Phase::Paused => "paused",
        Phase::Finishing => "curtain",
        Phase::Over => "over",
    };
    let is_over = memo(move || phase.get() == Phase::Over);
    let body = move || {
        controller.deals.track();
        let is_over = is_over.get();
        untrack(|| match controller.ending.get_value().filter(|_| is_over) {
            Some(ending) => ending.view(controller),
            None => view! {
                <div class="arena" inert=bound(move || controller.is_briefing.get())>
                    {controller.target_bar()}
                    {controller.drive(|driver| Some(driver.stage()))}
                </div>
            }
            .into_any(),
        })
    };
    let session = Session::get();
    let cover = move || match phase.get() {
        Phase::Paused => Some(untrack(|| pause_sheet(controller))),
        Phase::Finishing => Some(words(
            "stamp",
            controller.drive(|driver| driver.verdict()).unwrap_or(t!(run_time_up)),
        )),
        // A player who is offline has been told so on the menu.
        Phase::Ready if controller.is_preset && !session.is_offline.get() => {
            match &*controller.ranking.read() {
                Some(Ranking::Unranked(reason)) => {
                    Some(words("note caveat", t!(run_still_playable, reason = reason.text())))
                }
                _ => None,
            }
        }
        _ => None,
    };
    let page = view! {
        <div
            class="match run"
            class:coached=controller.mode == Mode::Tutorial
            data-game=screen.info.id
            data-phase=bound(phase_name)
        >
            {top}
            <main node_ref=main tabindex="-1">
                {afresh(body)}
                {live(cover)}
                {live(move || {
                    controller.is_briefing.get().then(|| untrack(|| controller.briefing()))
                })}
                {controller.passing_idea()}
            </main>
        </div>
    };
    page.into_any()
}

fn bar(controller: TickController, level_name: String) -> AnyView {
    let screen = controller.screen;
    let subtitle = move || match *controller.ranking.read() {
        Some(Ranking::Unranked(_)) => format!("{} · {level_name}", t!(run_unranked)),
        _ => level_name.clone(),
    };
    let back = (screen.menu.text(), format!("play/{}", screen.info.id));
    game_bar(
        back,
        screen.info.name.text(),
        bound(subtitle),
        vec![music_toggle(), sound_toggle(), pause_or_help(controller)],
    )
}

pub(super) fn pause_or_help(controller: TickController) -> AnyView {
    let is_playing = memo(move || controller.phase.get() == Phase::Playing);
    afresh(move || {
        if is_playing.get() {
            icon_button(t!(run_pause), "pause", move || controller.pause())
        } else {
            rules_button(controller.screen.rules, String::new())
        }
    })
}

fn pause_sheet(controller: TickController) -> AnyView {
    let seconds_left = time::countdown(controller.pause_ends_at_ms().into());
    let allowance = move || match seconds_left.get() {
        None => controller
            .attempt()
            .map_or(t!(run_take_your_time), |attempt| attempt.hurry.text())
            .into(),
        Some(0) => t!(run_paused_too_long).into(),
        Some(left) => {
            t!(run_continue_within, time = time::minutes_and_seconds(left))
        }
    };
    let next_steps = vec![
        Button::primary(t!(run_continue)).icon("play").on_press(move || controller.resume()),
        controller
            .can_restart()
            .then(|| {
                Button::new(t!(run_restart)).icon("again").on_press(move || controller.again())
            })
            .into_any(),
        (controller.screen.while_paused)().into_any(),
        (controller.party_run().and_then(|party| party.pause_all))
            .map(|pause| {
                Button::new(t!(run_pause_for_all)).icon("pause").on_press(move || pause.run(()))
            })
            .into_any(),
        // A rival's score may have taken its place in the bar.
        (controller.mode == Mode::Given).then(sound_toggle).into_any(),
        controller.party_run().is_none().then(music_toggle).into_any(),
        group("contents cramped", vec![language_switch()]),
        (controller.mode != Mode::Given)
            .then(|| {
                Button::new(controller.screen.menu.text())
                    .to(format!("play/{}", controller.screen.info.id))
            })
            .into_any(),
    ];
    view! {
        <section class="panel notice pause">
            {art("scene-paused", "scene")} <div>
                <div role="status">{heading(t!(run_paused))}</div>
                <p>{bound(allowance)}</p>
            </div> {group("actions", next_steps)}
        </section>
    }
    .into_any()
}
