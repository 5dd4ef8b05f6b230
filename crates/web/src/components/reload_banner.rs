use leptos::prelude::*;
use recess_words::t;

use super::{Button, words};
use crate::api;
use crate::reactive::live;

/// Asks for a reload when a sign-on proxy's session has run out, since nothing can be sent until
/// then.
pub fn reload_banner() -> AnyView {
    let banner = || {
        let news = words("", t!(proxy_sign_in_banner));
        let reload = Button::primary(t!(reload)).on_press(|| drop(window().location().reload()));
        view! { <div class="reload-banner panel">{news} {reload}</div> }
    };
    view! { <div role="alert">{live(move || api::is_turned_away().then(banner))}</div> }.into_any()
}
