//! The page of a hand game's stage: a bout against a character, played on this device. A reload loses
//! nothing, and the server checks the bout afterwards.

mod lately;
mod one_match;
mod result;
mod sitting;

use leptos::prelude::*;
use recess_rules::bout::Character;
use recess_words::t;
use sitting::Sitting;

use crate::browser::attention;
use crate::components::{art, focus_on_arrival};
use crate::reactive::afresh;
use crate::turn_ui::AnyTurnScreen;
use crate::{progress, stages};

/// `None` if the game has no such stage.
pub fn page(screen: &'static AnyTurnScreen, level_id: &str) -> Option<AnyView> {
    let sitting = Sitting::open(screen, level_id)?;
    attention::set_title(screen.info.name.text());
    progress::catch_up();
    Some(afresh(move || {
        let scene = sitting.scene.get();
        untrack(|| match scene {
            Scene::Briefing => around(sitting, briefing(sitting)),
            Scene::Match(index) => one_match::view(sitting, index).into_any(),
            Scene::Result => around(sitting, result::view(sitting)),
        })
    }))
}

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Briefing,
    /// The bout may have moved on to its next match while this one's end is still being shown.
    Match(usize),
    Result,
}

/// Its picture's id, and its name.
fn identity(character: Character) -> (&'static str, &'static str) {
    match character {
        Character::Pangolin => ("pangolin", t!(opponent_pip)),
        Character::Mynah => ("mynah", t!(opponent_mina)),
        Character::Macaque => ("macaque", t!(opponent_mack)),
        Character::Mousedeer => ("mousedeer", t!(opponent_kancil)),
        Character::Hornbill => ("hornbill", t!(opponent_hornbill)),
        Character::Tortoise => ("tortoise", t!(opponent_tortoise)),
    }
}

fn face(character: Character) -> AnyView {
    art(&format!("ladder/{}", identity(character).0), "avatar")
}

fn briefing(sitting: Sitting) -> AnyView {
    let terms = sitting.terms();
    let counted = match terms.house_rule {
        None => t!(bout_targets_count_puzzles).into(),
        Some(rule) => t!(bout_targets_count_wins, rule),
    };
    let stage = (&sitting.screen.info, sitting.preset);
    let counted = if sitting.preset.targets.is_some() { &*counted } else { "" };
    stages::briefing(stage, vec![face(terms.character)], [terms.idea.text(), counted], move || {
        sitting.scene.set(Scene::Match(0))
    })
}

fn around(sitting: Sitting, panel: AnyView) -> AnyView {
    view! {
        <div class="match run bout-sheet" data-game=sitting.screen.info.id>
            {sitting.bar()}
            <main node_ref=focus_on_arrival() tabindex="-1">
                {panel}
            </main>
        </div>
    }
    .into_any()
}
