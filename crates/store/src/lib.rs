//! Everything that a Recess site keeps, with one set of queries for SQLite and PostgreSQL. All of
//! the SQL is here, and none of the rules: those are in `recess_domain`.

/// A statement with its values in order.
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::statement::Statement {
            text: $text,
            values: &[$($crate::value::ToValue::to_value(&$value)),*],
        }
    };
}

/// Runs a statement, and gives the number of rows that it changed.
macro_rules! run {
    ($database:expr, $($statement:expr),+ $(,)?) => { sql!($($statement),+).execute(&mut *$database).await? };
}

/// A struct whose fields are a query's columns, in order.
macro_rules! row {
    ($(#[$note:meta])* $shown:vis struct $name:ident { $($(#[$field_note:meta])* $field_shown:vis $field:ident: $type:ty,)* }) => {
        $(#[$note])*
        $shown struct $name { $($(#[$field_note])* $field_shown $field: $type,)* }

        impl $crate::statement::Row for $name {
            fn read(cells: &$crate::statement::Cells, column: &mut usize) -> Result<Self> {
                Ok(Self { $($field: $crate::statement::Row::read(cells, column)?,)* })
            }
        }
    };
}

mod accounts;
mod activity;
mod admin;
mod admin_log;
mod allowances;
mod assignments;
mod certificates;
mod checkpoints;
mod class_marks;
mod class_records;
mod columns;
mod connection;
mod daily;
mod dialect;
mod digest;
mod emails;
mod error;
pub mod folder;
mod handle;
mod invitations;
mod job;
mod lock;
mod login_state;
mod logins;
mod matches;
mod nodes;
mod open;
mod pace;
mod partial;
mod party_events;
mod party_history;
mod party_inbox;
mod party_reads;
mod players;
mod pool;
mod postgres_url;
mod profiles;
mod progress;
pub mod replacing;
mod results;
mod retention;
mod retries;
mod room_events;
mod room_moves;
mod room_reads;
mod run_parts;
mod runs;
mod scores;
mod shared_read;
mod sign_ons;
pub mod snapshot;
mod statement;
mod tickets;
mod tokens;
mod transfer;
mod upgrade;
mod value;
mod venues;
mod versions;
mod write_connection;
mod writer;

pub use accounts::{Proof, Registration, StoredAccount};
pub use assignments::Opened;
use columns::{
    from_json, json_rows, label, narrow, read_code, read_codes, read_seed, read_setup, to_json,
    to_word,
};
use error::Result;
pub use error::StoreError;
pub use handle::Store;
use lock::Lock;
pub use login_state::LoginState;
pub use logins::{Identity, NewLogin};
pub use open::SiteLocation;
pub use partial::remove_abandoned;
pub use party_history::MeetingResult;
pub use party_inbox::Inbox;
pub use postgres_url::PostgresUrl;
pub use runs::Finished;
pub use sign_ons::Subject;
use statement::Source;
pub use tickets::Purpose;
pub use tokens::TokenRefusal;
pub use transfer::Progress;
use write_connection::WriteConnection;
pub use writer::{WriterFigures, seconds_histogram};
