use leptos::prelude::*;
use recess_words::t;

use crate::components::{Button, back_link};
use crate::games::GamePages;
use crate::layout::page;
use crate::tutorial;

pub fn rules(pages: &'static dyn GamePages) -> AnyView {
    let game = pages.info();
    let title = t!(page_rules_title, game = game.name);
    let body = view! {
        {back_link(game.name, format!("play/{}", game.id))}
        <section class="panel rules stack">
            <h1>{title.clone()}</h1>
            <h2 class="lead">{pages.tip()}</h2>
            <ol class="steps">{pages.rules()}</ol>
            {Button::new(t!(page_learn_by_playing))
                .icon("cap")
                .to(tutorial::address(game.id, None))}
            {pages.play_buttons()}
        </section>
    };
    page(&title, Some(game.id), body.into_any())
}
