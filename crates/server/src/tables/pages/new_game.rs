//! The form with every option. `tables/new-game.js` shows the parts that apply.

use std::ops::RangeInclusive;

use maud::{Markup, html};
use yavali_play::games;

use super::fields::{checkbox, clock, game, options};
use crate::web::{Page, Visitor};

const TOP_LEVEL: usize = yavali_engine::Level::ALL.len();
pub(super) const LEVELS: RangeInclusive<usize> = 1..=TOP_LEVEL;

pub(crate) async fn page(visitor: Visitor) -> Page {
    let has_account = visitor.player.is_some_and(|player| !player.guest);
    let page = Page::new("New game")
        .style("tables/new-game.css")
        .script("tables/new-game.js");
    page.body(html! {
        div.page.wide {
            h1 { "New game" }
            form #new-game {
                div.card.essentials { (game()) (seats()) (clock(true)) }
                details.card {
                    summary { "More options" small { "Rules, rated, private" } }
                    div.stack { (options(true)) (terms(has_account)) }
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

fn seats() -> Markup {
    html! {
        fieldset.seats {
            legend.visually-hidden { "Players" }
            @for seat in 1..=3 {
                fieldset.stack data-when=[(seat == 3).then_some("three")] hidden[seat == 3] {
                    label.field {
                        span #{ "colour" (seat) } { "Seat " (seat) }
                        select name={ "seat" (seat) } {
                            option value="me" { "On this screen" }
                            option value="open" { "Anyone with the link" }
                            option value="player" { "A player, by name" }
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

fn terms(has_account: bool) -> Markup {
    html! {
        div.stack.terms {
            (checkbox(("shuffle", "Draw the seats by lot", "Chance decides who starts.")))
            fieldset disabled[!has_account] {
                (checkbox(("rated", "Rated", "The result changes ratings. Every seat needs its own account.")))
            }
            (checkbox(("private", "Private", "The lobby does not list it; only the link leads to it.")))
        }
    }
}
