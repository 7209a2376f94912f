//! A table's page. It carries the table, so the board is drawn without another request.

use axum::extract::{Path, State};
use maud::html;

use super::{Page, PageResult};
use crate::app::App;
use crate::games;
use crate::http::Visitor;

pub(super) async fn page(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> PageResult {
    let snapshot = app.tables.get(&id).await?;
    let title = games::of(snapshot.table.setup().variant).name;
    let page = Page::new(title)
        .style("tables/seats.css")
        .style("tables/panels.css")
        .style("tables/table.css")
        .script("tables/page.js");
    Ok(page.body(html! { game-table data-table=(snapshot.json(visitor.id())) {} }))
}
