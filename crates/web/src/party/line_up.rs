//! The host's list of rounds. Each change is saved at once.

use leptos::prelude::*;
use recess_protocol::{LineUp, RoundPlan};
use recess_rules::{GameInfo, Preset};
use serde_json::Value;

use super::Line;
use super::line::rounds_started;
use super::words::round_title;
use crate::browser::time::minutes_and_seconds;
use crate::components::{Button, Choice, art, dialog_button, drop_down, group, icon_button, words};
use crate::reactive::{afresh, live};
use crate::turn_host::options_form;
use crate::{api, games};

const TIME_LIMITS: [u32; 7] = [30, 60, 120, 180, 300, 600, 900];

pub fn button(line: Line) -> AnyView {
    dialog_button("dice", "Line-up", move || group("stack", vec![list(line), new_round(line)]))
}

fn edit(line: Line, change: impl FnOnce(&mut Vec<RoundPlan>)) {
    let mut rounds = untrack(|| line.see(|party| party.line_up.clone()));
    change(&mut rounds);
    line.send("line-up", api::body(&LineUp { line_up: rounds }));
}

fn list(line: Line) -> AnyView {
    let shown = line.watch(|party| (party.line_up.clone(), rounds_started(party) as usize));
    live(move || {
        let (plans, started) = shown.get();
        let row = |(place, plan): (usize, RoundPlan)| {
            let limit = plan.limit_seconds.map(minutes_and_seconds).unwrap_or_default();
            let earlier = move |rounds: &mut Vec<RoundPlan>| {
                rounds.get_mut(place - 1..=place).map_or((), <[_]>::reverse)
            };
            let remove = move |rounds: &mut Vec<RoundPlan>| {
                drop((place < rounds.len()).then(|| rounds.remove(place)))
            };
            view! {
                <li data-game=plan.game.clone()>
                    {art(&format!("card-{}", plan.game), "poster")}
                    <p><b>{format!("{}. {}", place + 1, round_title(&plan))}</b><small>{if place < started { "Started".into() } else { format!("{limit} at most") }}</small></p>
                    {(place > started).then(|| icon_button("Move up", "up", move || edit(line, earlier)))}
                    {(place >= started).then(|| Button::new("Remove").on_press(move || edit(line, remove)))}
                </li>
            }
        };
        view! { <ol class="line-up" aria-label="Rounds">{plans.into_iter().enumerate().map(row).collect_view()}</ol> }
    })
}

fn new_round(line: Line) -> AnyView {
    let offered = games::offered(line.session);
    let Some(&first) = offered.first() else {
        return words("note", "This server offers no games.");
    };
    let (game, preset) = (RwSignal::<&'static GameInfo>::new(first), RwSignal::new(None));
    let (options, seconds) = (RwSignal::new(Value::Null), RwSignal::new(None));
    let pick_game = |info: &'static GameInfo| {
        Choice::new(info.name, move || game.get().id == info.id, move || game.set(info))
    };
    let details = move || {
        let info = game.get();
        preset.set(
            Preset::find(info.presets, None).filter(|_| info.seats == 1).map(|preset| preset.id),
        );
        options.set(Value::Null);
        if info.seats > 1 {
            let screen = games::screen_for_two(info.id)?;
            options.set(screen.default_options());
            return Some(untrack(|| options_form(screen, options)));
        }
        let pick = |&Preset { id, name, .. }: &Preset| {
            Choice::new(name, move || preset.get() == Some(id), move || preset.set(Some(id)))
        };
        (info.presets.len() > 1)
            .then(|| drop_down("Level", info.presets.iter().map(pick).collect()))
    };
    let pick_limit = |limit: Option<u32>| {
        let name = limit.map_or("To suit the game".into(), minutes_and_seconds);
        Choice::new(&name, move || seconds.get() == limit, move || seconds.set(limit))
    };
    let add = move || {
        let plan = RoundPlan {
            game: game.get().id.into(),
            preset: preset.get().map(Into::into),
            options: options.get(),
            limit_seconds: seconds.get(),
        };
        edit(line, |rounds| rounds.push(plan));
    };
    let limits = [None].into_iter().chain(TIME_LIMITS.map(Some));
    let parts = vec![
        group(
            "pairs",
            vec![
                drop_down("Game", offered.into_iter().map(pick_game).collect()),
                drop_down("Time limit", limits.map(pick_limit).collect()),
            ],
        ),
        afresh(move || details().into_any()),
        Button::primary("Add this round").icon("plus").on_press(add),
    ];
    group("stack", parts)
}
