//! What an outsider sees of a private site.

use leptos::prelude::*;
use recess_words::t;

use super::account::sign_on_button;
use super::lobby::contact;
use crate::components::{Button, art, group, sheet, words};
use crate::layout::page;
use crate::session::{Session, return_query};

pub fn front_door() -> AnyView {
    let has_guest = Session::get().me.get().is_some();
    let card = if has_guest {
        Button::new(t!(account_card_sign_in))
    } else {
        Button::primary(t!(account_card_sign_in))
    };
    let parts = vec![
        art("yard", "hero-yard"),
        has_guest
            .then(|| Button::primary(t!(account_my_classes)).icon("screen").to("party"))
            .into_any(),
        words("", t!(account_private_site)),
        card.icon("cap").to("card"),
        Button::new(t!(account_join_with_code)).icon("key").to("join"),
        group(
            "stack ruled",
            vec![
                sign_on_button(),
                Button::new(t!(log_in)).icon("person").to(format!("login{}", return_query())),
            ],
        ),
        contact(),
    ];
    page("", None, group("narrow", vec![sheet(t!(account_welcome), parts)]))
}
