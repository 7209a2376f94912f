//! What becomes of a player's entries when the player changes.

use futures_util::future::BoxFuture;
use yavali_play::PlayerId;

use super::Director;
use super::director::change;
use crate::accounts::Listener;
use crate::platform::Result;

impl Listener for Director {
    fn renamed(&self, player: PlayerId) -> BoxFuture<'_, ()> {
        Box::pin(async move { drop(self.store.announce_tournaments_of(player).await) })
    }

    /// Where the account has entered too, the two stay apart.
    fn hand_over(&self, guest: PlayerId, account: PlayerId) -> BoxFuture<'_, Result<bool>> {
        Box::pin(async move {
            let mut whole = true;
            for id in self.store.tournaments_of(guest).await? {
                let tournament = change(self, &id, |tournament, _| {
                    let progress = &mut tournament.progress;
                    if progress.number_of(account).is_none() && !progress.removed.contains(&account)
                    {
                        let entrants = progress.entrants.iter_mut().map(|it| &mut it.id);
                        let own = entrants
                            .chain(&mut progress.removed)
                            .filter(|it| **it == guest);
                        own.for_each(|it| *it = account);
                    }
                    Ok(())
                });
                whole &= tournament.await?.progress.number_of(guest).is_none()
                    && self.tables.hand_over_in(Some(&id), guest, account).await?;
            }
            Ok(whole)
        })
    }
}
