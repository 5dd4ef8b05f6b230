//! Exits with the number of recorded replays that hold. The browser tests run it as WebAssembly.

use std::process::ExitCode;

use recess_rules::replay_file;

#[path = "../tests/replays/corpus.rs"]
mod corpus;

fn main() -> ExitCode {
    let holds = |text: &str| text.parse().is_ok_and(|file| replay_file::verify(&file).is_ok());
    let holding = corpus::CORPUS.iter().filter(|(_, text)| holds(text)).count();
    u8::try_from(holding).unwrap_or(0).into()
}
