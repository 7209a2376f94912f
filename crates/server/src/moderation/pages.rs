//! The moderators' page, a player's blocks, and what the site says of itself.

use axum::extract::State;
use maud::html;

use super::Moderator;
use crate::platform::Result;
use crate::web::{Html, Page, PageResult, Site};

/// A frame, which `moderation/desk.js` fills.
pub(crate) async fn desk(moderator: Result<Moderator>) -> PageResult {
    moderator?;
    let page = Page::new("Moderation")
        .style("tables/listings.css")
        .style("moderation/desk.css");
    Ok(page.script("moderation/desk.js").body(html! {
        div.page.desk {
            div.row.apart { h1 { "Moderation" } button #invite type="button" { "Make an invitation" } }
            nav.tabs aria-label="Moderation" {
                a href="#reports" { "Reports" }
                a href="#settled" { "Settled" }
                a href="#search" { "Search" }
                a href="#log" { "Log" }
            }
            form #find.row role="search" hidden {
                input type="search" name="text" aria-label="A name, or a link" placeholder="A name, or a link" autocapitalize="off";
                button { "Search" }
            }
            div #items.stack {}
            button #more type="button" hidden { "Show more" }
        }
    }).into())
}

pub(crate) async fn blocks() -> Html {
    Page::new("Blocked players").script("moderation/blocks.js").body(html! {
        div.page.narrow {
            h1 { "Blocked players" }
            p.muted { "Their challenges and messages do not reach you, and they find no seat at your tables. They are not told." }
            div #blocked.card.stack {}
        }
    }).into()
}

pub(crate) async fn about(State(site): State<Site>) -> Html {
    let config = &site.config;
    Page::new("About").body(html! {
        article.page {
            h1 { (config.name.trim()) }
            @if let Some(notice) = &config.notice { p.notice { (notice) } }
            section.stack {
                h2 { "Contact" }
                p { (config.contact.as_deref().unwrap_or("The host has named no contact.")) }
                p { "To report a player, use the button on their profile, or beside a game’s chat." }
            }
            section #privacy.stack {
                h2 { "What is stored about you" }
                ul {
                    li { "Your name, a hash of your password, when you joined, and when you were last here. One cookie keeps you signed in." }
                    li { "Your games with their chat, and your ratings, tournaments, puzzles, reviews and studies. Anyone with a game’s link can see it and its chat." }
                    li { "Your settings, holidays, conditional moves and blocks, which nobody else sees." }
                    li { "If you ask for notices: your mail address, or your browser’s push address." }
                    li { "Reports by you and about you, until a year after they are settled. What moderators did is logged for a year, with names." }
                }
                p { "Your network address is used to limit requests, and is not stored, though the host can have it logged. There are no trackers, and nothing is loaded from other sites." }
                p { "In your account’s settings you can download your games and delete the account. That erases your name, chat and all the rest; opponents keep their games. A guest is erased after 90 days away. The host’s backups hold what was erased until they are replaced." }
            }
        }
    }).into()
}
