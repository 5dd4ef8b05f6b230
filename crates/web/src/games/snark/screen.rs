//! The game screen.

use leptos::prelude::*;
use recess_files::save::Save;
use recess_protocol::RoomCode;
use recess_rules::TurnGame;
use recess_rules::games::snark::{Clue, Move, Snark, Square};
use recess_words::{keys, t};

use super::hunt::Hunt;
use super::hunter::Hunter;
use super::layout::HuntLayout;
use super::outing::Outing;
use super::swamp::Swamp;
use super::{expedition, options, result, words};
use crate::browser::is_touch_only;
use crate::browser::music::{self, Tune};
use crate::components::{
    Button, Question, dialog, game_bar, group, music_toggle, rules_button, sound_toggle,
    words as text,
};
use crate::game_list;
use crate::online::InParty;
use crate::reactive::{afresh, bound, live, memo, pressed};

const TUNE: Tune = Tune {
    step_ms: 260,
    lead: "4--.5-4.2---....4--.5-7.6---....7--.6-5.4--.2-3.4-------........",
    bass: "4..24..24..24..20..30..32..32..3",
};

fn pending_shot(hunter: Hunter) -> Option<Square> {
    if let Move::Shoot(square) = hunter.pending()? { Some(square) } else { None }
}

pub fn hunt_page(room: Option<RoomCode>, outing: Outing) -> AnyView {
    let hunter = Hunter::new(room, outing);
    let (hunt, chosen) = (hunter.hunt, memo(move || options::chosen(hunter.session)));
    let swamp = Swamp::new(
        hunt,
        Signal::derive(move || pending_shot(hunter)),
        Callback::new(move |square| hunter.play(Move::Shoot(square))),
    );
    music::play_while(&TUNE, move || {
        hunt.read().as_ref().is_some_and(|hunt| hunt.outcome.is_none())
    });
    let start = move || {
        swamp.is_marking.set(false);
        swamp.take_focus();
        hunter.new_game(chosen.get().preferences);
    };
    let in_party = use_context::<InParty>();
    let preset = move || {
        let of_hunt =
            || hunt.read().as_ref().map_or(chosen.read().preferences.preset(), Hunt::preset);
        game_list::preset_name(&Snark::INFO, expedition::preset_of(outing).unwrap_or_else(of_hunt))
    };
    let own_subtitle = move || match (&*hunt.read(), preset()) {
        (Some(Hunt { series: None, .. }), name) if outing != Outing::Daily => {
            t!(snark_unranked, name)
        }
        (Some(Hunt { watched: Some(_), .. }), name) => t!(snark_watching, name),
        (_, name) => name,
    };
    let subtitle = move || in_party.map_or_else(own_subtitle, |party| party.subtitle.get());
    let ended = memo(move || hunt.get().filter(|hunt| hunt.outcome.is_some()));
    let bar_buttons = {
        let rivals = in_party.and_then(|party| party.rivals);
        let beside = rivals.map_or_else(sound_toggle, |rivals| rivals.run(()));
        vec![
            in_party.is_none().then(music_toggle).into_any(),
            beside,
            rules_button(super::rules, String::new()),
        ]
    };
    let back = match in_party.and_then(|party| party.way_to_work) {
        Some(address) => (t!(snark_back_to_work), address.get_value()),
        None if outing != Outing::Classic => {
            (t!(snark_back_to_menu), format!("play/{}", Snark::INFO.id))
        }
        None => (t!(snark_lobby), "./".into()),
    };
    let layout = HuntLayout {
        class: "",
        top: vec![game_bar(back, Snark::INFO.name.text(), bound(subtitle), bar_buttons)],
        own_name: in_party.map_or_else(
            || Signal::derive(move || chosen.get().name),
            |party| party.nickname.into(),
        ),
        idle_size: Signal::derive(move || chosen.read().preferences.size),
        targets: expedition::target_bar(hunter),
        news: follow_news(swamp, hunter, in_party.is_none().then_some(chosen)),
        below: vec![
            // A party's hunt is in no series, and its replay waits for the round.
            afresh(move || {
                ended
                    .get()
                    .filter(|hunt| {
                        in_party.is_some() || hunt.expedition.is_none() || hunt.watched.is_some()
                    })
                    .map(|hunt| {
                        result::strip(
                            Hunt { series: hunt.series.filter(|_| in_party.is_none()), ..hunt },
                            in_party.is_some(),
                        )
                    })
                    .into_any()
            }),
            if in_party.is_some() {
                let next_step = move || match ended.read().is_some() {
                    true => text("news", t!(snark_back_to_party)),
                    false => mark_button(swamp),
                };
                group("hunt-buttons", vec![live(next_step)])
            } else {
                vec![buttons(swamp, hunter, chosen, start), expedition::own_result(hunter, start)]
                    .into_any()
            },
            expedition::kit_picker(hunter),
            expedition::briefing(hunter, start).into_any(),
        ],
    };
    layout.around(swamp)
}

