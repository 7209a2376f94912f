//! Whole sites: a backup of a SQLite file, and a move from SQLite to PostgreSQL.

use std::fs;
use std::path::{Path, PathBuf};

use futures_util::{StreamExt, TryStreamExt};
use sqlx::any::{AnyArguments, AnyRow};
use sqlx::{AnyConnection, Arguments, AssertSqlSafe, Connection, Row};

use super::open::sqlite_url;
use super::{Db, schema};

const ROWS_PER_INSERT: usize = 500;

/// A file that SQLite keeps beside a database, such as its `-wal`.
pub(crate) fn companion(database: &Path, ending: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Writes a consistent copy of a SQLite database, in use or not, into the empty file `to`.
pub(crate) async fn backup(from: &Path, to: &Path) -> sqlx::Result<()> {
    sqlx::any::install_default_drivers();
    let from = from.canonicalize()?;
    match vacuum(&from, to).await {
        // Even a reader needs the `-shm` file, which it cannot make in a read-only folder. With
        // none there, nobody is writing, so plain copies of the files are consistent.
        Err(_) if !companion(&from, "-shm").exists() => {
            let scratch = tempfile::tempdir_in(std::path::absolute(to)?.with_file_name(""))?;
            let copy = scratch.path().join("site");
            for ending in ["", "-wal"] {
                if companion(&from, ending).exists() {
                    fs::copy(companion(&from, ending), companion(&copy, ending))?;
                }
            }
            vacuum(&copy, to).await
        }
        outcome => outcome,
    }
}

async fn vacuum(from: &Path, to: &Path) -> sqlx::Result<()> {
    let mut db = AnyConnection::connect(&sqlite_url(from, "mode=ro")?).await?;
    let to = std::path::absolute(to)?;
    sqlx::query("VACUUM INTO $1")
        .bind(to.to_string_lossy().into_owned())
        .execute(&mut db)
        .await?;
    db.close().await
}

impl Db {
    /// Whether nobody has used the site yet.
    pub(crate) async fn is_empty(&self) -> sqlx::Result<bool> {
        let any_row =
            "SELECT 1 WHERE EXISTS (SELECT 1 FROM players) OR EXISTS (SELECT 1 FROM tables)";
        Ok(sqlx::query(any_row)
            .fetch_optional(self.reader())
            .await?
            .is_none())
    }

    /// Copies this SQLite site, as of one moment, into the empty `target`: all or nothing.
    /// Gives the number of rows.
    pub(crate) async fn copy_into(&self, target: &Db) -> sqlx::Result<u64> {
        let (mut from, mut to) = (self.reader().begin().await?, target.writer().begin().await?);
        let mut copied = 0;
        sqlx::query("DELETE FROM site").execute(&mut *to).await?;
        // Tables come in the order of their making, so each after those that it refers to.
        for table in schema::table_names(&mut from, true).await? {
            if table != "_sqlx_migrations" {
                copied += copy_table(&mut from, &mut to, target, &table).await?;
            }
        }
        sqlx::query("ANALYZE").execute(&mut *to).await?;
        to.commit().await.map(|()| copied)
    }
}

async fn copy_table(
    from: &mut AnyConnection,
    to: &mut AnyConnection,
    target: &Db,
    table: &str,
) -> sqlx::Result<u64> {
    let quoted = |name: &str| format!("\"{}\"", name.replace('"', "\"\""));
    let columns: Vec<(String, String)> =
        sqlx::query_as("SELECT name, type FROM pragma_table_info($1)")
            .bind(table)
            .fetch_all(&mut *from)
            .await?;
    let names = columns
        .iter()
        .map(|(name, _)| quoted(name))
        .collect::<Vec<_>>()
        .join(", ");
    let select = AssertSqlSafe(format!("SELECT {names} FROM {}", quoted(table)));
    let mut chunks = sqlx::query(select)
        .fetch(from)
        .chunks(ROWS_PER_INSERT)
        .map(Result::<Vec<_>, _>::from_iter);
    let mut copied = 0;
    while let Some(rows) = chunks.try_next().await? {
        let mut values = AnyArguments::default();
        for row in &rows {
            for (index, (_, kind)) in columns.iter().enumerate() {
                add_value(&mut values, row, index, kind)?;
            }
        }
        let sql = format!(
            "INSERT INTO {} ({names}) VALUES {}",
            quoted(table),
            target.placeholders(rows.len(), columns.len())
        );
        copied += sqlx::query_with(AssertSqlSafe(sql), values)
            .execute(&mut *to)
            .await?
            .rows_affected();
    }
    Ok(copied)
}

/// PostgreSQL wants even a null to have its column's type.
fn add_value(
    values: &mut AnyArguments,
    row: &AnyRow,
    index: usize,
    kind: &str,
) -> sqlx::Result<()> {
    let added = match kind {
        "BIGINT" => values.add(row.try_get::<Option<i64>, _>(index)?),
        "DOUBLE PRECISION" => values.add(row.try_get::<Option<f64>, _>(index)?),
        _ => values.add(row.try_get::<Option<String>, _>(index)?),
    };
    added.map_err(sqlx::Error::Encode)
}
