//! Opening a database: first look without touching, then connect and migrate.

use std::error::Error as StdError;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, Connection, Executor};

use super::batch::Queue;
use super::{Connections, Queues, Store, schema};
use crate::config::Database;
use crate::error::Error;
use crate::ids::random_key;
use crate::signals::Signals;

/// Checking every page takes time in step with size, so larger files get only their header,
/// length and schema checked.
const FULL_CHECK_BYTES: u64 = 64 << 20;
const CONNECT_DEADLINE: Duration = Duration::from_secs(10);

const SQLITE_READER: &str = "PRAGMA query_only = ON";
/// `synchronous = FULL` makes a commit wait for the disk. A move rewrites about four pages whatever
/// their size, so they are small. The cache is small too, since SQLite walks all of it after most
/// commits. Its own checkpoints are only a fallback for [`Store::checkpoint`].
const SQLITE_WRITER: &str = "PRAGMA page_size = 2048; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA cache_size = -4096;
    PRAGMA wal_autocheckpoint = 15000; PRAGMA journal_size_limit = 67108864";

type Failure = Box<dyn StdError + Send + Sync>;

impl Store {
    /// Opens a site's database, or makes one.
    pub(crate) async fn open(database: &Database) -> Result<Self, Error> {
        sqlx::any::install_default_drivers();
        let connections = connect(database)
            .await
            .map_err(|cause| database.failed(&*cause))?;
        let connections = Arc::new(connections);
        let queues = Arc::new(Queues {
            commits: Queue::start(&connections),
            guests: Queue::start(&connections),
            sessions: Queue::start(&connections),
            people: Queue::start(&connections),
            logs: Queue::start(&connections),
        });
        Ok(Self {
            connections,
            queues,
        })
    }
}

impl Database {
    pub(crate) fn failed(&self, cause: &(dyn StdError + 'static)) -> Error {
        let mut causes = std::iter::successors(Some(cause), |&cause| cause.source());
        let refusal = causes.find_map(|it| it.downcast_ref::<sqlx::Error>()?.as_database_error());
        let cause = match refusal {
            // SQLite's codes for a malformed image, and for a file that is no database.
            Some(it) if matches!(it.code().as_deref(), Some("11" | "26")) => corrupt(it.message()),
            Some(it) => it.message().into(),
            None => cause.to_string(),
        };
        Error::Database {
            database: self.to_string(),
            cause,
        }
    }
}

fn corrupt(detail: &str) -> String {
    format!("it is corrupt ({detail}); it was left untouched, so restore a backup")
}

async fn connect(database: &Database) -> Result<Connections, Failure> {
    let options = |size| {
        let options = AnyPoolOptions::new().max_connections(size);
        options
            .acquire_timeout(CONNECT_DEADLINE)
            .test_before_acquire(false)
    };
    let (reader, writer) = match database {
        Database::Sqlite(path) => {
            inspect_file(path).await?;
            let url = sqlite_url(path, "mode=rwc")?;
            let pool = |size, pragmas: &'static str| {
                options(size)
                    .after_connect(move |db, _| {
                        Box::pin(async move { db.execute(pragmas).await.map(drop) })
                    })
                    .connect_lazy(&url)
            };
            (pool(4, SQLITE_READER)?, pool(1, SQLITE_WRITER)?)
        }
        Database::Postgres(url) => {
            let db = tokio::time::timeout(CONNECT_DEADLINE, AnyConnection::connect(url)).await;
            inspect(db.map_err(|_| "it does not answer")??, false).await?;
            (options(8).connect_lazy(url)?, options(4).connect_lazy(url)?)
        }
    };
    let sqlite = matches!(database, Database::Sqlite(_));
    schema::migrate(&writer, sqlite).await?;
    let database = database.clone();
    Ok(Connections {
        database,
        reader,
        writer,
        server: random_key(),
        signals: Signals::default(),
    })
}

pub(super) fn sqlite_url(path: &Path, options: &str) -> std::io::Result<String> {
    let path = std::path::absolute(path)?;
    let path = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    Ok(format!("sqlite:{path}?{options}"))
}

/// A database holds password hashes, so only its owner may read it.
pub(crate) fn private_file() -> fs::OpenOptions {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true);
    options
}

async fn inspect_file(path: &Path) -> Result<(), Failure> {
    let mut file = private_file();
    file.append(true).create(true);
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let size = folder
        .and_then(|()| file.open(path)?.metadata())
        .map(|file| file.len());
    let size = size.map_err(|cause| format!("it cannot be written: {cause}"))?;
    if size == 0 {
        return Ok(());
    }
    let mut db = AnyConnection::connect(&sqlite_url(path, "mode=ro")?).await?;
    if size <= FULL_CHECK_BYTES {
        let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)")
            .fetch_one(&mut db)
            .await?;
        if verdict != "ok" {
            return Err(corrupt(verdict.lines().last().unwrap_or_default()).into());
        }
    }
    inspect(db, true).await
}

async fn inspect(mut db: AnyConnection, sqlite: bool) -> Result<(), Failure> {
    let objection = schema::objection(&mut db, sqlite).await?;
    db.close().await?;
    objection.map_or(Ok(()), |objection| Err(objection.into()))
}
