//! The front page: a newcomer's board, or else the player's home.

use axum::extract::State;
use maud::{Markup, html};
use yavali_play::games;
use yavali_play::games::{Description, Diagram, example};

use super::home;
use super::new_game::LEVELS;
use crate::platform::to_json;
use crate::tables::Tables;
use crate::web::{Page, PageResult, Visitor};

/// Where else to go: an address, a name and a line about it. `{game}` is the first game.
const DOORS: &[(&str, &str, &str)] = &[
    (
        "/learn/{game}",
        "Learn",
        "From nothing to a first win, in five minutes.",
    ),
    (
        "/puzzles/daily",
        "Daily puzzle",
        "One for today, and over a thousand more.",
    ),
    (
        "/analysis",
        "Analysis board",
        "Explore any position with the engine.",
    ),
    ("/lobby", "Lobby", "Join an open table, or watch a game."),
    (
        "/new",
        "Custom game",
        "Other boards, three players, clocks and ratings.",
    ),
    (
        "/leaderboards/{game}",
        "Players",
        "The best ratings on this site.",
    ),
];

pub(crate) async fn page(State(tables): State<Tables>, visitor: Visitor) -> PageResult {
    let is_at_home = match &visitor.player {
        Some(player) => !player.guest || tables.store.has_games(player.id).await?,
        None => false,
    };
    let page = if is_at_home { home::page() } else { welcome() };
    Ok(page.style("tables/front.css").script("tables/front.js"))
}

fn welcome() -> Page {
    let page = Page::new(format!("Play {}", games::listed(|it| it.name)));
    page.script("tables/welcome.js").body(html! {
        div.page.wide {
            div.welcome {
                header {
                    h1 { "A minute to learn. Mind the traps." }
                    p.muted { "Make a move on the board to play the computer. No sign-up needed." }
                }
                section #first-move aria-label="A board to play on" {
                    div.picker role="group" aria-label="The game on the board" {
                        @for game in games::ALL {
                            button type="button" aria-pressed=(game.id == games::DEFAULT.id)
                                data-scene=(to_json(&example(game.id, ""))) { (game.name) }
                        }
                    }
                    div.frame {}
                }
                (starters())
            }
            nav.doors aria-label="More" {
                @for (path, name, line) in DOORS { a.card href=(path.replace("{game}", games::DEFAULT.id)) { b { (name) } (line) } }
            }
        }
    })
}

/// For each game, a form that starts it with one click.
pub(super) fn starters() -> Markup {
    html! { div.starters { @for game in games::ALL { (starter(game)) } } }
}

fn starter(game: &Description) -> Markup {
    let scene = example(game.id, game.pictured_moves);
    html! {
        form.game.card data-game=(game.id) aria-label=(game.name) {
            (Diagram::new(&scene).inline(&format!("A game of {}", game.name)))
            div {
                h2 { (game.name) }
                p.muted { (game.pitch) }
                p.row {
                    a href={ "/learn/" (game.id) } { "Learn to play" }
                    a href={ "/rules/" (game.id) } { "Rules" }
                }
            }
            div.stack {
                input type="hidden" name="variant" value=(game.id);
                div.row {
                    button.primary name="opponent" value="computer" { "Play the computer" }
                    select name="level" aria-label="The computer’s level" {
                        @for level in LEVELS { option value=(level) { "Level " (level) } }
                        @if game.has_classic { option value="classic" { "Classic" } }
                    }
                }
                div.row {
                    button name="opponent" value="open" { "Invite a friend" }
                    button name="opponent" value="me" { "One screen" }
                    a.button href={ "/new?game=" (game.id) } { "Options" }
                }
                p.error role="alert" {}
            }
        }
    }
}
