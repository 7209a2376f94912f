//! The names and ratings of the people at tables. Logs hold only ids, so that a guest who signs
//! up is renamed in every game, and a deleted name is gone from all.

use std::collections::HashMap;

use serde::Serialize;
use sqlx::AssertSqlSafe;
use utoipa::ToSchema;

use super::batch::Batched;
use super::{Connections, Store};
use crate::error::ApiResult;
use crate::ids::{PlayerId, TableId};
use crate::rating::{Rating, shown};
use crate::table::{Computer, Occupant};

const FORMER_PLAYER: &str = "Former player";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum SeatKind {
    Open,
    Invited,
    Guest,
    Account,
    Computer,
}

/// Who is in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct SeatHolder {
    pub(crate) kind: SeatKind,
    #[schema(required)]
    pub(crate) name: Option<String>,
    /// A computer's level.
    #[schema(required)]
    pub(crate) level: Option<u8>,
    pub(crate) bot: bool,
    /// An account's rating: before the game if the game was rated, and otherwise now.
    #[schema(required)]
    pub(crate) rating: Option<i64>,
    #[schema(required)]
    pub(crate) rating_change: Option<i64>,
}

impl SeatHolder {
    fn new(kind: SeatKind, name: Option<String>) -> Self {
        Self {
            kind,
            name,
            level: None,
            bot: false,
            rating: None,
            rating_change: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Person {
    id: PlayerId,
    closed: bool,
    holder: SeatHolder,
}

/// The people of one table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct People(Vec<Person>);

impl People {
    fn find(&self, player: PlayerId) -> Option<&Person> {
        self.0.iter().find(|person| person.id == player)
    }

    /// `None` for someone deleted.
    pub(crate) fn name(&self, player: PlayerId) -> Option<&str> {
        self.find(player)?.holder.name.as_deref()
    }

    /// Whether someone's account is closed or deleted.
    pub(crate) fn is_gone(&self, player: PlayerId) -> bool {
        self.find(player).is_none_or(|person| person.closed)
    }

    pub(crate) fn holder(&self, occupant: Occupant) -> SeatHolder {
        let person = |player| match self.find(player) {
            Some(person) => person.holder.clone(),
            None => SeatHolder::new(SeatKind::Guest, Some(FORMER_PLAYER.into())),
        };
        match occupant {
            Occupant::Open => SeatHolder::new(SeatKind::Open, None),
            Occupant::Invited(player) => SeatHolder {
                kind: SeatKind::Invited,
                ..person(player)
            },
            Occupant::Player(player) => person(player),
            Occupant::Computer(computer) => SeatHolder {
                level: if let Computer::Level(level) = computer {
                    Some(level)
                } else {
                    None
                },
                ..SeatHolder::new(SeatKind::Computer, Some(computer.name()))
            },
        }
    }
}

type Row = (
    String,
    i64,
    String,
    String,
    i64,
    Option<f64>,
    Option<f64>,
    Option<f64>,
);

pub(super) struct PeopleAt(TableId);

impl Batched for PeopleAt {
    type Outcome = People;

    async fn run(db: &Connections, batch: &[Self]) -> sqlx::Result<Vec<People>> {
        let ids = Vec::from_iter(batch.iter().map(|it| it.0.clone()));
        let tables = db.people_of(&ids).await?;
        Ok(Vec::from_iter(
            ids.iter()
                .map(|id| tables.get(id).cloned().unwrap_or_default()),
        ))
    }
}

impl Store {
    pub(crate) async fn people(&self, id: &TableId) -> ApiResult<People> {
        self.queues.people.ask(PeopleAt(id.clone())).await
    }
}

impl Connections {
    pub(super) async fn people_of(
        &self,
        ids: &[TableId],
    ) -> sqlx::Result<HashMap<TableId, People>> {
        let mut tables = HashMap::<_, People>::new();
        if ids.is_empty() {
            return Ok(tables);
        }
        let sql = format!(
            "SELECT s.table_id, p.id, p.kind, p.name, p.bot, r.rating, s.rating_before, s.rating_after
             FROM seats s JOIN players p ON p.id = s.player_id
             LEFT JOIN ratings r ON r.player_id = s.player_id AND r.pool = s.pool
             WHERE s.table_id IN {} ORDER BY s.table_id, s.player_id",
            self.placeholders(1, ids.len())
        );
        let query = sqlx::query_as::<_, Row>(AssertSqlSafe(sql));
        let query = ids.iter().fold(query, |query, id| query.bind(id.as_str()));
        for (table, id, kind, name, bot, now, before, after) in
            query.fetch_all(&self.reader).await?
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
            let person = Person {
                id: PlayerId(id),
                closed: kind == "closed",
                holder,
            };
            tables
                .entry(TableId::stored(table))
                .or_default()
                .0
                .push(person);
        }
        Ok(tables)
    }
}
