//! A game's tutorial, and the way into a real game after it.

use leptos::prelude::*;
use recess_protocol::RoomCode;
use recess_words::t;

use crate::browser::sound::Sound;
use crate::components::{Button, art, burst};
use crate::games::{CirclePage, GamePages, circle_screen};
use crate::layout::{missing, page};
use crate::reactive::{afresh, bound};
use crate::route;
use crate::tutorial::Coach;

pub fn tutorial(pages: &'static dyn GamePages) -> AnyView {
    let game = pages.info();
    let room = route::parameter("room").and_then(|code| code.parse::<RoomCode>().ok());
    let room = room.map(|code| format!("room/{code}"));
    let is_for_circles = route::parameter("circle").is_some();
    let way_back = room.map(|room| (t!(page_back_to_room), room)).or_else(|| {
        is_for_circles.then(|| (t!(page_play_in_circle), format!("play/{}/circle", game.id)))
    });
    let way_out = way_back.clone().map_or(format!("play/{}", game.id), |(_, address)| address);
    let coach = Coach::new(game, way_out);
    afresh(move || match coach.is_finished.get() {
        false if is_for_circles => untrack(|| CirclePage::Tutorial(coach).of(game.id)),
        false => untrack(|| pages.tutorial(coach).unwrap_or_else(missing)),
        true => untrack(|| finished(pages, way_back.clone(), is_for_circles)),
    })
}

/// `way_back` is a label and an address.
fn finished(
    pages: &'static dyn GamePages,
    way_back: Option<(&'static str, String)>,
    is_for_circles: bool,
) -> AnyView {
    let game = pages.info();
    // Asking for a circle's screen starts the download of its part.
    let tip = move || match is_for_circles {
        true => circle_screen(game.id).map_or("", |screen| screen.tip.text()),
        false => pages.tip(),
    };
    Sound::Win.play();
    let next_step = way_back.map_or_else(
        || pages.play_buttons(),
        |(label, address)| Button::primary(label).to(address),
    );
    let body = view! {
        <section class="panel notice graduate">
            {art("notices/scene-graduate", "scene")} <div role="status">
                <h1>{t!(page_you_are_ready)}</h1>
                <p>{bound(tip)}</p>
            </div> {next_step} {Button::new(t!(page_back_to_menu)).to(format!("play/{}", game.id))}
            {burst("burst confetti", 60)}
        </section>
    };
    page(t!(page_tutorial_finished), Some(game.id), body.into_any())
}
