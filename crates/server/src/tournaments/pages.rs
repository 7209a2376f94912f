//! The list of tournaments, the form that makes one, and a tournament's own page.

use axum::extract::{Path, State};
use maud::{Markup, html};

use super::Director;
use super::terms::{LONGEST_PAUSE, MOST_ROUNDS, NAME_CHARACTERS, USUAL_PAUSE, USUAL_ROUNDS};
use crate::platform::to_json;
use crate::web::{Html, Page, PageResult, Visitor};
use yavali_play::pages::fields::{checkbox, choices, clock, game, options};

pub(crate) async fn list(State(director): State<Director>, visitor: Visitor) -> PageResult {
    let lists = director.store.tournaments(visitor.id()).await?;
    let page = Page::new("Tournaments")
        .style("tables/listings.css")
        .script("tournaments/list.js");
    Ok(page
        .body(html! {
            div.page #tournaments data-lists=(to_json(&lists)) {
                div.row.apart {
                    h1 { "Tournaments" }
                    a.button.primary href="/tournaments/new" { "New tournament" }
                }
            }
        })
        .into())
}

pub(crate) async fn tournament(
    State(director): State<Director>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> PageResult {
    let tournament = director.store.tournament(&id).await?;
    let view = tournament.view(&director, visitor.id()).await?;
    let page = Page::new(tournament.terms.name)
        .style("tables/listings.css")
        .style("tournaments/tournament.css")
        .script("tournaments/page.js");
    Ok(page
        .body(html! { tournament-page.page.wide data-tournament=(to_json(&view)) {} })
        .into())
}

pub(crate) async fn new(visitor: Visitor) -> Html {
    let page = Page::new("New tournament");
    if visitor.player.is_none_or(|player| player.guest) {
        return Html(page.body(html! {
            div.page.narrow {
                h1 { "New tournament" }
                p { "An organiser needs an account. The players can be guests." }
                div.row { a.button.primary href="/account?next=/tournaments/new" { "Sign in or sign up" } }
            }
        }));
    }
    page.style("tables/new-game.css")
        .script("tournaments/new.js")
        .body(html! {
            div.page {
                h1 { "New tournament" }
                form #new-tournament {
                    div.card { (event()) }
                    div.card { (game()) (options(false)) }
                    div.card { (clock(false)) (schedule()) }
                    div.start.stack {
                        p.error role="alert" {}
                        button.primary.large { "Create the tournament" }
                    }
                }
            }
        })
        .into()
}

fn event() -> Markup {
    html! {
        label.field { "Name" input name="name" required maxlength=(NAME_CHARACTERS) autocomplete="off"; }
        (choices("Format", "format", &[
            ("round-robin", "Round robin", "Everyone meets everyone."),
            ("double-round-robin", "Double round robin", "All of that twice, with the seats reversed."),
            ("swiss", "Swiss", "A set number of rounds, in which equals meet."),
        ]))
        fieldset.inputs data-when="swiss" hidden disabled {
            label.field {
                "Rounds"
                input type="number" name="rounds" value=(USUAL_ROUNDS) min="1" max=(MOST_ROUNDS) required;
                small { "Up to half as many rounds as players keeps two from meeting again." }
            }
        }
        div.stack {
            (checkbox(("play", "I play too", "You can also join or leave later.")))
            (checkbox(("rated", "Rated", "The games change ratings, so every player needs an account.")))
            (checkbox(("private", "Private", "No list shows it or its games; only the link leads to it.")))
        }
    }
}

fn schedule() -> Markup {
    html! {
        fieldset data-when="league" hidden disabled {
            (checkbox(("league", "Start all games at once", "A league: it takes as long as its longest game.")))
        }
        div.inputs {
            fieldset data-when="in-rounds" {
                label.field {
                    "Seconds between rounds"
                    input type="number" name="pause" value=(USUAL_PAUSE) min="0" max=(LONGEST_PAUSE) required;
                    small { "From a round’s last result to the next round." }
                }
            }
            label.field {
                "Start"
                input type="datetime-local" name="starts";
                small { "Leave it empty to start by hand." }
            }
        }
    }
}
