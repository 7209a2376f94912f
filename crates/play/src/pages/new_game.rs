//! The form with every option. `tables/new-game.js` shows the parts that apply.

use std::ops::RangeInclusive;

use crate::games;
use maud::{Markup, html};

use super::fields::{checkbox, clock, game, options};
use super::{Page, Venue};

const TOP_LEVEL: usize = yavali_engine::Level::ALL.len();
pub(super) const LEVELS: RangeInclusive<usize> = 1..=TOP_LEVEL;

pub fn page(venue: Venue, has_account: bool) -> Page {
    let page = Page::new("New game")
        .style("tables/new-game.css")
        .script("tables/new-game.js");
    page.body(html! {
        div.page.wide {
            h1 { "New game" }
            form #new-game {
                div.card.essentials { (game()) (seats(venue)) (clock(true)) }
                details.card {
                    summary { "More options" @if venue.has_others() { small { "Rules, rated, private" } } }
                    div.stack { (options(true)) (terms(venue, has_account)) }
                }
                aside.stack aria-label="Preview" {
                    div #preview {}
                    @for game in games::ALL {
                        @if let Some(hint) = game.preview_hint {
                            fieldset.hint.muted.small data-when=(game.id) hidden { (hint) }
                        }
                    }
                }
                div.start.stack {
                    p.error role="alert" {}
                    button #start.primary.large { "Start the game" }
                }
            }
        }
    })
}

fn seats(venue: Venue) -> Markup {
    html! {
        fieldset.seats {
            legend.visually-hidden { "Players" }
            @for seat in 1..=3 {
                fieldset.stack data-when=[(seat == 3).then_some("three")] hidden[seat == 3] {
                    label.field {
                        span #{ "colour" (seat) } { "Seat " (seat) }
                        select name={ "seat" (seat) } {
                            option value="me" { "On this screen" }
                            @if venue.has_others() {
                                option value="open" { "Anyone with the link" }
                                option value="player" { "A player, by name" }
                            }
                            @for level in LEVELS {
                                option value={ "computer:" (level) } { "Computer, level " (level) }
                            }
                            option value="computer:classic" { "Computer, classic" }
                        }
                    }
                    fieldset data-when={ "player" (seat) } hidden disabled {
                        label.field {
                            "Their name"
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
            (checkbox(("shuffle", "Draw the seats by lot", "Chance decides who starts.")))
            @if venue.has_others() { fieldset disabled[!has_account] {
                (checkbox(("rated", "Rated", "The result changes ratings. Every seat needs its own account.")))
            }
            (checkbox(("private", "Private", "The lobby does not list it; only the link leads to it."))) }
        }
    }
}
