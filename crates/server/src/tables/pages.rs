//! The front page, a table's page, and the pages that make and list tables.

use axum::extract::{Path, State};
use maud::html;
use yavali_play::pages::{self, Venue};
use yavali_play::t;
use yavali_play::table::Preferences;
use yavali_play::words::Text;

use super::Tables;
use crate::web::{Html, Page, PageResult, Visitor};

pub(crate) async fn front(State(tables): State<Tables>, visitor: Visitor) -> PageResult {
    let is_at_home = match &visitor.player {
        Some(player) => !player.guest || tables.store.has_games(player.id).await?,
        None => false,
    };
    let page = pages::front::page(Venue::Site, is_at_home);
    Ok(Html(page.under(tables.site.config.notice.as_deref())))
}

pub(crate) async fn new_game(visitor: Visitor) -> Html {
    Html(pages::new_game::page(
        Venue::Site,
        visitor.player.is_some_and(|it| !it.guest),
    ))
}

pub(crate) async fn table(
    State(tables): State<Tables>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> PageResult {
    let snapshot = tables.get(&id).await?;
    let (preferences, unread) = match visitor.id() {
        Some(player) => tokio::try_join!(
            tables.store.preferences(player),
            tables.store.unread(player, &snapshot.id)
        )?,
        None => (Preferences::default(), 0),
    };
    let page = pages::tables::table(
        &snapshot,
        &tables.show(&snapshot, visitor.id()).0,
        preferences,
        unread,
    );
    Ok(Html(
        page.style("notices/offer.css")
            .script("notices/at-table.js")
            .script("moderation/at-table.js"),
    ))
}

pub(crate) async fn own_games(visitor: Visitor) -> Html {
    let account = visitor.player.filter(|player| !player.guest);
    Html(pages::tables::own_games(
        Venue::Site,
        account.as_ref().map(|it| &*it.name),
    ))
}

pub(crate) async fn lobby() -> Html {
    let list = pages::tables::list;
    let page = Page::new(Text("front-lobby"))
        .style("tables/listings.css")
        .style("tables/cards.css");
    Html(page.script("tables/lobby.js").body(html! {
        div.page {
            div.row.apart {
                h1 { (t!("front-lobby")) }
                a.button.primary href="/new?open" { (t!("front-open-a-table")) }
            }
            p #offline.notice role="status" hidden { (t!("front-connection-was-lost")) }
            (list(Text("front-open-tables"), "listings", "open-tables", Text("front-nobody-is-waiting")))
            (list(Text("front-games-to-watch"), "cards", "running-tables", Text("front-no-public-game")))
            section.stack aria-label=(t!("front-online")) { h2 { (t!("front-online")) } ul #online.names {} }
        }
    }))
}
