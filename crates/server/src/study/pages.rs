//! The pages for the rules, lessons, puzzles and analysis.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Redirect;
use yavali_play::pages::{analysis, exercises};
use yavali_play::study::{LineQuery, puzzles};
use yavali_play::{games, pages};

use crate::platform::wall_time;
use crate::tables::Tables;
use crate::web::{Html, PageResult, Path, Query};

pub(crate) async fn article(Path(path): Path<String>) -> PageResult {
    Ok(Html(pages::article(&path)?))
}

pub(crate) async fn first_lesson() -> Redirect {
    Redirect::to(&format!("/learn/{}", games::DEFAULT.id))
}

pub(crate) async fn lesson(Path(game): Path<String>) -> PageResult {
    Ok(Html(exercises::lesson(&game)?))
}

pub(crate) async fn next_puzzle() -> Html {
    Html(exercises::puzzles())
}

pub(crate) async fn one_puzzle(Path(id): Path<String>) -> PageResult {
    puzzles::named(&id, wall_time())?;
    Ok(Html(exercises::puzzles()))
}

pub(crate) async fn analysis(Query(line): Query<LineQuery>) -> (StatusCode, Html) {
    match analysis::from_address(&line) {
        Ok(page) => (StatusCode::OK, Html(page)),
        Err(page) => (StatusCode::BAD_REQUEST, Html(page)),
    }
}

pub(crate) async fn review(State(tables): State<Tables>, Path(id): Path<String>) -> PageResult {
    Ok(Html(analysis::of_table(&*tables.get(&id).await?)?))
}
