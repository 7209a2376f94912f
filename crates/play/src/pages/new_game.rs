//! The form with every option. `tables/new-game.js` shows the parts that apply.

use std::ops::RangeInclusive;

use crate::games;
use crate::t;
use crate::words::Text;
use maud::{Markup, html};

use super::fields::{checkbox, clock, game, options};
use super::{Page, Venue};

const TOP_LEVEL: usize = yavali_engine::Level::ALL.len();
pub(super) const LEVELS: RangeInclusive<usize> = 1..=TOP_LEVEL;

pub fn page(venue: Venue, has_account: bool) -> Page {
    let page = Page::new(Text("form-new-game"))
        .style("tables/new-game.css")
        .script("tables/new-game.js");
    page.body(html! {
        div.page.wide {
            h1 { (t!("form-new-game")) }
            p #from-here.notice hidden { (t!("start-help")) }
            form #new-game {
                div.card.essentials { (game()) (seats(venue)) (clock(true)) }
                details.card {
                    summary { (t!("form-more-options")) @if venue.has_others() { small { (t!("form-rules-rated-private")) } } }
                    div.stack { (options(true)) (terms(venue, has_account)) }
                }
                aside.stack aria-label=(t!("form-preview")) {
                    div #preview {}
                    @for game in games::ALL {
                        @if let Some(hint) = game.preview_hint {
                            fieldset.hint.muted.small data-when=(game.id) hidden { (hint) }
                        }
                    }
                }
                div.start.stack {
                    p.error role="alert" {}
                    button #start.primary.large { (t!("form-start-the-game")) }
                }
            }
        }
    })
}

fn seats(venue: Venue) -> Markup {
    html! {
        fieldset.seats {
            legend.visually-hidden { (t!("form-players")) }
            @for seat in 1..=3 {
                fieldset.stack data-when=[(seat == 3).then_some("three")] hidden[seat == 3] {
                    label.field {
                        span #{ "colour" (seat) } { (t!("form-seat", seat = seat)) }
                        select name={ "seat" (seat) } {
                            option value="me" { (t!("form-on-this-screen")) }
                            @if venue.has_others() {
                                option value="open" { (t!("form-anyone-link")) }
                                option value="player" { (t!("form-player-name")) }
                            }
                            @for level in LEVELS {
                                option value={ "computer:" (level) } { (t!("form-computer-level", level = level)) }
                            }
                            option value="computer:classic" { (t!("form-computer-classic")) }
                        }
                    }
                    fieldset data-when={ "player" (seat) } hidden disabled {
                        label.field { (t!("form-their-name"))
                            input name={ "name" (seat) } required autocomplete="off"
                                autocapitalize="off" spellcheck="false";
                        }
                    }
                }
            }
        }
    }
}

fn terms(venue: Venue, has_account: bool) -> Markup {
    html! {
        div.stack.terms {
            (checkbox(("shuffle", Text("form-draw-seats-lot"), Text("form-chance-decides-who"))))
            @if venue.has_others() { fieldset disabled[!has_account] {
                (checkbox(("rated", Text("form-rated"), Text("form-result-changes-ratings"))))
            }
            (checkbox(("private", Text("form-private"), Text("form-lobby-does-not")))) }
        }
    }
}
