//! Lines that the engine may speak of to whoever asks.

use axum::extract::{FromRef, FromRequestParts};
use axum::http::request::Parts;
use yavali_play::study::LineQuery;
use yavali_rules::History;

use crate::tables::Tables;
use crate::web::{Query, Rejection, Visitor};

/// The query's line. Its last position is in none of the visitor's serious games, and with
/// `THROUGHOUT` no earlier one is either.
pub(crate) struct Fair<const THROUGHOUT: bool = false>(pub(crate) History);

impl<S: Send + Sync, const THROUGHOUT: bool> FromRequestParts<S> for Fair<THROUGHOUT>
where
    Tables: FromRef<S>,
{
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Rejection> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        let Query(line) = Query::<LineQuery>::from_request_parts(parts, state).await?;
        let game = line.history()?;
        // Every game passes through the usual start, and no review gives much away about that.
        let earlier = game
            .steps()
            .filter(|_| THROUGHOUT)
            .map(|(before, _)| before);
        let earlier = earlier.filter(|it| *it != game.variant().start());
        let positions = Vec::from_iter(earlier.chain([*game.position()]));
        Tables::from_ref(state)
            .check_fair_play(visitor.id(), &positions)
            .await?;
        Ok(Self(game))
    }
}
