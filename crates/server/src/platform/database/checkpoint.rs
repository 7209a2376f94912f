//! Copying SQLite's write-ahead log into the database. Left to itself, SQLite does it inside a
//! commit, and every move waits.

use sqlx::AnyPool;

use super::Db;

/// Pages in the log from which a copy is worth its wait for the disk.
const WORTHWHILE: i64 = 3000;
const PASSES: usize = 3;

/// Gives how many pages remain to be copied.
async fn run(pragma: &'static str, pool: &AnyPool) -> sqlx::Result<i64> {
    let (_busy, logged, copied): (i64, i64, i64) = sqlx::query_as(pragma).fetch_one(pool).await?;
    Ok(logged - copied)
}

impl Db {
    pub(crate) async fn checkpoint(&self) -> sqlx::Result<()> {
        const COPY: &str = "PRAGMA wal_checkpoint(PASSIVE)";
        if run("PRAGMA wal_checkpoint(NOOP)", self.reader()).await? < WORTHWHILE {
            return Ok(());
        }
        // Commits go on meanwhile, and each pass has only what came during the last.
        for _ in 0..PASSES {
            run(COPY, self.reader()).await?;
        }
        // The log starts afresh only if none of it is left when a commit begins.
        run(COPY, self.writer()).await.map(drop)
    }
}
