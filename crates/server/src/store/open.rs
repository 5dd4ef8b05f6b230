//! Finding the database, and bringing it up to date.

use std::fs::{DirBuilder, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::Connection;

use super::Store;
use super::dialect::{self, Dialect, POSTGRES, SQLITE, flatten};
use super::link::Link;
use super::writer::Writer;
use crate::Config;

impl Store {
    pub async fn open_for_server(config: &Config) -> anyhow::Result<Self> {
        match config.postgres_url()? {
            Some(url) => Self::open_postgres(url).await,
            None => {
                let folder = config.data_dir()?;
                Self::open_sqlite(&sqlite_file(&folder), Some(lock_folder(&folder)?)).await
            }
        }
    }

    /// Works beside a running server, which keeps nothing in memory that a command changes.
    pub async fn open_for_command(config: &Config) -> anyhow::Result<Self> {
        let (url, file, dialect) = match config.postgres_url()? {
            Some(url) => (url.into(), None, &POSTGRES),
            None => {
                let file = existing_sqlite_file(&config.data_dir()?)?;
                (sqlite_url(&file, "rw")?, Some(file), &SQLITE)
            }
        };
        // Migrating would pull the data from under a server of an earlier release.
        let version = dialect.version_of(&mut dialect::connect(&url).await.map_err(flatten)?).await;
        ensure!(
            version.context("cannot open the database")? == dialect.newest_version(),
            "the data is from an earlier release. Start this release's server on it first"
        );
        Self::open(&url, file, dialect, None).await
    }

    pub async fn open_sqlite(file: &Path, lock: Option<File>) -> anyhow::Result<Self> {
        let opened = async {
            create_private(file)?;
            Self::open(&sqlite_url(file, "rwc")?, Some(file.into()), &SQLITE, lock).await
        };
        opened.await.with_context(|| format!("cannot open {}", file.display()))
    }

    async fn open_postgres(url: &str) -> anyhow::Result<Self> {
        Self::open(url, None, &POSTGRES, None).await.context("cannot open the PostgreSQL database")
    }

    async fn open(
        url: &str,
        sqlite_file: Option<PathBuf>,
        dialect: &'static Dialect,
        folder_lock: Option<File>,
    ) -> anyhow::Result<Self> {
        // Before the settings, whose time limits would cut short the wait for another node's migration.
        let mut first = dialect::connect(url).await.map_err(flatten)?;
        dialect.migrate(&mut first, dialect.newest_version()).await?;
        sqlx::raw_sql(dialect.settings).execute(&mut first).await.map_err(flatten)?;
        first.close().await?;
        let link = Arc::new(Link::new(url, sqlite_file, dialect)?);
        let writer = Writer::start(link.clone())?;
        Ok(Self { link, writer, folder_lock: Arc::new(folder_lock.into()) })
    }
}

/// It will hold password hashes. SQLite gives its log the same permissions.
fn create_private(file: &Path) -> std::io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing a database that this process has open would drop SQLite's locks on it.
    match options.write(true).create_new(true).open(file) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
    }
}

pub fn sqlite_file(folder: &Path) -> PathBuf {
    folder.join("recess.sqlite")
}

pub fn existing_sqlite_file(folder: &Path) -> anyhow::Result<PathBuf> {
    let file = sqlite_file(folder);
    ensure!(
        file.try_exists().with_context(|| format!("cannot look in {}", folder.display()))?,
        "{} holds no Recess data. Start the server once, or give its --data-dir",
        folder.display()
    );
    Ok(file)
}

/// `mode` is SQLite's: `ro`, `rw`, or `rwc` to create the file if need be.
pub fn sqlite_url(file: &Path, mode: &str) -> anyhow::Result<String> {
    let file = std::path::absolute(file)?;
    let path = file.to_str().context("the path must be valid Unicode")?;
    Ok(format!("sqlite:{}?mode={mode}", utf8_percent_encode(path, NON_ALPHANUMERIC)))
}

/// The system releases the lock when the process ends, however it ends.
pub fn lock_folder(folder: &Path) -> anyhow::Result<File> {
    let unusable = || format!("cannot use the data folder {}", folder.display());
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).with_context(unusable)?;
    let file = folder.join("recess.lock");
    let lock = File::create(&file).with_context(unusable)?;
    give_to_owner_of(folder, &file);
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => bail!(
            "another Recess server is already using {}. Stop it first, or give another --data-dir",
            folder.display()
        ),
        Err(TryLockError::Error(error)) => Err(error).with_context(unusable),
    }
}

/// So that a command run by root leaves nothing that the service cannot open. Only root may do it.
pub fn give_to_owner_of(folder: &Path, file: &Path) {
    #[cfg(unix)]
    if let Ok(owner) = folder.metadata() {
        use std::os::unix::fs::{MetadataExt, lchown};
        let _ = lchown(file, Some(owner.uid()), Some(owner.gid()));
    }
    #[cfg(not(unix))]
    let _ = (folder, file);
}
