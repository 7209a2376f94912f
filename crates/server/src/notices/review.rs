//! A notice's last look at its table: is it still true, and does the player not know?

use futures_util::{StreamExt, TryStreamExt, stream};
use yavali_play::games::eliminated;
use yavali_play::table::{Status, Table};
use yavali_play::time::{DAY, Millis};
use yavali_play::{PlayerId, TableId};

use super::causes::reminder;
use super::notice::{Kind, Kinds, News, Notice, Occasion};
use super::{Notices, wording};
use crate::platform::{Failure, Result};

/// For how long a result is news.
const RESULT_LIFE: Millis = 3 * DAY;
const TABLES_AT_ONCE: usize = 32;

impl Notices {
    /// The notice in words, unless it is stale or of a kind that is not `wanted`.
    pub(super) async fn review(&self, notice: &Notice, wanted: &Kinds) -> Result<Option<News>> {
        let (player, kind) = (notice.player, notice.occasion.kind());
        if !wanted.contains(&kind) {
            return Ok(None);
        }
        let snapshot = match self.tables.get(notice.table.as_str()).await {
            Err(Failure::Refused { .. } | Failure::Bug) => return Ok(None),
            found => found?,
        };
        let (table, now) = (&*snapshot.table, self.site.clock.now());
        let setup = table.setup();
        // A round's notice says who moves first.
        let is_covered = kind == Kind::Turn
            && table.ply() == setup.given_moves()
            && setup.event.is_some()
            && wanted.contains(&Kind::Round);
        let is_blocked = kind == Kind::Challenge && snapshot.people.is_shunned_by(player);
        if is_covered || is_blocked || !holds(notice, table, now) {
            return Ok(None);
        }
        // A page left open is no reason to let a game be lost on time.
        let shown_at = match kind {
            Kind::Time => None,
            Kind::Challenge => setup.rematch_of.as_ref(),
            _ => Some(&notice.table),
        };
        if let Some(id) = shown_at
            && self.tables.is_watched_by(id, player).await?
        {
            return Ok(None);
        }

        let language = self.store.language(player).await?;
        let mut path = format!("/t/{}", notice.table);
        let (title, body) = match notice.occasion {
            Occasion::Turn { .. } => language.speak(|| wording::turn(&snapshot, player, now)),
            Occasion::Challenge => language.speak(|| wording::challenge(&snapshot)),
            Occasion::Time { .. } => language.speak(|| wording::time(&snapshot, player, now)),
            Occasion::Result { .. } => language.speak(|| wording::result(&snapshot, player)),
            Occasion::Round => {
                let event = setup.event.as_deref().unwrap_or_default();
                // A league starts all of a player's games at once, and the first speaks for all.
                let games = self.store.games_in(event, player).await?;
                if games.first() != Some(&notice.table) {
                    return Ok(None);
                }
                if games.len() > 1 {
                    path = format!("/tournaments/{event}");
                }
                let name = self.store.event_name(event).await?;
                language.speak(|| wording::round(&snapshot, player, &name, games.len()))
            }
        };
        Ok(Some(News {
            kind,
            title,
            body,
            url: format!("{}{path}", self.public_url),
            life: table.deadline().map_or(RESULT_LIFE, |it| it - now),
        }))
    }

    /// Gives a new subscription, or else a new address, the reminders of turns that began before it.
    pub(super) async fn catch_up(&self, player: PlayerId, subscription: Option<i64>) -> Result<()> {
        let remind = |id: TableId| async move {
            let snapshot = self.tables.get(id.as_str()).await?;
            let is_ahead = |it: &Notice| it.player == player && it.due > self.site.clock.now();
            Ok::<_, Failure>(reminder(&id, &snapshot.table).filter(is_ahead))
        };
        let tables = stream::iter(self.store.tables_awaiting(player).await?);
        let reminders = tables.map(remind).buffer_unordered(TABLES_AT_ONCE);
        let reminders: Vec<_> = reminders.try_collect().await?;
        let rows = Vec::from_iter(reminders.iter().flatten().map(|it| (it, subscription)));
        Ok(self.store.post_to(&rows).await?)
    }
}

fn holds(notice: &Notice, table: &Table, now: Millis) -> bool {
    let player = notice.player;
    let is_to_move = table.player_to_move() == Some(player);
    match notice.occasion {
        Occasion::Turn { ply, takebacks } => {
            // A third player may drop out in the middle of a turn.
            let mut since = table.history().moves().iter().skip(ply);
            is_to_move
                && table.takebacks() == takebacks
                && since.all(|&mv| eliminated(mv).is_some())
        }
        Occasion::Challenge => table.status() == Status::Waiting && table.is_invited(player),
        Occasion::Round => {
            table.status() == Status::Playing
                && table.seats_of(player).any(|seat| !table.has_moved(seat))
        }
        Occasion::Time { deadline } => is_to_move && table.deadline() == Some(deadline),
        Occasion::Result { at } => {
            table.status().has_ended() && table.is_seated(player) && now - at < RESULT_LIFE
        }
    }
}
