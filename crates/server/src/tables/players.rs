//! What becomes of a player's tables when the player changes.

use futures_util::future::BoxFuture;
use futures_util::{StreamExt, TryStreamExt, stream};
use sqlx::AnyConnection;
use yavali_play::table::{Command, Refusal};
use yavali_play::{PlayerId, TableId};

use super::Tables;
use super::store::{belongings, chat, give_up_tables};
use super::topics::{LOBBY, NAME, OWN_TABLES};
use crate::accounts::{Departure, Listener};
use crate::platform::Result;

impl Listener for Tables {
    fn leaving<'a>(
        &'a self,
        tx: &'a mut AnyConnection,
        player: PlayerId,
        how: Departure,
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        Box::pin(async move {
            give_up_tables(tx, player).await?;
            belongings::erase(tx, player).await?;
            if how == Departure::Deleted {
                chat::reassign(tx, player, None).await?;
            }
            Ok(())
        })
    }

    fn renamed(&self, player: PlayerId) -> BoxFuture<'_, ()> {
        Box::pin(async move {
            self.rename(player).await;
            self.site
                .db
                .announce(&[NAME.of(player.0), OWN_TABLES.of(player.0), LOBBY.of("")])
                .await;
        })
    }

    fn hand_over(&self, guest: PlayerId, account: PlayerId) -> BoxFuture<'_, Result<bool>> {
        Box::pin(async move {
            let whole = self.hand_over_in(None, guest, account).await?;
            let mut tx = self.site.db.writer().begin().await?;
            chat::reassign(&mut tx, guest, Some(account)).await?;
            belongings::hand_over(&mut tx, guest, account).await?;
            tx.commit().await?;
            let (taken, now) = (self.store.holidays(guest).await?, self.site.clock.now());
            self.change_holidays(account, move |own| {
                own.absorb(&taken, now);
                Ok(())
            })
            .await?;
            Ok(whole)
        })
    }
}

impl Tables {
    /// Someone whom a person at the table has blocked finds no seat, and is not told why.
    pub(super) async fn check_welcome(&self, id: &str, player: PlayerId) -> Result<()> {
        let blockers = self.accounts.blockers(Some(player)).await?;
        if blockers.is_empty() {
            return Ok(());
        }
        let people = self.get(id).await?.table.people();
        match !people.contains(&player) && people.iter().any(|it| blockers.contains(it)) {
            true => Err(Refusal::SeatTaken.into()),
            false => Ok(()),
        }
    }

    /// Gives `account` the places of `guest` at an event's tables, or at those of none. Says
    /// whether that was all of them: nobody gets both sides of a game.
    pub(crate) async fn hand_over_in(
        &self,
        event: Option<&str>,
        guest: PlayerId,
        account: PlayerId,
    ) -> Result<bool> {
        let hand_over = |id: TableId| async move {
            let after = self
                .execute(
                    id.as_str(),
                    Command::HandOver {
                        from: guest,
                        to: account,
                    },
                )
                .await?;
            Ok(!after.table.people().contains(&guest))
        };
        let handed = stream::iter(self.store.tables_of(guest, event).await?).map(hand_over);
        handed
            .buffer_unordered(64)
            .try_fold(true, |all, one| async move { Ok(all && one) })
            .await
    }
}
