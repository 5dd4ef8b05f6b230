//! The host's list of rounds. Each change is saved at once.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{CopyLineUp, LineUp, Party, PartyList, PartyListing, RoundPlan};
use recess_rules::{GameInfo, Preset};
use recess_words::t;
use serde_json::Value;

use super::document::rounds_started;
use super::question_picker::question_picker;
use super::words::{round_terms, round_title};
use crate::browser::time::minutes_and_seconds;
use crate::components::{
    Button, Choice, USUAL_FIRST_TO, art, checkbox, dialog_button, drop_down, foldout, group,
    icon_button, set_length, words,
};
use crate::connection::Connection;
use crate::reactive::{afresh, flag, live, memo};
use crate::remote::fetched;
use crate::turn_ui::options_form;
use crate::{api, game_list, games};

const TIME_LIMITS: [u32; 7] = [30, 60, 120, 180, 300, 600, 900];
const CIRCLE_SIZES: [u8; 3] = [4, 6, 8];

pub fn button(connection: Connection<Party>) -> AnyView {
    let draft = Draft { connection, unsaved: RwSignal::new(None) };
    dialog_button("dice", t!(host_line_up), move || {
        group("stack", vec![list(draft), new_round(draft), copy_from_another(connection)])
    })
}

/// Each change builds on the last, and one is sent at a time, so that quick ones all count.
#[derive(Clone, Copy)]
struct Draft {
    connection: Connection<Party>,
    unsaved: RwSignal<Option<Vec<RoundPlan>>>,
}

impl Draft {
    /// Reactive.
    fn rounds(self) -> Vec<RoundPlan> {
        self.unsaved.get().unwrap_or_else(|| self.connection.see(|party| party.line_up.clone()))
    }

    fn edit(self, change: impl FnOnce(&mut Vec<RoundPlan>)) {
        let mut rounds = untrack(|| self.rounds());
        change(&mut rounds);
        let is_saving = self.unsaved.write().replace(rounds).is_some();
        if !is_saving {
            spawn_local(self.save());
        }
    }

    async fn save(self) {
        while let Some(sent) = self.unsaved.try_get_untracked().flatten() {
            let body = api::body(&LineUp { line_up: sent.clone() });
            let refusal = self.connection.request("line-up", body).await.err();
            self.unsaved.update(|now| drop(now.take_if(|now| refusal.is_some() || *now == sent)));
            if let Some(error) = refusal {
                self.connection.toast.show(error.message.into());
            }
        }
    }
}

fn list(draft: Draft) -> AnyView {
    let shown = memo(move || (draft.rounds(), draft.connection.see(rounds_started) as usize));
    live(move || {
        let (plans, started) = shown.get();
        let row = |(place, plan): (usize, RoundPlan)| {
            let detail = match plan.limit_seconds {
                _ if place < started => {
                    view! { <small>{t!(host_round_started)}</small> }.into_any()
                }
                Some(seconds) => limit_picker(draft, place, seconds),
                None => view! { <small>{t!(host_saving)}</small> }.into_any(),
            };
            let earlier = move |rounds: &mut Vec<RoundPlan>| {
                rounds.get_mut(place - 1..=place).map_or((), <[_]>::reverse)
            };
            let remove = move |rounds: &mut Vec<RoundPlan>| {
                drop((place < rounds.len()).then(|| rounds.remove(place)))
            };
            view! {
                <li data-game=plan
                    .game
                    .clone()>
                    {art(&format!("card-{}", plan.game), "poster")} <p>
                        <b>{format!("{}. {}", place + 1, round_title(&plan))}</b>
                        <small>{round_terms(&plan)}</small>
                        {detail}
                    </p>
                    {(place > started)
                        .then(|| icon_button(t!(host_move_up), "up", move || draft.edit(earlier)))}
                    {(place >= started)
                        .then(|| Button::new(t!(remove)).on_press(move || draft.edit(remove)))}
                </li>
            }
        };
        view! {
            <ol
                class="line-up"
                aria-label=t!(host_rounds)
                aria-busy=flag(move || draft.unsaved.read().is_some())
            >
                {plans.into_iter().enumerate().map(row).collect_view()}
            </ol>
        }
    })
}

fn limit_picker(draft: Draft, place: usize, seconds: u32) -> AnyView {
    let pick = |limit: u32| {
        let set = move |rounds: &mut Vec<RoundPlan>| {
            rounds.get_mut(place).into_iter().for_each(|plan| plan.limit_seconds = Some(limit))
        };
        Choice::new(&minutes_and_seconds(limit), move || limit == seconds, move || draft.edit(set))
    };
    let shorter = TIME_LIMITS.into_iter().filter(|&limit| limit < seconds);
    let longer = TIME_LIMITS.into_iter().filter(|&limit| limit > seconds);
    drop_down(t!(host_at_most), shorter.chain([seconds]).chain(longer).map(pick).collect())
}

