//! What programs are promised. Each snapshot may gain, but never lose or change, what a release had.
//! `UPDATE_EXPECT=1` writes them afresh.

use expect_test::expect_file;

use crate::support::{App, process};

const COMMANDS: [&str; 13] = [
    "",
    "admin",
    "admin grant",
    "admin revoke",
    "admin reset-link",
    "backup",
    "restore",
    "copy-to-postgres",
    "items",
    "items check",
    "replay",
    "replay verify",
    "solve",
];

#[tokio::test]
async fn the_openapi_document_is_as_promised() {
    let document = App::start().await.nobody.get("openapi.json").await.ok();
    expect_file!["../snapshots/openapi.json"].assert_eq(&format!("{document:#}\n"));
}

#[tokio::test]
async fn the_help_is_as_promised() {
    let mut shown = String::new();
    for command in COMMANDS {
        let words = command.split_whitespace().chain(["--help"]);
        let output = process::recess().env_clear().args(words).output().await.unwrap();
        assert!(output.status.success(), "{command}");
        shown += &format!("$ recess {command} --help\n").replace("  ", " ");
        shown += &(String::from_utf8(output.stdout).unwrap() + "\n");
    }
    expect_file!["../snapshots/help.txt"].assert_eq(&shown);
}
