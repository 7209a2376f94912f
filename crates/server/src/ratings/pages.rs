//! Profiles and leaderboards.

use std::fmt::Display;

use axum::extract::{Path, State};
use jiff::Timestamp;
use maud::{Markup, html};
use yavali_play::games::Pool;
use yavali_play::markup;
use yavali_play::t;
use yavali_play::words::Text;

use super::elo::SETTLING_GAMES;
use super::graph::rating_graph;
use super::store::{Leader, RatingStore};
use crate::platform::Failure;
use crate::web::{Page, PageResult, Visitor};

/// Such as 2026-01-05. In an element with `data-day`, `ratings/days.js` writes it as the reader does.
pub(super) fn day(unix_millis: i64) -> String {
    let moment = Timestamp::from_millisecond(unix_millis).unwrap_or_default();
    moment.strftime("%F").to_string()
}

fn frame(title: &str) -> Page {
    Page::new(title)
        .style("tables/listings.css")
        .style("ratings/players.css")
}

pub(crate) async fn profile(
    State(ratings): State<RatingStore>,
    visitor: Visitor,
    Path(name): Path<String>,
) -> PageResult {
    let profile = ratings.profile(&name).await?;
    let mut pools = Vec::new();
    for (&pool, record) in &profile.ratings {
        pools.push((
            pool,
            record,
            ratings.rating_history(profile.id, pool).await?,
        ));
    }
    let page = frame(&profile.name)
        .style("tables/cards.css")
        .style("training/form.css")
        .script("training/form.js")
        .script("ratings/days.js")
        .script("moderation/tools.js");
    Ok(page.script("tables/history.js").script("tables/in-play.js").body(html! {
        div.page {
            div.row.apart {
                div {
                    h1 { (profile.name) }
                    p.muted.small {
                        @if profile.online { span.online {} " " span { (t!("players-online")) } " · " }
                        @if profile.bot { span { (t!("players-a-bot")) } " · " }
                        (markup!("players-here-since", day = html! { time data-day { (day(profile.created)) } }))
                    }
                }
                @if visitor.id() == Some(profile.id) {
                    a.button href="/account" { (t!("players-settings")) }
                } @else {
                    div.row {
                        @if visitor.player.is_some() { player-tools player=(profile.name) {} }
                        a.button.primary href={ "/new?challenge=" (profile.name) } { (t!("players-challenge")) }
                    }
                }
            }
            div.pools {
                @for (pool, record, points) in &pools {
                    section.card.stack aria-label=(pool.title()) {
                        h2 { (pool.title()) }
                        @if record.games == 0 {
                            p.muted.small { (t!("players-no-rated-games")) }
                        } @else {
                            strong { (record.rating) }
                            p.muted.small { (t!("players-won-drawn-lost", wins = record.wins, draws = record.draws, losses = record.losses))
                            }
                            (rating_graph(points, record.games))
                        }
                    }
                }
            }
            section #form.stack data-player=(profile.name) hidden {}
            section.stack.optional aria-label=(t!("players-in-play")) {
                h2 { (t!("players-in-play")) }
                ul #in-play.cards data-player=(profile.name) {}
            }
            section.stack {
                h2 { (t!("players-games")) }
                game-history.stack player=(profile.name) { (filters()) }
            }
        }
    }).into())
}

fn select(name: &str, label: Text, any: Text, options: &[(&str, impl Display)]) -> Markup {
    html! {
        select name=(name) aria-label=(label) {
            option value="" { (any) }
            @for (value, text) in options { option value=(value) { (text) } }
        }
    }
}

fn filters() -> Markup {
    html! {
        form.filters aria-label=(t!("players-filter-the-games")) {
            (select("pool", Text("players-game"), Text("players-any-game"), &Vec::from_iter(Pool::all().map(|pool| (pool.name(), pool.title())))))
            (select("result", Text("players-result"), Text("players-any-result"), &[("win", Text("players-won")), ("draw", Text("players-drawn")), ("loss", Text("players-lost"))]))
            (select("rated", Text("players-stakes"), Text("players-rated-or-not"), &[("true", Text("players-rated")), ("false", Text("players-casual"))]))
            input type="search" name="opponent" aria-label=(t!("players-opponent")) placeholder=(t!("players-opponent")) autocapitalize="off";
        }
    }
}

pub(crate) async fn leaderboard(
    State(ratings): State<RatingStore>,
    Path(name): Path<String>,
) -> PageResult {
    let shown =
        Pool::named(&name).ok_or_else(|| Failure::unknown(Text("players-no-such-leaderboard")))?;
    let people = ratings.leaderboard(shown, Some(false)).await?;
    let bots = ratings.leaderboard(shown, Some(true)).await?;
    Ok(frame(&t!("players-leaderboard", pool = shown.title())).body(html! {
        div.page {
            div.row.apart {
                h1 { (t!("players-players")) }
                a.button href="/new?challenge" { (t!("players-challenge-by-name")) }
            }
            nav.tabs aria-label=(t!("players-leaderboards")) {
                @for pool in Pool::all() {
                    a href=(pool.name()) aria-current=[(pool == shown).then_some("page")] { (pool.title()) }
                }
            }
            @if people.is_empty() {
                p.empty { (t!("players-nobody-finished-rated")) }
            } @else {
                (ranking(Text("players-people"), &people))
            }
            @if !bots.is_empty() { h2 { (t!("players-bots")) } (ranking(Text("players-bots"), &bots)) }
            @if people.iter().chain(&bots).any(|it| it.games < SETTLING_GAMES) {
                p.muted.small { (t!("players-marks-provisional-rating")) }
            }
        }
    }).into())
}

fn ranking(label: Text, leaders: &[Leader]) -> Markup {
    html! {
        div.card.leaderboard { table aria-label=(label) {
            thead { tr { th { (t!("players-place")) } th { (t!("players-player")) } th.figure { (t!("players-games")) } th.figure { (t!("players-rating")) } } }
            tbody {
                @for (place, leader) in (1..).zip(leaders) {
                    tr {
                        td { (place) }
                        td { a href={ "/players/" (leader.name) } { (leader.name) } }
                        td.figure.muted { (leader.games) }
                        td.figure {
                            b { (leader.rating) }
                            @if leader.games < SETTLING_GAMES { abbr.muted title=(t!("players-provisional")) { "?" } }
                        }
                    }
                }
            }
        } }
    }
}
