//! The splitter leaves a module for each set of parts that share some code, so one part needs dozens.
//! This joins them into a few files, which spares the requests and compresses an eighth smaller.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write as _;
use std::fs;
use std::path::Path;

/// A shared module of this size keeps a file to itself, and so is fetched only once.
const OWN_FILE_BYTES: usize = 64_000;

/// A line for each part: its name, and then its files.
pub const INDEX: &str = "packs.txt";

/// `parts` gives the modules in `folder` that each part needs. A part with a folder in the `styles` of
/// `web` has a stylesheet too, and one with a folder in its `art` has a sprite. Returns the loader's exports.
pub fn pack(
    parts: &HashMap<String, Vec<String>>,
    folder: &Path,
    web: &Path,
    into: &Path,
) -> anyhow::Result<String> {
    let (mut exports, mut index) = (String::new(), String::new());
    for (part, modules) in BTreeMap::from_iter(parts) {
        let mut packs = BTreeMap::<String, (Vec<u8>, String)>::new();
        for name in modules {
            let module = without_names(&folder.join(format!("{name}.wasm")))?.emit_wasm();
            let is_shared = parts.values().filter(|needed| needed.contains(name)).count() > 1;
            let file = if is_shared && module.len() >= OWN_FILE_BYTES { name } else { part };
            let (bytes, places) = packs.entry(format!("{file}.pack")).or_default();
            write!(places, "[{name:?},{},{}],", bytes.len(), bytes.len() + module.len())?;
            bytes.extend(module);
        }
        let own = |kind: &str, ending| {
            web.join(kind).join(part).is_dir().then(|| format!("{part}.{ending}"))
        };
        let (sheet, sprite) = (own("styles", "css"), own("art", "svg"));
        writeln!(
            index,
            "{part} {}",
            Vec::from_iter(packs.keys().chain(&sheet).cloned()).join(" ")
        )?;
        write!(exports, "export const __wasm_split_load_{part} = loader([")?;
        for (file, (bytes, places)) in packs {
            fs::write(into.join(&file), bytes)?;
            write!(exports, "[{file:?},[{places}]],")?;
        }
        writeln!(
            exports,
            "], {:?}, {:?});",
            sheet.unwrap_or_default(),
            sprite.unwrap_or_default()
        )?;
    }
    fs::write(into.join(INDEX), index)?;
    Ok(exports)
}

/// Reads a module so that writing it again drops its names, and the padding that was left for
/// relocations.
pub fn without_names(module: &Path) -> anyhow::Result<walrus::Module> {
    let mut settings = walrus::ModuleConfig::new();
    settings.generate_name_section(false).generate_producers_section(false);
    settings.parse_file(module)
}
