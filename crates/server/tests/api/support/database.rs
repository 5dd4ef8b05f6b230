use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

/// An empty database for one test.
pub struct Database {
    pub folder: TempDir,
    postgres_url: Option<String>,
}

impl Database {
    pub async fn new() -> Self {
        let Ok(server_url) = std::env::var("RECESS_TEST_POSTGRES_URL") else {
            return Self::sqlite();
        };
        let name = format!("test_{:x}", rand::random::<u128>());
        let create = AssertSqlSafe(format!("CREATE DATABASE {name}"));
        sqlx::raw_sql(create).execute(&mut connect(&server_url).await).await.unwrap();
        let mut url = url::Url::parse(&server_url).unwrap();
        url.set_path(&name);
        Self { postgres_url: Some(url.into()), ..Self::sqlite() }
    }

    pub fn sqlite() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), postgres_url: None }
    }

    /// The flags that point a server at it, on a free port.
    pub fn flags(&self) -> Vec<String> {
        let mut flags = vec![
            "--listen=127.0.0.1:0".into(),
            format!("--data-dir={}", self.folder.path().display()),
        ];
        flags.extend(self.postgres_url.iter().map(|url| format!("--database-url={url}")));
        flags
    }

    /// Runs a statement behind the server's back, and returns its first column, which must be text.
    pub async fn run(&self, statement: &str) -> Vec<String> {
        let sqlite_url = || format!("sqlite:{}/recess.sqlite", self.folder.path().display());
        let mut connection = connect(&self.postgres_url.clone().unwrap_or_else(sqlite_url)).await;
        let rows =
            sqlx::query_scalar(AssertSqlSafe(statement)).fetch_all(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        rows
    }
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}