/// Who plays whom in a round of a hand game.
#[derive(Clone, Copy, PartialEq)]
enum Format {
    Pairs,
    Circles(u8),
    Knockout,
}

fn format_picker(game: &GameInfo, chosen: RwSignal<Format>) -> AnyView {
    let sizes = CIRCLE_SIZES.into_iter().filter(|&seats| game.takes(seats.into()));
    let circles = sizes.map(|seats| (Format::Circles(seats), t!(host_format_circles, seats)));
    let formats = [(Format::Pairs, t!(host_format_pairs).into())]
        .into_iter()
        .chain(circles)
        .chain([(Format::Knockout, t!(host_format_knockout).into())]);
    let choice = |(format, label): (Format, String)| {
        Choice::new(&label, move || chosen.get() == format, move || chosen.set(format))
    };
    drop_down(t!(host_format), formats.map(choice).collect())
}

fn new_round(draft: Draft) -> AnyView {
    let offered = game_list::offered(draft.connection.session);
    let Some(&first) = offered.first() else {
        return words("note", t!(host_no_games));
    };
    let (game, preset) = (RwSignal::<&'static GameInfo>::new(first), RwSignal::new(None));
    let (options, seconds) = (RwSignal::new(Value::Null), RwSignal::new(None));
    let (format, first_to) = (RwSignal::new(Format::Pairs), RwSignal::new(USUAL_FIRST_TO));
    let (is_double, questions) = (RwSignal::new(false), RwSignal::new(None));
    let pick_game = |info: &'static GameInfo| {
        Choice::new(info.name.text(), move || game.get().id == info.id, move || game.set(info))
    };
    let details = move || {
        let info = game.get();
        preset.set(
            Preset::find(info.presets, None).filter(|_| info.seats == 1).map(|preset| preset.id),
        );
        options.set(Value::Null);
        format.set(Format::Pairs);
        if info.seats > 1 {
            let screen = games::screen_for_two(info.id)?;
            options.set(screen.default_options());
            let tables = group("pairs", vec![format_picker(info, format), set_length(first_to)]);
            return Some(group("stack", vec![tables, untrack(|| options_form(screen, options))]));
        }
        let pick = |(id, name): (&'static str, String)| {
            Choice::new(&name, move || preset.get() == Some(id), move || preset.set(Some(id)))
        };
        Some(drop_down(
            t!(host_level),
            crate::game_list::preset_names(info).into_iter().map(pick).collect(),
        ))
    };
    let pick_limit = |limit: Option<u32>| {
        let name = limit.map_or(t!(host_usual_limit).into(), minutes_and_seconds);
        Choice::new(&name, move || seconds.get() == limit, move || seconds.set(limit))
    };
    let add = move || {
        let plan = RoundPlan {
            game: game.get().id.into(),
            preset: preset.get().map(Into::into),
            options: options.get(),
            limit_seconds: seconds.get(),
            seats: if let Format::Circles(seats) = format.get() { Some(seats) } else { None },
            first_to: Some(first_to.get()).filter(|&wins| wins > 1 && game.get().seats > 1),
            knockout: format.get() == Format::Knockout,
            double: is_double.get(),
            questions: questions.get(),
            questions_name: None,
        };
        draft.edit(|rounds| rounds.push(plan));
    };
    let limits = [None].into_iter().chain(TIME_LIMITS.map(Some));
    let parts = vec![
        view! { <h3>{t!(host_add_round_heading)}</h3> }.into_any(),
        group(
            "pairs",
            vec![
                drop_down(t!(host_game), offered.into_iter().map(pick_game).collect()),
                drop_down(t!(host_time_limit), limits.map(pick_limit).collect()),
            ],
        ),
        afresh(move || details().into_any()),
        afresh(move || {
            let game_id = game.get().id;
            untrack(|| question_picker(draft.connection, game_id, questions))
        }),
        checkbox(Choice::new(
            t!(host_double_points),
            move || is_double.get(),
            move || is_double.set(!is_double.get()),
        )),
        Button::primary(t!(host_add_round)).icon("plus").on_press(add),
    ];
    group("stack ruled", parts)
}

fn copy_from_another(connection: Connection<Party>) -> AnyView {
    let button = move |other: PartyListing| {
        let body = api::body(&CopyLineUp { from: other.code.to_string() });
        Button::new(other.name.unwrap_or(other.code.to_string()))
            .on_press(move || connection.send("line-up/copy", body.clone()))
    };
    fetched(
        || "me/parties".into(),
        move |PartyList { mut parties }| {
            parties.retain(|other| other.host && other.code != connection.code.get_value());
            let about = words("hint", t!(host_copy_line_up_hint));
            let has_others = !parties.is_empty();
            let buttons = group("actions", parties.into_iter().map(button).collect());
            has_others
                .then(|| foldout("copy", t!(host_copy_line_up), vec![about, buttons]))
                .into_any()
        },
    )
}
