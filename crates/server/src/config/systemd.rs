//! Reading the variables that systemd gives the installed service.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::CommandFactory;

use super::Config;

/// The folders are in systemd's order of preference.
const UNIT_FOLDERS: [&str; 3] =
    ["etc/systemd/system", "lib/systemd/system", "usr/lib/systemd/system"];
const SETTINGS_FILE: &str = "etc/default/recess";
const SHIPPED_UNIT: &str =
    "Environment=RECESS_DATA_DIR=/var/lib/recess\nEnvironmentFile=-/etc/default/recess";

pub type Variables = HashMap<String, String>;

/// `None` if the service is not installed.
pub fn service_variables() -> anyhow::Result<Option<Variables>> {
    let root = PathBuf::from(std::env::var_os("RECESS_SYSTEM_ROOT").unwrap_or("/".into()));
    let Some(unit) = read_unit(&root)? else { return Ok(None) };
    let (mut variables, mut files, mut command) = (Variables::new(), Vec::new(), Vec::new());
    for (key, value) in assignments(&unit) {
        match (&*key, &*value) {
            ("Environment", "") => variables.clear(),
            ("Environment", list) => variables.extend(assignments(&words(list).join("\n"))),
            ("EnvironmentFile", "") => files.clear(),
            ("EnvironmentFile", file) => files.push(root.join(file.trim_start_matches(['-', '/']))),
            ("ExecStart", line) => command = words(line),
            _ => {}
        }
    }
    // What a file says overrides the unit, wherever the unit names it.
    for file in files {
        for (name, value) in assignments(&read(&file)?.unwrap_or_default()) {
            let is_quoted = value.starts_with(['"', '\'']);
            variables.insert(name, if is_quoted { words(&value).concat() } else { value });
        }
    }
    let flags = flags_as_variables(&command, &variables);
    variables.extend(flags);
    if let Some(file) = variables.remove("RECESS_DATABASE_URL_FILE") {
        let url = super::secrets::read(&root.join(file.trim_start_matches('/')));
        variables
            .insert("RECESS_DATABASE_URL".into(), url.context("cannot use --database-url-file")?);
    }
    Ok(Some(variables))
}

/// A flag on the unit's command line overrides its variable. Only `--lan` and `--private` have no value.
fn flags_as_variables(command: &[String], variables: &Variables) -> Variables {
    let expand = |value: &str| {
        let name = value.strip_prefix('$').map(|name| name.trim_matches(['{', '}']));
        name.and_then(|name| variables.get(name)).map_or(value.into(), String::clone)
    };
    let flags = command.iter().enumerate().filter_map(|(place, word)| {
        let (name, value) = match word.strip_prefix("--")? {
            switch @ ("lan" | "private") => (switch, "1"),
            flag => {
                flag.split_once('=').or_else(|| Some((flag, command.get(place + 1)?.as_str())))?
            }
        };
        Some((format!("RECESS_{}", name.to_uppercase().replace('-', "_")), expand(value)))
    });
    let is_list = |name: &str| {
        let is_named = |flag: &&clap::Arg| flag.get_env().is_some_and(|own| own == name);
        let command = Config::command();
        command
            .get_arguments()
            .find(is_named)
            .is_some_and(|flag| flag.get_value_delimiter().is_some())
    };
    let mut all = Variables::new();
    for (name, value) in flags {
        let earlier = all.remove(&name).filter(|_| is_list(&name));
        all.insert(name, earlier.map_or(value.clone(), |earlier| format!("{earlier},{value}")));
    }
    all
}

/// This includes whatever `systemctl edit` has added.
fn read_unit(root: &Path) -> anyhow::Result<Option<String>> {
    let mut units = UNIT_FOLDERS.iter().map(|folder| root.join(folder).join("recess.service"));
    let mut unit = match units.find(|unit| unit.is_file()) {
        Some(file) => read(&file)?.unwrap_or_default(),
        None if root.join(SETTINGS_FILE).exists() => SHIPPED_UNIT.into(),
        None => return Ok(None),
    };
    let additions = fs::read_dir(root.join("etc/systemd/system/recess.service.d"));
    let mut additions =
        Vec::from_iter(additions.into_iter().flatten().flatten().map(|entry| entry.path()));
    additions.sort();
    for file in additions.iter().filter(|file| file.extension().is_some_and(|end| end == "conf")) {
        unit = unit + "\n" + &read(file)?.unwrap_or_default();
    }
    Ok(Some(unit.replace("%%", "%")))
}

fn read(file: &Path) -> anyhow::Result<Option<String>> {
    match fs::read(file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => {
            let bytes = bytes.with_context(|| format!("cannot read {}", file.display()))?;
            Ok(Some(String::from_utf8_lossy(&bytes).into()))
        }
    }
}

/// A comment's name keeps its `#`, and so is never one that is looked for.
fn assignments(text: &str) -> Vec<(String, String)> {
    let text = text.replace("\\\n", "");
    let pairs = text.lines().filter_map(|line| line.split_once('='));
    pairs.map(|(name, value)| (name.trim().into(), value.trim().into())).collect()
}

/// Splits at spaces that are not between quotes, and drops the quotes.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match (letter, quote) {
            ('\\', None | Some('"')) => word.extend(letters.next()),
            ('"' | '\'', None) => quote = Some(letter),
            (_, Some(opening)) if letter == opening => quote = None,
            (' ' | '\t', None) => words.push(std::mem::take(&mut word)),
            _ => word.push(letter),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_flag_adds_to_a_list_and_replaces_anything_else() {
        let command = words("recess --nats-url a --listen b --nats-url=c --listen d");
        let read = flags_as_variables(&command, &Variables::new());
        assert_eq!([&read["RECESS_NATS_URL"], &read["RECESS_LISTEN"]], ["a,c", "d"]);
    }
}
