mod app;
mod circle;
mod class;
mod client;
mod database;
mod mailbox;
mod party;
pub mod process;
mod runs;
pub mod site;
mod socket;
#[path = "../../../without_client/stand_in.rs"]
mod stand_in;

use serde_json::{Value, json};

pub use app::{App, Game};
pub use circle::Circle;
pub use class::{Class, quiz_inputs};
pub use client::{Answer, Client};
pub use database::Database;
pub use mailbox::Mailbox;
pub use party::Party;
pub use runs::{mole_inputs, tenkey_inputs};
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

/// Waits for something that happens in the background.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !holds().await {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(PATIENCE, waiting).await.unwrap_or_else(|_| panic!("never: {what}"));
}

/// Runs the binary to its end. Returns its exit code, its output and its errors.
pub async fn recess(arguments: &[&str]) -> (i32, String, String) {
    let running = process::recess().args(arguments).output();
    let output = tokio::time::timeout(PATIENCE, running).await.unwrap().unwrap();
    let printed = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), printed(output.stdout), printed(output.stderr))
}

/// The method and path of each line in the server's table of API routes.
pub fn routes_in_source() -> impl Iterator<Item = (String, &'static str)> {
    let source = include_str!("../../../src/routes/mod.rs");
    assert!(
        !source.contains("api().route(") && !source.contains("\"/api/v1/{"),
        "a route bypasses the table"
    );
    source.lines().filter(|line| line.contains("\" => ")).map(|line| {
        let mut parts = line.split('"');
        (parts.next().unwrap().trim().to_uppercase(), parts.next().unwrap())
    })
}

/// One field of each item of a list.
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}
