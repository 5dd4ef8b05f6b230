//! The splitter leaves a module for each set of parts that share some code, so one part needs dozens.
//! This joins them into a few files, which spares the requests and compresses an eighth smaller.
//! In such a pack, each module has three words of four bytes: its number, how many of its first bytes are
//! those of the module before it, and how many more there are. Those bytes follow.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fmt::Write as _;
use std::fs;
use std::path::Path;

/// A shared module of this size keeps a file to itself, and so is fetched only once.
const OWN_FILE_BYTES: usize = 64_000;

/// A line for each part: its name, and then its files.
pub const INDEX: &str = "packs.txt";

/// The last step for each module.
pub type Finish = fn(&[u8]) -> anyhow::Result<Vec<u8>>;

/// `parts` gives the modules in `folder` that each part needs. A part with a folder in the `styles` of
/// `web` has a stylesheet too, and one with a folder in its `art` has a sprite. Returns the loader's exports.
pub fn pack(
    parts: &HashMap<String, Vec<String>>,
    folder: &Path,
    web: &Path,
    into: &Path,
    finish: Finish,
) -> anyhow::Result<String> {
    let (mut exports, mut index) = (String::new(), String::new());
    let read = |(number, name)| {
        let module = without_names(&folder.join(format!("{name}.wasm")))?.emit_wasm();
        Ok((name, (number, finish(&module)?)))
    };
    let all = BTreeSet::from_iter(parts.values().flatten()).into_iter().enumerate();
    let all: HashMap<&String, (usize, Vec<u8>)> = all.map(read).collect::<anyhow::Result<_>>()?;
    for (part, modules) in BTreeMap::from_iter(parts) {
        let mut packs = BTreeMap::<String, Vec<_>>::new();
        for name in modules {
            let (number, module) = &all[name];
            let is_shared = parts.values().filter(|needed| needed.contains(name)).count() > 1;
            let file = if is_shared && module.len() >= OWN_FILE_BYTES { name } else { part };
            packs.entry(format!("{file}.pack")).or_default().push((*number, &module[..]));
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
        for (file, modules) in packs {
            fs::write(into.join(&file), join(modules)?)?;
            write!(exports, "{file:?},")?;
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

/// Small modules first, since like lies beside like then. All start with the same list of types.
fn join(mut modules: Vec<(usize, &[u8])>) -> anyhow::Result<Vec<u8>> {
    modules.sort_by_key(|&(number, module)| (module.len(), number));
    let (mut pack, mut before) = (Vec::new(), &[][..]);
    for (number, module) in modules {
        let shared = before.iter().zip(module).take_while(|(one, other)| one == other).count();
        for word in [number, shared, module.len() - shared] {
            pack.extend(u32::try_from(word)?.to_le_bytes());
        }
        pack.extend(&module[shared..]);
        before = module;
    }
    Ok(pack)
}

/// Reads a module so that writing it again drops its names, its other custom sections, and the padding that
/// was left for relocations.
pub fn without_names(module: &Path) -> anyhow::Result<walrus::Module> {
    let mut settings = walrus::ModuleConfig::new();
    settings.generate_name_section(false).generate_producers_section(false);
    let mut module = settings.parse_file(module)?;
    module.customs.remove_raw("target_features");
    Ok(module)
}
