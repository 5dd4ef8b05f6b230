//! Custom levels, and how the field looks.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use recess_rules::TickGame;
use recess_rules::games::moles::{Level, Moles};
use serde::{Deserialize, Serialize};

use crate::browser::storage::Stored;
use crate::components::{Button, Choice, Field, art, choices, fault, foldout, form, group, words};
use crate::route;
use crate::tick_ui::level_link;

const DISPLAY: Stored = Stored::for_browser("moles.display");
const LAST_CUSTOM: Stored = Stored::for_browser("moles.custom");
const LANDS: [(&str, &str); 4] =
    [("garden", "Garden"), ("snow", "Snow"), ("beach", "Beach"), ("moon", "Moon")];
const FIELDS: [(&str, RangeInclusive<u32>); 4] = [
    ("Holes", Level::HOLES),
    ("Shortest time up (ms)", Level::UP_MS),
    ("Longest time up (ms)", Level::UP_MS),
    ("Game time (seconds)", Level::SECONDS),
];

#[derive(Clone, Serialize, Deserialize)]
pub struct Display {
    land: String,
    pub shows_timer: bool,
}

impl Display {
    pub fn stored() -> Self {
        DISPLAY.read().unwrap_or(Self { land: LANDS[0].0.into(), shows_timer: true })
    }

    pub fn land(&self) -> &'static str {
        LANDS.into_iter().find(|(id, _)| *id == self.land).unwrap_or(LANDS[0]).0
    }
}

pub fn display_form() -> AnyView {
    let display = RwSignal::new(Display::stored());
    let change = move |edit: &dyn Fn(&mut Display)| {
        display.update(edit);
        DISPLAY.write(&display.get_untracked());
    };
    let land = |(id, name): (&'static str, &str)| {
        let hole = ["back", "front"].map(|side| art(&format!("moles/hole-{id}-{side}"), ""));
        Choice::new(
            name,
            move || display.read().land() == id,
            move || change(&|display| display.land = id.into()),
        )
        .picture(group("land-sample", hole.into()))
    };
    let timer = |(is_shown, name): (bool, &str)| {
        let choose = move || change(&|display| display.shows_timer = is_shown);
        Choice::new(name, move || display.read().shows_timer == is_shown, choose)
    };
    let timers = [(true, "Show"), (false, "Hide")].map(timer);
    foldout(
        "eye",
        "Display",
        vec![choices("Landscape", LANDS.map(land).into()), choices("Timer", timers.into())],
    )
}

/// From an id such as `custom-9-500-1000-30`.
pub fn custom_level(id: &str) -> Option<Level> {
    let numbers = id.strip_prefix("custom-")?.split('-').map(|number| number.parse().ok());
    Level::custom(numbers.collect::<Option<Vec<u32>>>()?.try_into().ok()?)
}

fn read_numbers(texts: [RwSignal<String>; 4]) -> Result<[u32; 4], String> {
    let mut numbers = [0; 4];
    for ((number, text), (label, range)) in numbers.iter_mut().zip(texts).zip(FIELDS) {
        let given = text.read().trim().parse().ok().filter(|given| range.contains(given));
        *number = given.ok_or_else(|| {
            format!("{label}: give a whole number from {} to {}.", range.start(), range.end())
        })?;
    }
    Level::custom(numbers)
        .map(|_| numbers)
        .ok_or("The shortest time up cannot be more than the longest.".into())
}

pub fn custom_form() -> AnyView {
    let numbers: [u32; 4] = LAST_CUSTOM.read().unwrap_or([9, 500, 1000, 30]);
    let (texts, refusal) =
        (numbers.map(|number| RwSignal::new(number.to_string())), RwSignal::new(None));
    let field = |((label, range), text): ((&'static str, RangeInclusive<u32>), _)| {
        Field::number(label, text).hint(format!("{} to {}", range.start(), range.end())).build()
    };
    let parts = vec![
        group("pairs", FIELDS.into_iter().zip(texts).map(field).collect()),
        words("hint", "Custom levels are unranked. Their best scores stay on this device."),
        fault(refusal),
        Button::new("Play this level").submit(),
    ];
    let play = move || match read_numbers(texts) {
        Ok(numbers) => {
            LAST_CUSTOM.write(&numbers);
            let id = format!("custom-{}", numbers.map(|number| number.to_string()).join("-"));
            route::go(&level_link(Moles::INFO.id, &id));
        }
        Err(message) => refusal.set(Some(message)),
    };
    foldout("sliders", "Custom level", vec![form("stack", parts, play)])
}
