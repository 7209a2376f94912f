//! The pages that players see. Whatever on them is live is drawn by a module under `assets/`.

mod account;
mod assets;
mod error;
pub(crate) mod fields;
mod front;
mod layout;
mod lists;
mod new_game;
mod players;
mod qr;
mod rating_graph;
mod rules;
mod table;

use axum::Router;
use axum::routing::get;

pub(crate) use error::PageResult;
pub(crate) use layout::{Page, icon};

use crate::app::App;

pub(crate) fn router() -> Router<App> {
    Router::new()
        .route("/", get(front::page))
        .route("/new", get(new_game::page))
        .route("/t/{id}", get(table::page))
        .route("/lobby", get(lists::lobby))
        .route("/games", get(lists::own_games))
        .route("/account", get(account::page))
        .route("/visitor", get(account::visitor))
        .route("/qr.svg", get(qr::picture))
        .route("/players/{name}", get(players::profile))
        .route("/leaderboards/{pool}", get(players::leaderboard))
        .route("/rules/yavalath", get(rules::yavalath::page))
        .route("/rules/yali", get(rules::yali::page))
        .route("/rules/yali/strategy", get(rules::strategy::page))
        .merge(crate::tournaments::pages())
        .merge(crate::bots::pages())
        .route("/assets/{version}/{*path}", get(assets::serve))
        .merge(crate::study::pages())
        .fallback(error::not_found)
}
