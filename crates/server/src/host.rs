//! What a host does from the command line, while the site runs or not.

use std::path::{Path, PathBuf};

use futures_util::future::BoxFuture;

use crate::accounts::Departure;
use crate::accounts::password;
use crate::app::App;
use crate::backups;
use crate::notices::Settings;
use crate::platform::{Config, Database, Db, Error, random_text};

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
    backups::write(database, to).await
}

/// Puts the backup `from` in place of a SQLite site that is not running. Returns where the site that
/// it replaced is kept, if there was one.
pub async fn restore(database: &Database, from: &Path) -> Result<Option<PathBuf>, Error> {
    backups::restore(database, from).await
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
