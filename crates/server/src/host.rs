//! What a host does from the command line, while the site runs or not.

use std::path::{Path, PathBuf};

use futures_util::future::BoxFuture;

use crate::accounts::Departure;
use crate::accounts::password;
use crate::app::App;
use crate::backups;
use crate::moderation::Act;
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

/// Bars an account. Its games in progress are resigned, and its name stays taken.
pub async fn close_account(database: &Database, name: &str) -> Result<(), Error> {
    change_account(database, name, Change::Close).await
}

/// Makes an account a moderator, or unmakes one.
pub async fn set_moderator(database: &Database, name: &str, is_one: bool) -> Result<(), Error> {
    change_account(database, name, Change::Moderator(is_one)).await
}

/// Returns the path of a page at which so many people can sign up, within two weeks.
pub async fn invite(database: &Database, places: u32) -> Result<String, Error> {
    let app = open(database).await?;
    let path = app.accounts.store.invite(places).await;
    let path = path.map_err(|cause| Error::Refused(cause.to_string()))?;
    let act = Act {
        detail: places.to_string(),
        ..Act::new("invite", String::new())
    };
    finish(app, act).await.map(|()| path)
}

enum Change<'a> {
    Password(&'a str),
    Close,
    Moderator(bool),
}

// These are boxed, so that they are compiled here and not again in each caller.

#[inline(never)]
fn open(database: &Database) -> BoxFuture<'_, Result<App, Error>> {
    Box::pin(async move {
        database.check_exists()?;
        let config = Config::new(database.clone());
        let settings = Settings::of(&config)?;
        App::open(config, settings).await
    })
}

/// Logs what was done, and tells a server that is running.
#[inline(never)]
fn finish(app: App, act: Act) -> BoxFuture<'static, Result<(), Error>> {
    Box::pin(async move {
        let told = app.site.db.count_command().await;
        let logged = app.moderation.store.log(&act).await;
        app.site.db.close().await;
        told.and(logged)
            .map_err(|cause| app.site.config.database.failed(&cause))
    })
}

#[inline(never)]
fn change_account<'a>(
    database: &'a Database,
    name: &'a str,
    change: Change<'a>,
) -> BoxFuture<'a, Result<(), Error>> {
    Box::pin(async move {
        let app = open(database).await?;
        let (accounts, failed) = (&app.accounts, |cause: sqlx::Error| database.failed(&cause));
        let account = accounts.store.account(name).await.map_err(failed)?;
        let account =
            account.ok_or_else(|| Error::Refused(format!("no open account is named {name:?}")))?;
        let id = account.id;
        let (act, changed) = match change {
            Change::Password(new) => {
                let hash = password::hash(new)
                    .await
                    .map_err(|it| Error::Refused(it.to_string()))?;
                app.notices.store.forget_address(id).await.map_err(failed)?;
                (
                    "reset-password",
                    accounts.set_password(id, &hash, None).await,
                )
            }
            Change::Close => ("close", accounts.remove(id, Departure::Closed).await),
            Change::Moderator(true) => ("promote", accounts.store.set_moderator(id, true).await),
            Change::Moderator(false) => ("demote", accounts.store.set_moderator(id, false).await),
        };
        changed.map_err(failed)?;
        finish(app, Act::new(act, account.name)).await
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
