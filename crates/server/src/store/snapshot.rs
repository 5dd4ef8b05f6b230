//! A whole site at one moment, as one SQLite file. That is what a backup is, from either database.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempPath;

use super::dialect::{POSTGRES, SQLITE, connect, flatten};
use super::open::{existing_sqlite_file, give_to_owner_of, lock_folder, sqlite_file, sqlite_url};
use super::transfer::{self, Progress, Table};
use crate::limits;

/// A database in use is three files.
const SQLITE_ENDINGS: [&str; 3] = ["", "-wal", "-shm"];

type Report<'a> = &'a mut dyn FnMut(Progress);

/// A file that deletes itself unless it is put somewhere. Only its owner can read it.
pub struct Snapshot(TempPath);

impl Snapshot {
    fn blank(folder: &Path) -> anyhow::Result<Self> {
        let file =
            tempfile::Builder::new().prefix(".recess-").suffix(".partial").tempfile_in(folder);
        let file = file.with_context(|| format!("cannot write in {}", folder.display()))?;
        Ok(Self(file.into_temp_path()))
    }

    /// Works while a server runs, and leaves the site at the version that it has.
    pub async fn of_folder(data_dir: &Path, folder: &Path) -> anyhow::Result<Self> {
        let file = existing_sqlite_file(data_dir)?;
        Self::of_sqlite(&file, folder)
            .await
            .with_context(|| format!("cannot back up {}", file.display()))
    }

    /// Checks all of the backup, and brings the copy up to this release's version.
    pub async fn of_backup(file: &Path, folder: &Path) -> anyhow::Result<Self> {
        // SQLite gives no reason when it cannot open a file.
        if file.is_file() {
            File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
        }
        let read = async {
            ensure!(fs::metadata(file)?.is_file(), "it is not a file");
            let snapshot = Self::of_sqlite(file, folder).await?;
            let mut copy = snapshot.connect().await?;
            SQLITE.migrate(&mut copy, SQLITE.newest_version()).await?;
            copy.close().await?;
            Ok(snapshot)
        };
        read.await.with_context(|| format!("{} is not a usable backup", file.display()))
    }

    async fn of_sqlite(file: &Path, folder: &Path) -> anyhow::Result<Self> {
        let mut source = connect(&sqlite_url(file, "ro")?).await.map_err(flatten)?;
        SQLITE.version_of(&mut source).await?;
        // SQLite reads the missing end of a page as zeros.
        let page_bytes: i64 = sqlx::query_scalar("PRAGMA page_size").fetch_one(&mut source).await?;
        ensure!(
            fs::metadata(file)?.len().is_multiple_of(page_bytes.unsigned_abs()),
            "it is cut short"
        );
        let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
            .fetch_one(&mut source)
            .await
            .map_err(flatten)?;
        ensure!(verdict == "ok", "it is damaged: {}", verdict.replace('\n', " "));
        let orphan = sqlx::query("PRAGMA foreign_key_check")
            .fetch_optional(&mut source)
            .await
            .map_err(flatten)?;
        ensure!(orphan.is_none(), "it is damaged: a row refers to one that is missing");
        let snapshot = Self::blank(folder)?;
        let path = snapshot.0.to_str().context("the path must be valid Unicode")?;
        sqlx::query("VACUUM INTO $1").bind(path).execute(&mut source).await.map_err(flatten)?;
        source.close().await?;
        Ok(snapshot)
    }

    pub async fn of_postgres(url: &str, folder: &Path, report: Report<'_>) -> anyhow::Result<Self> {
        let mut source = connect(url).await.map_err(flatten)?;
        let mut moment =
            source.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        let version = POSTGRES.version_of(&mut moment).await?;
        let snapshot = Self::blank(folder)?;
        let mut copy = snapshot.connect().await?;
        SQLITE.migrate(&mut copy, version).await?;
        let tables = transfer::tables_of(&mut copy).await?;
        let mut filling = copy.begin().await?;
        // For the rows that the migrations put there.
        for table in tables.iter().rev() {
            sqlx::raw_sql(AssertSqlSafe(format!("DELETE FROM {}", table.name)))
                .execute(&mut *filling)
                .await?;
        }
        transfer::copy(&tables, &mut moment, &mut filling, report).await?;
        filling.commit().await?;
        copy.close().await?;
        Ok(snapshot)
    }

    async fn connect(&self) -> anyhow::Result<AnyConnection> {
        connect(&sqlite_url(&self.0, "rw")?).await.map_err(flatten)
    }

    fn sync(&self) -> std::io::Result<()> {
        File::options().write(true).open(&self.0)?.sync_all()
    }

