//! Hunt the Snark's screens.

mod aim_pad;
mod clues;
mod expedition;
mod given_up;
mod hunt;
mod hunter;
mod layout;
mod lessons;
mod options;
mod outing;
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
use recess_words::t;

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
        t!(snark_tip)
    }

    fn rules(&self) -> AnyView {
        rules()
    }

    fn play_buttons(&self) -> AnyView {
        Button::primary(t!(play)).to(format!("play/{}/run", Snark::INFO.id))
    }

    fn menu(&self, learn: AnyView, board: AnyView) -> Vec<AnyView> {
        vec![options::options_form(), group("actions", vec![learn, board])]
    }

    fn scoring(&self) -> Option<[&'static str; 2]> {
        Some([t!(snark_points), t!(snark_scoring)])
    }

    fn run(&self, level: Option<String>) -> Option<AnyView> {
        Some(screen::hunt_page(None, outing::Outing::at(level.as_deref())?))
    }

    fn room(&self, _: &Scene, live_room: LiveRoom) -> Option<AnyView> {
        Some(screen::hunt_page(
            Some(live_room.connection.document.get()?.code),
            outing::Outing::Classic,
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
            t!(snark_how_search_title),
            t!(snark_how_search),
            vec![
                picture("snark/swamp-reeds"),
                icon("arrow"),
                picture("snark/snark-caught"),
                picture("snark/swamp-empty"),
            ],
        ),
        step(
            t!(snark_how_clues_title),
            t!(snark_how_clues),
            vec![picture("snark/swamp-empty"), icon("arrow"), picture("snark/compass-rose")],
        ),
        step(
            t!(snark_how_items_title),
            t!(snark_how_items),
            ["snark/item-ammo", "snark/item-cannon", "snark/item-hint", "snark/item-nest"]
                .map(picture)
                .into(),
        ),
        step(
            t!(snark_how_ground_title),
            t!(snark_how_ground),
            ["rock", "mist", "thicket", "hill", "bubbles"]
                .map(|name| art(&format!("snark-stages/{name}"), ""))
                .into(),
        ),
        step(
            t!(snark_how_mark_title),
            t!(snark_how_mark),
            vec![picture("snark/swamp-lily"), icon("arrow"), picture("snark/swamp-ruled-out")],
        ),
        step(t!(snark_how_score_title), t!(snark_how_score), Vec::new()),
    ]
    .into_any()
}
