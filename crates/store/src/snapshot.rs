//! A whole site at one moment, as one SQLite file. That is what a backup is, from either database.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, ensure};
use sqlx::AssertSqlSafe;

use crate::connection::Connection;
use crate::digest;
use crate::folder::existing_sqlite_file;
use crate::partial::Partial;
use crate::postgres_url::PostgresUrl;
use crate::transfer::{self, Report};
use crate::value::Value;

/// A file that deletes itself unless it is put somewhere. Only its owner can read it.
pub struct Snapshot(Partial);

impl Snapshot {
    /// Works while a server runs, and leaves the site at the version that it has.
    pub async fn of_folder(data_dir: &Path, folder: &Path) -> anyhow::Result<Self> {
        let file = existing_sqlite_file(data_dir)?;
        let read = async {
            let mut source = Connection::reading(&file).await?;
            check_structure(&mut source, &file).await?;
            let snapshot = Self::of_sqlite(&mut source, folder).await?;
            source.close().await.map(|()| snapshot)
        };
        read.await.with_context(|| format!("cannot back up {}", file.display()))
    }

    /// Reads all of the site in that folder, even while a server runs.
    pub async fn check_folder(data_dir: &Path) -> anyhow::Result<()> {
        let file = existing_sqlite_file(data_dir)?;
        let mut source = Connection::reading(&file).await?;
        check_structure(&mut source, &file).await?;
        source.close().await
    }

    /// Reads all of this copy back.
    pub async fn check(&self) -> anyhow::Result<()> {
        let mut copy = Connection::reading(&self.0.file()).await?;
        check_structure(&mut copy, &self.0.file()).await?;
        copy.close().await
    }

    /// Checks all of the backup, and brings the copy up to this release's version.
    pub async fn of_backup(file: &Path, folder: &Path) -> anyhow::Result<Self> {
        // SQLite gives no reason when it cannot open a file.
        if file.is_file() {
            File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
        }
        let check = async {
            ensure!(fs::metadata(file)?.is_file(), "it is not a file");
            let mut source = Connection::reading(file).await?;
            check_structure(&mut source, file).await?;
            ensure!(!digest::has_changed(file)?, "it is damaged: it does not match its digest");
            Ok(source)
        };
        let mut source =
            check.await.with_context(|| format!("{} is not a usable backup", file.display()))?;
        let read = async {
            let snapshot = Self::of_sqlite(&mut source, folder).await?;
            source.close().await?;
            let mut copy = snapshot.connect().await?;
            copy.migrate().await?;
            copy.close().await.map(|()| snapshot)
        };
        read.await.with_context(|| format!("cannot copy {}", file.display()))
    }

    pub(crate) async fn of_sqlite(source: &mut Connection, folder: &Path) -> anyhow::Result<Self> {
        let snapshot = Self(Partial::create_in(folder)?);
        let file = std::path::absolute(snapshot.0.file())?;
        let path = file.to_str().context("the path must be valid Unicode")?;
        source.run("VACUUM INTO $1", &[Value::Text(Some(path))]).await?;
        let mut copy = snapshot.connect().await?;
        leave_out_transient_rows(&mut copy).await?;
        copy.close().await.map(|()| snapshot)
    }

    pub async fn of_postgres(
        url: &PostgresUrl,
        folder: &Path,
        report: Report<'_>,
    ) -> anyhow::Result<Self> {
        let mut source = Connection::to_postgres(url).await?;
        source.run_script("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        let version = source.require_version().await?;
        let snapshot = Self(Partial::create_in(folder)?);
        let mut copy = snapshot.connect().await?;
        copy.migrate_to(version).await?;
        let tables = transfer::tables_of(&mut copy).await?;
        copy.run_script("BEGIN").await?;
        // This clears the rows that the migrations put there.
        for table in tables.iter().rev() {
            copy.run_script(AssertSqlSafe(format!("DELETE FROM {}", table.name))).await?;
        }
        transfer::copy(&tables, &mut source, &mut copy, report).await?;
        leave_out_transient_rows(&mut copy).await?;
        copy.run_script("COMMIT").await?;
        source.run_script("COMMIT").await?;
        source.close().await?;
        copy.close().await.map(|()| snapshot)
    }

    pub(crate) async fn connect(&self) -> anyhow::Result<Connection> {
        Connection::to_sqlite(&self.0.file()).await
    }

    /// As a backup. `file` must be in the folder where this was made. It appears whole or not at all.
    pub fn save_as(self, file: &Path) -> anyhow::Result<()> {
        digest::stamp(&self.0.file())?;
        self.sync()?;
        self.move_to(file)
    }

    pub(crate) fn sync(&self) -> std::io::Result<()> {
        File::options().write(true).open(self.0.file())?.sync_all()
    }

    /// Lets the service read a file that root has made in its data folder.
    pub(crate) fn give_to_owner_of(&self, folder: &Path) {
        crate::folder::give_to_owner_of(folder, &self.0.file());
    }

    pub(crate) fn move_to(self, file: &Path) -> anyhow::Result<()> {
        fs::rename(self.0.file(), file)?;
        // Not every system can sync a folder.
        let _ = file.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}

async fn leave_out_transient_rows(copy: &mut Connection) -> anyhow::Result<()> {
    // The hashes of release 0.1.0 had no key, so players' addresses could be worked out from them.
    let unkeyed = (copy.require_version().await? == 1).then_some("allowances");
    for name in transfer::TRANSIENT_TABLES.into_iter().chain(unkeyed) {
        let text = "SELECT 1 FROM sqlite_schema WHERE name = $1";
        if copy.finds_any(text, &[Value::Text(Some(name))]).await? {
            copy.run_script(AssertSqlSafe(format!("DELETE FROM {name}"))).await?;
        }
    }
    Ok(())
}

async fn check_structure(source: &mut Connection, file: &Path) -> anyhow::Result<()> {
    // This reads only the header, which shows whether it is a database at all.
    source.value::<i64>("PRAGMA schema_version").await?;
    // SQLite reads the missing end of a page as zeros.
    let page_bytes: i64 = source.value("PRAGMA page_size").await?;
    ensure!(fs::metadata(file)?.len().is_multiple_of(page_bytes.unsigned_abs()), "it is cut short");
    source.require_version().await?;
    let verdict: String = source.value("PRAGMA integrity_check(1)").await?;
    ensure!(verdict == "ok", "it is damaged: {}", verdict.replace('\n', " "));
    let has_orphan = source.finds_any("PRAGMA foreign_key_check", &[]).await?;
    ensure!(!has_orphan, "it is damaged: a row refers to one that is missing");
    Ok(())
}
