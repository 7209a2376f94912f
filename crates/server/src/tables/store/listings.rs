//! Tables in lists: the lobby, and one's own.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_play::t;
use yavali_play::table::{Listing, Occupant, OwnTables, People, Status};
use yavali_play::time::Millis;
use yavali_play::{PlayerId, TableId};

use super::TableStore;
use super::index::Header;
use super::online::Online;
use super::people::people_of;
use crate::platform::{Failure, Result, from_json};

const LOBBY_TABLES: i64 = 50;
const CHALLENGES_SHOWN: i64 = 100;
/// Unfinished tables of one player.
const UNFINISHED_TABLES: i64 = 500;

fn listing(id: TableId, row: &Row, people: &People, now: Millis) -> sqlx::Result<Listing> {
    let &(_, version, ref header, plies, turn, due, created, ended, holiday_end) = row;
    let header: Header = from_json(header)?;
    let holiday = holiday_end
        .map(|end| end - now)
        .filter(|&left| left > 0 && header.has_days());
    // While a person is to move, a table is due when their flag falls.
    let flag = due.filter(|_| turn.is_some() && header.clock.is_some());
    let is_online = |seat: &Occupant| seat.person().is_some_and(|it| people.is_online(it));
    Ok(Listing {
        id,
        version,
        variant: header.variant,
        status: header.status,
        rated: header.rated,
        private: header.private,
        clock: header.clock,
        seats: header.seats.iter().map(|&it| people.holder(it)).collect(),
        online: header.seats.iter().map(is_online).collect(),
        ranks: header.ranks,
        termination: header.termination,
        plies,
        created,
        ended,
        you: Vec::new(),
        your_move: false,
        time_left: flag.map(|flag| (flag - now - holiday.unwrap_or_default()).max(0)),
        holiday,
        unread: 0,
        occupants: header.seats,
        turn: turn.map(PlayerId),
        due,
    })
}

/// The newest public tables, and who is about.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub(crate) struct Lobby {
    pub(crate) open: Vec<Listing>,
    pub(crate) playing: Vec<Listing>,
    online: Online,
}

impl Lobby {
    /// Whether the two differ in more than the time that has passed.
    pub(crate) fn differs_from(&self, other: &Self) -> bool {
        let marks = |lobby: &Self| {
            let tables = lobby.open.iter().chain(&lobby.playing);
            Vec::from_iter(tables.map(|it| (it.id.clone(), it.version, it.online.clone())))
        };
        self.online != other.online || marks(self) != marks(other)
    }

    /// Without the open tables of `blockers`, which the viewer could not join.
    pub(crate) fn seen_by(mut self, viewer: Option<PlayerId>, blockers: &[PlayerId]) -> Self {
        let is_blocker = |seat: &Occupant| seat.person().is_some_and(|it| blockers.contains(&it));
        self.open
            .retain(|table| !table.occupants.iter().any(is_blocker));
        if let Some(viewer) = viewer {
            self.open
                .iter_mut()
                .chain(&mut self.playing)
                .for_each(|it| it.show_to(viewer));
        }
        self
    }
}

pub(super) type Row = (
    String,
    i64,
    String,
    i64,
    Option<i64>,
    Option<i64>,
    i64,
    Option<i64>,
    Option<i64>,
);

/// The start of a query whose rows are [`Row`]s.
macro_rules! select_listings {
    ($rest:literal) => {
        sqlx::query_as::<_, $crate::tables::store::listings::Row>(concat!(
            "SELECT t.id, t.seq, t.header, t.plies, t.turn, t.due, t.created, t.ended,
                 (SELECT max(ends) FROM holidays WHERE player_id = t.turn) ",
            $rest
        ))
    };
}
pub(super) use select_listings;

impl TableStore {
    pub(crate) async fn lobby(&self) -> sqlx::Result<Lobby> {
        let newest = async |status: Status| {
            let query = select_listings!(
                "FROM tables t WHERE listed = 1 AND status = $1 ORDER BY created DESC LIMIT $2"
            );
            let rows = query
                .bind(status.name())
                .bind(LOBBY_TABLES)
                .fetch_all(self.db.reader())
                .await?;
            self.listings(rows, None).await
        };
        Ok(Lobby {
            open: newest(Status::Waiting).await?,
            playing: newest(Status::Playing).await?,
            online: self.online().await?,
        })
    }

