//! A table's page, and the list of one's own tables.

use std::fmt::Display;

use maud::{Markup, html};

use super::{Page, Venue, json};
use crate::games;
use crate::markup;
use crate::t;
use crate::table::{Preferences, Snapshot};
use crate::words::Text;

/// It carries the table as its viewer is `shown` it, so the board is drawn without another request.
pub fn table(snapshot: &Snapshot, shown: &str, preferences: Preferences, unread: i64) -> Page {
    Page::new(games::of(snapshot.table.setup().variant).name)
        .style("tables/seats.css")
        .style("tables/panels.css")
        .style("tables/table.css")
        .style("tables/scratch.css")
        .script("tables/page.js")
        .body(html! {
            game-table data-table=(shown) data-preferences=(json(&preferences)) data-unread=(unread) {}
        })
}

/// `account` is the name under which finished games are listed.
pub fn own_games(venue: Venue, account: Option<&str>) -> Page {
    let page = Page::new(Text("front-your-games"))
        .style("tables/listings.css")
        .style("tables/cards.css");
    let page = if account.is_some() {
        page.style("training/form.css").script("training/form.js")
    } else {
        page
    };
    page.script("tables/own-games.js").script("tables/history.js").body(html! {
        div.page {
            div.row.apart {
                h1 { (t!("front-your-games")) }
                a.button.primary href="/new" { (t!("front-new-game")) }
            }
            section.stack.optional aria-label=(t!("front-challenges")) { h2 { (t!("front-challenges")) } ul #challenges.listings {} }
            (list(Text("front-in-play"), "cards", "own-tables", Text("front-you-have-no-game-going")))
            @if venue.has_others() { holiday-panel #holiday {} }
            @if let Some(name) = account {
                section #form.stack data-player=(name) hidden {}
                section.stack {
                    div.row.apart { h2 { (t!("front-finished")) } a.button href="/api/me/games" download { (t!("front-download-your-games")) } }
                    game-history.stack player=(name) {}
                }
            } @else {
                p.muted { (markup!("front-games-tied-browser", link = "/account?next=/games#sign-up"))
                }
            }
        }
    })
}

/// The frame of a live list.
pub fn list(heading: impl Display, look: &str, id: &str, when_empty: impl Display) -> Markup {
    html! {
        section.stack aria-label=(heading) {
            h2 { (heading) }
            ul class=(look) #(id) {}
            p.empty { (when_empty) }
        }
    }
}
