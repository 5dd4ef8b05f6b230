//! The data folder and the files in it.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};

use crate::dialect::ROOM_TO_WRITE_BYTES;
use crate::postgres_url::PostgresUrl;

/// A database in use is three files.
pub const SQLITE_ENDINGS: [&str; 3] = ["", "-wal", "-shm"];
/// While this file is there, the folder's database is only an old copy of the site.
const MOVED_NOTE: &str = "moved-to-postgresql.txt";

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
    refuse_if_moved(folder)?;
    Ok(file)
}

pub fn holds_live_site(folder: &Path) -> bool {
    existing_sqlite_file(folder).is_ok()
}

pub fn mark_as_moved(folder: &Path, destination: &PostgresUrl) -> anyhow::Result<()> {
    let note = folder.join(MOVED_NOTE);
    let write = || {
        let mut file = File::create(&note)?;
        writeln!(file, "The site that was here has moved to {destination}.")?;
        file.sync_all()
    };
    write().with_context(|| format!("cannot write {}", note.display()))?;
    give_to_owner_of(folder, &note);
    Ok(())
}

fn refuse_if_moved(folder: &Path) -> anyhow::Result<()> {
    let note = folder.join(MOVED_NOTE);
    ensure!(
        !note.exists(),
        "{} holds only an old copy. {} Give its --database-url instead. To come back to SQLite, back that database up, delete {}, and restore the backup here with --force",
        folder.display(),
        fs::read_to_string(&note).unwrap_or_default().trim(),
        note.display()
    );
    Ok(())
}

pub fn create_folder(folder: &Path) -> anyhow::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).with_context(|| unusable(folder))
}

/// The system releases the lock when the process ends, however it ends.
pub fn lock_folder(folder: &Path) -> anyhow::Result<File> {
    create_folder(folder)?;
    let file = folder.join("recess.lock");
    let lock = File::create(&file).with_context(|| unusable(folder))?;
    give_to_owner_of(folder, &file);
    match lock.try_lock() {
        Ok(()) => refuse_if_moved(folder).map(|()| lock),
        Err(TryLockError::WouldBlock) => bail!(
            "another Recess server is already using {}. Stop it first. A second site needs its own --data-dir",
            folder.display()
        ),
        Err(TryLockError::Error(error)) => Err(error).with_context(|| unusable(folder)),
    }
}

fn unusable(folder: &Path) -> String {
    format!("cannot use the data folder {}", folder.display())
}

/// It will hold password hashes. SQLite gives its log the same permissions.
pub fn create_private(file: &Path) -> std::io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing a database that this process has open would drop SQLite's locks on it.
    match options.write(true).create_new(true).open(file) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(()),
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

/// SQLite often calls a full disk an "I/O error", so this asks the system whether the disk is full.
pub fn blame_full_disk(folder: &Path, error: anyhow::Error) -> anyhow::Error {
    let trial = tempfile::tempfile_in(folder)
        .and_then(|mut file| file.write_all(&vec![0; ROOM_TO_WRITE_BYTES]));
    match trial.map_err(|refusal| refusal.kind()) {
        Err(ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge) => error
            .context(format!("the disk that holds {} is full. Make room on it", folder.display())),
        _ => error,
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

pub fn ended(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}
