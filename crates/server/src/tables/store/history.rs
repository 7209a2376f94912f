//! A player's finished games, filtered and in pages.

use serde::Deserialize;
use utoipa::IntoParams;
use yavali_play::games::Pool;
use yavali_play::table::GamePage;
use yavali_play::time::Millis;
use yavali_play::{PlayerId, TableId};

use super::TableStore;
use super::listings::select_listings;
use crate::accounts::AccountStore;
use crate::platform::{Failure, Result};
use crate::ratings::GameResult;

const GAMES_PER_PAGE: usize = 50;

#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct GameFilter {
    pub(crate) pool: Option<Pool>,
    pub(crate) rated: Option<bool>,
    #[param(inline)]
    pub(crate) result: Option<GameResult>,
    /// An account's name.
    pub(crate) opponent: Option<String>,
    /// The `next` of the page before.
    pub(crate) before: Option<String>,
}

impl TableStore {
    /// Private games are listed only for the player themselves.
    pub(crate) async fn games(
        &self,
        accounts: &AccountStore,
        player: PlayerId,
        filter: &GameFilter,
        viewer: Option<PlayerId>,
    ) -> Result<GamePage> {
        let (ended, id) = match &filter.before {
            Some(cursor) => parse_cursor(cursor)
                .ok_or_else(|| Failure::invalid("bad_query", "before must be a page's next."))?,
            None => (Millis::MAX, TableId::new(String::new())),
        };
        let opponent = match filter
            .opponent
            .as_deref()
            .filter(|name| !name.trim().is_empty())
        {
            Some(name) => match accounts.account(name).await? {
                Some(account) => Some(account.id.0),
                None => return Ok(GamePage::default()),
            },
            None => None,
        };
        let rows = select_listings!(
            "FROM seats s JOIN tables t ON t.id = s.table_id
             WHERE s.player_id = $1 AND (s.ended, s.table_id) < ($2, $3) AND s.private <= $4
                 AND s.pool = coalesce($5, s.pool) AND s.result = coalesce($6, s.result)
                 AND ($7 IS NULL OR ($7 = 1) = (s.rating_after IS NOT NULL))
                 AND ($8 IS NULL OR EXISTS
                     (SELECT 1 FROM seats o WHERE o.table_id = s.table_id AND o.player_id = $8))
             ORDER BY s.ended DESC, s.table_id DESC LIMIT $9"
        )
        .bind(player.0)
        .bind(ended)
        .bind(id.as_str())
        .bind(i64::from(viewer == Some(player)))
        .bind(filter.pool.map(|pool| pool.name().to_owned()))
        .bind(filter.result.map(|result| result.name().to_owned()))
        .bind(filter.rated.map(i64::from))
        .bind(opponent)
        .bind(GAMES_PER_PAGE as i64 + 1)
        .fetch_all(self.db.reader())
        .await?;
        let mut games = self.listings(rows, Some(player)).await?;
        let more = games.len() > GAMES_PER_PAGE;
        games.truncate(GAMES_PER_PAGE);
        if viewer == Some(player) {
            self.show_unread(player, &mut games).await?;
        }
        let last = games.last().filter(|_| more);
        let next = last.map(|game| format!("{}-{}", game.ended.unwrap_or_default(), game.id));
        Ok(GamePage { games, next })
    }
}

fn parse_cursor(cursor: &str) -> Option<(Millis, TableId)> {
    let (ended, id) = cursor.split_once('-')?;
    Some((ended.parse().ok()?, TableId::parse(id)?))
}
