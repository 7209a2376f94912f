//! The front page: a newcomer's board, or else the player's home.

use crate::games;
use crate::games::{Description, Diagram, example};
use crate::t;
use crate::words::Text;
use maud::{Markup, html};

use super::new_game::LEVELS;
use super::{Page, Venue, home, json};

/// Where else to go: an address, a name and a line about it. `{game}` is the first game.
const DOORS: &[(&str, Text, Text)] = &[
    (
        "/learn/{game}",
        Text("front-learn"),
        Text("front-from-nothing-first"),
    ),
    (
        "/puzzles/daily",
        Text("front-daily-puzzle"),
        Text("front-one-today-thousands"),
    ),
    (
        "/analysis",
        Text("front-analysis-board"),
        Text("front-explore-any-position"),
    ),
    ("/lobby", Text("front-lobby"), Text("front-join-open-table")),
    (
        "/new",
        Text("front-custom-game"),
        Text("front-other-boards-three"),
    ),
    (
        "/leaderboards/{game}",
        Text("front-players"),
        Text("front-best-ratings-site"),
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
    let page = Page::new(t!("front-play", games = games::listed(|it| it.name)));
    page.script("tables/welcome.js").body(html! {
        div.page.wide {
            div.welcome {
                header {
                    h1 { (t!("front-minute-learn")) }
                    p.muted { (t!("front-make-move-board")) @if venue.has_others() { " " span { (t!("front-no-sign-up")) } } }
                }
                section #first-move aria-label=(t!("front-board-play")) {
                    div.picker role="group" aria-label=(t!("front-game-board")) {
                        @for game in games::ALL {
                            button type="button" aria-pressed=(game.id == games::DEFAULT.id)
                                data-scene=(json(&example(game.id, ""))) { (game.name) }
                        }
                    }
                    div.frame {}
                }
                (starters(venue))
            }
            nav.doors aria-label=(t!("front-more")) {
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
            (Diagram::new(&scene).inline(&t!("front-a-game-of", name = game.name)))
            div {
                h2 { (game.name) }
                p.muted { (game.pitch) }
                p.row {
                    a href={ "/learn/" (game.id) } { (t!("front-learn-to-play")) }
                    a href={ "/rules/" (game.id) } { (t!("front-rules")) }
                }
            }
            div.stack {
                input type="hidden" name="variant" value=(game.id);
                div.row {
                    button.primary name="opponent" value="computer" { (t!("front-play-the-computer")) }
                    select name="level" aria-label=(t!("front-the-computers-level")) {
                        @for level in LEVELS { option value=(level) { (t!("front-level", level = level)) } }
                        @if game.has_classic { option value="classic" { (t!("front-classic")) } }
                    }
                }
                div.row {
                    @if venue.has_others() { button name="opponent" value="open" { (t!("front-invite-a-friend")) } }
                    button name="opponent" value="me" { (t!("front-one-screen")) }
                    a.button href={ "/new?game=" (game.id) } { (t!("front-options")) }
                }
                p.error role="alert" {}
            }
        }
    }
}