    /// `file` must be in the folder where this was made. It appears whole or not at all.
    pub fn save_as(self, file: &Path) -> anyhow::Result<()> {
        self.sync()?;
        let folder = self.0.parent().map(Path::to_owned).unwrap_or_default();
        self.0.persist(file).map_err(|failure| failure.error)?;
        // Not every system can sync a folder.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// In one transaction, so a failure leaves the database as it was. Returns the number of rows.
    pub async fn load_into_postgres(
        &self,
        url: &str,
        may_replace: bool,
        report: Report<'_>,
    ) -> anyhow::Result<i64> {
        let mut target = connect(url).await.map_err(flatten)?;
        // Before migrating too, which would stop the nodes of an earlier release.
        if POSTGRES.version_of(&mut target).await.is_ok() {
            require_vacancy(&mut target, may_replace).await?;
        }
        POSTGRES.migrate(&mut target, POSTGRES.newest_version()).await?;
        let tables = known_tables().await?;
        let mut filling = target.begin_with(POSTGRES.begin).await?;
        require_vacancy(&mut filling, may_replace).await?;
        let names = Vec::from_iter(tables.iter().map(|table| table.name.as_str())).join(", ");
        sqlx::raw_sql(AssertSqlSafe(format!("TRUNCATE nodes, visits, {names}")))
            .execute(&mut *filling)
            .await?;
        let rows =
            transfer::copy(&tables, &mut self.connect().await?, &mut filling, report).await?;
        sqlx::raw_sql("ANALYZE").execute(&mut *filling).await?;
        filling.commit().await?;
        Ok(rows)
    }
}

async fn require_vacancy(postgres: &mut AnyConnection, may_replace: bool) -> anyhow::Result<()> {
    let text =
        "SELECT 1 FROM nodes WHERE beat_at_ms > extract(epoch FROM clock_timestamp()) * 1000 - $1";
    let node = sqlx::query(text).bind(limits::NODE_GONE_MS).fetch_optional(&mut *postgres).await?;
    ensure!(node.is_none(), "a Recess server is using it. Stop every node first");
    let player = sqlx::query("SELECT 1 FROM players WHERE status <> 'built_in' LIMIT 1");
    if !may_replace && player.fetch_optional(&mut *postgres).await?.is_some() {
        bail!("it already holds a site. Add --force to replace that");
    }
    Ok(())
}

/// From this release's own migrations, since the names go into statements and a file can hold any.
async fn known_tables() -> anyhow::Result<Vec<Table>> {
    let mut blank = connect("sqlite::memory:").await?;
    SQLITE.migrate(&mut blank, SQLITE.newest_version()).await?;
    Ok(transfer::tables_of(&mut blank).await?)
}

/// A data folder that no server is using, and none can while this lives.
pub struct IdleFolder {
    path: PathBuf,
    _lock: File,
}

impl IdleFolder {
    pub fn take(path: PathBuf) -> anyhow::Result<Self> {
        Ok(Self { _lock: lock_folder(&path)?, path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn has_site(&self) -> bool {
        sqlite_file(&self.path).exists()
    }

    pub async fn snapshot(&self) -> anyhow::Result<Snapshot> {
        Snapshot::of_backup(&existing_sqlite_file(&self.path)?, &self.path).await
    }

    /// Returns where the site that it replaced now is.
    pub fn install(&self, snapshot: Snapshot, now_ms: i64) -> anyhow::Result<Option<PathBuf>> {
        let file = sqlite_file(&self.path);
        let aside = self.has_site().then(|| self.path.join(format!("replaced-{now_ms}.sqlite")));
        snapshot.sync()?;
        give_to_owner_of(&self.path, &snapshot.0);
        // A log that was left behind would be played into the new file.
        for ending in SQLITE_ENDINGS.into_iter().filter(|ending| ended(&file, ending).exists()) {
            match &aside {
                Some(aside) => fs::rename(ended(&file, ending), ended(aside, ending))?,
                None => fs::remove_file(ended(&file, ending))?,
            }
        }
        snapshot.save_as(&file).with_context(|| match &aside {
            Some(aside) => format!(
                "the site that was there is now {}, and none is in its place",
                aside.display()
            ),
            None => format!("cannot write {}", file.display()),
        })?;
        Ok(aside)
    }
}

/// Whether writing to this file would harm the site in the folder.
pub fn is_part_of_site(file: &Path, data_dir: &Path) -> bool {
    let is_beside = fs::canonicalize(data_dir).is_ok_and(|data_dir| {
        file.parent().and_then(|folder| fs::canonicalize(folder).ok()) == Some(data_dir)
    });
    is_beside
        && SQLITE_ENDINGS
            .iter()
            .any(|ending| file.file_name() == ended(&sqlite_file(data_dir), ending).file_name())
}

fn ended(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
