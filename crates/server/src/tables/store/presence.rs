//! Who is connected to a table through other servers.

use yavali_play::TableId;
use yavali_play::table::Company;
use yavali_play::time::{Millis, SECOND};

use super::TableStore;
use crate::platform::{Topic, from_json, to_json, wall_time};
use crate::tables::topics::COMPANY;

/// A server that is silent for this long has lost its sockets.
const SERVER_SILENCE: Millis = 10 * SECOND;

impl TableStore {
    pub(crate) async fn company_elsewhere(&self, id: &TableId) -> sqlx::Result<Company> {
        let rows: Vec<String> = sqlx::query_scalar(
            "SELECT company FROM presence WHERE table_id = $1 AND server_id <> $2",
        )
        .bind(id.as_str())
        .bind(self.db.server())
        .fetch_all(self.db.reader())
        .await?;
        rows.iter().try_fold(
            Company::default(),
            |all, row| Ok(all.with(&from_json(row)?)),
        )
    }

    pub(crate) async fn share_company(&self, tables: &[(TableId, Company)]) -> sqlx::Result<()> {
        let mut tx = self.db.writer().begin().await?;
        // Presence is not worth a wait for the disk.
        sqlx::query("SET LOCAL synchronous_commit = off")
            .execute(&mut *tx)
            .await?;
        let rows: Vec<_> = tables
            .iter()
            .map(|(id, company)| {
                (
                    id,
                    (*company != Company::default()).then(|| to_json(company)),
                )
            })
            .collect();
        sqlx::query(
            "WITH changed AS (SELECT it ->> 0 AS id, it ->> 1 AS company FROM json_array_elements($2::json) it),
             emptied AS (DELETE FROM presence WHERE server_id = $1
                 AND table_id = ANY (ARRAY (SELECT id FROM changed WHERE company IS NULL)))
             INSERT INTO presence SELECT id, $1, company FROM changed WHERE company IS NOT NULL
             ON CONFLICT (table_id, server_id) DO UPDATE SET company = excluded.company",
        )
        .bind(self.db.server())
        .bind(to_json(&rows))
        .execute(&mut *tx)
        .await?;
        let topics: Vec<_> = tables.iter().map(|(id, _)| COMPANY.of(id)).collect();
        self.db.notify(&mut tx, &Vec::from_iter(&topics)).await?;
        tx.commit().await
    }

    /// Says that this server lives. Gives `false` if the others had given it up.
    pub(crate) async fn keep_presence(&self) -> sqlx::Result<bool> {
        let server = self.db.server();
        let run = |sql| {
            sqlx::query(sql)
                .bind(server)
                .bind(wall_time())
                .execute(self.db.writer())
        };
        let known = run("UPDATE servers SET alive = $2 WHERE id = $1")
            .await?
            .rows_affected()
            == 1;
        if !known {
            run("INSERT INTO servers VALUES ($1, $2)").await?;
        }
        Ok(known)
    }

    /// Removes the presence of silent servers, and of this one if it is `leaving`. Gives the
    /// tables concerned.
    pub(crate) async fn drop_silent_servers(&self, leaving: bool) -> sqlx::Result<Vec<Topic>> {
        let tables: Vec<String> = sqlx::query_scalar(
            "WITH gone AS (DELETE FROM servers WHERE alive < $1 OR id = $2 RETURNING id)
             DELETE FROM presence WHERE server_id = ANY (ARRAY (SELECT id FROM gone)) RETURNING table_id",
        )
        .bind(wall_time() - SERVER_SILENCE)
        .bind(leaving.then_some(self.db.server()))
        .fetch_all(self.db.writer())
        .await?;
        let topics: Vec<_> = tables.into_iter().map(|id| COMPANY.of(id)).collect();
        if !topics.is_empty() {
            self.db.announce(&topics).await;
        }
        Ok(topics)
    }
}
