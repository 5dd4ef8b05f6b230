//! The game screen.

use leptos::prelude::*;
use recess_files::save::Save;
use recess_protocol::{Leaderboard, RoomCode};
use recess_rules::games::snark::{Clue, Snark};
use recess_rules::{SoloGame, TurnGame};

use super::hunt::{Hunt, Hunter};
use super::layout::HuntLayout;
use super::swamp::Swamp;
use super::{options, words};
use crate::api;
use crate::browser::is_touch_only;
use crate::components::{
    Button, Question, art, burst, count, count_up, dialog, game_bar, group, grouped, heading, icon,
    replay_link, rules_button, sound_toggle, words as text,
};
use crate::online::InParty;
use crate::reactive::{afresh, bound, live, memo, pressed, task};
use crate::session::Session;

pub fn hunt_page(room: Option<RoomCode>) -> AnyView {
    let hunter = Hunter::new(room);
    let (hunt, chosen) = (hunter.hunt, memo(move || options::chosen(hunter.session)));
    let swamp = Swamp::new(
        hunt,
        Signal::derive(move || hunter.pending()),
        Callback::new(move |square| hunter.shoot(square)),
    );
    let preferences = memo(move || {
        hunt.read().as_ref().map_or(chosen.read().preferences, |hunt| hunt.preferences)
    });
    let in_party = use_context::<InParty>();
    let own_subtitle = move || match (&*hunt.read(), preferences.get().preset().name) {
        (Some(Hunt { series: None, .. }), name) => format!("Unranked · {name}"),
        (Some(Hunt { watched: Some(_), .. }), name) => format!("Watching · {name}"),
        (_, name) => name.into(),
    };
    let subtitle = move || in_party.map_or_else(own_subtitle, |party| party.subtitle.get());
    let ended = memo(move || hunt.get().filter(|hunt| hunt.outcome.is_some()));
    let bar_buttons = {
        let rivals = in_party.and_then(|party| party.rivals);
        let beside = rivals.map_or_else(sound_toggle, |rivals| rivals.run(()));
        vec![beside, rules_button(super::rules, String::new())]
    };
    let back = match in_party.and_then(|party| party.way_to_work) {
        Some(address) => ("Back to your work", address.get_value()),
        None => ("Lobby", "./".into()),
    };
    let layout = HuntLayout {
        class: "",
        top: vec![game_bar(back, Snark::INFO.name, bound(subtitle), bar_buttons)],
        own_name: in_party.map_or_else(
            || Signal::derive(move || chosen.get().name),
            |party| party.nickname.into(),
        ),
        size: memo(move || preferences.get().size),
        news: follow_news(swamp, hunter, in_party.is_none().then_some(chosen)),
        below: vec![
            // A party's hunt is in no series, and its replay waits for the round.
            afresh(move || {
                ended
                    .get()
                    .map(|hunt| {
                        result(
                            Hunt { series: hunt.series.filter(|_| in_party.is_none()), ..hunt },
                            in_party.is_some(),
                        )
                    })
                    .into_any()
            }),
            if in_party.is_some() {
                let next_step = move || match ended.read().is_some() {
                    true => text("news", "Back to the party in a moment…"),
                    false => mark_button(swamp),
                };
                group("hunt-buttons", vec![live(next_step)])
            } else {
                buttons(swamp, hunter, chosen)
            },
        ],
    };
    layout.around(swamp)
}

/// Gives what has just happened, and what only a screen reader need be told of it.
fn follow_news(swamp: Swamp, hunter: Hunter, chosen: Option<Memo<Save>>) -> Memo<(String, String)> {
    memo(move || {
        let Some(Hunt { view, outcome, preferences, watched, .. }) = hunter.hunt.get() else {
            let idle = if hunter.is_busy() {
                "One moment…"
            } else {
                "The swamp is quiet. Press New Game to start a hunt."
            };
            return (idle.into(), String::new());
        };
        let mut news =
            view.last_shot.as_ref().map_or("Pick a square to search.".into(), words::shot);
        if hunter.is_reconnecting() {
            news = "Reconnecting… Your hunt is safe.".into();
        } else if swamp.is_marking.get() && outcome.is_none() {
            news = "Pick squares to rule out. Switch Mark off to shoot.".into();
        } else if let Some(square) = hunter.pending() {
            news = format!("Searching {}…", words::square(square));
        } else if let Some(radius) = swamp.cannon() {
            let (side, more) = (2 * radius + 1, view.cannons.len() - 1);
            let queued =
                if more > 0 { format!(", with {more} more to come") } else { String::new() };
            news = match swamp.aim.get().filter(|&aim| swamp.is_open(aim) && is_touch_only()) {
                Some(aim) => format!("Tap {} again to fire.", words::square(aim)),
                None => format!("{news} Aim your cannon: {side} × {side} squares{queued}."),
            };
        } else if outcome.is_none()
            && watched.is_none()
            && chosen.is_some_and(|chosen| preferences != chosen.read().preferences)
        {
            news += " New Game brings your new options.";
        }
        let fresh = view
            .clues
            .iter()
            .zip(&view.overtaken)
            .rev()
            .take_while(|(_, is_overtaken)| !**is_overtaken);
        let is_bearing = |clue: &Clue| matches!(clue, Clue::Bearing { .. });
        let of_this_shot =
            fresh.enumerate().take_while(|(place, (clue, _))| *place == 0 || !is_bearing(clue));
        let clues: String =
            of_this_shot.map(|(_, (clue, _))| format!(" {}", words::clue(*clue))).collect();
        (news, format!("{clues} {} left.", count(view.shots, "shot")))
    })
}

