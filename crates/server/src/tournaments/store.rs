//! Tournaments in the database.

use std::collections::{BTreeSet, HashMap};

use serde::Serialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;
use yavali_play::games::Pool;
use yavali_play::t;
use yavali_play::{PlayerId, TableId};

use super::listing::{TournamentListing, Tournaments};
use super::tournament::{LONGEST_WAIT, Now, Stage, Tournament};
use crate::platform::{Db, Failure, Result, from_json, to_json};
use crate::ratings::{Rating, shown};
use crate::tables::EVENT;

/// Open and running tournaments of one organiser.
const UNFINISHED: i64 = 20;
const LISTED: i64 = 50;

/// An organiser or an entrant.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = TournamentPerson)]
pub(super) struct Participant {
    pub(super) name: String,
    pub(super) bot: bool,
    /// Now; only an account has one.
    #[schema(required)]
    pub(super) rating: Option<i64>,
}

#[derive(Clone)]
pub(super) struct TournamentStore {
    pub(super) db: Db,
}

impl TournamentStore {
    pub(super) async fn tournament(&self, id: &str) -> Result<Tournament> {
        let unknown = || Failure::unknown(t!("refusal-no-such-tournament"));
        // A tournament's id has the form of a table's.
        let id = TableId::parse(id).ok_or_else(unknown)?.to_string();
        let row: Option<(i64, String, i64, i64, String)> = sqlx::query_as(
            "SELECT organiser, terms, created, version, progress FROM tournaments WHERE id = $1",
        )
        .bind(&id)
        .fetch_optional(self.db.reader())
        .await?;
        let (organiser, terms, created, version, progress) = row.ok_or_else(unknown)?;
        Ok(Tournament {
            id,
            organiser: PlayerId(organiser),
            terms: from_json(&terms)?,
            created,
            version,
            progress: from_json(&progress)?,
        })
    }

