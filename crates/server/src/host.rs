//! What a host does from the command line, while the site runs or not.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use futures_util::future::BoxFuture;

use crate::accounts::Departure;
use crate::accounts::password;
use crate::app::App;
use crate::notices::Settings;
use crate::platform::database;
use crate::platform::{Config, Database, Db, Error, is_address, random_text};

/// Gives an account a new random password, signs it out everywhere, and returns the password. Its
/// mail address is erased, since whoever had taken the account may have put theirs there.
pub async fn reset_password(database: &Database, name: &str) -> Result<String, Error> {
    let new = [(); 4].map(|()| random_text(4)).join("-");
    change_account(database, name, Change::Password(&new))
        .await
        .map(|()| new)
}

/// Bars an account for good. Its games in progress are resigned, and its name stays taken.
pub async fn close_account(database: &Database, name: &str) -> Result<(), Error> {
    change_account(database, name, Change::Close).await
}

enum Change<'a> {
    Password(&'a str),
    Close,
}

// Boxed, so that it is compiled here and not again in each caller.
#[inline(never)]
fn change_account<'a>(
    database: &'a Database,
    name: &'a str,
    change: Change<'a>,
) -> BoxFuture<'a, Result<(), Error>> {
    Box::pin(async move {
        database.check_exists()?;
        let config = Config::new(database.clone());
        let settings = Settings::of(&config)?;
        let app = App::open(config, settings).await?;
        let (accounts, failed) = (&app.accounts, |cause: sqlx::Error| database.failed(&cause));
        let account = accounts.store.account(name).await.map_err(failed)?;
        let account =
            account.ok_or_else(|| Error::Refused(format!("no open account is named {name:?}")))?;
        let changed = match change {
            Change::Password(new) => {
                let hash = password::hash(new)
                    .await
                    .map_err(|it| Error::Refused(it.to_string()))?;
                let id = account.player.id;
                app.notices.store.forget_address(id).await.map_err(failed)?;
                accounts.set_password(id, &hash, None).await
            }
            Change::Close => accounts.remove(account.player.id, Departure::Closed).await,
        };
        let told = app.site.db.count_command().await;
        app.site.db.close().await;
        changed.and(told).map_err(failed)
    })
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
    let file = database::private_file()
        .create_new(true)
        .open(&partial)
        .map_err(unwritable)?;
    let written = database::backup(from, &partial)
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
    from.check_exists()?;
    let (source, target) = (Db::open(from).await?, Db::open(to).await?);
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
