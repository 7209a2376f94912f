//! Signing in and up, and an account's settings. `accounts/account.js` sends the forms.

use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use maud::{Markup, html};
use serde::Deserialize;
use serde_json::json;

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
        Some(player) if !player.guest => ("Account", settings(&player)),
        player => ("Sign in", entrance(&site.config, player.is_some(), link)),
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
        SignUp::Invite if invitation.is_none() => Some("Signing up here takes an invitation."),
        SignUp::Closed => Some("This site takes no new accounts."),
        _ => None,
    };
    html! {
        div.page {
            div.stack {
                h1 { "Your account" }
                p.muted {
                    "An account gives you a name, ratings, and your games on any device. It needs no mail address."
                }
            }
            div.columns {
                form #sign-in.card.stack method="post" aria-label="Sign in" {
                    div.row.apart { h2 { "Sign in" } a href="#sign-up" { "New here? Sign up" } }
                    (name_field(None))
                    (password_field("Password", "password", false))
                    (submit("Sign in", "primary"))
                    @if config.mail.is_some() {
                        p.small { a href="/account/reset" { "Lost your password?" } }
                    } @else {
                        p.muted.small { "Lost your password? The site’s host can reset it." }
                    }
                }
                @if let Some(obstacle) = obstacle {
                    section #sign-up.card.stack { h2 { "Sign up" } p { (obstacle) } a href="/about" { "How to reach the host" } }
                } @else { form #sign-up.card.stack method="post" aria-label="Sign up" {
                    h2 { "Sign up" }
                    @if let Some(token) = invitation { input type="hidden" name="invitation" value=(token); }
                    (name_field(Some("Letters, digits, - and _.")))
                    (password_field("Password", "password", true))
                    (submit("Create the account", ""))
                    @if is_guest { p.muted.small { "You keep the games that you played as a guest." } }
                    p.small { a href="/about" { "What is stored about you" } }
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
                    a.button href={ "/players/" (name) } { "Your profile" }
                    a.button href="/account/notices" { "Notices" }
                    a.button href="/api/me/games" download { "Download your games" }
                    a.button href="/account/bot" { "Bots and API tokens" }
                    a.button href="/account/blocks" { "Blocked players" }
                    @if *moderator { a.button href="/mod" { "Moderation" } }
                }
                form #sign-out.row method="post" {
                    button name="path" value="/api/sessions/current" { "Sign out" }
                    button name="path" value="/api/sessions" { "Sign out everywhere" }
                    p.error role="alert" {}
                }
            }
            form #password.card.stack method="post" aria-label="Change your password" {
                h2 { "Change your password" }
                // Password managers want to know whose password it is.
                input hidden autocomplete="username" value=(name);
                (password_field("Current password", "old", false))
                (password_field("New password", "new", true))
                (submit("Change the password", ""))
            }
            form #delete.card.stack method="post" aria-label="Delete your account" {
                h2 { "Delete your account" }
                p.muted.small {
                    "Your name and ratings go for good. Your opponents keep their games, without your name."
                }
                (password_field("Password", "password", false))
                (submit("Delete the account", "danger"))
            }
        }
    }
}

fn name_field(hint: Option<&str>) -> Markup {
    html! {
        label.field {
            "Name"
            input name="name" required autocomplete="username" autocapitalize="off" spellcheck="false";
            @if let Some(hint) = hint { small { (hint) } }
        }
    }
}

pub(crate) fn password_field(label: &str, name: &str, is_new: bool) -> Markup {
    html! {
        label.field {
            (label)
            input type="password" name=(name) required
                autocomplete=(if is_new { "new-password" } else { "current-password" });
            @if is_new { small { "At least 8 characters." } }
        }
    }
}

pub(crate) fn submit(label: &str, class: &str) -> Markup {
    html! { p.error role="alert" {} button class=(class) { (label) } }
}
