//! Builds the browser client and writes `assets.rs`, which embeds it in the server.

mod bundle;
mod client;
mod wasm_target;

use std::path::PathBuf;

use anyhow::Context;

fn main() {
    if let Err(error) = build() {
        // Cargo shows this alone, without the script's other output.
        println!("cargo::error={}", format!("{error:#}").replace('\n', " "));
    }
}

fn build() -> anyhow::Result<()> {
    let out_dir = path_from_cargo("OUT_DIR")?;
    let crates = path_from_cargo("CARGO_MANIFEST_DIR")?.join("..");
    for input in ["web", "bots/src", "rules/src", "protocol/src", "../Cargo.toml", "../Cargo.lock"]
    {
        println!("cargo::rerun-if-changed={}", crates.join(input).display());
    }
    let web = crates.join("web");
    let profile = client::Profile::chosen();
    wasm_target::require()?;
    let program = client::compile(&web, &out_dir, profile)?;
    bundle::write(&web, &program, &out_dir, profile)
}

fn path_from_cargo(variable: &str) -> anyhow::Result<PathBuf> {
    std::env::var_os(variable)
        .map(PathBuf::from)
        .with_context(|| format!("cargo did not set {variable}"))
}
