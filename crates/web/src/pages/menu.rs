//! A game's menu: the ways to start playing it.

use leptos::prelude::*;

use super::join::join_form;
use super::starter::Starter;
use crate::components::{Button, art, back_link, group, page};
use crate::games::AnyScreen;
use crate::tick_host::play_buttons;

pub fn menu(screen: &'static AnyScreen) -> AnyView {
    let game = screen.info();
    let rules = Button::new("How to play").icon("help").to(format!("play/{}/rules", game.id));
    let board = Button::new("Leaderboard").icon("trophy").to(format!("leaderboards/{}", game.id));
    let parts = match screen {
        AnyScreen::Turn(screen) => {
            let starter = Starter::new(screen);
            let ratings =
                Button::new("Ratings").to(format!("leaderboards/{}?preset=rating", game.id));
            let boards = group("actions", vec![board, ratings]);
            vec![starter.buttons(), starter.settings(), rules, boards, join_form(Some(game.id))]
        }
        AnyScreen::Solo(screen) => vec![(screen.menu)(), group("actions", vec![rules, board])],
        AnyScreen::Tick(screen) => {
            let more = group("actions", vec![rules, board]);
            let (play, settings) = play_buttons(screen);
            [play].into_iter().chain(settings()).chain([more]).collect()
        }
    };
    let body = view! {
        {back_link("All games", "./")}
        <section class="panel menu">
            {art(&format!("card-{}", game.id), "menu-art")}
            <div class="menu-body stack">
                <div>
                    <h1>{game.name}</h1>
                    <p>{game.blurb}</p>
                </div>
                {parts}
            </div>
        </section>
    };
    page(game.name, Some(game.id), body.into_any())
}
