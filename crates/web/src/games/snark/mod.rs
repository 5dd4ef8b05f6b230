//! Hunt the Snark's screens.

mod aim_pad;
mod clues;
mod expedition;
mod given_up;
mod hunt;
mod layout;
mod lessons;
mod options;
mod replay;
mod result;
mod screen;
mod square;
mod swamp;
mod words;

use leptos::prelude::*;
use recess_rules::catalog::Game;
use recess_rules::games::snark::Snark;
use recess_rules::{Listed, TurnGame};

use super::GamePages;
use super::parts::step;
use crate::components::{Button, art, group, icon};
use crate::lazy::{lazy, page_from};
use crate::online::{LiveRoom, Scene};
use crate::replay::{Recording, unplayable};
use crate::tutorial::Coach;

/// A turn game for one has no use for the layout of a match, and draws its own pages.
pub struct SnarkPages(Game);

pub static SCREEN: SnarkPages = SnarkPages(Snark::RULES);

impl GamePages for SnarkPages {
    fn game(&self) -> &Game {
        &self.0
    }

    fn tip(&self) -> &'static str {
        "Catch every Snark before your shots run out."
    }

    fn rules(&self) -> AnyView {
        rules()
    }

    fn play_buttons(&self) -> AnyView {
        Button::primary("Play").to(format!("play/{}/run", Snark::INFO.id))
    }

    fn menu(&self, learn: AnyView, board: AnyView) -> Vec<AnyView> {
        vec![options::options_form(), group("actions", vec![learn, board])]
    }

    fn scoring(&self) -> Option<[&'static str; 2]> {
        Some([
            "Points",
            "Each player’s best total over five hunts in a row. A lost or abandoned hunt scores 0.",
        ])
    }

    fn run(&self, level: Option<String>) -> Option<AnyView> {
        Some(screen::hunt_page(None, hunt::Outing::at(level.as_deref())?))
    }

    fn room(&self, _: &Scene, live_room: LiveRoom) -> Option<AnyView> {
        Some(screen::hunt_page(
            Some(live_room.connection.document.get()?.code),
            hunt::Outing::Classic,
        ))
    }

    fn tutorial(&self, coach: Coach) -> Option<AnyView> {
        Some(page_from(
            lazy!(hunt_tutorial in snark_study: fn(Coach) -> AnyView = lessons::tutorial),
            move |draw| draw(coach),
        ))
    }

    fn replay(&self, recording: &Recording) -> Option<AnyView> {
        let (part, recording) = (
            lazy!(hunt_replay in snark_study: fn(&Recording) -> Option<AnyView> = replay::replay),
            recording.clone(),
        );
        Some(page_from(part, move |draw| draw(&recording).unwrap_or_else(unplayable)))
    }
}

fn rules() -> AnyView {
    let picture = |name| art(name, "");
    vec![
        step(
            "Search the swamp",
            "Pick a square to search it. Only an empty square costs a shot. Catch every Snark to win.",
            vec![picture("snark/swamp-reeds"), icon("arrow"), picture("snark/snark-caught"), picture("snark/swamp-empty")],
        ),
        step(
            "Follow the clues",
            "After a miss, the compass points to the nearest Snark. North means straight up the same column. North-east means anywhere up and to the right. Point at a clue to light its squares.",
            vec![picture("snark/swamp-empty"), icon("arrow"), picture("snark/compass-rose")],
        ),
        step(
            "Find the items",
            "Ammo gives you more shots. A cannon makes your next shot a big splash. A hint names a row or a column. A nest lets more Snarks loose!",
            ["snark/item-ammo", "snark/item-cannon", "snark/item-hint", "snark/item-nest"].map(picture).into(),
        ),
        step(
            "Read the ground",
            "The stages have terrain. Rocks hide nothing. A miss in mist gives no clue, and a miss in a thicket costs two shots. A lookout also counts the steps to a Snark. The Boojum is under one of the bubbling pools, and finding it ends the hunt.",
            ["rock", "mist", "thicket", "hill", "bubbles"].map(|name| art(&format!("snark-stages/{name}"), "")).into(),
        ),
        step(
            "Rule squares out",
            "Switch on Mark, right-click, or press X, to cross off a square. The arrow keys move around the swamp, and Enter searches.",
            vec![picture("snark/swamp-lily"), icon("arrow"), picture("snark/swamp-ruled-out")],
        ),
        step(
            "Score five in a row",
            "A win scores 100 for each Snark and 25 for each shot left. The leaderboard takes your best total over five hunts in a row.",
            Vec::new(),
        ),
    ]
    .into_any()
}
