//! The names and ratings of the people at tables.

use std::collections::HashMap;

use sqlx::AssertSqlSafe;
use yavali_play::table::{People, Person, SeatHolder, SeatKind};
use yavali_play::{PlayerId, TableId};

use super::TableStore;
use crate::platform::{Batched, Db, Result, wall_time};
use crate::ratings::{Rating, shown};

type Row = (
    String,
    i64,
    String,
    String,
    i64,
    Option<f64>,
    Option<f64>,
    Option<f64>,
    Option<i64>,
    Option<i64>,
);

pub(super) struct PeopleAt(TableId);

impl Batched for PeopleAt {
    type Outcome = People;

    async fn run(db: &Db, batch: &[Self]) -> sqlx::Result<Vec<People>> {
        let ids = Vec::from_iter(batch.iter().map(|it| it.0.clone()));
        let tables = people_of(db, &ids).await?;
        Ok(Vec::from_iter(
            ids.iter()
                .map(|id| tables.get(id).cloned().unwrap_or_default()),
        ))
    }
}

impl TableStore {
    pub(crate) async fn people(&self, id: &TableId) -> Result<People> {
        self.people.ask(PeopleAt(id.clone())).await
    }
}

pub(super) async fn people_of(db: &Db, ids: &[TableId]) -> sqlx::Result<HashMap<TableId, People>> {
    let mut tables = HashMap::<_, People>::new();
    if ids.is_empty() {
        return Ok(tables);
    }
    let sql = format!(
        "SELECT s.table_id, p.id, p.kind, p.name, p.bot, r.rating, s.rating_before, s.rating_after,
                 o.lapses, b.blocked_id
             FROM seats s JOIN players p ON p.id = s.player_id
             LEFT JOIN ratings r ON r.player_id = s.player_id AND r.pool = s.pool
             LEFT JOIN online o ON o.player_id = s.player_id
             LEFT JOIN blocks b ON b.player_id = s.player_id
                 AND EXISTS (SELECT 1 FROM seats t WHERE t.table_id = s.table_id AND t.player_id = b.blocked_id)
             WHERE s.table_id IN {} AND p.kind <> 'closed' ORDER BY s.table_id, s.player_id",
        db.placeholders(1, ids.len())
    );
    let query = sqlx::query_as::<_, Row>(AssertSqlSafe(sql));
    let query = ids.iter().fold(query, |query, id| query.bind(id.as_str()));
    for (table, id, kind, name, bot, now, before, after, lapses, blocked) in
        query.fetch_all(db.reader()).await?
    {
        let holder = match kind.as_str() {
            "guest" => SeatHolder::new(SeatKind::Guest, Some(name)),
            _ => SeatHolder {
                bot: bot != 0,
                rating: Some(shown(before.or(now).unwrap_or(Rating::NEW.elo))),
                rating_change: before
                    .zip(after)
                    .map(|(before, after)| shown(after) - shown(before)),
                ..SeatHolder::new(SeatKind::Account, Some(name))
            },
        };
        let People(people) = tables.entry(TableId::new(table)).or_default();
        let (id, blocked) = (PlayerId(id), blocked.map(PlayerId));
        match people.last_mut().filter(|it| it.id == id) {
            Some(person) => person.blocked.extend(blocked),
            None => people.push(Person {
                id,
                blocked: Vec::from_iter(blocked),
                online: lapses.is_some_and(|lapses| lapses > wall_time()),
                holder,
            }),
        }
    }
    Ok(tables)
}
