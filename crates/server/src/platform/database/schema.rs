//! The migrations, and which databases this release may touch.

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, SqlSafeStr};

macro_rules! migrations {
    ($($version:literal $name:literal $file:literal,)*) => {
        &[$(($version, $name, include_str!(concat!("../../../migrations/", $file)))),*]
    };
}

/// A released migration never changes: the database keeps its checksum.
const MIGRATIONS: &[(i64, &str, &str)] = migrations![
    1 "site" "0001_site.sql",
    2 "puzzles" "0002_puzzles.sql",
    3 "clubs" "0003_clubs.sql",
    4 "upkeep" "0004_upkeep.sql",
    5 "turns" "0005_turns.sql",
    6 "notices" "0006_notices.sql",
    7 "order" "0007_order.sql",
    8 "languages" "0008_languages.sql",
    9 "studies" "0009_studies.sql",
    10 "training" "0010_training.sql",
];

/// Follows a table whose rows SQLite should keep in the order of their key.
const CLUSTERED: &str = "/* clustered */";

pub(super) async fn migrate(pool: &AnyPool, sqlite: bool) -> Result<(), MigrateError> {
    let migrations = MIGRATIONS.iter().map(|&(version, name, sql)| {
        // A checkout's line ends must not change the checksum.
        let sql = sql
            .replace('\r', "")
            .replace(CLUSTERED, if sqlite { "WITHOUT ROWID" } else { "" });
        let sql = AssertSqlSafe(sql).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
        .run(pool)
        .await
}

/// The names of a database's tables, in the order in which they were made.
pub(super) async fn table_names(db: &mut AnyConnection, sqlite: bool) -> sqlx::Result<Vec<String>> {
    let sql = if sqlite {
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'
         ORDER BY rowid"
    } else {
        "SELECT relname::text FROM pg_class
         WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace ORDER BY oid"
    };
    sqlx::query_scalar(sql).fetch_all(db).await
}

/// Why the database is not ours to change, if it is not. Only reads.
pub(super) async fn objection(
    db: &mut AnyConnection,
    sqlite: bool,
) -> sqlx::Result<Option<String>> {
    const FOREIGN: &str = "it holds another program's data; it was left untouched";
    let tables = table_names(db, sqlite).await?;
    if !tables.iter().any(|name| name == "_sqlx_migrations") {
        return Ok((!tables.is_empty()).then(|| FOREIGN.into()));
    }
    let applied: Vec<(i64, String)> =
        sqlx::query_as("SELECT version, description FROM _sqlx_migrations ORDER BY version")
            .fetch_all(db)
            .await?;
    let is_known = |(version, name): &(i64, String)| {
        MIGRATIONS
            .iter()
            .any(|known| (known.0, known.1) == (*version, name))
    };
    Ok(
        match applied.iter().position(|migration| !is_known(migration)) {
            None => None,
            Some(0) => Some(FOREIGN.into()),
            Some(_) => Some("a newer release of yavali wrote it; it was left untouched".into()),
        },
    )
}
