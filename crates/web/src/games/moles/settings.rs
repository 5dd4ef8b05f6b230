//! Custom levels, and how the field looks.

use std::ops::RangeInclusive;

use leptos::prelude::*;
use recess_protocol::{LOOKS, LookKind};
use recess_rules::TickGame;
use recess_rules::games::moles::{Level, Moles};
use recess_words::{Key, keys, t};
use serde::{Deserialize, Serialize};

use super::looks::{self, FREE_LANDS};
use crate::browser::storage::Stored;
use crate::components::{Button, Choice, Field, choices, fault, foldout, form, group, words};
use crate::reactive::live;
use crate::stages::level_link;
use crate::{progress, route};

const DISPLAY: Stored = Stored::for_browser("moles.display");
const LAST_CUSTOM: Stored = Stored::for_browser("moles.custom");
const FIELDS: [(Key, RangeInclusive<u32>); 4] = [
    (keys::moles_holes, Level::HOLES),
    (keys::moles_shortest_up, Level::UP_MS),
    (keys::moles_longest_up, Level::UP_MS),
    (keys::moles_game_time, Level::SECONDS),
];

#[derive(Clone, Serialize, Deserialize)]
pub struct Display {
    land: String,
    #[serde(default)]
    mallet: Option<String>,
    pub shows_timer: bool,
}

/// The ids and names of the looks of one kind that the player's stars have unlocked. Reactive.
fn unlocked(kind: LookKind) -> impl Iterator<Item = (&'static str, Key)> {
    let stars = progress::bests_in(Moles::INFO.id).stars(None);
    LOOKS
        .iter()
        .filter(move |look| look.kind == kind && look.stars <= stars)
        .map(|look| (look.id, look.name))
}

fn lands() -> impl Iterator<Item = (&'static str, Key)> {
    FREE_LANDS.into_iter().chain(unlocked(LookKind::Landscape))
}

impl Display {
    pub fn stored() -> Self {
        DISPLAY.read().unwrap_or(Self {
            land: FREE_LANDS[0].0.into(),
            mallet: None,
            shows_timer: true,
        })
    }

    pub fn land(&self) -> &'static str {
        untrack(lands).find(|(id, _)| *id == self.land).unwrap_or(FREE_LANDS[0]).0
    }

    /// `None` is the wooden one.
    pub fn mallet(&self) -> Option<&'static str> {
        untrack(|| unlocked(LookKind::Mallet))
            .map(|(id, _)| id)
            .find(|&id| Some(id) == self.mallet.as_deref())
    }
}

pub fn display_form() -> AnyView {
    let display = RwSignal::new(Display::stored());
    let change = move |edit: &dyn Fn(&mut Display)| {
        display.update(edit);
        DISPLAY.write(&display.get_untracked());
    };
    let land = move |(id, name): (&'static str, Key)| {
        let hole = ["back", "front"].map(|side| looks::rim(id, side));
        Choice::new(
            name.text(),
            move || display.read().land() == id,
            move || change(&|display| display.land = id.into()),
        )
        .picture(group("land-sample", hole.into()))
    };
    let mallet = move |(id, name): (Option<&'static str>, Key)| {
        let choose = move || change(&|display| display.mallet = id.map(Into::into));
        Choice::new(name.text(), move || display.read().mallet() == id, choose)
            .picture(group("land-sample", vec![looks::mallet(id, "")]))
    };
    let pickers = move || {
        let earned = Vec::from_iter(unlocked(LookKind::Mallet).map(|(id, name)| (Some(id), name)));
        let mallets = (!earned.is_empty()).then(|| {
            [(None, keys::moles_wooden_mallet)].into_iter().chain(earned).map(mallet).collect()
        });
        (
            choices(t!(moles_landscape), lands().map(land).collect()),
            mallets.map(|mallets| choices(t!(moles_mallet), mallets)),
        )
    };
    let timer = |(is_shown, name): (bool, &str)| {
        let choose = move || change(&|display| display.shows_timer = is_shown);
        Choice::new(name, move || display.read().shows_timer == is_shown, choose)
    };
    let timers = [(true, t!(moles_show_timer)), (false, t!(moles_hide_timer))].map(timer);
    foldout("eye", t!(moles_display), vec![live(pickers), choices(t!(moles_timer), timers.into())])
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
            t!(
                moles_out_of_range,
                label,
                least = range.start().to_string(),
                most = range.end().to_string()
            )
        })?;
    }
    Level::custom(numbers).map(|_| numbers).ok_or(t!(moles_times_crossed).into())
}

pub fn custom_form() -> AnyView {
    let numbers: [u32; 4] = LAST_CUSTOM.read().unwrap_or([9, 500, 1000, 30]);
    let (texts, refusal) =
        (numbers.map(|number| RwSignal::new(number.to_string())), RwSignal::new(None));
    let field = |((label, range), text): ((Key, RangeInclusive<u32>), _)| {
        Field::number(label.text(), text)
            .hint(t!(
                moles_range,
                least = range.start().to_string(),
                most = range.end().to_string()
            ))
            .build()
    };
    let parts = vec![
        group("pairs", FIELDS.into_iter().zip(texts).map(field).collect()),
        words("hint", t!(moles_custom_unranked)),
        fault(refusal),
        Button::new(t!(moles_play_custom)).submit(),
    ];
    let play = move || match read_numbers(texts) {
        Ok(numbers) => {
            LAST_CUSTOM.write(&numbers);
            let id = format!("custom-{}", numbers.map(|number| number.to_string()).join("-"));
            route::go(&level_link(Moles::INFO.id, &id));
        }
        Err(message) => refusal.set(Some(message)),
    };
    foldout("sliders", t!(moles_custom), vec![form("stack", parts, play)])
}
