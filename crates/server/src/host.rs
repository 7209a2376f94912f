//! What a host does from the command line, while the site runs or not.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use crate::accounts::password;
use crate::config::{Database, is_address};
use crate::error::Error;
use crate::ids::{PlayerId, random_text};
use crate::store::{self, Store};

/// Gives an account a new random password, signs it out everywhere, and returns the password.
pub async fn reset_password(database: &Database, name: &str) -> Result<String, Error> {
    let (store, player) = open_account(database, name).await?;
    let new = [(); 4].map(|()| random_text(4)).join("-");
    let hash = password::hash(&new)
        .await
        .map_err(|error| Error::Refused(error.message))?;
    let set = store.set_password(player, &hash, None).await;
    finish(database, &store, set).await.map(|()| new)
}

/// Bars an account for good. Its games in progress are resigned, and its name stays taken.
pub async fn close_account(database: &Database, name: &str) -> Result<(), Error> {
    let (store, player) = open_account(database, name).await?;
    let closed = store.close_account(player).await;
    finish(database, &store, closed).await
}

async fn finish(database: &Database, store: &Store, change: sqlx::Result<()>) -> Result<(), Error> {
    let told = store.count_command().await;
    store.close().await;
    change.and(told).map_err(|cause| database.failed(&cause))
}

/// Writes a consistent copy of a SQLite site to the new file `to`. The site is only read.
pub async fn backup(database: &Database, to: &Path) -> Result<(), Error> {
    let Database::Sqlite(from) = database else {
        return Err(Error::Refused(
            "back up a PostgreSQL site with pg_dump".into(),
        ));
    };
    database.check_exists()?;
    if is_address(to) {
        return Err(Error::Refused(
            "a backup goes to a file; `yavali copy` fills a PostgreSQL database".into(),
        ));
    }
    let unwritable =
        |cause: std::io::Error| Error::Refused(format!("cannot write {}: {cause}", to.display()));
    if to.exists() {
        return Err(unwritable(std::io::Error::new(
            ErrorKind::AlreadyExists,
            "it exists already",
        )));
    }
    to.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(unwritable)?;
    // Only a whole backup gets the name asked for.
    let partial = to.with_added_extension(format!("{}.partial", random_text(6)));
    let file = store::private_file()
        .create_new(true)
        .open(&partial)
        .map_err(unwritable)?;
    let written = store::backup(from, &partial)
        .await
        .map_err(|cause| database.failed(&cause));
    let kept = written.and_then(|()| {
        file.sync_all()
            .and_then(|()| fs::rename(&partial, to))
            .map_err(unwritable)
    });
    kept.inspect_err(|_| drop(fs::remove_file(&partial)))
}

/// Copies a SQLite site into an unused PostgreSQL database, and returns the number of rows.
pub async fn copy(from: &Database, to: &Database) -> Result<u64, Error> {
    let (Database::Sqlite(_), Database::Postgres(_)) = (from, to) else {
        return Err(Error::Refused(
            "a copy goes from a SQLite file to a postgres:// address".into(),
        ));
    };
    let (source, target) = (open_existing(from).await?, Store::open(to).await?);
    if !target.is_empty().await.map_err(|cause| to.failed(&cause))? {
        return Err(Error::Refused(format!(
            "{to} holds a site already; nothing was copied"
        )));
    }
    let copied = source.copy_into(&target).await;
    tokio::join!(source.close(), target.close());
    copied
        .map_err(|cause| Error::Refused(format!("nothing was copied from {from} to {to}: {cause}")))
}

async fn open_account(database: &Database, name: &str) -> Result<(Store, PlayerId), Error> {
    let store = open_existing(database).await?;
    let account = store
        .account(name)
        .await
        .map_err(|cause| database.failed(&cause))?;
    let account =
        account.ok_or_else(|| Error::Refused(format!("no open account is named {name:?}")))?;
    Ok((store, account.player.id))
}

async fn open_existing(database: &Database) -> Result<Store, Error> {
    database.check_exists()?;
    Store::open(database).await
}
