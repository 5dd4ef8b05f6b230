//! The page for typing the code of a room or a party.

use leptos::prelude::*;
use recess_words::t;

use crate::components::{art, back_link};
use crate::layout::page;
use crate::online::join_form;

pub fn join() -> AnyView {
    let body = view! {
        {back_link(t!(page_all_games), "./")}
        <section class="panel notice">
            {art("scene-waiting", "scene")} <h1>{t!(join_heading)}</h1> {join_form(None)}
        </section>
    };
    page(t!(join_title), None, body.into_any())
}
