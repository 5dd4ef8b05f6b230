//! The choice of an upgrade between a mission's waves.

use leptos::prelude::*;
use recess_rules::games::blaster::{Blaster, Input, Upgrade, Weapon};
use recess_words::t;

use crate::browser::sound::Sound;
use crate::components::{art, group, words};
use crate::reactive::{afresh, bound, memo};
use crate::tick_ui::{Play, tap_target};

pub fn gun_picture(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Blaster => "blaster-stages/gun-blaster",
        Weapon::Scatter => "blaster-stages/gun-scatter",
        Weapon::Lance => "blaster-stages/gun-lance",
    }
}

/// Its picture, its name and what it does.
fn description(upgrade: Upgrade) -> [&'static str; 3] {
    match upgrade {
        Upgrade::Gun(gun @ Weapon::Blaster) => {
            [gun_picture(gun), t!(blaster_gun), t!(blaster_gun_effect)]
        }
        Upgrade::Gun(gun @ Weapon::Scatter) => {
            [gun_picture(gun), t!(blaster_scatter), t!(blaster_scatter_effect)]
        }
        Upgrade::Gun(gun @ Weapon::Lance) => {
            [gun_picture(gun), t!(blaster_lance), t!(blaster_lance_effect)]
        }
        Upgrade::Armour => ["blaster-stages/armour", t!(blaster_armour), t!(blaster_armour_effect)],
        Upgrade::Magazine => {
            ["blaster-stages/magazine", t!(blaster_magazine), t!(blaster_magazine_effect)]
        }
        Upgrade::Boots => ["blaster-stages/boots", t!(blaster_boots), t!(blaster_boots_effect)],
        Upgrade::Trigger => {
            ["blaster-stages/trigger", t!(blaster_trigger), t!(blaster_trigger_effect)]
        }
    }
}

/// Returns whether there was an offer in that place.
pub fn pick(play: Play<Blaster>, place: u8, at_ms: f64) -> bool {
    let is_offered = untrack(|| play.see(|game| usize::from(place) < game.offers.len()));
    if is_offered {
        Sound::Coin.play();
        play.input(Input::Pick(place), at_ms);
    }
    is_offered
}

pub fn picker(play: Play<Blaster>) -> AnyView {
    let offers = memo(move || play.see(|game| game.offers.clone()));
    let card = move |(place, upgrade): (u8, Upgrade)| {
        let [picture, name, effect] = description(upgrade);
        let face = view! {
            {art(picture, "")}
            <b>{name}</b>
            {effect}
            <kbd class="keyboard-only">{(place + 1).to_string()}</kbd>
        };
        let names = (format!("offer-{place}"), bound(move || t!(blaster_offer, name, effect)));
        tap_target(
            play.controller,
            "offer-card",
            names,
            face.into_any(),
            Box::new(move |at_ms| _ = pick(play, place, at_ms)),
        )
    };
    afresh(move || {
        let cards = Vec::from_iter((0..).zip(offers.get()).map(card));
        (!cards.is_empty())
            .then(|| group("offers", vec![words("", t!(blaster_pick_upgrade)), group("", cards)]))
            .into_any()
    })
}
