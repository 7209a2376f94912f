//! Copies of a SQLite site: making one, making them daily and weekly, and putting one back.

mod restore;
mod schedule;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

pub(crate) use self::restore::restore;
pub(crate) use self::schedule::Schedule;
use crate::platform::{Database, Error, database, is_address, random_text};

/// The extension of a copy that is still being written.
const PARTIAL: &str = "partial";

fn unwritable(path: &Path, cause: io::Error) -> Error {
    Error::Refused(format!("cannot write {}: {cause}", path.display()))
}

fn file_of(database: &Database) -> Result<&Path, Error> {
    match database {
        Database::Sqlite(path) => Ok(path),
        Database::Postgres(_) => Err(Error::Refused(
            "back up a PostgreSQL site with pg_dump, and restore it with pg_restore".into(),
        )),
    }
}

/// Writes a consistent copy to the new file `to`. The site is only read.
pub(crate) async fn write(database: &Database, to: &Path) -> Result<(), Error> {
    let from = file_of(database)?;
    database.check_exists()?;
    if is_address(to) {
        return Err(Error::Refused(
            "a backup goes to a file; `yavali copy` fills a PostgreSQL database".into(),
        ));
    }
    let unwritable = |cause| unwritable(to, cause);
    if to.exists() {
        let cause = io::Error::new(ErrorKind::AlreadyExists, "it exists already");
        return Err(unwritable(cause));
    }
    to.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(unwritable)?;
    // Only a whole backup gets the name asked for.
    let partial = to.with_added_extension(format!("{}.{PARTIAL}", random_text(6)));
    let file = database::private_file().create_new(true).open(&partial);
    let file = tokio::fs::File::from(file.map_err(unwritable)?);
    let fill = async {
        let written = database::backup(from, &partial).await;
        written.map_err(|cause| database.failed(&cause))?;
        file.sync_all().await.map_err(unwritable)?;
        fs::rename(&partial, to).map_err(unwritable)
    };
    fill.await.inspect_err(|_| drop(fs::remove_file(&partial)))
}
