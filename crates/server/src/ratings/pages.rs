//! Profiles and leaderboards.

use axum::extract::{Path, State};
use jiff::Timestamp;
use maud::{Markup, html};
use yavali_play::games::Pool;

use super::elo::SETTLING_GAMES;
use super::graph::rating_graph;
use super::store::{Leader, RatingStore};
use crate::platform::Failure;
use crate::web::{Page, PageResult, Visitor};

pub(super) fn day(unix_millis: i64) -> String {
    let moment = Timestamp::from_millisecond(unix_millis).unwrap_or_default();
    moment.strftime("%-d %b %Y").to_string()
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
        .script("moderation/tools.js");
    Ok(page.script("tables/history.js").script("tables/in-play.js").body(html! {
        div.page {
            div.row.apart {
                div {
                    h1 { (profile.name) }
                    p.muted.small {
                        @if profile.online { span.online {} " Online · " }
                        @if profile.bot { "A bot · " } "Here since " (day(profile.created))
                    }
                }
                @if visitor.id() == Some(profile.id) {
                    a.button href="/account" { "Settings" }
                } @else {
                    div.row {
                        @if visitor.player.is_some() { player-tools player=(profile.name) {} }
                        a.button.primary href={ "/new?challenge=" (profile.name) } { "Challenge" }
                    }
                }
            }
            div.pools {
                @for (pool, record, points) in &pools {
                    section.card.stack aria-label=(pool.title()) {
                        h2 { (pool.title()) }
                        @if record.games == 0 {
                            p.muted.small { "No rated games yet" }
                        } @else {
                            strong { (record.rating) }
                            p.muted.small {
                                (record.wins) " won · " (record.draws) " drawn · " (record.losses) " lost"
                            }
                            (rating_graph(points, record.games))
                        }
                    }
                }
            }
            section.stack.optional aria-label="In play" {
                h2 { "In play" }
                ul #in-play.cards data-player=(profile.name) {}
            }
            section.stack {
                h2 { "Games" }
                game-history.stack player=(profile.name) { (filters()) }
            }
        }
    }).into())
}

fn filters() -> Markup {
    let select = |name: &str, label: &str, any: &str, options: &[(&str, &str)]| {
        html! {
            select name=(name) aria-label=(label) {
                option value="" { (any) }
                @for (value, text) in options { option value=(value) { (text) } }
            }
        }
    };
    html! {
        form.filters aria-label="Filter the games" {
            (select("pool", "Game", "Any game", &Vec::from_iter(Pool::all().map(|pool| (pool.name(), pool.title())))))
            (select("result", "Result", "Any result", &[("win", "Won"), ("draw", "Drawn"), ("loss", "Lost")]))
            (select("rated", "Stakes", "Rated or not", &[("true", "Rated"), ("false", "Casual")]))
            input type="search" name="opponent" aria-label="Opponent" placeholder="Opponent" autocapitalize="off";
        }
    }
}

pub(crate) async fn leaderboard(
    State(ratings): State<RatingStore>,
    Path(name): Path<String>,
) -> PageResult {
    let shown =
        Pool::named(&name).ok_or_else(|| Failure::unknown("There is no such leaderboard."))?;
    let people = ratings.leaderboard(shown, Some(false)).await?;
    let bots = ratings.leaderboard(shown, Some(true)).await?;
    Ok(frame(&format!("{} leaderboard", shown.title())).body(html! {
        div.page {
            div.row.apart {
                h1 { "Players" }
                a.button href="/new?challenge" { "Challenge by name" }
            }
            nav.tabs aria-label="Leaderboards" {
                @for pool in Pool::all() {
                    a href=(pool.name()) aria-current=[(pool == shown).then_some("page")] { (pool.title()) }
                }
            }
            @if people.is_empty() {
                p.empty { "Nobody has finished a rated game yet." }
            } @else {
                (ranking("People", &people))
            }
            @if !bots.is_empty() { h2 { "Bots" } (ranking("Bots", &bots)) }
            @if people.iter().chain(&bots).any(|it| it.games < SETTLING_GAMES) {
                p.muted.small { "? marks a provisional rating, from fewer than ten games." }
            }
        }
    }).into())
}

fn ranking(label: &str, leaders: &[Leader]) -> Markup {
    html! {
        div.card.leaderboard { table aria-label=(label) {
            thead { tr { th { "Place" } th { "Player" } th.figure { "Games" } th.figure { "Rating" } } }
            tbody {
                @for (place, leader) in (1..).zip(leaders) {
                    tr {
                        td { (place) }
                        td { a href={ "/players/" (leader.name) } { (leader.name) } }
                        td.figure.muted { (leader.games) }
                        td.figure {
                            b { (leader.rating) }
                            @if leader.games < SETTLING_GAMES { abbr.muted title="Provisional" { "?" } }
                        }
                    }
                }
            }
        } }
    }
}
