//! Gathers the client's files into one folder, and embeds such a folder in this crate.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::fs;
use std::io::Read as _;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use rayon::prelude::*;
use recess_words::Language;
use recess_words::catalog::Catalog;
use sha2::{Digest, Sha256};

use crate::client::Profile;

const SVG_OPENING: &str = r#"<svg xmlns="http://www.w3.org/2000/svg""#;

/// The server fills these in, and does not serve them as they are.
const TEMPLATES: [&str; 4] = ["page.html", "card.html", "manifest.json", "worker.js"];

/// Adds the styles, art, messages and page to the folder that holds the program.
pub fn gather(web: &Path, client: &Path) -> anyhow::Result<()> {
    fs::write(client.join("style.css"), stylesheet(&web.join("styles"))?)?;
    for (part, folder) in
        entries(&web.join("styles"))?.into_iter().filter(|(_, path)| path.is_dir())
    {
        fs::write(client.join(format!("{part}.css")), stylesheet(&folder)?)?;
    }
    fs::write(client.join("art.svg"), sprite(&web.join("art"))?)?;
    fs::copy(web.join("art/favicon.svg"), client.join("favicon.svg"))?;
    for (name, folder) in entries(&web.join("art"))?.into_iter().filter(|(_, path)| path.is_dir()) {
        fs::write(client.join(format!("{name}.svg")), sprite(&folder)?)?;
    }
    for (name, icon) in entries(&web.join("icons"))? {
        fs::copy(icon, client.join(name))?;
    }
    for language in Language::all() {
        for (name, bundle) in Catalog::of(language).bundles() {
            fs::write(client.join(language.file_of(name)), bundle)?;
        }
    }
    for name in TEMPLATES.into_iter().chain(["boot.js"]) {
        fs::copy(web.join("shell").join(name), client.join(name))?;
    }
    Ok(())
}

/// Compresses the files and lists them as Rust source.
pub fn embed(client: &Path, out_dir: &Path, profile: Profile) -> anyhow::Result<()> {
    // Compressing well takes minutes, and nothing that clippy builds is ever run.
    let profile = if cfg!(clippy) { Profile::Quick } else { profile };
    let mut digest = Sha256::new();
    let mut served = Vec::new();
    for (name, path) in entries(client)? {
        let plain = fs::read(path)?;
        if TEMPLATES.contains(&name.as_str()) || name == crate::packs::INDEX {
            fs::write(out_dir.join(name), plain)?;
        } else {
            digest.update(&plain);
            served.push((name, plain));
        }
    }
    let assets = served.into_par_iter().map(|(name, plain)| asset(&name, plain, out_dir, profile));
    let mut source = String::from("const ASSETS: &[Asset] = &[\n");
    source += &assets.collect::<anyhow::Result<String>>()?;
    writeln!(source, "];\nconst HASH: &str = {:?};", hex::encode(&digest.finalize()[..8]))?;
    Ok(fs::write(out_dir.join("assets.rs"), source)?)
}

/// Writes a file in each encoding, and returns its line of the list.
fn asset(name: &str, plain: Vec<u8>, out_dir: &Path, profile: Profile) -> anyhow::Result<String> {
    let mut line = format!("Asset {{ name: {name:?}, content_type: {:?}, ", content_type(name)?);
    let brotli_level = if profile == Profile::Release { 11 } else { 0 };
    let (gzip, brotli) = (gzip(&plain, profile)?, brotli(&plain, brotli_level)?);
    for (encoding, bytes) in [("plain", plain), ("gzip", gzip), ("brotli", brotli)] {
        let path = out_dir.join(format!("{name}.{encoding}"));
        fs::write(&path, bytes)?;
        write!(line, "{encoding}: include_bytes!({path:?}), ")?;
    }
    Ok(line + "},\n")
}

fn content_type(name: &str) -> anyhow::Result<&'static str> {
    Ok(match name.rsplit('.').next() {
        Some("wasm") => "application/wasm",
        Some("pack" | "words") => "application/octet-stream",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => bail!("{name} is of no known type"),
    })
}

/// What is in a folder, by name.
fn entries(folder: &Path) -> anyhow::Result<BTreeMap<String, PathBuf>> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into(), entry.path());
    Ok(fs::read_dir(folder)?.map(|entry| entry.map(named)).collect::<Result<_, _>>()?)
}

/// The name without its ending, and the text, of each such file in a folder, in order of name.
fn read_all(folder: &Path, ending: &str) -> anyhow::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for (name, path) in entries(folder)? {
        if let Some(name) = name.strip_suffix(ending) {
            files.push((name.to_owned(), fs::read_to_string(path)?));
        }
    }
    Ok(files)
}

/// Cascade layers, not the order of files, decide which rule wins. Comments are left out.
fn stylesheet(folder: &Path) -> anyhow::Result<String> {
    let sheets: String = read_all(folder, ".css")?.into_iter().map(|(_, text)| text).collect();
    let pieces =
        sheets.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, rest)| rest));
    let lines: Vec<&str> =
        pieces.flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty()).collect();
    Ok(format!("@layer base, components, screens;\n{}", lines.join("\n")))
}

/// One file holds every picture, so that none is missing when the connection drops in mid-match.
fn sprite(folder: &Path) -> anyhow::Result<String> {
    let mut sprite = format!("{SVG_OPENING}>");
    for (name, text) in read_all(folder, ".svg")? {
        let inside =
            text.trim().strip_prefix(SVG_OPENING).and_then(|rest| rest.strip_suffix("</svg>"));
        let inside =
            inside.with_context(|| format!("art/{name}.svg must start with {SVG_OPENING}"))?;
        write!(sprite, r#"<symbol id="{name}"{inside}</symbol>"#)?;
    }
    Ok(sprite + "</svg>")
}

/// Zopfli makes ordinary gzip about 4% smaller. More passes would gain next to nothing.
fn gzip(plain: &[u8], profile: Profile) -> std::io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    if profile == Profile::Release {
        let settings = zopfli::Options {
            iteration_count: NonZeroU64::MIN.saturating_add(2),
            ..Default::default()
        };
        zopfli::compress(settings, zopfli::Format::Gzip, plain, &mut packed)?;
    } else {
        flate2::read::GzEncoder::new(plain, flate2::Compression::none())
            .read_to_end(&mut packed)?;
    }
    Ok(packed)
}

fn brotli(mut plain: &[u8], quality: i32) -> std::io::Result<Vec<u8>> {
    let mut packed = Vec::new();
    let settings = brotli::enc::BrotliEncoderParams { quality, ..Default::default() };
    brotli::BrotliCompress(&mut plain, &mut packed, &settings)?;
    Ok(packed)
}