/// Gives what has just happened, and what only a screen reader need be told of it.
fn follow_news(swamp: Swamp, hunter: Hunter, chosen: Option<Memo<Save>>) -> Memo<(String, String)> {
    memo(move || {
        let Some(Hunt { view, outcome, preferences, expedition, watched, .. }) = hunter.hunt.get()
        else {
            let idle = if hunter.is_busy() { t!(snark_one_moment) } else { t!(snark_idle) };
            return (idle.into(), String::new());
        };
        let mut news = words::last_shot(&view).unwrap_or(t!(snark_pick_square).into());
        if hunter.is_reconnecting() {
            news = t!(snark_reconnecting).into();
        } else if swamp.is_marking.get() && outcome.is_none() {
            news = t!(snark_marking).into();
        } else if let Some(square) = pending_shot(hunter) {
            news = t!(snark_searching, square = words::square(square));
        } else if let Some(radius) = swamp.cannon() {
            let (side, more) = (2 * radius + 1, view.cannons.len() - 1);
            news = match swamp.aim.get().filter(|&aim| swamp.is_open(aim) && is_touch_only()) {
                Some(aim) => t!(snark_tap_again, square = words::square(aim)),
                None => news + " " + &t!(snark_aim_cannon, side, more),
            };
        } else if outcome.is_none()
            && watched.is_none()
            && expedition.is_none()
            && chosen.is_some_and(|chosen| preferences != chosen.read().preferences)
        {
            news = news + " " + t!(snark_new_options);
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
        (news, clues + " " + &t!(snark_shots_left, shots = view.shots))
    })
}

fn mark_button(swamp: Swamp) -> AnyView {
    view! {
        <button
            type="button"
            class="key"
            aria-pressed=pressed(move || Some(swamp.is_marking.get()))
            on:click=move |_| *swamp.is_marking.write() ^= true
        >
            {t!(snark_mark)}
        </button>
    }
    .into_any()
}

const GIVE_UP: Question = Question {
    title: keys::snark_give_up_title,
    warning: keys::snark_give_up_warning,
    no: keys::snark_give_up_no,
    yes: keys::snark_give_up_yes,
};

fn buttons(
    swamp: Swamp,
    hunter: Hunter,
    chosen: Memo<Save>,
    start: impl Fn() + Copy + Send + Sync + 'static,
) -> AnyView {
    let [is_giving_up, is_saved] = [false; 2].map(RwSignal::new);
    let is_live = memo(move || {
        hunter
            .hunt
            .read()
            .as_ref()
            .is_some_and(|hunt| hunt.outcome.is_none() && hunt.watched.is_none())
    });
    let ask = move || {
        let has_fired = hunter.hunt.read().as_ref().is_some_and(Hunt::has_begun);
        if is_live.get() && has_fired { is_giving_up.set(true) } else { start() }
    };
    let new_game = move || {
        let button = if is_live.get() {
            Button::new(t!(snark_new_game))
        } else {
            Button::primary(t!(snark_new_game))
        };
        button.off_when(move || hunter.is_busy()).on_press(ask)
    };
    let save = move || {
        options::SAVED.set(&options::file_of(chosen.get()));
        is_saved.set(true);
    };
    let saved = move || {
        let file = options::file_of(chosen.get());
        let news = if options::SAVED.get().as_ref() == Some(&file) {
            t!(snark_saved)
        } else {
            t!(snark_not_saved)
        };
        let download =
            Button::primary(t!(snark_download)).icon("download").download("snark-save.json", &file);
        group("stack", vec![text("", news), download])
    };
    view! {
        <div class="hunt-buttons">
            {live(new_game)} {mark_button(swamp)}
            {(hunter.outing == Outing::Classic)
                .then(|| {
                    (
                        Button::new(t!(snark_options)).to(format!("play/{}", Snark::INFO.id)),
                        Button::new(t!(save)).on_press(save),
                    )
                })} {GIVE_UP.ask(is_giving_up, start)} {dialog(t!(save), is_saved, saved)}
        </div>
    }
    .into_any()
}
