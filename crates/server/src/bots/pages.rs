//! An account's API tokens and its mark as a bot. `bots/settings.js` sends the forms.

use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use yavali_play::markup;
use yavali_play::t;
use yavali_play::words::Text;

use super::api::LABEL_CHARACTERS;
use crate::web::{Html, Page, Player, Visitor};

pub(crate) async fn page(visitor: Visitor) -> Response {
    let Some(player) = visitor.player.filter(|player| !player.guest) else {
        return Redirect::to("/account?next=/account/bot").into_response();
    };
    let page = Page::new(Text("account-bots-api-tokens"))
        .style("bots/bots.css")
        .script("bots/settings.js");
    let body = html! {
        div.page {
            h1 { (t!("account-bots-api-tokens")) }
            (mark(&player))
            (tokens())
            section.card.stack {
                h2 { (t!("account-connect-a-program")) }
                p { (markup!("account-plays-yavalis-engine")) }
                pre { "YAVALI_TOKEN=… yavali bot " span #address {} }
                p { (markup!("account-write-own-see", link = "/docs/api#tag/bots")) }
            }
        }
    };
    Html(page.body(body)).into_response()
}

fn mark(player: &Player) -> Markup {
    html! {
        @if player.bot {
            p.notice { (markup!("account-bot-shown-as", name = player.name)) }
        } @else {
            form #mark.card.stack method="post" aria-label=(t!("account-bot-account")) {
                h2 { (t!("account-bot-account")) }
                p.muted { (t!("account-account-whose-moves"))
                }
                div.row { button { (t!("account-mark-as-bot", name = player.name)) } }
                p.error role="alert" {}
            }
        }
    }
}

fn tokens() -> Markup {
    html! {
        section.card.stack {
            h2 { (t!("account-api-tokens")) }
            p.muted { (t!("account-token-lets-program"))
            }
            form #new-token.stack method="post" aria-label=(t!("account-new-token")) {
                div.row {
                    label.field { (t!("account-what"))
                        input name="label" required maxlength=(LABEL_CHARACTERS) autocomplete="off";
                    }
                    button.primary { (t!("account-make-a-token")) }
                }
                p.error role="alert" {}
            }
            div #made.notice.stack hidden {
                p { (t!("account-copy-token-now")) }
                div.row { input readonly aria-label=(t!("account-the-new-token")); button type="button" { (t!("account-copy")) } }
            }
            ul #tokens {}
        }
    }
}
