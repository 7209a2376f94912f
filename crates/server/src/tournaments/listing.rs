//! Tournaments in lists.

use serde::Serialize;
use utoipa::ToSchema;

use super::terms::Terms;
use super::tournament::Stage;
use crate::ids::PlayerId;
use crate::store::{Store, from_json, to_json};

const LISTED: i64 = 50;

/// A tournament in a list.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentListing)]
pub(super) struct Listing {
    pub(super) id: String,
    #[serde(flatten)]
    pub(super) terms: Terms,
    pub(super) status: Stage,
    pub(super) players: i64,
    /// How many rounds have begun.
    pub(super) round: i64,
    /// 0 for a round robin that has not started.
    pub(super) rounds: i64,
    /// When it starts by itself, in Unix milliseconds.
    #[schema(required)]
    pub(super) starts: Option<i64>,
}

/// The newest of each kind.
#[derive(Serialize, ToSchema)]
pub(super) struct Tournaments {
    /// Those that the viewer organises or has entered, private ones too.
    pub(super) own: Vec<Listing>,
    pub(super) open: Vec<Listing>,
    pub(super) running: Vec<Listing>,
    pub(super) over: Vec<Listing>,
}

type ListingRow = (String, String, String, i64, i64, i64, Option<i64>);

fn listing(
    (id, terms, status, players, round, rounds, starts): ListingRow,
) -> sqlx::Result<Listing> {
    let (terms, status) = (from_json(&terms)?, from_json(&to_json(&status))?);
    Ok(Listing {
        id,
        terms,
        status,
        players,
        round,
        rounds,
        starts,
    })
}

impl Store {
    pub(super) async fn tournaments(&self, viewer: Option<PlayerId>) -> sqlx::Result<Tournaments> {
        let public = async |stage: Stage| {
            let query = sqlx::query_as(
                "SELECT id, terms, status, players, round, rounds, starts FROM tournaments
                 WHERE status = $1 AND listed = 1 ORDER BY created DESC LIMIT $2",
            );
            let rows = query
                .bind(stage.name())
                .bind(LISTED)
                .fetch_all(self.reader());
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
            .fetch_all(self.reader());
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
}