    pub(crate) async fn own_tables(&self, player: PlayerId) -> sqlx::Result<OwnTables> {
        let mut tables = self.unfinished(player, false, UNFINISHED_TABLES).await?;
        tables.sort_by_key(|table| (!table.your_move, table.due.filter(|_| table.your_move)));
        self.show_unread(player, &mut tables).await?;
        Ok(OwnTables {
            tables,
            challenges: self.unfinished(player, true, CHALLENGES_SHOWN).await?,
        })
    }

    /// A player's newest games in play, of those that the lobby would show.
    pub(crate) async fn games_in_play(&self, player: PlayerId) -> sqlx::Result<Vec<Listing>> {
        let query = select_listings!(
            "FROM seats s JOIN tables t ON t.id = s.table_id
             WHERE s.player_id = $1 AND s.ended IS NULL AND t.listed = 1 AND t.status = 'playing'
             ORDER BY t.created DESC LIMIT $2"
        );
        let rows = query
            .bind(player.0)
            .bind(LOBBY_TABLES)
            .fetch_all(self.db.reader());
        self.listings(rows.await?, Some(player)).await
    }

    /// Whether a player has sat at any table, or been asked to.
    pub(crate) async fn has_games(&self, player: PlayerId) -> sqlx::Result<bool> {
        let any = sqlx::query("SELECT 1 FROM seats WHERE player_id = $1 LIMIT 1").bind(player.0);
        Ok(any.fetch_optional(self.db.reader()).await?.is_some())
    }

    async fn unfinished(
        &self,
        player: PlayerId,
        invited: bool,
        most: i64,
    ) -> sqlx::Result<Vec<Listing>> {
        let query = select_listings!(
            "FROM seats s JOIN tables t ON t.id = s.table_id
             WHERE s.player_id = $1 AND s.ended IS NULL AND s.invited = $2 AND (s.invited = 0 OR NOT EXISTS
                 (SELECT 1 FROM seats o JOIN blocks b ON b.blocked_id = o.player_id
                  WHERE o.table_id = s.table_id AND b.player_id = $1))
             ORDER BY t.created DESC LIMIT $3"
        );
        let query = query.bind(player.0).bind(i64::from(invited)).bind(most);
        self.listings(query.fetch_all(self.db.reader()).await?, Some(player))
            .await
    }

    /// Refuses a player who has all the unfinished tables that one may have.
    pub(crate) async fn check_table_quota(&self, player: PlayerId) -> Result<()> {
        let count: i64 = sqlx::query_scalar(
            "SELECT count(*) FROM seats WHERE player_id = $1 AND ended IS NULL AND invited = 0",
        )
        .bind(player.0)
        .fetch_one(self.db.reader())
        .await?;
        if count >= UNFINISHED_TABLES {
            let message = t!(
                "refusal-unfinished-tables",
                unfinished_tables = UNFINISHED_TABLES
            );
            return Err(Failure::over_limit("too_many_tables", message, 60));
        }
        Ok(())
    }

    pub(super) async fn listings(
        &self,
        rows: Vec<Row>,
        viewer: Option<PlayerId>,
    ) -> sqlx::Result<Vec<Listing>> {
        let mut listings = Vec::with_capacity(rows.len());
        // Databases limit how many values one statement takes.
        for rows in rows.chunks(500) {
            let ids: Vec<_> = rows.iter().map(|row| TableId::new(row.0.clone())).collect();
            let mut people = people_of(&self.db, &ids).await?;
            for (id, row) in ids.into_iter().zip(rows) {
                let people = people.remove(&id).unwrap_or_default();
                listings.push(listing(id, row, &people, self.clock.now())?);
            }
        }
        if let Some(viewer) = viewer {
            listings
                .iter_mut()
                .for_each(|listing| listing.show_to(viewer));
        }
        Ok(listings)
    }
}
