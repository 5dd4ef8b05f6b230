//! The commands that move a whole site: to a file, back again, and from SQLite to PostgreSQL.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::Args;
use recess_live::Clock;
use recess_store::folder::{blame_full_disk, is_part_of_site};
use recess_store::replacing::{IdleDatabase, IdleFolder};
use recess_store::snapshot::Snapshot;
use recess_store::{PostgresUrl, Progress};

use crate::config::Config;
use crate::logs::tell_host;

#[derive(Clone, Args)]
pub struct BackupCommand {
    /// The file to write
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Args)]
pub struct RestoreCommand {
    /// The backup to read
    file: PathBuf,
    /// Replace the site that is there, after saving a copy of it
    #[arg(long)]
    force: bool,
    /// Restore into PostgreSQL although a data folder is named too. The copy is saved in that folder
    #[arg(long)]
    into_postgres: bool,
}

#[derive(Clone, Args)]
pub struct CopyCommand {
    /// Replace the site that PostgreSQL holds, after saving a copy of it
    #[arg(long)]
    force: bool,
}

impl BackupCommand {
    pub async fn run(&self, config: &Config) -> anyhow::Result<String> {
        let (file, name) = (std::path::absolute(&self.file)?, self.file.display());
        let folder = file.parent().filter(|_| !file.is_dir());
        let folder = folder.with_context(|| format!("{name} is a folder. Name a file in it"))?;
        // Someone who meant `restore` must not lose their backup.
        let is_taken = file.metadata().is_ok_and(|found| found.len() > 0);
        ensure!(
            self.force || !is_taken,
            "{name} exists. Choose another name, or add --force to replace it"
        );
        ensure!(file.is_file() || !file.exists(), "{name} is not an ordinary file");
        let (snapshot, source) = match config.postgres_url()? {
            Some(url) => {
                // A timer would mail every line to the host.
                let (is_watched, mut tell) = (std::io::stderr().is_terminal(), progress());
                let mut tell = |progress: Progress| {
                    if is_watched {
                        tell(progress)
                    }
                };
                let snapshot = Snapshot::of_postgres(&url, folder, &mut tell).await;
                (snapshot.context("cannot back up the PostgreSQL database"), "PostgreSQL".into())
            }
            None => {
                let data_dir = config.data_dir()?;
                ensure!(!is_part_of_site(&file, &data_dir), "{name} is the site itself");
                (Snapshot::of_folder(&data_dir, folder).await, data_dir.display().to_string())
            }
        };
        let snapshot = snapshot.map_err(|error| blame_full_disk(folder, error))?;
        snapshot.save_as(&file).with_context(|| format!("cannot write {name}"))?;
        Ok(format!("Backed up {source} to {name} ({} KB).", file.metadata()?.len().div_ceil(1000)))
    }
}

impl RestoreCommand {
    pub async fn run(&self, config: &Config) -> anyhow::Result<String> {
        match config.postgres_url()? {
            Some(url) => {
                // Someone who tries a backup in a spare folder must not replace the live site.
                ensure!(
                    self.into_postgres || !config.has_own_data_dir(),
                    "give --data-dir or --database-url, not both, or else add --into-postgres. RECESS_DATA_DIR and RECESS_DATABASE_URL count too"
                );
                let snapshot = Snapshot::of_backup(&self.file, &std::env::temp_dir()).await?;
                let rows = load(&snapshot, &url, self.force, config).await?;
                Ok(format!("Restored {rows} rows into PostgreSQL."))
            }
            None if self.into_postgres => bail!("give the PostgreSQL database as --database-url"),
            None => self.restore_into(&config.data_dir()?).await,
        }
    }

    async fn restore_into(&self, data_dir: &Path) -> anyhow::Result<String> {
        let (folder, name) = (IdleFolder::take(data_dir.into())?, data_dir.display());
        ensure!(
            self.force || !folder.has_site(),
            "{name} already holds a site. Add --force to replace it"
        );
        let snapshot = Snapshot::of_backup(&self.file, folder.path()).await;
        let snapshot = snapshot.map_err(|error| blame_full_disk(data_dir, error))?;
        let replaced = folder.install(snapshot, Clock::system().now_ms())?;
        let kept =
            replaced.map(|file| format!(" The site that was there is now {}", file.display()));
        Ok(format!("Restored into {name}.{}", kept.unwrap_or_default()))
    }
}

impl CopyCommand {
    pub async fn run(&self, config: &Config) -> anyhow::Result<String> {
        let url =
            config.postgres_url()?.context("give the PostgreSQL database as --database-url")?;
        // A server that went on running would take moves that the copy lacks.
        let folder = IdleFolder::take(config.data_dir()?)?;
        let rows = load(&folder.snapshot().await?, &url, self.force, config).await?;
        folder
            .mark_as_moved(&url)
            .context("the copy is whole, but the old folder is not marked as moved")?;
        tell_host(format_args!(
            "From now on Recess refuses to use {} as a site.",
            folder.path().display()
        ));
        Ok(format!(
            "Copied {rows} rows. Give that --database-url to the server, and to your backups. The SQLite site is unchanged."
        ))
    }
}

async fn load(
    snapshot: &Snapshot,
    url: &PostgresUrl,
    force: bool,
    config: &Config,
) -> anyhow::Result<i64> {
    let loaded = async {
        let database = IdleDatabase::take(url).await?;
        if database.has_site {
            ensure!(force, "it already holds a site. Add --force to replace that");
            let copy = database.set_aside(&config.data_dir()?, Clock::system().now_ms()).await;
            let copy = copy.context("cannot save a copy of the site that it holds")?;
            tell_host(format_args!("The site that was there is saved as {}", copy.display()));
        }
        database.install(snapshot, &mut progress()).await
    };
    loaded.await.context("cannot fill the PostgreSQL database")
}

/// Prints a line on standard error for every twentieth of the way.
fn progress() -> impl FnMut(Progress) {
    let mut told = None;
    move |Progress { table, rows_done, rows_in_all }| {
        let percent = rows_done * 100 / rows_in_all.max(1);
        if told.replace(percent / 5) != Some(percent / 5) {
            tell_host(format_args!(
                "{percent:>3}%  {rows_done} of {rows_in_all} rows, now {table}"
            ));
        }
    }
}
