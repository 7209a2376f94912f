//! The index: a row for each position that a counted game has reached.

use std::collections::{BTreeMap, HashMap};

use sqlx::{AnyConnection, AssertSqlSafe};
use yavali_play::study::explorer::Tally;
use yavali_play::table::Listing;
use yavali_rules::Ranks;

use crate::platform::Db;

/// Of a row's newest tables: three, with their commas.
const LATEST_BYTES: usize = 39;
/// Statements of few sizes stay prepared.
const ROWS_AT_ONCE: usize = 32;

#[derive(Default)]
pub(super) struct Count {
    pub(super) tally: Tally,
    latest: String,
}

impl Count {
    pub(super) fn add(&mut self, game: &Listing) {
        self.tally.games += 1;
        if let Some(winner) = game.ranks.and_then(Ranks::winner) {
            self.tally.wins[winner.index()] += 1;
        }
        self.latest.insert_str(0, &format!("{},", game.id));
        self.latest.truncate(LATEST_BYTES);
    }

    pub(super) fn latest(&self) -> impl Iterator<Item = &str> {
        (self.latest.split_inclusive(',')).filter_map(|it| it.strip_suffix(','))
    }
}

#[derive(Clone)]
pub(super) struct ExplorerStore {
    pub(super) db: Db,
}

impl ExplorerStore {
    /// In the order of their keys, so that two servers never wait for each other's rows.
    pub(super) async fn add(
        &self,
        tx: &mut AnyConnection,
        counts: BTreeMap<i64, Count>,
    ) -> sqlx::Result<()> {
        for rows in Vec::from_iter(counts).chunks(ROWS_AT_ONCE) {
            let mut upsert = sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO explored VALUES {} ON CONFLICT (position) DO UPDATE
                 SET games = explored.games + excluded.games, won_1 = explored.won_1 + excluded.won_1,
                     won_2 = explored.won_2 + excluded.won_2, won_3 = explored.won_3 + excluded.won_3,
                     latest = substr(excluded.latest || explored.latest, 1, {LATEST_BYTES})",
                self.db.placeholders(rows.len(), 6)
            )));
            for (key, Count { tally, latest }) in rows {
                let [first, second, third] = tally.wins;
                upsert = upsert
                    .bind(key)
                    .bind(tally.games)
                    .bind(first)
                    .bind(second)
                    .bind(third)
                    .bind(latest);
            }
            upsert.execute(&mut *tx).await?;
        }
        Ok(())
    }

    pub(super) async fn counts(&self, keys: &[i64]) -> sqlx::Result<HashMap<i64, Count>> {
        if keys.is_empty() {
            return Ok(HashMap::new());
        }
        let query = sqlx::query_as::<_, (i64, i64, i64, i64, i64, String)>(AssertSqlSafe(format!(
            "SELECT position, games, won_1, won_2, won_3, latest FROM explored WHERE position IN {}",
            self.db.placeholders(1, keys.len())
        )));
        let query = keys.iter().fold(query, |query, key| query.bind(key));
        let rows = query.fetch_all(self.db.reader()).await?;
        let counts = rows
            .into_iter()
            .map(|(key, games, first, second, third, latest)| {
                let tally = Tally {
                    games,
                    wins: [first, second, third],
                };
                (key, Count { tally, latest })
            });
        Ok(counts.collect())
    }
}
