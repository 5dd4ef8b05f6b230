//! Noticing that the server hands out a newer page than this one, and fetching it when that costs
//! the player nothing.

use std::cell::Cell;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::window;

use crate::browser::storage::Stored;

/// While a cluster is being upgraded, a reload may bring the old page again.
const RELOAD_AGAIN_AFTER_MS: f64 = 60_000.0;
const BLOCKED_RETRY_MS: u32 = 100;
const RELOADED_AT: Stored = Stored::for_device_tab("reloaded-at");

thread_local! {
    static IS_STALE: Cell<bool> = const { Cell::new(false) };
    static BLOCKERS: Cell<u32> = const { Cell::new(0) };
}

/// While one exists the page does not reload itself, because that would lose a move or a run.
pub struct ReloadBlocker(());

impl ReloadBlocker {
    pub fn new() -> Self {
        BLOCKERS.set(BLOCKERS.get() + 1);
        Self(())
    }
}

impl Drop for ReloadBlocker {
    fn drop(&mut self) {
        BLOCKERS.set(BLOCKERS.get() - 1);
    }
}

/// The page's own build is in the addresses of its files.
pub fn note_build_on_server(build: &str) {
    IS_STALE.set(!crate::browser::shell::sprite_url().contains(build));
}

pub fn is_due() -> bool {
    IS_STALE.get() && BLOCKERS.get() == 0
}

pub async fn reload_when_harmless() {
    while BLOCKERS.get() > 0 {
        TimeoutFuture::new(BLOCKED_RETRY_MS).await;
    }
    let _ = window().location().reload();
}

/// Call this only from a page that a reload brings back unchanged.
pub fn reload_if_due() {
    if !is_due() {
        return;
    }
    let now_ms = js_sys::Date::now();
    if RELOADED_AT.read().is_none_or(|at_ms: f64| (now_ms - at_ms).abs() > RELOAD_AGAIN_AFTER_MS) {
        // If the time cannot be stored, the page might reload in a loop, so it does not reload at
        // all.
        if RELOADED_AT.try_set(&(now_ms as i64).to_string()) {
            let _ = window().location().reload();
        }
    }
}
