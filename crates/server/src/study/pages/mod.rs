//! The pages for the rules, lessons, puzzles and analysis.

pub(crate) mod analysis;
pub(crate) mod exercises;

use axum::response::Redirect;
use maud::{Markup, html};
use yavali_play::games;

use crate::platform::Failure;
use crate::web::{Page, PageResult, Path};

pub(crate) async fn first_lesson() -> Redirect {
    Redirect::to(&format!("/learn/{}", games::DEFAULT.id))
}

/// A game's rules, or more about it.
pub(crate) async fn article(Path(path): Path<String>) -> PageResult {
    let article = games::ALL
        .iter()
        .flat_map(|game| game.articles)
        .find(|it| it.path == path);
    let article = article.ok_or_else(|| Failure::unknown("There is no page at this address."))?;
    Ok(Page::new(article.title)
        .style("study/rules.css")
        .body((article.body)()))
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
