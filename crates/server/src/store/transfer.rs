//! Copies every row from one database to another of the same version. The tables and their columns
//! are read from SQLite's own schema, so that a new one cannot be forgotten.

use anyhow::ensure;
use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row};

const ROWS_PER_STATEMENT: usize = 50;

pub struct Progress<'a> {
    pub table: &'a str,
    pub rows_done: i64,
    pub rows_in_all: i64,
}

pub struct Table {
    pub name: String,
    /// Each name with its SQLite type.
    columns: Vec<(String, String)>,
}

/// In the order in which they were made, so each comes after those that it refers to.
pub async fn tables_of(sqlite: &mut AnyConnection) -> sqlx::Result<Vec<Table>> {
    let text = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> '_sqlx_migrations' ORDER BY rowid";
    let names: Vec<String> = sqlx::query_scalar(text).fetch_all(&mut *sqlite).await?;
    let mut tables = Vec::new();
    for name in names {
        let text = "SELECT name, type FROM pragma_table_info($1) ORDER BY cid";
        let columns = sqlx::query_as(text).bind(&name).fetch_all(&mut *sqlite).await?;
        tables.push(Table { name, columns });
    }
    Ok(tables)
}

/// Both connections should be in a transaction. Returns the number of rows.
pub async fn copy(
    tables: &[Table],
    from: &mut AnyConnection,
    to: &mut AnyConnection,
    report: &mut dyn FnMut(Progress),
) -> anyhow::Result<i64> {
    let (rows_in_all, mut rows_done) = (count(tables, from).await?, 0);
    for table in tables {
        let select = AssertSqlSafe(format!("SELECT {} FROM {}", table.column_list(), table.name));
        let mut chunks = sqlx::query(select).fetch(&mut *from).try_chunks(ROWS_PER_STATEMENT);
        while let Some(rows) = chunks.try_next().await.map_err(|failure| failure.1)? {
            table.insert(to, &rows).await?;
            rows_done += rows.len() as i64;
            report(Progress { table: &table.name, rows_done, rows_in_all });
        }
    }
    let arrived = count(tables, to).await?;
    ensure!(arrived == rows_in_all, "{arrived} of {rows_in_all} rows arrived");
    Ok(arrived)
}

async fn count(tables: &[Table], database: &mut AnyConnection) -> sqlx::Result<i64> {
    let mut rows = 0;
    for table in tables {
        let text = AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", table.name));
        rows += sqlx::query_scalar::<_, i64>(text).fetch_one(&mut *database).await?;
    }
    Ok(rows)
}

impl Table {
    fn column_list(&self) -> String {
        Vec::from_iter(self.columns.iter().map(|(name, _)| name.as_str())).join(", ")
    }

    async fn insert(&self, database: &mut AnyConnection, rows: &[AnyRow]) -> sqlx::Result<()> {
        let width = self.columns.len();
        let places = |row| {
            Vec::from_iter((1..=width).map(|column| format!("${}", row * width + column)))
                .join(", ")
        };
        let values = Vec::from_iter((0..rows.len()).map(places)).join("), (");
        let text = format!("INSERT INTO {} ({}) VALUES ({values})", self.name, self.column_list());
        let mut statement = sqlx::query(AssertSqlSafe(text));
        for row in rows {
            for (index, (_, kind)) in self.columns.iter().enumerate() {
                statement = match kind.as_str() {
                    "INTEGER" => statement.bind(row.try_get::<Option<i64>, _>(index)?),
                    "REAL" => statement.bind(row.try_get::<Option<f64>, _>(index)?),
                    _ => statement.bind(row.try_get::<Option<String>, _>(index)?),
                };
            }
        }
        statement.execute(database).await.map(drop)
    }
}
