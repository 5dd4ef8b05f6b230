//! The daily backups of a SQLite site, which need no asking.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use parking_lot::Mutex;
use recess_domain::time::DAY_MS;
use recess_protocol::BackupStatus;
use recess_store::folder::{SQLITE_ENDINGS, create_folder, ended, sqlite_file};
use recess_store::remove_abandoned;
use recess_store::snapshot::Snapshot;

use crate::config::Config;

/// Only files of this name are ever deleted. The time is UTC.
const FILE_NAME: &str = "recess-%Y-%m-%d-%H%M%S.sqlite";
/// If one is left behind, the next backup clears it away as an unfinished copy.
const EXTRA_NAME: &str = ".recess-download.partial";
/// A backup leaves this much free, or the size of the database if that is more.
const LEAST_FREE_BYTES: u64 = 100_000_000;

pub struct Backups {
    data_dir: PathBuf,
    most_kept: usize,
    trouble: Mutex<Option<String>>,
    /// Held while one is being made.
    turn: tokio::sync::Mutex<()>,
}

struct Backup {
    file: PathBuf,
    name: String,
    at_ms: i64,
    bytes: u64,
}

impl Backups {
    pub fn configure(config: &Config) -> anyhow::Result<Option<Self>> {
        if config.backups == 0 || config.postgres_url()?.is_some() {
            return Ok(None);
        }
        let (data_dir, most_kept) = (config.data_dir()?, config.backups.into());
        Ok(Some(Self { data_dir, most_kept, trouble: None.into(), turn: ().into() }))
    }

    pub fn folder(&self) -> PathBuf {
        self.data_dir.join("backups")
    }

    /// The oldest first. One that a wrong clock has dated in the future counts as the oldest.
    fn list(&self, now_ms: i64) -> Vec<Backup> {
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let at = TimeZone::UTC.to_timestamp(DateTime::strptime(FILE_NAME, &name).ok()?).ok()?;
            let (at_ms, bytes) = (at.as_millisecond(), entry.metadata().ok()?.len());
            Some(Backup { file: entry.path(), name, at_ms, bytes })
        };
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        let mut backups = Vec::from_iter(entries.filter_map(read));
        backups.sort_by_key(|backup| (backup.at_ms <= now_ms, backup.at_ms));
        backups
    }

    pub fn status(&self, now_ms: i64) -> BackupStatus {
        let backups = self.list(now_ms);
        BackupStatus {
            latest_at_ms: backups.last().map(|latest| latest.at_ms),
            count: backups.len().try_into().unwrap_or(u32::MAX),
            bytes: backups.iter().map(|backup| backup.bytes).sum(),
            trouble: self.trouble.lock().clone(),
        }
    }

    pub async fn make_if_due(&self, now_ms: i64) {
        let _turn = self.turn.lock().await;
        let is_recent = |backup: &Backup| (0..DAY_MS).contains(&(now_ms - backup.at_ms));
        if self.list(now_ms).iter().any(is_recent) {
            return;
        }
        let trouble = self.make(now_ms).await.err().map(|error| format!("{error:#}"));
        match &trouble {
            None => tracing::info!("made the daily backup"),
            Some(error) => tracing::error!(error, "cannot make the daily backup"),
        }
        *self.trouble.lock() = trouble;
    }

    async fn make(&self, now_ms: i64) -> anyhow::Result<()> {
        create_folder(&self.folder())?;
        self.make_room(&self.list(now_ms), now_ms)?;
        self.copy_as(name_at(now_ms)?).await?;
        self.delete_oldest(self.list(now_ms).len().saturating_sub(self.most_kept), now_ms)
    }

    /// The site as it is now, and a name for it. It is not kept, and no daily backup makes way for it.
    pub async fn make_extra(&self, now_ms: i64) -> anyhow::Result<(fs::File, String)> {
        let _turn = self.turn.lock().await;
        create_folder(&self.folder())?;
        self.make_room(&[], now_ms)?;
        self.copy_as(EXTRA_NAME.into()).await?;
        let path = self.folder().join(EXTRA_NAME);
        let file = fs::File::open(&path)?;
        fs::remove_file(path)?;
        Ok((file, name_at(now_ms)?))
    }

    async fn copy_as(&self, name: String) -> anyhow::Result<()> {
        let (data_dir, folder) = (self.data_dir.clone(), self.folder());
        let (done, outcome) = tokio::sync::oneshot::channel();
        // Hashing a large file would hold up play, and a server that is stopping must not wait for it.
        let thread = std::thread::Builder::new().name("backup".into());
        thread.spawn(move || done.send(copy(&data_dir, &folder, &name)))?;
        outcome.await.context("the backup was cut short")?
    }

    fn make_room(&self, may_go: &[Backup], now_ms: i64) -> anyhow::Result<()> {
        remove_abandoned(&self.folder());
        let size =
            |ending| ended(&sqlite_file(&self.data_dir), ending).metadata().map(|it| it.len());
        let site_bytes = SQLITE_ENDINGS.into_iter().flat_map(size).sum();
        let sizes = Vec::from_iter(may_go.iter().map(|backup| backup.bytes));
        let count = count_to_delete(&sizes, fs4::available_space(self.folder())?, site_bytes);
        let count = count.context("it would leave too little of the disk free. Make room on it")?;
        self.delete_oldest(count, now_ms)
    }

    fn delete_oldest(&self, count: usize, now_ms: i64) -> anyhow::Result<()> {
        self.list(now_ms).iter().take(count).try_for_each(|old| {
            fs::remove_file(&old.file).with_context(|| format!("cannot delete {}", old.name))
        })
    }
}

fn name_at(time_ms: i64) -> anyhow::Result<String> {
    Ok(Timestamp::from_millisecond(time_ms)?.strftime(FILE_NAME).to_string())
}

fn copy(data_dir: &Path, folder: &Path, name: &str) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let snapshot = Snapshot::of_folder(data_dir, folder).await?;
        snapshot.check().await.context("the copy failed its check")?;
        snapshot.save_as(&folder.join(name))
    })
}

/// How many of the oldest must go to make room for another, or `None` if that would not be enough.
/// The latest never goes, since the new one may yet fail.
fn count_to_delete(sizes: &[u64], free_bytes: u64, site_bytes: u64) -> Option<usize> {
    let needed = site_bytes + site_bytes.max(LEAST_FREE_BYTES);
    (0..sizes.len().max(1)).find(|&count| free_bytes + sizes[..count].iter().sum::<u64>() >= needed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn old_backups_make_way_only_if_that_is_enough_and_the_latest_never_does() {
        const GB: u64 = 1_000_000_000;
        let count = |sizes: &[u64], free| count_to_delete(sizes, free, GB);
        assert_eq!([2 * GB, 2 * GB - 1].map(|free| count(&[], free)), [Some(0), None]);
        assert_eq!([2 * GB, GB, 0].map(|free| count(&[GB; 3], free)), [0, 1, 2].map(Some));
        assert_eq!(count(&[GB; 2], 0), None);
        assert_eq!(count_to_delete(&[], LEAST_FREE_BYTES, 1), None);
    }
}
