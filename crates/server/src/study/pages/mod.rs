//! The pages for analysis, puzzles and lessons.

mod analysis;
mod exercises;

use axum::Router;
use axum::response::Redirect;
use axum::routing::get;
use maud::{Markup, html};

use crate::app::App;
use crate::games;
use crate::pages::Page;

pub(crate) fn router() -> Router<App> {
    Router::new()
        .route("/analysis", get(analysis::from_address))
        .route("/t/{id}/review", get(analysis::of_table))
        .route("/puzzles", get(exercises::next_puzzle))
        .route("/puzzles/{id}", get(exercises::one_puzzle))
        .route(
            "/learn",
            get(async || Redirect::to(&format!("/learn/{}", games::DEFAULT.id))),
        )
        .route("/learn/{game}", get(exercises::lesson))
}

/// A board that a script puts on the stage, with a panel beside or under it.
fn study_page(title: &str, script: &'static str, beside_board: Markup, panel: Markup) -> Page {
    Page::new(title)
        .style("study/study.css")
        .script(script)
        .body(html! {
            div #study.study {
                div #stage.study-stage { (beside_board) }
                div.study-panel { (panel) }
            }
        })
}
