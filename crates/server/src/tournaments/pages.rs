//! The list of tournaments, the form that makes one, and a tournament's own page.

use axum::extract::{Path, State};
use maud::{Markup, html};

use super::Director;
use super::terms::{LONGEST_PAUSE, MOST_ROUNDS, NAME_CHARACTERS, USUAL_PAUSE, USUAL_ROUNDS};
use crate::platform::to_json;
use crate::web::{Html, Page, PageResult, Visitor};
use yavali_play::pages::fields::{checkbox, choices, clock, game, options};
use yavali_play::t;
use yavali_play::words::Text;

pub(crate) async fn list(State(director): State<Director>, visitor: Visitor) -> PageResult {
    let lists = director.store.tournaments(visitor.id()).await?;
    let page = Page::new(Text("form-tournaments"))
        .style("tables/listings.css")
        .script("tournaments/list.js");
    Ok(page
        .body(html! {
            div.page #tournaments data-lists=(to_json(&lists)) {
                div.row.apart {
                    h1 { (t!("form-tournaments")) }
                    a.button.primary href="/tournaments/new" { (t!("form-new-tournament")) }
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
    let page = Page::new(Text("form-new-tournament"));
    if visitor.player.is_none_or(|player| player.guest) {
        return Html(page.body(html! {
            div.page.narrow {
                h1 { (t!("form-new-tournament")) }
                p { (t!("form-organiser-needs-account")) }
                div.row { a.button.primary href="/account?next=/tournaments/new" { (t!("form-sign-sign-up")) } }
            }
        }));
    }
    page.style("tables/new-game.css")
        .script("tournaments/new.js")
        .body(html! {
            div.page {
                h1 { (t!("form-new-tournament")) }
                form #new-tournament {
                    div.card { (event()) }
                    div.card { (game()) (options(false)) }
                    div.card { (clock(false)) (schedule()) }
                    div.start.stack {
                        p.error role="alert" {}
                        button.primary.large { (t!("form-create-the-tournament")) }
                    }
                }
            }
        })
        .into()
}

fn event() -> Markup {
    html! {
        label.field { (t!("form-name")) input name="name" required maxlength=(NAME_CHARACTERS) autocomplete="off"; }
        (choices(Text("form-format"), "format", &[
            ("round-robin", Text("form-round-robin"), Text("form-everyone-meets-everyone")),
            ("double-round-robin", Text("form-double-round-robin"), Text("form-all-twice-seats")),
            ("swiss", Text("form-swiss"), Text("form-set-number-rounds")),
        ]))
        fieldset.inputs data-when="swiss" hidden disabled {
            label.field { (t!("form-rounds"))
                input type="number" name="rounds" value=(USUAL_ROUNDS) min="1" max=(MOST_ROUNDS) required;
                small { (t!("form-up-half-as")) }
            }
        }
        fieldset data-when="two" {
            label.option {
                input type="checkbox" name="openings";
                span { (yavali_play::t!("start-openings")) small { (yavali_play::t!("start-openings-help")) } }
            }
        }
        div.stack {
            (checkbox(("play", Text("form-i-play-too"), Text("form-can-also-join"))))
            (checkbox(("rated", Text("form-rated"), Text("form-games-change-ratings"))))
            (checkbox(("private", Text("form-private"), Text("form-no-list-shows"))))
        }
    }
}

fn schedule() -> Markup {
    html! {
        fieldset data-when="league" hidden disabled {
            (checkbox(("league", Text("form-start-all-games"), Text("form-league-takes-as"))))
        }
        div.inputs {
            fieldset data-when="in-rounds" {
                label.field { (t!("form-seconds-between-rounds"))
                    input type="number" name="pause" value=(USUAL_PAUSE) min="0" max=(LONGEST_PAUSE) required;
                    small { (t!("form-from-rounds-last")) }
                }
            }
            label.field { (t!("form-start"))
                input type="datetime-local" name="starts";
                small { (t!("form-leave-empty-start")) }
            }
        }
    }
}
