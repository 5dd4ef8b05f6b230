//! Builds the browser client and writes `assets.rs`, which embeds it in this crate.

mod bindings;
mod bundle;
mod client;
mod ordering;
mod packs;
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
    let (own, profile) = (path_from_cargo("CARGO_MANIFEST_DIR")?, client::Profile::chosen());
    // A packaged crate carries the client ready built, and none of its source.
    if own.join("client").is_dir() {
        println!("cargo::rerun-if-changed=client");
        return bundle::embed(&own.join("client"), &out_dir, profile);
    }
    let crates = own.join("..");
    for input in [
        "web",
        "files/src",
        "page-logic/src",
        "bots/src",
        "rules/src",
        "protocol/src",
        "words/src",
        "../Cargo.toml",
        "../Cargo.lock",
    ] {
        println!("cargo::rerun-if-changed={}", crates.join(input).display());
    }
    wasm_target::require()?;
    let client = client::compile(&crates.join("web"), &out_dir, profile)?;
    bundle::gather(&crates.join("web"), &client)?;
    bundle::embed(&client, &out_dir, profile)
}

fn path_from_cargo(variable: &str) -> anyhow::Result<PathBuf> {
    std::env::var_os(variable)
        .map(PathBuf::from)
        .with_context(|| format!("cargo did not set {variable}"))
}
