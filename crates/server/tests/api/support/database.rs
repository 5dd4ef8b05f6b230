use std::collections::BTreeMap;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

/// They are about a running server, and not about its site.
const NOT_COPIED: [&str; 6] =
    ["_sqlx_migrations", "nodes", "visits", "secrets", "retries", "clock_lead"];

/// An empty database for one test.
pub struct Database {
    pub folder: TempDir,
    pub postgres_url: Option<String>,
}

impl Database {
    pub async fn new() -> Self {
        let Ok(server_url) = std::env::var("RECESS_TEST_POSTGRES_URL") else {
            return Self::sqlite();
        };
        let name = format!("test_{:x}", rand::random::<u128>());
        let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
        sqlx::raw_sql(create).execute(&mut connect(&server_url).await.unwrap()).await.unwrap();
        let mut url = url::Url::parse(&server_url).unwrap();
        url.set_path(&name);
        Self { postgres_url: Some(url.into()), ..Self::sqlite() }
    }

    pub fn sqlite() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), postgres_url: None }
    }

    /// The flags that point a server at it, on a free port.
    pub fn flags(&self) -> Vec<String> {
        let site = match &self.postgres_url {
            Some(url) => format!("--database-url={url}"),
            None => format!("--data-dir={}", self.folder.path().display()),
        };
        // A slow test must not find a backup in its folder, and none may announce a name on a real network.
        vec!["--listen=127.0.0.1:0".into(), site, "--backups=0".into(), "--lan-name=off".into()]
    }

    /// Runs the binary on it. Returns its output, or else its errors.
    pub async fn command(&self, words: &[&str]) -> Result<String, String> {
        let mut command = super::process::recess();
        // On PostgreSQL, this is where a site that is replaced goes.
        command.env("XDG_DATA_HOME", self.folder.path()).args(words).args(self.flags());
        super::process::outcome(&mut command).await.map(|(output, _)| output)
    }

    /// Runs a statement behind the server's back, and returns its first column, which must be text.
    pub async fn run(&self, statement: &str) -> Vec<String> {
        self.try_run(statement).await.unwrap()
    }

    pub async fn try_run(&self, statement: &str) -> sqlx::Result<Vec<String>> {
        let sqlite_url = || format!("sqlite:{}/recess.sqlite", self.folder.path().display());
        let mut connection = connect(&self.postgres_url.clone().unwrap_or_else(sqlite_url)).await?;
        let rows = sqlx::query_scalar(AssertSqlSafe(statement)).fetch_all(&mut connection).await?;
        connection.close().await?;
        Ok(rows)
    }

    /// Every value that is stored, as one text.
    pub async fn contents(&self) -> String {
        let mut contents = Vec::new();
        for table in self.sizes().await.keys() {
            let row = match self.postgres_url {
                Some(_) => format!("CAST({table} AS TEXT)"),
                None => {
                    let columns = format!("SELECT name FROM pragma_table_info('{table}')");
                    format!("concat_ws(' ', '', {})", self.run(&columns).await.join(", "))
                }
            };
            contents.extend(self.run(&format!("SELECT {row} FROM {table}")).await);
        }
        contents.join("\n")
    }

    /// The number of rows in each of a site's tables.
    pub async fn sizes(&self) -> BTreeMap<String, usize> {
        let tables = match self.postgres_url {
            Some(_) => "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = 'public'",
            None => {
                "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
            }
        };
        let count = |table: &String| format!("SELECT '{table} ' || COUNT(*) FROM {table}");
        let mut tables = self.run(tables).await;
        tables.retain(|table| !NOT_COPIED.contains(&table.as_str()));
        let rows = self.run(&Vec::from_iter(tables.iter().map(count)).join(" UNION ALL ")).await;
        rows.iter()
            .filter_map(|row| row.split_once(' '))
            .map(|(table, rows)| (table.into(), rows.parse().unwrap()))
            .collect()
    }
}

async fn connect(url: &str) -> sqlx::Result<AnyConnection> {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await
}
