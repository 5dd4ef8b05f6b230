use leptos::prelude::*;

use super::starter::Starter;
use crate::components::{Button, back_link, page};
use crate::games::AnyScreen;
use crate::tick_host::play_buttons;

pub fn rules(screen: &'static AnyScreen) -> AnyView {
    let game = screen.info();
    let (tip, steps, play) = match screen {
        AnyScreen::Turn(screen) => (screen.tip, (screen.rules)(), Starter::new(screen).buttons()),
        AnyScreen::Solo(screen) => (
            screen.tip,
            (screen.rules)(),
            Button::primary("Play").to(format!("play/{}/run", game.id)),
        ),
        AnyScreen::Tick(screen) => (screen.tip, (screen.rules)(), play_buttons(screen).0),
    };
    let title = format!("How to play {}", game.name);
    let body = view! {
        {back_link(game.name, format!("play/{}", game.id))}
        <section class="panel rules stack">
            <h1>{title.clone()}</h1>
            <h2 class="lead">{tip}</h2>
            <ol class="steps">{steps}</ol>
            {play}
        </section>
    };
    page(&title, Some(game.id), body.into_any())
}
