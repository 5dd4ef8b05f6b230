//! The start screen's heroes, maps and options.

use leptos::prelude::*;
use recess_rules::games::blaster::{Blaster, HeroName, Level, Map, Options, Timing};
use recess_rules::{Preset, TickGame};
use recess_words::t;
use serde::{Deserialize, Serialize};

use super::bindings::controls_button;
use crate::browser::storage::Stored;
use crate::components::{
    Button, Choice, Field, art, checkbox, choices, dialog, fault, form, group, words,
};
use crate::reactive::{bound, live};

const CHOICES: Stored = Stored::for_browser("blaster.choices");

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Choices {
    pub options: Options,
    pub skips_intro: bool,
}

impl Choices {
    pub fn stored() -> Self {
        CHOICES.read().unwrap_or_default()
    }
}

pub fn hero_id(hero: HeroName) -> &'static str {
    ["smuggler", "copilot"][hero as usize]
}

pub fn map_id(map: Map) -> &'static str {
    ["desert", "forest"][map as usize]
}

/// Holds the id of the level that a preset has been changed into.
fn changes_to(preset: &str) -> Stored {
    Stored::for_game(Blaster::INFO.id, preset)
}

pub fn level_for(preset: &str) -> String {
    changes_to(preset).get().filter(|id| changed_level(id).is_some()).unwrap_or(preset.into())
}

/// From an id such as `classic-1-30-10-3-30000`: a preset, and then the numbers of the form.
pub fn changed_level(id: &str) -> Option<(Level, String)> {
    let (preset, numbers) = id.split_once('-')?;
    let timing = Timing::read(numbers.split('-').collect::<Vec<_>>().try_into().ok()?).ok()?;
    let name = Preset::find(Blaster::INFO.presets, Some(preset))?.name;
    let level = Blaster::level(preset).filter(|level| level.mission.is_none())?;
    Some((Level { timing, ..level }, t!(blaster_changed_level, name)))
}

pub fn settings(preset: RwSignal<&'static str>) -> Vec<AnyView> {
    let (chosen, is_open) = (RwSignal::new(Choices::stored()), RwSignal::new(false));
    let change = move |edit: &dyn Fn(&mut Choices)| {
        chosen.update(edit);
        CHOICES.write(&chosen.get_untracked());
    };
    let preview = |id| art(&format!("blaster/pick-{id}"), "choice-art");
    let hero = |(hero, name): (HeroName, &str)| {
        Choice::new(
            name,
            move || chosen.get().options.hero == hero,
            move || change(&|chosen| chosen.options.hero = hero),
        )
        .picture(preview(hero_id(hero)))
    };
    let map = |(map, name): (Map, &str)| {
        Choice::new(
            name,
            move || chosen.get().options.map == map,
            move || change(&|chosen| chosen.options.map = map),
        )
        .picture(preview(map_id(map)))
    };
    let perk = move || match (preset.get(), chosen.get().options.hero) {
        ("classic", _) => t!(blaster_perk_classic),
        (_, HeroName::Smuggler) => t!(blaster_perk_juno),
        (_, HeroName::Copilot) => t!(blaster_perk_moss),
    };
    let is_changed = move || {
        (level_for(preset.get()) != preset.get()).then(|| words("note", t!(blaster_unranked)))
    };
    let heroes = choices(
        t!(blaster_hero),
        [(HeroName::Smuggler, t!(blaster_juno)), (HeroName::Copilot, t!(blaster_moss))]
            .map(hero)
            .into(),
    );
    let maps = choices(
        t!(blaster_map),
        [(Map::Desert, t!(blaster_desert)), (Map::Forest, t!(blaster_forest))].map(map).into(),
    );
    let skip = Choice::new(
        t!(blaster_skip_intro),
        move || chosen.get().skips_intro,
        move || change(&|chosen| chosen.skips_intro ^= true),
    );
    let more = vec![
        controls_button(),
        // A mission's waves are its own.
        Button::new(t!(blaster_options))
            .icon("sliders")
            .off_when(move || {
                Blaster::level(preset.get()).is_some_and(|level| level.mission.is_some())
            })
            .on_press(move || is_open.set(true)),
        checkbox(skip),
    ];
    let pickers = view! { <div>{group("pairs", vec![heroes, maps])}<p class="hint perk">{bound(perk)}</p></div> };
    vec![
        live(is_changed),
        pickers.into_any(),
        group(
            "actions",
            more.into_iter()
                .chain([dialog(t!(blaster_options), is_open, move || {
                    options_form(preset, is_open)
                })])
                .collect(),
        ),
    ]
}

fn options_form(preset: RwSignal<&'static str>, is_open: RwSignal<bool>) -> AnyView {
    let id = preset.get();
    let default = Blaster::level(id).map_or(Timing::ARCADE, |level| level.timing);
    let saved = changed_level(&level_for(id)).map_or(default, |(level, _)| level.timing);
    let texts = saved.numbers().map(|number| RwSignal::new(number.to_string()));
    let (message, marks) = (RwSignal::new(None), [(); 5].map(|()| RwSignal::new(None)));
    let refuse = move |fault: Option<(usize, String)>| {
        for (field, mark) in marks.into_iter().enumerate() {
            mark.set(fault.clone().filter(|fault| fault.0 == field).map(|fault| fault.1));
        }
        message.set(fault.map(|fault| fault.1));
    };
    let save =
        move || match Timing::read(texts.map(|text| text.get()).each_ref().map(String::as_str)) {
            Ok(timing) => {
                let numbers: String = timing.numbers().map(|number| format!("-{number}")).concat();
                changes_to(id)
                    .set(&format!("{id}{}", if timing == default { "" } else { &numbers }));
                preset.notify();
                is_open.set(false);
            }
            Err((field, fault)) => refuse(Some((field, fault.into()))),
        };
    let refill = move || {
        texts
            .into_iter()
            .zip(default.numbers())
            .for_each(|(text, number)| text.set(number.to_string()));
        refuse(None);
    };
    let fields = (0..5).map(|field| {
        Field::number(Timing::FIELDS[field].text(), texts[field]).refused_by(marks[field]).build()
    });
    let name =
        Preset::find(Blaster::INFO.presets, Some(id)).map_or("", |preset| preset.name.text());
    let parts = vec![
        words("hint", t!(blaster_options_hint, name)),
        group("pairs", fields.collect()),
        fault(message),
        group(
            "actions",
            vec![
                Button::primary(t!(save)).submit(),
                Button::new(t!(blaster_default_options)).on_press(refill),
            ],
        ),
    ];
    form("stack", parts, save)
}
