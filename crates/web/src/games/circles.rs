//! The way to every page of a circle. They are one part of the download for all games, so that a match
//! for two does not carry them, and a group changes its game without waiting.

use leptos::prelude::*;
use recess_rules::games::chopsticks::Chopsticks;
use recess_rules::games::thumbs::Thumbs;
use recess_rules::games::zha::Zha;

use super::{chopsticks, circle_menu, thumbs, zha};
use crate::layout::missing;
use crate::lazy::{Lazy, lazy, page_from};
use crate::on_device;
use crate::online::{LiveRoom, circle};
use crate::replay::{Recording, match_replay, unplayable};
use crate::route::LocalOpponent;
use crate::turn_ui::{self, AnyTurnScreen};
use crate::tutorial::Coach;

/// Each game's screen for three or more, and then the one for two, which a circle of two plays on.
static SCREENS: &[(AnyTurnScreen, &AnyTurnScreen)] = &[
    (AnyTurnScreen::of_circle::<Zha>(), &zha::SCREEN),
    (AnyTurnScreen::of_circle::<Thumbs>(), &thumbs::SCREEN),
    (AnyTurnScreen::of_circle::<Chopsticks>(), &chopsticks::SCREEN),
];

#[derive(Clone, Copy)]
struct Part {
    screen: fn(&str) -> Option<&'static AnyTurnScreen>,
    page: fn(CirclePage, &'static AnyTurnScreen) -> AnyView,
    room: fn(LiveRoom) -> AnyView,
}

fn part() -> &'static Lazy<Part> {
    lazy!(circle in circle: Part = Part {
        screen: for_circles,
        page: CirclePage::draw,
        room: |live_room| circle::room(live_room, for_circles, for_two),
    })
}

fn for_circles(game_id: &str) -> Option<&'static AnyTurnScreen> {
    SCREENS.iter().map(|(screen, _)| screen).find(|screen| screen.info.id == game_id)
}

fn for_two(game_id: &str) -> Option<&'static AnyTurnScreen> {
    SCREENS.iter().map(|(_, screen)| *screen).find(|screen| screen.info.id == game_id)
}

/// A game's screen for three or more. Reactive, until the part has arrived.
pub fn circle_screen(game_id: &str) -> Option<&'static AnyTurnScreen> {
    (part().get()?.screen)(game_id)
}

pub fn circle_room(live_room: LiveRoom) -> AnyView {
    page_from(part(), move |part| (part.room)(live_room))
}

#[derive(Clone)]
pub enum CirclePage {
    Menu,
    OnDevice,
    Tutorial(Coach),
    Replay(Recording),
}

impl CirclePage {
    pub fn of(self, game_id: &str) -> AnyView {
        let game_id = game_id.to_owned();
        page_from(part(), move |part| {
            (part.screen)(&game_id).map_or_else(missing, |screen| (part.page)(self.clone(), screen))
        })
    }

    fn draw(self, screen: &'static AnyTurnScreen) -> AnyView {
        match self {
            Self::Menu => circle_menu::menu(screen),
            Self::OnDevice => on_device::page(screen, LocalOpponent::Circle),
            Self::Tutorial(coach) => turn_ui::tutorial(screen, coach).unwrap_or_else(missing),
            Self::Replay(recording) => match_replay(screen, &recording).unwrap_or_else(unplayable),
        }
    }
}
