//! A player's front page: a frame, which `tables/home.js` fills and keeps up to date.

use maud::{Markup, html};

use super::front::starters;
use super::{Page, Venue};

pub(super) fn page(venue: Venue) -> Page {
    let page = Page::new("Your games")
        .style("tables/listings.css")
        .style("tables/cards.css");
    page.style("tables/home.css").script("tables/home.js").body(html! {
        div.page.wide.home {
            section.stack.own aria-label="Your games" {
                div.row.apart {
                    div { h1 { "Your games" } p #summary.muted.small role="status" {} }
                    div.row {
                        a #next-game.button.primary hidden { "Next game" }
                        a.button href="/new" { "New game" }
                    }
                }
                @if venue.has_others() { holiday-panel brief {} }
                ul #own-tables.cards {}
                p.empty { "You have no game going. Start one below." }
                p.row.links.small {
                    a href="/games" { "Finished games" }
                    @if venue.has_others() {
                        a href="/lobby" { "Lobby" }
                        a href="/games#holiday" { "Take a holiday" }
                        a href="/account/notices" { "Notices" }
                    }
                }
            }
            aside.stack {
                (list("Challenges", "challenges"))
                @if venue.has_others() { (list("Tournaments", "tournaments")) }
                (list("Today", "daily"))
            }
            section.stack.fresh aria-label="Start a game" { h2 { "Start a game" } (starters(venue)) }
        }
    })
}

fn list(heading: &str, id: &str) -> Markup {
    html! { section.stack.optional aria-label=(heading) { h2 { (heading) } ul.listings #(id) {} } }
}
