//! The rows that make logs searchable, written in the same transaction as the log.

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, AssertSqlSafe, Row};
use yavali_play::games::Pool;
use yavali_play::table::{Occupant, Status, Table, Termination, TimeControl};
use yavali_play::time::Millis;
use yavali_rules::{Ranks, Variant};

use super::append::Commit;
use super::unread;
use crate::platform::{Db, distinct_wall_time, to_json};
use crate::ratings::{GameResult, settle};

/// What a list shows of a table, so that lists replay no logs. Stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Header {
    pub(super) variant: Variant,
    pub(super) status: Status,
    pub(super) rated: bool,
    pub(super) private: bool,
    pub(super) clock: Option<TimeControl>,
    pub(super) seats: Vec<Occupant>,
    pub(super) ranks: Option<Ranks>,
    pub(super) termination: Option<Termination>,
}

impl Header {
    pub(super) fn has_days(&self) -> bool {
        self.clock.is_some_and(|clock| !clock.is_live())
    }

    pub(super) fn of(table: &Table) -> Self {
        let setup = table.setup();
        Self {
            variant: setup.variant,
            status: table.status(),
            rated: setup.rated,
            private: setup.private,
            clock: setup.clock,
            seats: table.occupants().to_vec(),
            ranks: table.ranks(),
            termination: table.ending().map(|ending| ending.termination),
        }
    }
}

/// A commit that changed its table's header.
struct Rewrite<'a> {
    commit: &'a Commit,
    header: &'a Header,
    pool: Pool,
    ended: Option<Millis>,
}

/// A few statements, however many the commits, and a few more for each message and each rated
/// game's end.
pub(super) async fn update(
    db: &Db,
    tx: &mut AnyConnection,
    commits: &[&Commit],
) -> sqlx::Result<()> {
    let (mut moved, mut rewrites) = (Vec::new(), Vec::new());
    for &commit in commits {
        match &commit.header {
            Some(header) => rewrites.push(Rewrite {
                commit,
                header,
                pool: Pool::of(header.variant),
                // A rating graph follows this order.
                ended: header.status.has_ended().then(distinct_wall_time),
            }),
            None => moved.push(commit),
        }
    }
    if !rewrites.is_empty() {
        write_tables(db, tx, &mut rewrites).await?;
        write_seats(db, tx, &rewrites).await?;
    }
    if !moved.is_empty() {
        let update = sqlx::query(AssertSqlSafe(format!(
            "WITH moved (id, seq, plies, turn, due) AS (VALUES {})
             UPDATE tables SET seq = moved.seq, plies = moved.plies, turn = moved.turn, due = moved.due
             FROM moved WHERE tables.id = moved.id",
            db.placeholders(moved.len(), 5)
        )));
        moved
            .into_iter()
            .fold(update, bind_progress)
            .execute(&mut *tx)
            .await?;
    }
    for commit in commits {
        unread::count(tx, commit).await?;
    }
    Ok(())
}

type Query<'q> = sqlx::query::Query<'q, sqlx::Any, sqlx::any::AnyArguments>;

/// Binds `id, seq, plies, turn, due`.
fn bind_progress<'q>(query: Query<'q>, commit: &'q Commit) -> Query<'q> {
    let table = &commit.table;
    query
        .bind(commit.id.as_str())
        .bind(table.version())
        .bind(table.ply() as i64)
        .bind(table.player_to_move().map(|player| player.0))
        .bind(commit.due)
}

/// A table that had ended before keeps that time, and `rewrites` are told of it.
async fn write_tables(
    db: &Db,
    tx: &mut AnyConnection,
    rewrites: &mut [Rewrite<'_>],
) -> sqlx::Result<()> {
    let mut upsert = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO tables (id, seq, plies, turn, due, status, listed, header, ended, pool, event, created)
         VALUES {} ON CONFLICT (id) DO UPDATE SET (seq, plies, turn, due, status, listed, header, ended)
             = (excluded.seq, excluded.plies, excluded.turn, excluded.due, excluded.status,
                excluded.listed, excluded.header,
                CASE WHEN excluded.ended IS NOT NULL THEN coalesce(tables.ended, excluded.ended) END)
         RETURNING id, ended",
        db.placeholders(rewrites.len(), 12)
    )));
    for rewrite in &*rewrites {
        let (header, setup) = (rewrite.header, rewrite.commit.table.setup());
        // A table that waits only for its invited players has nothing to offer the lobby.
        let joinable = header.status == Status::Waiting && header.seats.contains(&Occupant::Open);
        let listed = setup.is_listed() && (joinable || header.status == Status::Playing);
        upsert = bind_progress(upsert, rewrite.commit)
            .bind(header.status.name())
            .bind(i64::from(listed))
            .bind(to_json(header))
            .bind(rewrite.ended)
            .bind(rewrite.pool.name())
            .bind(setup.event.clone())
            .bind(setup.created);
    }
    for row in upsert.fetch_all(tx).await? {
        let id: &str = row.try_get(0)?;
        if let Some(rewrite) = rewrites.iter_mut().find(|it| it.commit.id.as_str() == id) {
            rewrite.ended = row.try_get(1)?;
        }
    }
    Ok(())
}

async fn write_seats(
    db: &Db,
    tx: &mut AnyConnection,
    rewrites: &[Rewrite<'_>],
) -> sqlx::Result<()> {
    let mut changes = Vec::new();
    for &Rewrite {
        commit,
        header,
        pool,
        ..
    } in rewrites
    {
        // A rated table's header never changes after its end, so this happens once.
        changes.push(match header.ranks.filter(|_| header.rated) {
            Some(ranks) => settle(tx, &commit.id, pool, &header.seats, ranks).await?,
            None => Vec::new(),
        });
    }
    let ids = db.placeholders(1, rewrites.len());
    let delete = sqlx::query(AssertSqlSafe(format!(
        "DELETE FROM seats WHERE table_id IN {ids}"
    )));
    let delete = (rewrites.iter()).fold(delete, |query, it| query.bind(it.commit.id.as_str()));
    delete.execute(&mut *tx).await?;

    let people = rewrites.iter().map(|it| it.commit.table.people().len());
    let rows @ 1.. = people.sum::<usize>() else {
        return Ok(());
    };
    let mut insert = sqlx::query(AssertSqlSafe(format!(
        "INSERT INTO seats
         (table_id, player_id, invited, pool, private, ended, result, rating_before, rating_after)
         VALUES {}",
        db.placeholders(rows, 9)
    )));
    for (rewrite, changes) in rewrites.iter().zip(changes) {
        let (header, table) = (rewrite.header, &rewrite.commit.table);
        for player in table.people() {
            let seats: Vec<_> = table.seats_of(player).collect();
            let result = header.ranks.and_then(|ranks| match seats[..] {
                [] => None,
                [seat] => Some(GameResult::of(ranks, seat).name()),
                _ => Some("hot-seat"),
            });
            let change = seats.first().and_then(|seat| changes.get(seat.index()));
            insert = insert
                .bind(rewrite.commit.id.as_str())
                .bind(player.0)
                .bind(i64::from(table.is_invited(player)))
                .bind(rewrite.pool.name())
                .bind(i64::from(header.private))
                .bind(rewrite.ended)
                .bind(result.map(str::to_owned))
                .bind(change.map(|change| change.before))
                .bind(change.map(|change| change.after));
        }
    }
    insert.execute(tx).await.map(drop)
}