    /// Stores the version that follows `before`. Gives `false` if another writer was first.
    pub(super) async fn save_tournament(
        &self,
        before: Option<&Tournament>,
        tournament: &Tournament,
    ) -> sqlx::Result<bool> {
        let progress = &tournament.progress;
        let mut tx = self.db.writer().begin().await?;
        // The empty update keeps a version in the making from bringing back what was just removed.
        let lock = sqlx::query("UPDATE tournaments SET version = version WHERE id = $1")
            .bind(&tournament.id);
        if before.is_some() && lock.execute(&mut *tx).await?.rows_affected() == 0 {
            return Ok(false);
        }
        let saved = sqlx::query(
            "INSERT INTO tournaments (id, organiser, terms, listed, created, version, progress,
                 status, players, round, rounds, in_play, due, starts)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
             ON CONFLICT (id) DO UPDATE SET version = $6, progress = $7, status = $8, players = $9,
                 round = $10, rounds = $11, in_play = $12, due = $13, starts = $14
             WHERE tournaments.version = $6 - 1",
        )
        .bind(&tournament.id)
        .bind(tournament.organiser.0)
        .bind(to_json(&tournament.terms))
        .bind(i64::from(!tournament.terms.private))
        .bind(tournament.created)
        .bind(tournament.version)
        .bind(to_json(progress))
        .bind(progress.stage.name())
        .bind(progress.entrants.len() as i64)
        .bind(progress.begun as i64)
        .bind(progress.planned as i64)
        .bind(progress.in_play().count() as i64)
        .bind(progress.due)
        .bind(progress.starts)
        .execute(&mut *tx)
        .await?;
        if saved.rows_affected() == 0 {
            return Ok(false);
        }
        index_people(&mut tx, before, tournament).await?;
        tx.commit().await.map(|()| true)
    }

    pub(super) async fn delete(&self, id: &str) -> sqlx::Result<()> {
        let mut tx = self.db.writer().begin().await?;
        for sql in [
            "DELETE FROM tournaments WHERE id = $1",
            "UPDATE tables SET event = NULL WHERE event = $1",
        ] {
            sqlx::query(sql).bind(id).execute(&mut *tx).await?;
        }
        tx.commit().await
    }

    /// Those whose time has come, or with a table that has ended or was never made.
    pub(super) async fn due_tournaments(&self, now: Now) -> sqlx::Result<Vec<String>> {
        sqlx::query_scalar(
            "SELECT id FROM tournaments WHERE status = 'open' AND coalesce(starts, created + $3) <= $2
             UNION ALL
             SELECT id FROM tournaments WHERE status = 'running' AND (due <= $1 OR in_play <>
                 (SELECT count(*) FROM tables WHERE event = tournaments.id AND ended IS NULL))",
        )
        .bind(now.site)
        .bind(now.wall)
        .bind(LONGEST_WAIT)
        .fetch_all(self.db.reader())
        .await
    }

    pub(super) async fn unfinished_tables(&self, tournament: &str) -> sqlx::Result<Vec<TableId>> {
        let query = sqlx::query_scalar("SELECT id FROM tables WHERE event = $1 AND ended IS NULL");
        let ids = query.bind(tournament).fetch_all(self.db.reader()).await?;
        Ok(ids.into_iter().map(TableId::new).collect())
    }

    /// Leaves out those who have been closed or deleted.
    pub(super) async fn tournament_people(
        &self,
        tournament: &Tournament,
    ) -> sqlx::Result<HashMap<PlayerId, Participant>> {
        let rows: Vec<(i64, String, String, i64, Option<f64>)> = sqlx::query_as(
            "SELECT p.id, p.kind, p.name, p.bot, r.rating
             FROM tournament_people t JOIN players p ON p.id = t.player_id
             LEFT JOIN ratings r ON r.player_id = p.id AND r.pool = $2
             WHERE t.tournament_id = $1 AND p.kind <> 'closed'",
        )
        .bind(&tournament.id)
        .bind(Pool::of(tournament.terms.variant).name())
        .fetch_all(self.db.reader())
        .await?;
        let people = rows.into_iter().map(|(id, kind, name, bot, elo)| {
            let rating = (kind == "account").then(|| shown(elo.unwrap_or(Rating::NEW.elo)));
            (
                PlayerId(id),
                Participant {
                    name,
                    bot: bot != 0,
                    rating,
                },
            )
        });
        Ok(people.collect())
    }

    pub(super) async fn tournaments(&self, viewer: Option<PlayerId>) -> sqlx::Result<Tournaments> {
        let public = async |stage: Stage| {
            let query = sqlx::query_as(
                "SELECT id, terms, status, players, round, rounds, starts FROM tournaments
                 WHERE status = $1 AND listed = 1 ORDER BY created DESC LIMIT $2",
            );
            let rows = query
                .bind(stage.name())
                .bind(LISTED)
                .fetch_all(self.db.reader());
            rows.await?
                .into_iter()
                .map(listing)
                .collect::<sqlx::Result<_>>()
        };
        let own = sqlx::query_as(
            "SELECT id, terms, status, players, round, rounds, starts
             FROM tournament_people JOIN tournaments ON id = tournament_id
             WHERE player_id = $1 AND status <> 'cancelled'
             ORDER BY status = 'over', created DESC LIMIT $2",
        );
        let own = own
            .bind(viewer.map(|it| it.0))
            .bind(LISTED)
            .fetch_all(self.db.reader());
        Ok(Tournaments {
            own: own
                .await?
                .into_iter()
                .map(listing)
                .collect::<sqlx::Result<_>>()?,
            open: public(Stage::Open).await?,
            running: public(Stage::Running).await?,
            over: public(Stage::Over).await?,
        })
    }

    /// Those that a player has entered, or has a seat in: an earlier handover may have broken off.
    pub(super) async fn tournaments_of(&self, player: PlayerId) -> sqlx::Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT tournament_id FROM tournament_people WHERE player_id = $1
             UNION SELECT event FROM seats JOIN tables ON id = table_id WHERE player_id = $1 AND event IS NOT NULL",
        );
        query.bind(player.0).fetch_all(self.db.reader()).await
    }

    /// Wakes those who watch a player's unfinished tournaments.
    pub(crate) async fn announce_tournaments_of(&self, player: PlayerId) -> sqlx::Result<()> {
        let query = sqlx::query_scalar(
            "SELECT id FROM tournament_people JOIN tournaments ON id = tournament_id
             WHERE player_id = $1 AND status IN ('open', 'running')",
        );
        let ids = query.bind(player.0).fetch_all(self.db.reader()).await?;
        self.db
            .announce(&Vec::from_iter(
                ids.into_iter().map(|id: String| EVENT.of(id)),
            ))
            .await;
        Ok(())
    }

    pub(super) async fn check_tournament_quota(&self, organiser: PlayerId) -> Result<()> {
        let count: i64 = sqlx::query_scalar(
            "SELECT count(*) FROM tournaments WHERE status IN ('open', 'running') AND organiser = $1",
        )
        .bind(organiser.0)
        .fetch_one(self.db.reader())
        .await?;
        if count >= UNFINISHED {
            let message = t!(
                "refusal-organise-unfinished-tournaments",
                unfinished = UNFINISHED
            );
            return Err(Failure::over_limit("too_many_tournaments", message, 60));
        }
        Ok(())
    }
}

async fn index_people(
    db: &mut AnyConnection,
    before: Option<&Tournament>,
    after: &Tournament,
) -> sqlx::Result<()> {
    let people = |tournament: &Tournament| {
        let entrants = tournament.progress.entrants.iter().map(|it| it.id);
        let removed = tournament.progress.removed.iter().copied();
        BTreeSet::from_iter(entrants.chain(removed).chain([tournament.organiser]))
    };
    let (old, new) = (before.map(people).unwrap_or_default(), people(after));
    for player in old.symmetric_difference(&new) {
        let sql = if new.contains(player) {
            "INSERT INTO tournament_people (tournament_id, player_id) VALUES ($1, $2)"
        } else {
            "DELETE FROM tournament_people WHERE tournament_id = $1 AND player_id = $2"
        };
        sqlx::query(sql)
            .bind(&after.id)
            .bind(player.0)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}

type ListingRow = (String, String, String, i64, i64, i64, Option<i64>);

fn listing(
    (id, terms, status, players, round, rounds, starts): ListingRow,
) -> sqlx::Result<TournamentListing> {
    let (terms, status) = (from_json(&terms)?, from_json(&to_json(&status))?);
    Ok(TournamentListing {
        id,
        terms,
        status,
        players,
        round,
        rounds,
        starts,
    })
}
