//! The tab's title, and calling a player back to a tab that they are not looking at.

use std::cell::RefCell;

use leptos::prelude::{document, window, window_event_listener_untyped};

use super::sound::{self, Sound};

const VIBRATION_MS: u32 = 200;

thread_local! {
    static TITLE: RefCell<String> = const { RefCell::new(String::new()) };
    static NEWS: RefCell<Option<String>> = const { RefCell::new(None) };
}

fn show_title() {
    let title = NEWS.with_borrow(Clone::clone).unwrap_or_else(|| TITLE.with_borrow(Clone::clone));
    let site =
        Some(super::shell::site_name()).filter(|name| !name.is_empty()).unwrap_or("Recess".into());
    document().set_title(&if title.is_empty() { site } else { title + " · " + &site });
}

pub fn set_title(title: &str) {
    TITLE.set(title.into());
    show_title();
}

/// Does nothing if the tab is in view.
pub fn notify(news: &str) {
    if !document().hidden() {
        return;
    }
    NEWS.set(Some(format!("● {news}")));
    show_title();
    Sound::Chime.play();
    let navigator = window().navigator();
    if sound::has_had_gesture() && super::has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(VIBRATION_MS);
    }
}

pub fn clear_on_return() {
    window_event_listener_untyped("visibilitychange", |_| {
        NEWS.take();
        show_title();
    });
}
