//! Opening a database: first look without touching, then connect and migrate.

use std::error::Error as StdError;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyConnection, Connection, Executor};

use super::relay::Relay;
use super::{Connections, Db, schema};
use crate::platform::Error;
use crate::platform::config::{Database, is_address};
use crate::platform::random::random_key;
use crate::platform::signals::Signals;
use crate::platform::time::Troubles;

/// Checking every page takes time in step with size, so larger files get only their header,
/// length and schema checked.
const FULL_CHECK_BYTES: u64 = 64 << 20;
const CONNECT_DEADLINE: Duration = Duration::from_secs(10);

const SQLITE_READER: &str = "PRAGMA query_only = ON; PRAGMA fullfsync = ON";
/// `synchronous = FULL` makes a commit wait for the disk, which on macOS takes `fullfsync` too. A
/// move rewrites about four pages whatever their size, so they are small. The cache is small too,
/// since SQLite walks all of it after most commits. Its own checkpoints are only a fallback for
/// [`Db::checkpoint`].
const SQLITE_WRITER: &str = "PRAGMA page_size = 2048; PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA cache_size = -4096;
    PRAGMA wal_autocheckpoint = 15000; PRAGMA journal_size_limit = 67108864";

/// A server that is cut off in mid-transaction must not keep its locks from the others.
const POSTGRES_WRITER: &str = "SET idle_in_transaction_session_timeout = '15s'";

pub(crate) type Cause = Box<dyn StdError + Send + Sync>;

/// Makes this the only server of a SQLite site, for as long as the file given stays open.
pub(crate) fn claim(database: &Database) -> Result<Option<fs::File>, Error> {
    let Database::Sqlite(path) = database else {
        return Ok(None);
    };
    let claim = || -> Result<_, Cause> {
        create_file(path)?;
        // Beside the database, since a lock on the file itself would meet SQLite's own.
        let beside = path.canonicalize()?.with_added_extension("lock");
        let lock = private_file()
            .create(true)
            .open(beside)
            .map_err(unwritable)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(fs::TryLockError::WouldBlock) => Err(
                "another yavali is already serving it; stop that one, or name another file with --database (several servers need PostgreSQL)".into(),
            ),
            Err(fs::TryLockError::Error(cause)) => Err(cause.into()),
        }
    };
    claim().map_err(|cause| database.failed(&*cause))
}

impl Db {
    /// Opens a site's database, or makes one.
    pub(crate) async fn open(database: &Database) -> Result<Self, Error> {
        sqlx::any::install_default_drivers();
        let connections = connect(database)
            .await
            .map_err(|cause| database.failed(&*cause))?;
        Ok(Self(Arc::new(connections)))
    }
}

impl Database {
    /// A mistyped path must not make a new, empty site.
    pub(crate) fn check_exists(&self) -> Result<(), Error> {
        let Self::Sqlite(path) = self else {
            return Ok(());
        };
        let found = check_is_path(path).and_then(|()| Ok(fs::metadata(path)?));
        found.map(drop).map_err(|cause| self.failed(&*cause))
    }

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

async fn connect(database: &Database) -> Result<Connections, Cause> {
    let pool = |url: &str, size, settings: &'static str| {
        AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(CONNECT_DEADLINE)
            .test_before_acquire(false)
            .after_connect(move |db, _| {
                Box::pin(async move { db.execute(settings).await.map(drop) })
            })
            .connect_lazy(url)
    };
    let (reader, writer, relay) = match database {
        Database::Sqlite(path) => {
            inspect_file(path).await?;
            let url = sqlite_url(path, "mode=rwc")?;
            (
                pool(&url, 4, SQLITE_READER)?,
                pool(&url, 1, SQLITE_WRITER)?,
                None,
            )
        }
        Database::Postgres(url) => {
            let relay = Relay::open(url).await?;
            let db =
                tokio::time::timeout(CONNECT_DEADLINE, AnyConnection::connect(relay.url())).await;
            inspect(db.map_err(|_| "it does not answer")??, false).await?;
            (
                pool(relay.url(), 8, "")?,
                pool(relay.url(), 4, POSTGRES_WRITER)?,
                Some(relay),
            )
        }
    };
    let sqlite = matches!(database, Database::Sqlite(_));
    schema::migrate(&writer, sqlite).await?;
    Ok(Connections {
        waiting: Arc::default(),
        reader,
        writer,
        server: random_key(),
        signals: Signals::new(),
        troubles: Troubles::default(),
        relay,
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

fn check_is_path(path: &Path) -> Result<(), Cause> {
    if is_address(path) {
        return Err("its scheme is unknown; give a SQLite file's path, or an address that starts with postgres://".into());
    }
    Ok(())
}

fn unwritable(cause: std::io::Error) -> Cause {
    format!("it cannot be written: {cause}").into()
}

/// Makes the file and its folder if need be, and gives its size.
fn create_file(path: &Path) -> Result<u64, Cause> {
    check_is_path(path)?;
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(unwritable)?;
    let file = private_file().append(true).create(true).open(path);
    Ok(file.map_err(unwritable)?.metadata()?.len())
}

async fn inspect_file(path: &Path) -> Result<(), Cause> {
    let size = create_file(path)?;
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

/// Whether this release could serve the site in a SQLite file. Only reads.
pub(crate) async fn check_is_site(path: &Path) -> Result<(), Cause> {
    let mut db = AnyConnection::connect(&sqlite_url(path, "mode=ro")?).await?;
    if schema::table_names(&mut db, true).await?.is_empty() {
        return Err("it holds no site".into());
    }
    inspect(db, true).await
}

async fn inspect(mut db: AnyConnection, sqlite: bool) -> Result<(), Cause> {
    let objection = schema::objection(&mut db, sqlite).await?;
    db.close().await?;
    objection.map_or(Ok(()), |objection| Err(objection.into()))
}
