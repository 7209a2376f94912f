//! A table's page. It carries the table, so the board is drawn without another request.

pub(crate) mod fields;
pub(crate) mod front;
mod home;
pub(crate) mod lists;
pub(crate) mod new_game;

use axum::extract::{Path, State};
use maud::html;
use yavali_play::games;

use super::Tables;
use super::store::Preferences;
use crate::platform::to_json;
use crate::web::{Page, PageResult, Visitor};

pub(crate) async fn page(
    State(tables): State<Tables>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> PageResult {
    let snapshot = tables.get(&id).await?;
    let title = games::of(snapshot.table.setup().variant).name;
    let page = Page::new(title)
        .style("tables/seats.css")
        .style("tables/panels.css")
        .style("tables/table.css")
        .style("tables/scratch.css")
        .style("notices/offer.css")
        .script("tables/page.js")
        .script("notices/at-table.js");
    let (preferences, unread) = match visitor.id() {
        Some(player) => tokio::try_join!(
            tables.store.preferences(player),
            tables.store.unread(player, &snapshot.id)
        )?,
        None => (Preferences::default(), 0),
    };
    Ok(page.body(html! {
        game-table data-table=(tables.show(&snapshot, visitor.id()).0)
            data-preferences=(to_json(&preferences)) data-unread=(unread) {}
    }))
}
