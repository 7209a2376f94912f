//! The outbox. A server takes a notice by moving its time on, so that another takes it only if
//! the first is never heard of again.

use sqlx::{AnyConnection, AssertSqlSafe};
use yavali_play::time::{DAY, Millis};
use yavali_play::{PlayerId, TableId};

use super::{NoticeStore, ROWS_AT_ONCE, Subscription};
use crate::notices::notice::Notice;
use crate::platform::{from_json, random_key, to_json};

/// How long mail is kept for a site that has stopped sending it.
const MAIL_KEPT: Millis = 30 * DAY;

/// A notice that this server has taken, to push it.
pub(crate) struct Push {
    pub(crate) id: i64,
    pub(crate) tries: i64,
    /// `None` if the subscription has ended, or a later release wrote the notice.
    pub(crate) errand: Option<(Notice, Subscription)>,
}

/// What became of a push.
#[derive(Clone, Copy)]
pub(crate) enum Receipt {
    /// Sent, or never to be.
    Done {
        id: i64,
    },
    Gone {
        id: i64,
        subscription: i64,
    },
    Later {
        id: i64,
        due: Millis,
        tries: i64,
    },
}

/// `id, player_id, table_id, occasion, due, subscription, tries`
type Row = (i64, i64, String, String, i64, Option<i64>, i64);

fn notice((_, player, table, occasion, due, ..): &Row) -> Option<Notice> {
    Some(Notice {
        player: PlayerId(*player),
        table: TableId::new(table.clone()),
        occasion: from_json(occasion).ok()?,
        due: *due,
    })
}

impl NoticeStore {
    /// Stores each notice once for each of its player's subscriptions, and for their address.
    pub(crate) async fn post(
        &self,
        tx: &mut AnyConnection,
        notices: &[Notice],
    ) -> sqlx::Result<()> {
        for notices in notices.chunks(ROWS_AT_ONCE) {
            let query = sqlx::query_as(AssertSqlSafe(format!(
                "WITH told (place, player_id) AS (VALUES {})
                 SELECT place, id FROM told CROSS JOIN subscriptions s WHERE s.player_id = told.player_id
                 UNION ALL
                 SELECT place, NULL FROM told CROSS JOIN mailboxes m WHERE m.player_id = told.player_id",
                self.db.placeholders(notices.len(), 2)
            )));
            let query = (notices.iter().zip(0_i64..)).fold(query, |query, (it, place)| {
                query.bind(place).bind(it.player.0)
            });
            let ways: Vec<(i64, Option<i64>)> = query.fetch_all(&mut *tx).await?;
            let rows = (ways.into_iter()).map(|(place, way)| (&notices[place as usize], way));
            self.insert(tx, &Vec::from_iter(rows)).await?;
        }
        Ok(())
    }

    /// Stores each notice for one subscription, or else for mail.
    pub(crate) async fn post_to(&self, rows: &[(&Notice, Option<i64>)]) -> sqlx::Result<()> {
        if rows.is_empty() {
            return Ok(());
        }
        let mut db = self.db.writer().acquire().await?;
        self.insert(&mut db, rows).await
    }

    async fn insert(
        &self,
        db: &mut AnyConnection,
        rows: &[(&Notice, Option<i64>)],
    ) -> sqlx::Result<()> {
        for rows in rows.chunks(ROWS_AT_ONCE) {
            let mut insert = sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO notices (id, player_id, subscription, table_id, occasion, due) VALUES {}",
                self.db.placeholders(rows.len(), 6)
            )));
            for &(notice, subscription) in rows {
                insert = insert
                    .bind(random_key())
                    .bind(notice.player.0)
                    .bind(subscription)
                    .bind(notice.table.as_str())
                    .bind(to_json(&notice.occasion))
                    .bind(notice.due);
            }
            insert.execute(&mut *db).await?;
        }
        Ok(())
    }

    pub(crate) async fn has_due_pushes(&self, now: Millis) -> sqlx::Result<bool> {
        let any = "SELECT due FROM notices WHERE subscription IS NOT NULL AND due <= $1 LIMIT 1";
        let row = sqlx::query(any).bind(now).fetch_optional(self.db.reader());
        Ok(row.await?.is_some())
    }

    /// Stores `receipts`, and takes the next pushes until `lease`. Moves share the disk with this,
    /// so it is one transaction.
    pub(crate) async fn exchange(
        &self,
        receipts: &[Receipt],
        (now, lease): (Millis, Millis),
        most: usize,
    ) -> sqlx::Result<Vec<Push>> {
        let mut tx = self.db.writer().begin().await?;
        self.settle(&mut tx, receipts).await?;
        let rows: Vec<Row> = sqlx::query_as(AssertSqlSafe(format!(
            "UPDATE notices SET due = $2 WHERE id IN
             (SELECT id FROM notices WHERE subscription IS NOT NULL AND due <= $1 ORDER BY due LIMIT $3 {})
             RETURNING id, player_id, table_id, occasion, due, subscription, tries",
            self.db.skip_locked()
        )))
        .bind(now)
        .bind(lease)
        .bind(most.min(ROWS_AT_ONCE) as i64)
        .fetch_all(&mut *tx)
        .await?;
        tx.commit().await?;

        let ids = Vec::from_iter(rows.iter().filter_map(|row| row.5));
        let subscriptions = self.subscriptions(&ids).await?;
        let push = |row: &Row| Push {
            id: row.0,
            tries: row.6,
            errand: notice(row).zip(row.5.and_then(|id| subscriptions.get(&id).cloned())),
        };
        Ok(rows.iter().map(push).collect())
    }

    async fn settle(&self, tx: &mut AnyConnection, receipts: &[Receipt]) -> sqlx::Result<()> {
        let (mut done, mut gone, mut later) = (Vec::new(), Vec::new(), Vec::new());
        for &receipt in receipts {
            match receipt {
                Receipt::Done { id } => done.push(id),
                Receipt::Gone { id, subscription } => {
                    done.push(id);
                    gone.push(subscription);
                }
                Receipt::Later { id, due, tries } => later.push([id, due, tries]),
            }
        }
        self.delete_by_id(tx, "notices", &done).await?;
        for rows in later.chunks(ROWS_AT_ONCE) {
            let update = sqlx::query(AssertSqlSafe(format!(
                "WITH later (id, due, tries) AS (VALUES {})
                 UPDATE notices SET due = later.due, tries = later.tries
                 FROM later WHERE notices.id = later.id",
                self.db.placeholders(rows.len(), 3)
            )));
            let update = (rows.iter().flatten()).fold(update, |query, value| query.bind(value));
            update.execute(&mut *tx).await?;
        }
        self.delete_by_id(tx, "subscriptions", &gone).await
    }

    /// A player's mail that is due, by id, with the latest first.
    pub(crate) async fn due_mail(
        &self,
        player: PlayerId,
        now: Millis,
    ) -> sqlx::Result<Vec<(i64, Option<Notice>)>> {
        let rows: Vec<Row> = sqlx::query_as(
            "SELECT id, player_id, table_id, occasion, due, subscription, tries FROM notices
             WHERE player_id = $1 AND subscription IS NULL AND due <= $2 ORDER BY due DESC LIMIT 5000",
        )
        .bind(player.0)
        .bind(now)
        .fetch_all(self.db.reader())
        .await?;
        Ok(rows.iter().map(|row| (row.0, notice(row))).collect())
    }

    pub(crate) async fn delete_unsent_mail(&self, now: Millis) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM notices WHERE subscription IS NULL AND due < $1");
        let delete = delete.bind(now - MAIL_KEPT);
        delete.execute(self.db.writer()).await.map(drop)
    }
}
