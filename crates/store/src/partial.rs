//! A hidden folder in which a copy of a site is built, and clearing up after a run that was killed.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::Context;
use tempfile::TempDir;

use crate::folder::{create_private, give_to_owner_of};

const PREFIX: &str = ".recess-";
const SUFFIX: &str = ".partial";
const LOCK: &str = "lock";
const DATABASE: &str = "site.sqlite";

/// It deletes itself, with whatever SQLite has put beside its file.
pub struct Partial {
    /// Tells other runs that this one is alive. The system releases it however the process ends.
    _lock: File,
    folder: TempDir,
}

impl Partial {
    /// Its file starts empty, and only its owner can read it.
    pub fn create_in(parent: &Path) -> anyhow::Result<Self> {
        remove_abandoned(parent);
        let create = || -> std::io::Result<Self> {
            let folder =
                tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).tempdir_in(parent)?;
            let lock = File::create(folder.path().join(LOCK))?;
            // Some network drives have no locks. Nobody can take this one there, so it is left alone.
            let _ = lock.lock();
            create_private(&folder.path().join(DATABASE))?;
            give_to_owner_of(parent, folder.path());
            Ok(Self { _lock: lock, folder })
        };
        create().with_context(|| format!("cannot write in {}", parent.display()))
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join(DATABASE)
    }
}

/// What cannot be removed now is tried again next time.
pub fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let (name, path) = (entry.file_name(), entry.path());
        let name = name.to_string_lossy();
        if !name.starts_with(PREFIX) || !name.trim_end_matches("-journal").ends_with(SUFFIX) {
            continue;
        }
        // A download of a backup that was cut short leaves a plain file.
        if entry.file_type().is_ok_and(|kind| kind.is_file()) {
            let _ = fs::remove_file(&path);
        } else if is_abandoned(&path) {
            let _ = fs::remove_dir_all(&path);
        }
    }
}

/// The database is made after the lock is taken, so a run that is just starting is not mistaken for dead.
fn is_abandoned(folder: &Path) -> bool {
    let lock = folder.join(LOCK);
    folder.join(DATABASE).exists()
        && lock.is_file()
        && File::open(lock).is_ok_and(|lock| lock.try_lock_shared().is_ok())
}
