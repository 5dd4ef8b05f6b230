//! A game's menu: the ways to start playing it.

use leptos::prelude::*;
use recess_words::t;

use crate::components::{Button, back_link};
use crate::games::GamePages;
use crate::layout::{offline_note, page};
use crate::tutorial;

pub fn menu(pages: &'static dyn GamePages) -> AnyView {
    let game = pages.info();
    let rules =
        Button::new(t!(page_how_to_play)).icon("help").to(format!("play/{}/rules", game.id));
    let teach = Button::new(t!(page_tutorial)).icon("cap").to(tutorial::address(game.id, None));
    let board =
        Button::new(t!(page_leaderboard)).icon("trophy").to(format!("leaderboards/{}", game.id));
    let parts = pages.menu(vec![rules, teach].into_any(), board);
    let body = view! {
        {back_link(t!(page_all_games), "./")}
        <section class="panel menu">
            <div class="menu-body stack">
                <div>
                    <h1>{game.name.text()}</h1>
                    <p>{game.blurb.text()}</p>
                </div>
                {offline_note()}
                {tutorial::offer(game, None)}
                {parts}
                {pages.music_switch()}
            </div>
            {pages.map()}
        </section>
    };
    page(game.name.text(), Some(game.id), body.into_any())
}
