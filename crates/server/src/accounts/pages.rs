//! Signing in and up, and an account's settings. `accounts/account.js` sends the forms.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use maud::{Markup, html};
use serde::Deserialize;
use serde_json::json;
use yavali_play::t;
use yavali_play::words::Text;

use crate::platform::{Config, SignUp};
use crate::web::{Html, Page, Player, Query, Site, Visitor};

#[derive(Deserialize)]
pub(crate) struct Link {
    invitation: Option<String>,
}

pub(crate) async fn page(
    State(site): State<Site>,
    visitor: Visitor,
    Query(link): Query<Link>,
) -> Html {
    let (title, body) = match visitor.player {
        Some(player) if !player.guest => (Text("account-account"), settings(&player)),
        player => (
            Text("account-sign-in"),
            entrance(&site.config, player.is_some(), link),
        ),
    };
    Page::new(title)
        .script("accounts/account.js")
        .body(body)
        .into()
}

/// Who is looking, or `null`: being nobody yet is no error on a page, as it is in the API.
pub(crate) async fn visitor(visitor: Visitor) -> impl IntoResponse {
    let who = visitor
        .player
        .map(|it| json!({ "name": it.name, "guest": it.guest }));
    ([(header::CACHE_CONTROL, "no-store")], Json(who))
}

fn entrance(config: &Config, is_guest: bool, Link { invitation }: Link) -> Markup {
    let obstacle = match config.sign_up {
        SignUp::Invite if invitation.is_none() => Some(Text("account-signing-up-here")),
        SignUp::Closed => Some(Text("account-site-takes-no")),
        _ => None,
    };
    html! {
        div.page {
            div.stack {
                h1 { (t!("account-your-account")) }
                p.muted { (t!("account-account-gives-name")) }
                p.small { a href="/account/notices" { (t!("account-choose-your-notices")) } }
            }
            div.columns {
                form #sign-in.card.stack method="post" aria-label=(t!("account-sign-in")) {
                    div.row.apart { h2 { (t!("account-sign-in")) } a href="#sign-up" { (t!("account-new-here-sign")) } }
                    (name_field(None))
                    (password_field(Text("account-password"), "password", false))
                    (submit(Text("account-sign-in"), "primary"))
                    @if config.mail.is_some() {
                        p.small { a href="/account/reset" { (t!("account-lost-your-password")) } }
                    } @else {
                        p.muted.small { (t!("account-lost-password-sites")) }
                    }
                }
                @if let Some(obstacle) = obstacle {
                    section #sign-up.card.stack { h2 { (t!("account-sign-up")) } p { (obstacle) } a href="/about" { (t!("account-how-reach-host")) } }
                } @else { form #sign-up.card.stack method="post" aria-label=(t!("account-sign-up")) {
                    h2 { (t!("account-sign-up")) }
                    @if let Some(token) = invitation { input type="hidden" name="invitation" value=(token); }
                    (name_field(Some(Text("account-letters-digits-and"))))
                    (password_field(Text("account-password"), "password", true))
                    (submit(Text("account-create-the-account"), ""))
                    @if is_guest { p.muted.small { (t!("account-keep-games-played")) } }
                    p.small { a href="/about" { (t!("account-what-stored-about")) } }
                } }
            }
        }
    }
}

fn settings(
    Player {
        name, moderator, ..
    }: &Player,
) -> Markup {
    html! {
        div.page.narrow {
            h1 { (name) }
            section.card.stack {
                div.row {
                    a.button href={ "/players/" (name) } { (t!("account-your-profile")) }
                    a.button href="/account/notices" { (t!("account-notices")) }
                    a.button href="/api/me/download" download { (t!("account-download-your-games")) }
                    a.button href="/account/bot" { (t!("account-bots-api-tokens")) }
                    a.button href="/account/blocks" { (t!("account-blocked-players")) }
                    @if *moderator { a.button href="/mod" { (t!("account-moderation")) } }
                }
                form #sign-out.row method="post" {
                    button name="path" value="/api/sessions/current" { (t!("account-sign-out")) }
                    button name="path" value="/api/sessions" { (t!("account-sign-out-everywhere")) }
                    p.error role="alert" {}
                }
            }
            form #password.card.stack method="post" aria-label=(t!("account-change-your-password")) {
                h2 { (t!("account-change-your-password")) }
                // Password managers want to know whose password it is.
                input hidden autocomplete="username" value=(name);
                (password_field(Text("account-current-password"), "old", false))
                (password_field(Text("account-new-password"), "new", true))
                (submit(Text("account-change-the-password"), ""))
            }
            form #delete.card.stack method="post" aria-label=(t!("account-delete-your-account")) {
                h2 { (t!("account-delete-your-account")) }
                p.muted.small { (t!("account-name-ratings-go"))
                }
                (password_field(Text("account-password"), "password", false))
                (submit(Text("account-delete-the-account"), "danger"))
            }
        }
    }
}

fn name_field(hint: Option<Text>) -> Markup {
    html! {
        label.field { (t!("account-name"))
            input name="name" required autocomplete="username" autocapitalize="off" spellcheck="false";
            @if let Some(hint) = hint { small { (hint) } }
        }
    }
}

pub(crate) fn password_field(label: Text, name: &str, is_new: bool) -> Markup {
    html! {
        label.field {
            (label)
            input type="password" name=(name) required
                autocomplete=(if is_new { "new-password" } else { "current-password" });
            @if is_new { small { (t!("account-least-8-characters")) } }
        }
    }
}

pub(crate) fn submit(label: Text, class: &str) -> Markup {
    html! { p.error role="alert" {} button class=(class) { (label) } }
}
