//! Hunt the Snark's item file, on the command line and at start-up. Nothing else here names a game.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use clap::Subcommand;
use recess_rules::SoloGame;
use recess_rules::games::snark::{Item, Snark, item_file};

use crate::files;
use crate::site::HouseRules;

#[derive(Clone, Subcommand)]
pub enum ItemsCommand {
    /// Print the items in a file, or the line and cause of each fault
    Check { file: PathBuf },
}

impl ItemsCommand {
    pub fn run(&self) -> anyhow::Result<String> {
        let Self::Check { file } = self;
        Ok(read(file)?.iter().map(|item| format!("{item}\n")).collect())
    }
}

pub fn house_rules(file: Option<&Path>) -> anyhow::Result<HouseRules> {
    let mut rules = HouseRules::default();
    if let Some(file) = file {
        rules.0.insert(Snark::HOST_OPTION.into(), serde_json::to_value(read(file)?)?);
    }
    Ok(rules)
}

/// Notices go to standard error.
fn read(path: &Path) -> anyhow::Result<Vec<Item>> {
    let name = path.display();
    let bytes = files::read_at_most(path, item_file::MOST_BYTES as u64 + 1)
        .with_context(|| format!("cannot read {name}"))?;
    let file = item_file::read(&bytes).map_err(|faults| {
        let lines: String = faults.iter().map(|fault| format!("\n{fault}")).collect();
        anyhow!("{name} is not a usable item list.{lines}")
    })?;
    for notice in file.notices {
        eprintln!("{name}: {notice}");
    }
    Ok(file.items)
}
