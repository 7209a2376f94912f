//! An account's API tokens and its mark as a bot. `bots/settings.js` sends the forms.

use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::api::LABEL_CHARACTERS;
use crate::web::{Html, Page, Player, Visitor};

pub(crate) async fn page(visitor: Visitor) -> Response {
    let Some(player) = visitor.player.filter(|player| !player.guest) else {
        return Redirect::to("/account?next=/account/bot").into_response();
    };
    let page = Page::new("Bots and API tokens")
        .style("bots/bots.css")
        .script("bots/settings.js");
    let body = html! {
        div.page {
            h1 { "Bots and API tokens" }
            (mark(&player))
            (tokens())
            section.card.stack {
                h2 { "Connect a program" }
                p { "This plays with yavali’s engine; " code { "--engine COMMAND" } " takes any other that speaks UGI." }
                pre { "YAVALI_TOKEN=… yavali bot " span #address {} }
                p { "To write your own, see " a href="/docs/api#tag/bots" { "the API" } "." }
            }
        }
    };
    Html(page.body(body)).into_response()
}

fn mark(player: &Player) -> Markup {
    html! {
        @if player.bot {
            p.notice { b { (player.name) } " is a bot, and is shown as one everywhere." }
        } @else {
            form #mark.card.stack method="post" aria-label="Bot account" {
                h2 { "Bot account" }
                p.muted {
                    "An account whose moves come from a program is marked as a bot, so that its "
                    "opponents know. The mark stays for good, so give your bot an account of its own."
                }
                div.row { button { "Mark " (player.name) " as a bot" } }
                p.error role="alert" {}
            }
        }
    }
}

fn tokens() -> Markup {
    html! {
        section.card.stack {
            h2 { "API tokens" }
            p.muted {
                "A token lets a program act as this account. Changing the password or signing out "
                "everywhere revokes them all."
            }
            form #new-token.stack method="post" aria-label="New token" {
                div.row {
                    label.field {
                        "What it is for"
                        input name="label" required maxlength=(LABEL_CHARACTERS) autocomplete="off";
                    }
                    button.primary { "Make a token" }
                }
                p.error role="alert" {}
            }
            div #made.notice.stack hidden {
                p { "Copy the token now. It is not shown again." }
                div.row { input readonly aria-label="The new token"; button type="button" { "Copy" } }
            }
            ul #tokens {}
        }
    }
}
