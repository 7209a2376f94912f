//! Players' holidays.

use sqlx::{AnyConnection, AssertSqlSafe};
use yavali_play::table::{Holiday, Holidays, Refusal};
use yavali_play::{PlayerId, TableId};

use super::TableStore;
use super::index::Header;
use crate::platform::{Batched, Db, Result, from_json};

pub(super) struct HolidaysOf(PlayerId);

impl Batched for HolidaysOf {
    type Outcome = Holidays;

    async fn run(db: &Db, batch: &[Self]) -> sqlx::Result<Vec<Holidays>> {
        let players = Vec::from_iter(batch.iter().map(|it| it.0));
        read(db, &mut *db.reader().acquire().await?, &players).await
    }
}

async fn read(
    db: &Db,
    connection: &mut AnyConnection,
    players: &[PlayerId],
) -> sqlx::Result<Vec<Holidays>> {
    let query = sqlx::query_as::<_, (i64, i64, i64)>(AssertSqlSafe(format!(
        "SELECT player_id, begins, ends FROM holidays WHERE player_id IN {} ORDER BY begins",
        db.placeholders(1, players.len())
    )));
    let query = players.iter().fold(query, |query, it| query.bind(it.0));
    let rows = query.fetch_all(connection).await?;
    let holidays_of = |player: &PlayerId| {
        let own = rows.iter().filter(|row| row.0 == player.0);
        Holidays(
            own.map(|&(_, from, until)| Holiday { from, until })
                .collect(),
        )
    };
    Ok(players.iter().map(holidays_of).collect())
}

impl TableStore {
    pub(crate) async fn holidays(&self, player: PlayerId) -> Result<Holidays> {
        self.holidays.ask(HolidaysOf(player)).await
    }

    pub(crate) async fn change_holidays(
        &self,
        player: PlayerId,
        change: impl FnOnce(&mut Holidays) -> Result<(), Refusal>,
    ) -> Result<Holidays> {
        let mut tx = self.db.writer().begin().await?;
        // The empty update makes two changes wait for each other.
        let lock = sqlx::query("UPDATE players SET seen = seen WHERE id = $1");
        lock.bind(player.0).execute(&mut *tx).await?;
        let mut holidays = read(&self.db, &mut tx, &[player]).await?.remove(0);
        change(&mut holidays)?;
        let delete = sqlx::query("DELETE FROM holidays WHERE player_id = $1");
        delete.bind(player.0).execute(&mut *tx).await?;
        for holiday in &holidays.0 {
            sqlx::query("INSERT INTO holidays (player_id, begins, ends) VALUES ($1, $2, $3)")
                .bind(player.0)
                .bind(holiday.from)
                .bind(holiday.until)
                .execute(&mut *tx)
                .await?;
        }
        tx.commit().await?;
        Ok(holidays)
    }

    /// A player's games in play that have days a move.
    pub(crate) async fn days_games(&self, player: PlayerId) -> sqlx::Result<Vec<TableId>> {
        let query = sqlx::query_as::<_, (String, String)>(
            "SELECT t.id, t.header FROM seats s JOIN tables t ON t.id = s.table_id
             WHERE s.player_id = $1 AND s.ended IS NULL AND t.status = 'playing'",
        );
        let mut ids = Vec::new();
        for (id, header) in query.bind(player.0).fetch_all(self.db.reader()).await? {
            if from_json::<Header>(&header)?.has_days() {
                ids.push(TableId::new(id));
            }
        }
        Ok(ids)
    }
}
