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
    std::env::var("RECESS_TESTED_BINARY")
        .unwrap_or(env!("CARGO_BIN_EXE_recess-without-client").into())
}

pub fn recess() -> Command {
    set_apart(Command::new(binary()))
}

/// The binary, with whatever limits and ignored signals this line of shell leaves it.
pub fn after_shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!(r#"{line}; exec "$@""#), "sh", &binary()]);
    set_apart(command)
}

fn set_apart(mut command: Command) -> Command {
    command.kill_on_drop(true).env("RECESS_LOG_LEVEL", "warn");
    // So that no test finds a site or a service that is really on this computer.
    let nowhere = concat!(env!("CARGO_TARGET_TMPDIR"), "/empty");
    command.env("XDG_DATA_HOME", nowhere).env("RECESS_SYSTEM_ROOT", nowhere);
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

/// Runs a command to its end. Returns its output and its errors, or on failure its errors alone.
pub async fn outcome(command: &mut Command) -> Result<(String, String), String> {
    let output = tokio::time::timeout(PATIENCE, command.output()).await.unwrap().unwrap();
    let [printed, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok((printed, errors)) } else { Err(errors) }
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

/// Runs `doctor` with the command's flags. Returns the parts in which it found a fault, and its report.
pub async fn examine(command: &mut Command) -> (Vec<String>, String) {
    let output =
        tokio::time::timeout(PATIENCE, command.arg("doctor").output()).await.unwrap().unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let part = |line: &str| Some(line.strip_prefix("FAULT  ")?.split_once(':')?.0.to_owned());
    let faults = Vec::from_iter(report.lines().filter_map(part));
    assert_eq!(output.status.success(), faults.is_empty(), "{report}");
    (faults, report)
}
