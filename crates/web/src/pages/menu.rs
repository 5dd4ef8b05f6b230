//! A game's menu: the ways to start playing it.

use leptos::prelude::*;

use super::join::join_form;
use super::starter::Starter;
use crate::components::{Button, art, back_link, page};
use crate::turn_host::Screen;

pub fn menu(screen: &'static Screen) -> AnyView {
    let (game, starter) = (screen.info, Starter::new(screen));
    let body = view! {
        {back_link("All games", "./")}
        <section class="panel menu">
            {art(&format!("card-{}", game.id), "menu-art")}
            <div class="menu-body stack">
                <div>
                    <h1>{game.name}</h1>
                    <p>{game.blurb}</p>
                </div>
                {starter.buttons()}
                {starter.settings()}
                {Button::new("How to play").icon("help").to(format!("play/{}/rules", game.id))}
                <div class="actions">
                    {Button::new("Leaderboard").icon("trophy").to(format!("leaderboards/{}", game.id))}
                    {Button::new("Ratings").to(format!("leaderboards/{}?preset=rating", game.id))}
                </div>
                {join_form(Some(game.id))}
            </div>
        </section>
    };
    page(game.name, Some(game.id), body.into_any())
}
