//! A player's front page: a frame, which `tables/home.js` fills and keeps up to date.

use maud::{Markup, html};

use super::front::starters;
use super::{Page, Venue};
use crate::t;
use crate::words::Text;

pub(super) fn page(venue: Venue) -> Page {
    let page = Page::new(Text("front-your-games"))
        .style("tables/listings.css")
        .style("tables/cards.css");
    page.style("tables/home.css").script("tables/home.js").body(html! {
        div.page.wide.home {
            section.stack.own aria-label=(t!("front-your-games")) {
                div.row.apart {
                    div { h1 { (t!("front-your-games")) } p #summary.muted.small role="status" {} }
                    div.row {
                        a #next-game.button.primary hidden { (t!("front-next-game")) }
                        a.button href="/new" { (t!("front-new-game")) }
                    }
                }
                @if venue.has_others() { holiday-panel brief {} }
                ul #own-tables.cards {}
                p.empty { (t!("front-no-game-going")) }
                p.row.links.small {
                    a href="/games" { (t!("front-finished-games")) }
                    @if venue.has_others() {
                        a href="/lobby" { (t!("front-lobby")) }
                        a href="/games#holiday" { (t!("front-take-a-holiday")) }
                        a href="/account/notices" { (t!("front-notices")) }
                    }
                }
            }
            aside.stack {
                (list(Text("front-challenges"), "challenges"))
                @if venue.has_others() { (list(Text("front-tournaments"), "tournaments")) }
                (list(Text("front-today"), "daily"))
            }
            section.stack.fresh aria-label=(t!("front-start-a-game")) { h2 { (t!("front-start-a-game")) } (starters(venue)) }
        }
    })
}

fn list(heading: Text, id: &str) -> Markup {
    html! { section.stack.optional aria-label=(heading) { h2 { (heading) } ul.listings #(id) {} } }
}
