//! The front page: a newcomer's board, or else the player's home.

use crate::games;
use crate::games::{Description, Diagram, example};
use maud::{Markup, html};

use super::new_game::LEVELS;
use super::{Page, Venue, home, json};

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
        "One for today, and thousands more.",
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
        "Other boards, three players and clocks.",
    ),
    (
        "/leaderboards/{game}",
        "Players",
        "The best ratings on this site.",
    ),
];

pub fn page(venue: Venue, is_at_home: bool) -> Page {
    let page = if is_at_home {
        home::page(venue)
    } else {
        welcome(venue)
    };
    page.style("tables/front.css").script("tables/front.js")
}

fn welcome(venue: Venue) -> Page {
    let page = Page::new(format!("Play {}", games::listed(|it| it.name)));
    page.script("tables/welcome.js").body(html! {
        div.page.wide {
            div.welcome {
                header {
                    h1 { "A minute to learn. Mind the traps." }
                    p.muted { "Make a move on the board to play the computer." @if venue.has_others() { " No sign-up needed." } }
                }
                section #first-move aria-label="A board to play on" {
                    div.picker role="group" aria-label="The game on the board" {
                        @for game in games::ALL {
                            button type="button" aria-pressed=(game.id == games::DEFAULT.id)
                                data-scene=(json(&example(game.id, ""))) { (game.name) }
                        }
                    }
                    div.frame {}
                }
                (starters(venue))
            }
            nav.doors aria-label="More" {
                @for (path, name, line) in DOORS.iter().filter(|door| venue.offers(door.0)) { a.card href=(path.replace("{game}", games::DEFAULT.id)) { b { (name) } (line) } }
            }
        }
    })
}

/// For each game, a form that starts it with one click.
pub(super) fn starters(venue: Venue) -> Markup {
    html! { div.starters { @for game in games::ALL { (starter(venue, game)) } } }
}

fn starter(venue: Venue, game: &Description) -> Markup {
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
                    @if venue.has_others() { button name="opponent" value="open" { "Invite a friend" } }
                    button name="opponent" value="me" { "One screen" }
                    a.button href={ "/new?game=" (game.id) } { "Options" }
                }
                p.error role="alert" {}
            }
        }
    }
}
