mod app;
mod client;
mod database;
mod mailbox;
mod socket;

use serde_json::{Value, json};

pub use app::{App, Game};
pub use client::{Answer, Client};
pub use database::Database;
pub use mailbox::Mailbox;
pub use socket::Socket;

pub const PASSWORD: &str = "walrus juggles teapots";
pub const NEW_PASSWORD: &str = "heron paints bicycles";

/// Only a test that is going to fail waits this long.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(30);

/// A Zha move, from names such as `bomb+plane`.
pub fn signs(names: &str) -> Value {
    json!({"signs": names.split('+').collect::<Vec<_>>()})
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}
