//! The front page: one click starts a game.

use maud::{Markup, html};
use yavali_play::games;
use yavali_play::games::{Description, Diagram, example};

use super::new_game::LEVELS;
use crate::web::Page;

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

pub(crate) async fn page() -> Page {
    let page = Page::new(format!("Play {}", games::listed(|it| it.name)))
        .style("tables/front.css")
        .style("tables/listings.css");
    page.script("tables/front.js")
        .script("tables/own-games.js")
        .body(html! {
            div.page.wide {
                div.welcome {
                    h1 { "A minute to learn. Mind the traps." }
                    p.muted { "Two abstract games. No sign-up needed." }
                }
                div.games { @for game in games::ALL { (showcase(game)) } }
                section.resume.stack {
                    h2 { "Carry on" }
                    ul #own-tables.listings data-most="5" {}
                }
                nav.doors aria-label="More" {
                    @for (path, name, line) in DOORS { a.card href=(path.replace("{game}", games::DEFAULT.id)) { b { (name) } (line) } }
                }
            }
        })
}

fn showcase(game: &Description) -> Markup {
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
                    button.primary.large name="opponent" value="computer" { "Play the computer" }
                    select name="level" aria-label="The computer’s level" {
                        @for level in LEVELS { option value=(level) { "Level " (level) } }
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
