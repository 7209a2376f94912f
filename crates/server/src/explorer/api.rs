//! The explorer's route and its page.

use std::cmp::Reverse;

use axum::extract::State;
use yavali_play::pages::{self, Venue};
use yavali_play::study::LineQuery;
use yavali_play::study::explorer::{Exploration, continuations};
use yavali_rules::Game;

use super::Explorer;
use crate::platform::Result;
use crate::study::api::Fair;
use crate::web::{Html, Json, Site, Visitor};

const EXAMPLES: usize = 5;

pub(crate) async fn page() -> Html {
    Html(pages::explorer::page(Venue::Site))
}

/// What is known of each move at the end of a line
///
/// What is proven, the engine's chance, and how the site's public games between people went.
#[utoipa::path(get, path = "/api/explorer", tag = "study", params(LineQuery),
    responses((status = OK, body = Exploration)))]
pub(crate) async fn explore(
    State(site): State<Site>,
    State(explorer): State<Explorer>,
    visitor: Visitor,
    Fair(game): Fair,
) -> Result<Json<Exploration>> {
    let mover = game.position().to_move();
    let mut moves = site
        .analyse(&visitor, move |stop| continuations(&game, stop))
        .await?;
    let counts = explorer
        .store
        .counts(&Vec::from_iter(moves.iter().map(|it| it.key)))
        .await?;
    for continuation in &mut moves {
        if let Some((count, mover)) = counts.get(&continuation.key).zip(mover) {
            continuation.count(mover, count.tally);
        }
    }
    // The newest game of each move comes before the second newest of any.
    let mut examples = Vec::from_iter(counts.values().flat_map(|count| {
        let places = count.latest().enumerate();
        places.map(|(place, id)| (place, Reverse(count.tally.games), id))
    }));
    examples.sort();
    let mut ids = Vec::new();
    for (.., id) in examples {
        if ids.len() < EXAMPLES && !ids.contains(&id) {
            ids.push(id);
        }
    }
    let examples = explorer.tables.store.listings_of(&ids).await?;
    Ok(Json(Exploration { moves, examples }))
}
