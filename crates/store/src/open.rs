//! Finding the database, and opening it.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, ensure};

use crate::connection::Location;
use crate::folder::{self, blame_full_disk};
use crate::pool::Pool;
use crate::shared_read::SharedRead;
use crate::writer::Writer;
use crate::{PostgresUrl, Store, login_state, partial, room_moves, upgrade};

/// Where the flags say that a site is kept.
pub struct SiteLocation {
    pub postgres_url: Option<PostgresUrl>,
    /// A site on PostgreSQL can do without one until it has a safety copy to save.
    pub data_dir: anyhow::Result<PathBuf>,
}

impl Store {
    pub async fn open_for_server(
        SiteLocation { postgres_url, data_dir }: SiteLocation,
    ) -> anyhow::Result<Self> {
        partial::remove_abandoned(&std::env::temp_dir());
        data_dir.iter().for_each(|folder| partial::remove_abandoned(folder));
        match postgres_url {
            Some(url) => Self::open_postgres(url, data_dir.ok().as_deref()).await,
            None => {
                let data_dir = data_dir?;
                let lock = folder::lock_folder(&data_dir)?;
                Self::open_sqlite(&folder::sqlite_file(&data_dir), Some(lock)).await
            }
        }
    }

    /// Works beside a running server, which keeps nothing in memory that a command changes.
    pub async fn open_for_command(
        SiteLocation { postgres_url, data_dir }: SiteLocation,
    ) -> anyhow::Result<Self> {
        let place = match postgres_url {
            Some(url) => Location::Postgres(url.into()),
            None => Location::Sqlite(folder::existing_sqlite_file(&data_dir?)?),
        };
        let mut database = place.connect().await?;
        // Migrating would pull the data from under a server of an earlier release.
        let version = database.require_version().await.context("cannot open the database")?;
        ensure!(
            version == place.dialect().newest_version(),
            "the data is from an earlier release. Start this release's server on it first"
        );
        database.close().await?;
        Self::open(place, None)
    }

    async fn open_sqlite(file: &Path, lock: Option<File>) -> anyhow::Result<Self> {
        let (place, data_dir) = (Location::Sqlite(file.into()), file.parent().unwrap_or(file));
        let prepared = async {
            folder::create_private(file)?;
            upgrade::bring_up_to_date(&place, Some(data_dir)).await
        };
        let prepared = prepared.await.with_context(|| format!("cannot open {}", file.display()));
        prepared.map_err(|error| blame_full_disk(data_dir, error))?;
        Self::open(place, lock)
    }

    async fn open_postgres(url: PostgresUrl, data_dir: Option<&Path>) -> anyhow::Result<Self> {
        let place = Location::Postgres(url.clone().into());
        let prepared = upgrade::bring_up_to_date(&place, data_dir).await;
        prepared.with_context(|| format!("cannot open {url}"))?;
        if let Some(data_dir) = data_dir {
            // It fails where the folder holds no site or is in use, and then there is nothing to mark.
            let _ = upgrade::mark_if_moved(data_dir, &url).await;
        }
        Self::open(place, None)
    }

    fn open(place: Location, folder_lock: Option<File>) -> anyhow::Result<Self> {
        let pool = Arc::new(Pool::new(place));
        let writer = Writer::start(pool.clone())?;
        Ok(Self {
            tails: SharedRead::start(pool.clone(), |readers, positions| {
                Box::pin(room_moves::read_tails(readers, positions))
            }),
            login_states: SharedRead::start(pool.clone(), |readers, hashes| {
                Box::pin(login_state::read_all(readers, hashes))
            }),
            pool,
            writer,
            folder_lock: Arc::new(folder_lock.into()),
            inbox_signal: Arc::default(),
            calendar: Default::default(),
        })
    }
}
