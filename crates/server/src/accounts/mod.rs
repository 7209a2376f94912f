//! Who people are: guests and accounts, their names, passwords and sessions.

pub(crate) mod api;
pub(crate) mod language;
pub(crate) mod name;
pub(crate) mod pages;
pub(crate) mod password;
mod store;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::{BoxFuture, FutureExt, ok, ready};
use sqlx::AnyConnection;
use yavali_play::PlayerId;

pub(crate) use self::store::AccountStore;
use crate::platform::{Chores, Result};
use crate::web::{Site, TokenHash};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Departure {
    /// Barred until a moderator reopens it. The name stays taken, and is no longer shown.
    Closed,
    /// Erased. Opponents keep the games.
    Deleted,
}

/// A later feature, which keeps something of players.
pub(crate) trait Listener: Send + Sync {
    /// Runs in the transaction in which `player` leaves, while they are still there.
    fn leaving<'a>(
        &'a self,
        _tx: &'a mut AnyConnection,
        _player: PlayerId,
        _how: Departure,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        ok(()).boxed()
    }

    /// Runs in the transaction in which a guest signs up or in, and gets `session`. On signing up,
    /// the guest and the account are one, and the guest's session is about to end.
    fn guest_enters<'a>(
        &'a self,
        _tx: &'a mut AnyConnection,
        _guest: PlayerId,
        _account: PlayerId,
        _session: &'a TokenHash,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        ok(()).boxed()
    }

    /// Runs in the transaction in which `player` gets a new password.
    fn new_password<'a>(
        &'a self,
        _tx: &'a mut AnyConnection,
        _player: PlayerId,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        ok(()).boxed()
    }

    /// A player's name has changed or gone. That is stored, so nothing here may fail the request.
    fn renamed(&self, _player: PlayerId) -> BoxFuture<'_, ()> {
        ready(()).boxed()
    }

    /// Gives `account` what `guest` has, and says whether that was all of it.
    fn hand_over(&self, _guest: PlayerId, _account: PlayerId) -> BoxFuture<'_, Result<bool>> {
        ok(true).boxed()
    }
}

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Accounts {
    site: Site,
    pub(crate) store: AccountStore,
    /// The latest feature first.
    listeners: Arc<[Box<dyn Listener>]>,
}

impl Accounts {
    pub(crate) fn new(site: &Site, store: AccountStore, listeners: Vec<Box<dyn Listener>>) -> Self {
        Self {
            site: site.clone(),
            store,
            listeners: listeners.into(),
        }
    }

    pub(crate) fn attend(&self, chores: &mut Chores) {
        chores.every(
            Duration::from_secs(3600),
            "idle guests",
            self,
            |accounts| async move { accounts.store.delete_idle_guests(&accounts.listeners).await },
        );
    }

    /// Shows a player's new name, or its absence, on the live pages that have the old.
    pub(crate) async fn show_new_name(&self, player: PlayerId) {
        for listener in self.listeners.iter() {
            listener.renamed(player).await;
        }
    }

    /// Also ends every session but `keep`.
    pub(crate) async fn set_password(
        &self,
        player: PlayerId,
        hash: &str,
        keep: Option<&TokenHash>,
    ) -> sqlx::Result<()> {
        (self.store.set_password(player, hash, keep, &self.listeners)).await
    }

    pub(crate) async fn remove(&self, player: PlayerId, how: Departure) -> sqlx::Result<()> {
        self.store.remove(player, how, &self.listeners).await?;
        self.show_new_name(player).await;
        Ok(())
    }

    /// The guest is then deleted, unless they keep a place beside the account.
    async fn absorb(&self, guest: PlayerId, account: PlayerId) -> Result<()> {
        self.store.hand_over_blocks(guest, account).await?;
        let mut whole = true;
        for listener in self.listeners.iter() {
            whole &= listener.hand_over(guest, account).await?;
        }
        if whole {
            self.remove(guest, Departure::Deleted).await?;
        }
        Ok(())
    }
}
