//! The lobby and the visitor's own games: two frames for live lists.

use maud::{Markup, html};

use crate::web::{Page, Visitor};

pub(crate) async fn lobby() -> Page {
    let page = Page::new("Lobby")
        .style("tables/listings.css")
        .style("tables/cards.css")
        .script("tables/lobby.js");
    page.body(html! {
        div.page {
            div.row.apart {
                h1 { "Lobby" }
                a.button.primary href="/new?open" { "Open a table" }
            }
            p #offline.notice role="status" hidden { "The connection was lost. Reconnecting…" }
            (list("Open tables", "listings", "open-tables", "Nobody is waiting. Open a table, and it shows here."))
            (list("Games to watch", "cards", "running-tables", "No public game is being played just now."))
            section.stack aria-label="Online" { h2 { "Online" } ul #online.names {} }
        }
    })
}

pub(crate) async fn own_games(visitor: Visitor) -> Page {
    let account = visitor.player.filter(|player| !player.guest);
    let page = Page::new("Your games")
        .style("tables/listings.css")
        .style("tables/cards.css");
    page.script("tables/own-games.js")
        .script("tables/history.js")
        .body(html! {
            div.page {
                div.row.apart {
                    h1 { "Your games" }
                    a.button.primary href="/new" { "New game" }
                }
                section.stack.optional aria-label="Challenges" { h2 { "Challenges" } ul #challenges.listings {} }
                (list("In play", "cards", "own-tables", "You have no game going."))
                holiday-panel #holiday {}
                @if let Some(player) = account {
                    section.stack { h2 { "Finished" } game-history.stack player=(player.name) {} }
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

fn list(heading: &str, look: &str, id: &str, when_empty: &str) -> Markup {
    html! {
        section.stack aria-label=(heading) {
            h2 { (heading) }
            ul class=(look) #(id) {}
            p.empty { (when_empty) }
        }
    }
}
