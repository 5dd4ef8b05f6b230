//! What an outsider sees of a private site.

use leptos::prelude::*;

use super::account::sign_on_button;
use super::lobby::contact;
use crate::components::{Button, art, group, sheet, words};
use crate::layout::page;
use crate::session::{Session, return_query};

pub fn front_door() -> AnyView {
    let has_guest = Session::get().me.get().is_some();
    let card = if has_guest {
        Button::new("Sign in with a card")
    } else {
        Button::primary("Sign in with a card")
    };
    let parts = vec![
        art("yard", "hero-yard"),
        has_guest
            .then(|| Button::primary("My classes and parties").icon("screen").to("party"))
            .into_any(),
        words(
            "",
            "This site is private. If someone gave you a card or a code, you need no account.",
        ),
        card.icon("cap").to("card"),
        Button::new("Join with a code").icon("key").to("join"),
        group(
            "stack ruled",
            vec![
                sign_on_button(),
                Button::new("Log in").icon("person").to(format!("login{}", return_query())),
            ],
        ),
        contact(),
    ];
    page("", None, group("narrow", vec![sheet("Welcome!", parts)]))
}
