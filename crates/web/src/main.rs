//! The Recess browser client.

mod api;
mod app;
mod browser;
mod components;
mod games;
mod online;
mod pages;
mod reactive;
mod route;
mod session;
mod tick_host;
mod turn_host;

fn main() {
    app::mount();
}
