use leptos::prelude::*;

use super::menu::Starter;
use crate::components::{back_link, page};

#[component]
pub fn RulesPage() -> AnyView {
    super::by_game(|screen| {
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
    })
}
