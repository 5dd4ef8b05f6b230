//! Which site a command works on. Unless its flags name another, that is the installed service's.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::CommandFactory;
use recess_store::folder::holds_live_site;

use super::systemd::{Variables, service_variables};
use super::{Config, https};

const DATA_DIR: &str = "RECESS_DATA_DIR";
const DATABASE_URL: &str = "RECESS_DATABASE_URL";

impl Config {
    /// Fills in what the flags leave out, and returns a sentence that names the site. For a move
    /// to PostgreSQL, `--database-url` is only where the site is going.
    pub(crate) fn find_site(&mut self, is_move: bool) -> anyhow::Result<String> {
        let is_service = match self.service_meant(is_move)? {
            Some(service) => self.adopt(&service, is_move).map(|()| true)?,
            None => false,
        };
        let place =
            if is_move { self.data_dir()?.display().to_string() } else { self.site_place()? };
        let origin = if is_service { ", with the installed service's settings" } else { "" };
        Ok(format!("Using the site in {place}{origin}."))
    }

    /// All of the service's settings as flags, or none if the command is about another site.
    pub(crate) fn service_flags(&self) -> anyhow::Result<Vec<String>> {
        let service = self.service_meant(false)?.unwrap_or_default();
        let as_given = |flag: &clap::Arg| {
            let (name, value) = (flag.get_long()?, service.get(flag.get_env()?.to_str()?)?);
            match flag.get_action().takes_values() {
                true => Some(format!("--{name}={value}")),
                false => is_yes(value).then(|| format!("--{name}")),
            }
        };
        // The command may have been given the same URL in a file, and only one of the two is allowed.
        let is_wanted =
            |flag: &&clap::Arg| flag.get_id() != "database_url" || self.database_url.is_none();
        Ok(Self::command().get_arguments().filter(is_wanted).filter_map(as_given).collect())
    }

    /// The service's variables, if the command is about its site.
    fn service_meant(&self, is_move: bool) -> anyhow::Result<Option<Variables>> {
        let service = service_variables();
        if let Some(url) = self.database_url.as_ref().filter(|_| !is_move) {
            return Ok(service
                .ok()
                .flatten()
                .filter(|service| service.get(DATABASE_URL) == Some(url)));
        }
        if let Some(folder) = &self.data_dir {
            let service = service.ok().flatten().filter(|service| is_folder_of(service, folder));
            ensure!(
                is_move
                    || service.as_ref().is_none_or(|service| !service.contains_key(DATABASE_URL)),
                "the installed service has moved from {} to PostgreSQL. Leave out --data-dir to work on its site",
                folder.display()
            );
            return Ok(service);
        }
        match (service, self.data_dir().ok().filter(|own| holds_live_site(own))) {
            (Ok(Some(service)), Some(own)) if !is_folder_of(&service, &own) => bail!(
                "there are two sites: the installed service's, and one in {}. Choose with --data-dir or --database-url",
                own.display()
            ),
            (Ok(service), _) => Ok(service),
            // Someone who may not read the service's settings cannot mean its site.
            (Err(_), Some(_)) => Ok(None),
            (Err(error), None) => Err(error).context(
                "the installed service's settings are needed. Run this with sudo, or give --data-dir or --database-url",
            ),
        }
    }

    fn adopt(&mut self, service: &Variables, is_move: bool) -> anyhow::Result<()> {
        let unusable = |name| format!("the installed service's {name} is not valid");
        self.service_data_dir =
            service.get(DATA_DIR).map(PathBuf::from).filter(|folder| folder.is_absolute());
        self.database_url = self.database_url.take().or(service.get(DATABASE_URL).cloned());
        ensure!(
            self.service_data_dir.is_some()
                || self.data_dir.is_some()
                || (self.database_url.is_some() && !is_move),
            "cannot tell where the installed service keeps its site. Give --data-dir"
        );
        // The rest is for the links that `admin` prints.
        if let (None, Some(url)) = (&self.public_url, service.get("RECESS_PUBLIC_URL")) {
            self.public_url =
                Some(url.parse().ok().with_context(|| unusable("RECESS_PUBLIC_URL"))?);
        }
        if let (None, Some(name)) = (&self.https.domain, service.get("RECESS_DOMAIN")) {
            self.https.domain =
                Some(https::domain_name(name).ok().with_context(|| unusable("RECESS_DOMAIN"))?);
        }
        if self.listen.is_none() && !self.lan {
            if let Some(address) = service.get("RECESS_LISTEN") {
                self.listen = Some(address.parse().with_context(|| unusable("RECESS_LISTEN"))?);
            }
            self.lan = service.get("RECESS_LAN").is_some_and(|value| is_yes(value));
        }
        Ok(())
    }
}

fn is_yes(value: &str) -> bool {
    matches!(&*value.to_lowercase(), "1" | "y" | "yes" | "t" | "true" | "on")
}

fn is_folder_of(service: &Variables, folder: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().unwrap_or_else(|_| path.into());
    service.get(DATA_DIR).is_some_and(|own| real(Path::new(own)) == real(folder))
}
