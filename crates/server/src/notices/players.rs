//! What becomes of a player's notices when the player changes.

use futures_util::future::BoxFuture;
use sqlx::AnyConnection;
use yavali_play::PlayerId;

use super::store::{self, NoticeStore};
use crate::accounts::{Departure, Listener};
use crate::web::TokenHash;

impl Listener for NoticeStore {
    fn leaving<'a>(
        &'a self,
        tx: &'a mut AnyConnection,
        player: PlayerId,
        _: Departure,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(store::erase(tx, player))
    }

    fn guest_enters<'a>(
        &'a self,
        tx: &'a mut AnyConnection,
        guest: PlayerId,
        account: PlayerId,
        session: &'a TokenHash,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(store::move_subscriptions(tx, guest, account, session))
    }

    /// A link that was asked for under the old password must not undo the change.
    fn new_password<'a>(
        &'a self,
        tx: &'a mut AnyConnection,
        player: PlayerId,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(store::void_letters(tx, player))
    }
}
