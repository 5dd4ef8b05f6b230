use leptos::prelude::*;

use super::starter::Starter;
use crate::components::{back_link, page};
use crate::turn_host::Screen;

pub fn rules(screen: &'static Screen) -> AnyView {
    let game = screen.info;
    let title = format!("How to play {}", game.name);
    let body = view! {
        {back_link(game.name, format!("play/{}", game.id))}
        <section class="panel rules stack">
            <h1>{title.clone()}</h1>
            <h2 class="lead">{screen.tip}</h2>
            <ol class="steps">{(screen.rules)()}</ol>
            {Starter::new(screen).buttons()}
        </section>
    };
    page(&title, Some(game.id), body.into_any())
}