fn result(hunt: Hunt, is_timed: bool) -> AnyView {
    let (score, escaped) = (Snark::score(&hunt.view), hunt.view.at_large);
    let (scene, title, detail) = match escaped {
        0 => ("snark/scene-snark-won", "You win!", winnings(score, count(hunt.view.shots, "shot"))),
        _ if is_timed && hunt.view.shots > 0 => {
            let caught =
                format!("You caught {} of {}.", hunt.view.caught, hunt.view.caught + escaped);
            ("snark/scene-snark-lost", "Time’s up!", text("", caught))
        }
        _ => (
            "snark/scene-snark-lost",
            "You lose!",
            text(
                "",
                format!(
                    "{}{} got away.",
                    if hunt.view.shots == 0 { "Out of shots! " } else { "" },
                    count(escaped, "Snark")
                ),
            ),
        ),
    };
    let board = format!("leaderboards/{}?preset={}", Snark::INFO.id, hunt.preferences.preset().id);
    let replay = hunt.series.is_some().then(|| replay_link(&hunt.id));
    let series =
        hunt.series.filter(|series| !series.is_empty() && hunt.watched.is_none()).map(|series| {
            let (total, standing) = (series.iter().sum::<u32>(), RwSignal::new(String::new()));
            let (path, player_id) = (format!("{board}&limit=0"), Session::get().player_id());
            task(async move {
                if let Ok(Leaderboard { me: Some(me), .. }) =
                    api::get(&path, player_id.as_deref()).await
                {
                    let is_best = score > 0 && me.score == i64::from(total);
                    let best = if is_best {
                        "Your best yet!".into()
                    } else {
                        format!("Best: {}.", grouped(me.score))
                    };
                    standing.set(format!(" {best} {} is number {}.", me.player.name, me.rank));
                }
            });
            let sum = match series.len() {
                1 => "Five hunts in a row make a score.".into(),
                hunts => format!("Last {hunts} hunts: {}.", grouped(total)),
            };
            view! {
                <a class="series" href=board>
                    {icon("trophy")}
                    <span>{sum}{bound(move || standing.get())}</span>
                </a>
            }
        });
    view! {
        <div class="result hunt-result">
            {art(scene, "scene")} <div class="result-words" role="alert">
                {heading(title)}
                {detail}
            </div> {replay} {series} {(escaped == 0).then(|| burst("burst confetti", 60))}
        </div>
    }
    .into_any()
}

/// A screen reader hears the score once, not each step of the count.
fn winnings(score: u32, spare_shots: String) -> AnyView {
    view! {
        <p>
            {format!("All caught, with {spare_shots} to spare: ")}
            <span aria-hidden="true">{count_up(score)}" points."</span>
            <span class="visually-hidden">{format!("{} points.", grouped(score))}</span>
        </p>
    }
    .into_any()
}

fn mark_button(swamp: Swamp) -> AnyView {
    view! {
        <button
            type="button"
            class="key"
            aria-pressed=pressed(move || Some(swamp.is_marking.get()))
            on:click=move |_| *swamp.is_marking.write() ^= true
        >
            "Mark"
        </button>
    }
    .into_any()
}

const GIVE_UP: Question = Question {
    title: "Give up this hunt?",
    warning: "A hunt that you give up scores 0.",
    no: "Keep hunting",
    yes: "Give up and start again",
};

fn buttons(swamp: Swamp, hunter: Hunter, chosen: Memo<Save>) -> AnyView {
    let [is_giving_up, is_saved] = [false; 2].map(RwSignal::new);
    let is_live = memo(move || {
        hunter
            .hunt
            .read()
            .as_ref()
            .is_some_and(|hunt| hunt.outcome.is_none() && hunt.watched.is_none())
    });
    let start = move || {
        swamp.is_marking.set(false);
        swamp.take_focus();
        hunter.new_game(chosen.get().preferences);
    };
    let ask = move || {
        let has_fired =
            hunter.hunt.read().as_ref().is_some_and(|hunt| hunt.view.last_shot.is_some());
        if is_live.get() && has_fired { is_giving_up.set(true) } else { start() }
    };
    let new_game = move || {
        let button =
            if is_live.get() { Button::new("New Game") } else { Button::primary("New Game") };
        button.off_when(move || hunter.is_busy()).on_press(ask)
    };
    let save = move || {
        options::SAVED.set(&chosen.read().write());
        is_saved.set(true);
    };
    let saved = move || {
        let file = chosen.read().write();
        let news = if options::SAVED.get().as_ref() == Some(&file) {
            "Your name and options are saved in this browser. Load, on the options screen, brings them back."
        } else {
            "This browser will not keep anything, but you can take your name and options as a file."
        };
        let download = Button::primary("Download as a file")
            .icon("download")
            .download("snark-save.json", &file);
        group("stack", vec![text("", news), download])
    };
    view! {
        <div class="hunt-buttons">
            {live(new_game)} {mark_button(swamp)}
            {Button::new("Options").to(format!("play/{}", Snark::INFO.id))}
            {Button::new("Save").on_press(save)} {GIVE_UP.ask(is_giving_up, start)}
            {dialog("Save", is_saved, saved)}
        </div>
    }
    .into_any()
}
