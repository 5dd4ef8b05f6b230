//! Shrinks the bindings between the program and its JavaScript, as a bundler would.

use std::fs;
use std::path::Path;

use anyhow::ensure;

use crate::packs::Finish;

/// What wasm-bindgen calls the module that its JavaScript supplies.
const BINDINGS: &str = "./client_bg.js";

/// Each import's name ends in a hash, which does not compress and stands in both files. Numbering
/// them instead takes about 10 KB off the download.
pub fn shrink(program: &Path, finish: Finish) -> anyhow::Result<()> {
    let (wasm_path, script_path) = (program.join("client_bg.wasm"), program.join("client.js"));
    let mut module = crate::packs::without_names(&wasm_path)?;
    let mut script = fs::read_to_string(&script_path)?;
    // Leptos brings in a library of streams that nothing here uses, and whose exports keep it alive.
    let is_unused = |export: &&walrus::Export| export.name.contains("intounderlying");
    for export in Vec::from_iter(module.exports.iter().filter(is_unused).map(walrus::Export::id)) {
        module.exports.delete(export);
    }
    walrus::passes::gc::run(&mut module);
    let imports = module.imports.iter_mut().filter(|import| import.module == BINDINGS);
    for (number, import) in imports.enumerate() {
        let key = format!(" {}:", import.name);
        ensure!(script.matches(&key).count() == 1, "client.js must define {} once", import.name);
        import.name = format!("_{number}");
        script = script.replace(&key, &format!(" {}:", import.name));
    }
    let is_code = |line: &&str| {
        !line.is_empty() && !["//", "/**", "* ", "*/"].iter().any(|mark| line.starts_with(mark))
    };
    let code: Vec<&str> = script.lines().map(str::trim).filter(is_code).collect();
    fs::write(script_path, code.join("\n"))?;
    Ok(fs::write(wasm_path, finish(&module.emit_wasm())?)?)
}
