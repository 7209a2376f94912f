//! Tournaments in lists.

use serde::Serialize;
use utoipa::ToSchema;

use super::terms::Terms;
use super::tournament::Stage;

/// A tournament in a list.
#[derive(Serialize, ToSchema)]
pub(super) struct TournamentListing {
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
pub(crate) struct Tournaments {
    /// Those that the viewer organises or has entered, private ones too.
    pub(super) own: Vec<TournamentListing>,
    pub(super) open: Vec<TournamentListing>,
    pub(super) running: Vec<TournamentListing>,
    pub(super) over: Vec<TournamentListing>,
}
