//! Leaving one page and arriving at the next.

use std::cell::Cell;

use leptos::html;
use leptos::prelude::*;

use super::icon;
use crate::browser::focus;

pub fn back_link(label: impl Into<String>, href: impl Into<String>) -> AnyView {
    view! {
        <a class="back-link" href=href.into()>
            {icon("back")}
            {label.into()}
        </a>
    }
    .into_any()
}

/// A page that replaces another takes the focus, so that keyboards and screen readers follow.
pub fn focus_on_arrival() -> NodeRef<html::Main> {
    thread_local!(static IS_FIRST_PAGE: Cell<bool> = const { Cell::new(true) });
    let main = NodeRef::<html::Main>::new();
    if !IS_FIRST_PAGE.replace(false) {
        main.on_load(|main| {
            if !main.contains(document().active_element().as_deref()) {
                focus::give_without_scrolling(&main);
            }
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
    }
    main
}
