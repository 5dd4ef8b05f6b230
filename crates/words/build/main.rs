//! Gives each English message a Rust name, so that the compiler checks every use of one, and lists
//! the files of all the languages.

#[path = "../src/variables.rs"]
mod variables;

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, bail, ensure};
use fluent_syntax::ast::Entry;

fn main() {
    if let Err(error) = build() {
        println!("cargo::error={}", format!("{error:#}").replace('\n', " "));
    }
}

fn build() -> anyhow::Result<()> {
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let locales = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("locales");
    // The page holds no translation, and so need not be compiled again when one changes.
    let is_page = env::var("CARGO_CFG_TARGET_FAMILY")?.contains("wasm");
    println!("cargo::rerun-if-changed={}", if is_page { "locales/en" } else { "locales" });
    fs::write(out_dir.join("keys.rs"), keys(&locales.join("en"))?)?;
    Ok(fs::write(out_dir.join("files.rs"), files(&locales)?)?)
}

/// A message's number is its place in the English files, taken in order of name.
fn keys(english: &Path) -> anyhow::Result<String> {
    let (mut source, mut ids) = (String::new(), BTreeSet::new());
    for (file, path) in entries(english)? {
        let text = fs::read_to_string(path)?;
        let resource = match fluent_syntax::parser::parse(text.as_str()) {
            Ok(resource) => resource,
            Err((_, errors)) => {
                let line = text.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n');
                bail!("locales/en/{file}, line {}: {}", line.count() + 1, errors[0]);
            }
        };
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, number) = (message.id.name, ids.len());
            ensure!(ids.insert(id.to_owned()), "locales/en/{file} has a second {id}.");
            let pattern = message.value.with_context(|| format!("{id} has no text."))?;
            let names = Vec::from_iter(variables::of(&pattern));
            if names.is_empty() {
                writeln!(source, "pub const {id}: Key = Key({number});")?;
                continue;
            }
            let each = |write: fn(&&str) -> String| names.iter().map(write).collect::<String>();
            writeln!(
                source,
                "pub struct {id}<'a> {{ {fields} }}
                impl<'a> {id}<'a> {{
                    #[inline(always)]
                    pub fn parts(self) -> (Key, [Arg<'a>; {count}]) {{ (Key({number}), [{values}]) }}
                }}",
                fields = each(|name| format!("pub {name}: Arg<'a>, ")),
                values = each(|name| format!("self.{name}, ")),
                count = names.len(),
            )?;
        }
    }
    Ok(source)
}

fn files(locales: &Path) -> anyhow::Result<String> {
    let mut source = String::from("&[\n");
    for (tag, folder) in entries(locales)?.into_iter().filter(|(_, path)| path.is_dir()) {
        for (name, path) in entries(&folder)? {
            writeln!(
                source,
                "File {{ tag: {tag:?}, name: {name:?}, text: include_str!({path:?}) }},"
            )?;
        }
    }
    Ok(source + "]")
}

/// The folders and Fluent files in a folder, in order of name.
fn entries(folder: &Path) -> anyhow::Result<BTreeSet<(String, PathBuf)>> {
    let mut entries = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        if path.is_dir() || path.extension().is_some_and(|ending| ending == "ftl") {
            entries.insert((name.to_string_lossy().into(), path));
        }
    }
    Ok(entries)
}
