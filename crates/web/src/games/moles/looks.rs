//! The pictures of the moles, the landscapes and the mallets.

use leptos::prelude::*;
use recess_rules::games::moles::{Kind, Land, Mole};
use recess_words::{Key, keys, t};

use crate::components::art;

/// The landscapes that need no stars.
pub const FREE_LANDS: [(&str, Key); 4] = [
    ("garden", keys::moles_garden),
    ("snow", keys::moles_snow),
    ("beach", keys::moles_beach),
    ("moon", keys::moles_moon),
];

pub fn land_id(land: Land) -> &'static str {
    ["garden", "snow", "beach", "moon", "night", "candy"][land as usize]
}

/// What only stages and stars bring is in a sprite of its own, which an ordinary game never fetches.
fn folder_of(land: &str) -> &'static str {
    if FREE_LANDS.iter().any(|(id, _)| *id == land) { "moles" } else { "moles-stages" }
}

pub fn horizon(land: &str) -> AnyView {
    art(&format!("{}/land-{land}", folder_of(land)), "land")
}

/// `side` is `back` or `front`.
pub fn rim(land: &str, side: &str) -> AnyView {
    art(&format!("{}/hole-{land}-{side}", folder_of(land)), "")
}

pub fn mallet(picked: Option<&str>, class: &'static str) -> AnyView {
    art(&picked.map_or("moles/mallet".into(), |id| format!("moles-stages/mallet-{id}")), class)
}

pub fn portrait(kind: Kind) -> &'static str {
    match kind {
        Kind::Plain => "moles/mole-up",
        Kind::Gold => "moles-stages/gold-up",
        Kind::Helmet => "moles-stages/helmet-up",
        Kind::Hedgehog => "moles-stages/hedgehog-up",
        Kind::Ducker => "moles-stages/ducker-up",
        Kind::Rocket => "moles-stages/rocket-up",
        Kind::King => "moles-stages/king-up",
    }
}

pub fn face(mole: &Mole) -> &'static str {
    match (mole.kind, mole.is_hit) {
        (Kind::Gold, true) => "moles-stages/gold-hit",
        (Kind::Hedgehog, true) => "moles-stages/hedgehog-hit",
        (Kind::King, true) => "moles-stages/king-hit",
        (_, true) => "moles/mole-hit",
        (Kind::Helmet, _) if mole.knocks > 0 => portrait(Kind::Plain),
        (kind, _) => portrait(kind),
    }
}

pub fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Plain => t!(moles_kind_plain),
        Kind::Gold => t!(moles_kind_gold),
        Kind::Helmet => t!(moles_kind_helmet),
        Kind::Hedgehog => t!(moles_kind_hedgehog),
        Kind::Ducker => t!(moles_kind_ducker),
        Kind::Rocket => t!(moles_kind_rocket),
        Kind::King => t!(moles_kind_king),
    }
}
