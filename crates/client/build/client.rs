//! Compiles the client to WebAssembly with a nested cargo, splits it into the parts that pages
//! fetch, and generates its JavaScript bindings.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, anyhow, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::wasm_target::TARGET;

/// Lets a debug server carry the client that ships, which is the one that browser tests should see.
const FORCE_RELEASE: &str = "RECESS_RELEASE_CLIENT";
/// Lets servers for several processors share one build of the client.
const SHARED_TARGET_DIR: &str = "RECESS_CLIENT_TARGET_DIR";

/// Has Leptos share code between views, which takes about 8% off the download.
const ERASE_VIEW_TYPES: &str = "--cfg=erase_components";
/// Keeps what refers to what, which is how the splitter knows where each function belongs.
const KEEP_RELOCATIONS: &str = "-Clink-arg=--emit-relocs";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Quick,
    Release,
}

impl Profile {
    pub fn chosen() -> Self {
        println!("cargo::rerun-if-env-changed={FORCE_RELEASE}");
        let is_release = env::var("PROFILE").is_ok_and(|profile| profile == "release");
        if is_release || env::var_os(FORCE_RELEASE).is_some() { Self::Release } else { Self::Quick }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Quick => "client-dev",
            Self::Release => "client",
        }
    }
}

/// Returns the folder that holds the program's files.
pub fn compile(web: &Path, out_dir: &Path, profile: Profile) -> anyhow::Result<PathBuf> {
    let target_dir = target_dir(out_dir);
    let run = Command::new(crate::path_from_cargo("CARGO")?)
        .current_dir(web)
        .args([
            "build",
            "--locked",
            "--target",
            TARGET,
            "--profile",
            profile.name(),
            "--target-dir",
        ])
        .arg(&target_dir)
        // The inherited flags and wrapper describe the server's build: its processor, or clippy.
        .env("CARGO_ENCODED_RUSTFLAGS", [ERASE_VIEW_TYPES, KEEP_RELOCATIONS].join("\x1f"))
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .env("CARGO_BUILD_BUILD_DIR", &target_dir)
        .output()
        .context("could not run cargo")?;
    for line in String::from_utf8_lossy(&run.stderr).lines().filter(|_| !run.status.success()) {
        println!("cargo::warning={line}");
    }
    ensure!(run.status.success(), "The browser client did not compile.");

    let whole = fs::read(target_dir.join(TARGET).join(profile.name()).join("recess-web.wasm"))?;
    let (program, modules) = (out_dir.join("client"), out_dir.join("modules"));
    let core = modules.join("core.wasm");
    for folder in [&program, &modules] {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir(folder)?;
    }
    let mut split = wasm_split_cli_support::Options::new(&whole);
    (split.output_dir, split.main_out_path) = (&modules, &core);
    (split.link_name, split.main_module) = ("./parts.js", "./client.js");
    let split = wasm_split_cli_support::transform(split).map_err(|error| anyhow!("{error:#}"))?;
    let finish: crate::packs::Finish = match profile {
        Profile::Release if !cfg!(clippy) => crate::ordering::like_beside_like,
        _ => |module| Ok(module.into()),
    };
    let exports = crate::packs::pack(&split.prefetch_map, &modules, web, &program, finish)?;
    fs::write(
        program.join("parts.js"),
        fs::read_to_string(web.join("shell/parts.js"))? + &exports,
    )?;
    Bindgen::new()
        .input_path(&core)
        .out_name("client")
        .web(true)?
        .typescript(false)
        .omit_default_module_path(false)
        // The parts call into the core through these.
        .keep_lld_exports(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&program)?;
    crate::bindings::shrink(&program, finish)?;
    Ok(program)
}

/// The outer cargo holds the lock on its own folder. `OUT_DIR` differs between build, test and
/// clippy, so a folder above it saves compiling the client for each.
fn target_dir(out_dir: &Path) -> PathBuf {
    if let Some(shared) = env::var_os(SHARED_TARGET_DIR) {
        return shared.into();
    }
    let profile_dir = out_dir.ancestors().find(|dir| dir.ends_with("build")).and_then(Path::parent);
    profile_dir.unwrap_or(out_dir).join("client")
}
