//! The Recess browser client.

mod api;
mod app;
mod bout_ui;
mod browser;
mod challenge;
mod class;
mod components;
mod connection;
mod game_list;
mod games;
mod layout;
mod lazy;
mod on_device;
mod online;
mod pages;
mod party;
mod progress;
mod qr_code;
mod reactive;
mod remote;
mod replay;
mod review;
mod room_page;
mod route;
mod session;
mod stages;
mod tick_ui;
mod turn_ui;
mod tutorial;
mod upgrade;

fn main() {
    browser::translation::keep_text_live();
    browser::double_tap::guard();
    wasm_bindgen_futures::spawn_local(async {
        match browser::language::start().await {
            Some(()) => app::mount(),
            None => drop(browser::shell::report_failed_start()),
        }
    });
}
