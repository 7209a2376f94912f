//! A table's page, and the list of one's own tables.

use maud::{Markup, html};

use super::{Page, Venue, json};
use crate::games;
use crate::table::{Preferences, Snapshot};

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
    let page = Page::new("Your games")
        .style("tables/listings.css")
        .style("tables/cards.css");
    page.script("tables/own-games.js").script("tables/history.js").body(html! {
        div.page {
            div.row.apart {
                h1 { "Your games" }
                a.button.primary href="/new" { "New game" }
            }
            section.stack.optional aria-label="Challenges" { h2 { "Challenges" } ul #challenges.listings {} }
            (list("In play", "cards", "own-tables", "You have no game going."))
            @if venue.has_others() { holiday-panel #holiday {} }
            @if let Some(name) = account {
                section.stack {
                    div.row.apart { h2 { "Finished" } a.button href="/api/me/games" download { "Download your games" } }
                    game-history.stack player=(name) {}
                }
            } @else {
                p.muted {
                    "Your games are tied to this browser. "
                    a href="/account?next=/games#sign-up" { "Sign up" }
                    " to keep them, see the finished ones, and play from any device."
                }
            }
        }
    })
}

/// The frame of a live list.
pub fn list(heading: &str, look: &str, id: &str, when_empty: &str) -> Markup {
    html! {
        section.stack aria-label=(heading) {
            h2 { (heading) }
            ul class=(look) #(id) {}
            p.empty { (when_empty) }
        }
    }
}
