//! The front page: one click starts a game.

use maud::{Markup, html};

use super::Page;
use super::new_game::LEVELS;
use super::rules::example;
use crate::scene::Diagram;

/// Where else to go: an address, a name and a line about it.
const DOORS: &[(&str, &str, &str)] = &[
    (
        "/learn/yavalath",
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
        "/leaderboards/yavalath",
        "Players",
        "The best ratings on this site.",
    ),
];

struct Showcase {
    variant: &'static str,
    name: &'static str,
    pitch: &'static str,
    pictured_moves: &'static str,
}

const GAMES: [Showcase; 2] = [
    Showcase {
        variant: "yavalath",
        name: "Yavalath",
        pitch: "Four in a line wins, but three in a line loses. For two or three players.",
        pictured_moves: "e5 d4 e3 f4 c5 g3 f6 d6 g5 c3 e6",
    },
    Showcase {
        variant: "yali",
        name: "YALi",
        pitch: "A marble race on a board that tips. Whoever’s end is down moves next.",
        pictured_moves: "a1-a3 c8-c6 b8-b6 b1-d3 d2-d4 d7-b5 a8-c4 c1-c5 d1-d5 c7-a5 b6-b4",
    },
];

pub(super) async fn page() -> Page {
    let page = Page::new("Play Yavalath and YALi")
        .style("css/front.css")
        .style("css/listings.css");
    page.script("site/front.js")
        .script("site/games.js")
        .body(html! {
            div.page.wide {
                div.welcome {
                    h1 { "A minute to learn. Mind the traps." }
                    p.muted { "Two abstract games. No sign-up needed." }
                }
                div.games { @for game in &GAMES { (showcase(game)) } }
                section.resume.stack {
                    h2 { "Carry on" }
                    ul #own-tables.listings data-most="5" {}
                }
                nav.doors aria-label="More" {
                    @for (path, name, line) in DOORS { a.card href=(path) { b { (name) } (line) } }
                }
            }
        })
}

fn showcase(game: &Showcase) -> Markup {
    let scene = example(game.variant, game.pictured_moves);
    html! {
        form.game.card aria-label=(game.name) {
            (Diagram::new(&scene).inline(&format!("A game of {}", game.name)))
            div {
                h2 { (game.name) }
                p.muted { (game.pitch) }
                p.row {
                    a href={ "/learn/" (game.variant) } { "Learn to play" }
                    a href={ "/rules/" (game.variant) } { "Rules" }
                }
            }
            div.stack {
                input type="hidden" name="variant" value=(game.variant);
                div.row {
                    button.primary.large name="opponent" value="computer" { "Play the computer" }
                    select name="level" aria-label="The computer’s level" {
                        @for level in LEVELS { option value=(level) { "Level " (level) } }
                    }
                }
                div.row {
                    button name="opponent" value="open" { "Invite a friend" }
                    button name="opponent" value="me" { "One screen" }
                    a.button href={ "/new?game=" (game.variant) } { "Options" }
                }
                p.error role="alert" {}
            }
        }
    }
}
