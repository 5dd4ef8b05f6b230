//! The page for typing the code of a room or a party.

use leptos::prelude::*;

use crate::components::{art, back_link};
use crate::layout::page;
use crate::online::join_form;

pub fn join() -> AnyView {
    let body = view! {
        {back_link("All games", "./")}
        <section class="panel notice">
            {art("scene-waiting", "scene")} <h1>"Join a friend, a party or your class"</h1>
            {join_form(None)}
        </section>
    };
    page("Join a friend", None, body.into_any())
}
