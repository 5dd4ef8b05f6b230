//! The real binary.

use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, BufReader, Lines};
use tokio::process::{Child, ChildStdout, Command};

use super::{Client, PATIENCE};

pub struct Process {
    pub child: Child,
    pub output: Lines<BufReader<ChildStdout>>,
    pub nobody: Client,
}

/// The one built for these tests, unless another is named.
pub fn binary() -> String {
    std::env::var("RECESS_TESTED_BINARY").unwrap_or(env!("CARGO_BIN_EXE_recess").into())
}

pub fn recess() -> Command {
    let mut command = Command::new(binary());
    command.kill_on_drop(true).env("RECESS_LOG_LEVEL", "warn");
    command
}

pub async fn start(command: &mut Command) -> Process {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let line = tokio::time::timeout(PATIENCE, output.next_line()).await.unwrap().unwrap().unwrap();
    let url = line.strip_prefix("Recess is ready at ").unwrap();
    assert!(url.starts_with("http://127.0.0.1:") && url.ends_with('/'), "{line}");
    Process { child, output, nobody: Client::nobody(url) }
}

/// What a server that refuses to start says.
pub async fn complaint(command: &mut Command) -> String {
    let output = tokio::time::timeout(PATIENCE, command.output()).await.unwrap().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty());
    String::from_utf8(output.stderr).unwrap()
}

pub fn signal(name: &str, child: &Child) {
    let id = child.id().unwrap().to_string();
    assert!(std::process::Command::new("kill").args(["-s", name, &id]).status().unwrap().success());
}
