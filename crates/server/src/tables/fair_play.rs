//! The engine, and games in which something is at stake.

use futures_util::{StreamExt, TryStreamExt, stream};
use yavali_play::games::likeness;
use yavali_play::t;
use yavali_play::{PlayerId, TableId};
use yavali_rules::{History, Position, Seat};

use super::Tables;
use crate::platform::{Failure, Result};

const TABLES_AT_ONCE: usize = 64;
const RATED_GAMES: i64 = 20;

impl Tables {
    /// Refuses if any of `positions` is on the board, in any rotation, in one of the player's own
    /// rated or tournament games.
    pub(crate) async fn check_fair_play(
        &self,
        player: Option<PlayerId>,
        positions: &[Position],
    ) -> Result<()> {
        let ids = match player {
            Some(player) => self.store.serious_games(player).await?,
            None => Vec::new(),
        };
        if ids.is_empty() {
            return Ok(());
        }
        let on_the_board = |id: TableId| async move {
            Ok::<_, Failure>(likeness(
                self.get(id.as_str()).await?.table.history().position(),
            ))
        };
        let boards = stream::iter(ids)
            .map(on_the_board)
            .buffer_unordered(TABLES_AT_ONCE);
        let boards: Vec<String> = boards.try_collect().await?;
        if positions.iter().any(|it| boards.contains(&likeness(it))) {
            let message = t!("refusal-position-board-rated");
            return Err(Failure::forbidden("fair_play", message));
        }
        Ok(())
    }

    /// A player's latest rated games, newest first, each with their seat.
    pub(crate) async fn rated_games(&self, player: PlayerId) -> Result<Vec<(History, Seat)>> {
        let mut games = Vec::new();
        for id in self.store.rated_games(player, RATED_GAMES).await? {
            let table = &self.get(id.as_str()).await?.table;
            games.extend(
                table
                    .seats_of(player)
                    .map(|seat| (table.history().clone(), seat)),
            );
        }
        Ok(games)
    }
}
