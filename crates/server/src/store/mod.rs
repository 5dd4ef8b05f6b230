//! Everything that is kept: one set of queries for SQLite and PostgreSQL.

mod matches;
mod open;
mod players;
mod room_reads;
mod room_writes;
mod writer;

use std::fmt::Display;
use std::fs::File;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::AnyPool;

pub use writer::Written;

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("database: {0}")]
    Database(#[from] sqlx::Error),
    #[error("the database is not keeping up")]
    Overloaded,
    /// One record is unreadable. The rest of the database may be fine.
    #[error("a stored record is damaged: {0}")]
    Damaged(String),
}

impl StoreError {
    pub fn damaged(cause: impl Display) -> Self {
        Self::Damaged(cause.to_string())
    }
}

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    writer: writer::Writer,
    folder_lock: Arc<Mutex<Option<File>>>,
}

impl Store {
    pub async fn ping(&self) -> Result<()> {
        sqlx::query("SELECT 1").execute(&self.readers).await?;
        Ok(())
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
        self.folder_lock.lock().take();
    }
}

fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(StoreError::damaged)
}

fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(StoreError::damaged)
}

/// Every number is stored as 64 bits.
fn narrow<T: TryFrom<i64>>(number: i64) -> Result<T> {
    number.try_into().map_err(|_| StoreError::damaged(format!("{number} is out of range")))
}
