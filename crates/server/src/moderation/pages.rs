//! The moderators' page, a player's blocks, and what the site says of itself.

use axum::extract::State;
use maud::html;
use yavali_play::t;
use yavali_play::words::Text;

use super::Moderator;
use crate::platform::Result;
use crate::web::{Html, Page, PageResult, Site};

/// A frame, which `moderation/desk.js` fills.
pub(crate) async fn desk(moderator: Result<Moderator>) -> PageResult {
    moderator?;
    let page = Page::new(Text("about-moderation"))
        .style("tables/listings.css")
        .style("moderation/desk.css");
    Ok(page.script("moderation/desk.js").body(html! {
        div.page.desk {
            div.row.apart { h1 { (t!("about-moderation")) } button #invite type="button" { (t!("about-make-an-invitation")) } }
            nav.tabs aria-label=(t!("about-moderation")) {
                a href="#reports" { (t!("about-reports")) }
                a href="#settled" { (t!("about-settled")) }
                a href="#search" { (t!("about-search")) }
                a href="#log" { (t!("about-log")) }
            }
            form #find.row role="search" hidden {
                input type="search" name="text" aria-label=(t!("about-name-link")) placeholder=(t!("about-name-link")) autocapitalize="off";
                button { (t!("about-search")) }
            }
            div #items.stack {}
            button #more type="button" hidden { (t!("about-show-more")) }
        }
    }).into())
}

pub(crate) async fn blocks() -> Html {
    Page::new(Text("about-blocked-players"))
        .script("moderation/blocks.js")
        .body(html! {
            div.page.narrow {
                h1 { (t!("about-blocked-players")) }
                p.muted { (t!("about-their-challenges-messages")) }
                div #blocked.card.stack {}
            }
        })
        .into()
}

pub(crate) async fn about(State(site): State<Site>) -> Html {
    let config = &site.config;
    Page::new(Text("about-about")).body(html! {
        article.page {
            h1 { (config.name.trim()) }
            @if let Some(notice) = &config.notice { p.notice { (notice) } }
            section.stack {
                h2 { (t!("about-contact")) }
                p { @if let Some(contact) = &config.contact { (contact) } @else { (t!("about-host-named-no")) } }
                p { (t!("about-report-player-use")) }
            }
            section #privacy.stack {
                h2 { (t!("about-what-stored-about")) }
                ul {
                    li { (t!("about-name-hash-password")) }
                    li { (t!("about-games-their-chat")) }
                    li { (t!("about-settings-holidays-conditional")) }
                    li { (t!("about-if-ask-notices")) }
                    li { (t!("about-reports-about-until")) }
                }
                p { (t!("about-network-address-used")) }
                p { (t!("about-accounts-settings-can")) }
            }
        }
    }).into()
}
