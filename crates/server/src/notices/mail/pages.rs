//! Where the links in mail lead. None needs a session: mail is often read on another device.

use axum::extract::State;
use maud::{Markup, html};
use serde::Deserialize;
use yavali_play::PlayerId;

use crate::accounts::pages::{password_field, submit};
use crate::notices::Notices;
use crate::notices::notice::Kinds;
use crate::notices::store::Purpose;
use crate::platform::{Failure, Result};
use crate::web::{Page, PageResult, Query};

#[derive(Deserialize)]
pub(crate) struct Link {
    #[serde(default)]
    token: String,
}

fn page(title: &str, content: Markup) -> Page {
    Page::new(title).body(html! { div.page.narrow { h1 { (title) } (content) } })
}

fn to_settings(class: &str) -> Markup {
    html! { div.row { a.button.(class) href="/account/notices" { "Choose your notices" } } }
}

pub(crate) async fn confirm(
    State(notices): State<Notices>,
    Query(link): Query<Link>,
) -> PageResult {
    let letter = notices.open(&link.token, Purpose::Confirm).await?;
    if notices.store.confirm(letter.id).await? {
        notices.catch_up(letter.player, None).await?;
    }
    let content = html! {
        p { "Notices for " b { (letter.name) } " now go to " b { (letter.address) } "." }
        (to_settings("primary"))
    };
    Ok(page("Your address is confirmed", content).into())
}

async fn subscriber(notices: &Notices, Link { token }: &Link) -> Result<PlayerId> {
    let secret = token.replace(|it: char| !it.is_ascii_alphanumeric(), "");
    let player = notices.store.subscriber(&secret).await?;
    player.ok_or_else(|| Failure::unknown("This link belongs to no address here, or not any more."))
}

/// Only asks, since mail filters open every link.
pub(crate) async fn offer_to_unsubscribe(
    State(notices): State<Notices>,
    Query(link): Query<Link>,
) -> PageResult {
    subscriber(&notices, &link).await?;
    let content = html! {
        p { "You will no longer hear of your games by mail. The address can still reset your password." }
        form.row method="post" { button.primary { "Unsubscribe" } }
    };
    Ok(page("Stop notices by mail?", content).into())
}

/// Mail programs post here too, at one click (RFC 8058).
pub(crate) async fn unsubscribe(
    State(notices): State<Notices>,
    Query(link): Query<Link>,
) -> PageResult {
    let player = subscriber(&notices, &link).await?;
    notices.store.set_mail_kinds(player, &Kinds::new()).await?;
    let content = html! { p { "No more notices will come by mail." } (to_settings("")) };
    Ok(page("You are unsubscribed", content).into())
}

/// Asks whose password is lost, or, from the link, what the new one is.
pub(crate) async fn reset(State(notices): State<Notices>, Query(link): Query<Link>) -> PageResult {
    let page = match notices.open(&link.token, Purpose::Reset).await {
        Ok(letter) => page("Choose a new password", new_password(&letter.name, &link)),
        Err(Failure::Refused { .. }) if link.token.is_empty() || notices.mailer().is_ok() => {
            notices.mailer()?;
            page("Lost your password?", ask_for_link(!link.token.is_empty()))
        }
        Err(failure) => return Err(failure.into()),
    };
    Ok(page.script("notices/reset.js").into())
}

fn ask_for_link(was_spent: bool) -> Markup {
    html! {
        form #ask.card.stack method="post" aria-label="Ask for a link" {
            @if was_spent { p { "That link has expired, or has been used. Ask for a new one." } }
            label.field {
                "Your name or mail address"
                input name="name" required autocomplete="username" autocapitalize="off" spellcheck="false";
            }
            (submit("Mail me a link", "primary"))
            p.notice role="status" hidden {
                "If that account has a confirmed address, a link is on its way. It works for an hour."
            }
            p.muted.small { "If your account has no address, the site’s host can reset the password." }
        }
    }
}

fn new_password(name: &str, link: &Link) -> Markup {
    html! {
        form #reset.card.stack method="post" aria-label="New password" {
            p { "For " b { (name) } ". Every other device will be signed out." }
            input hidden autocomplete="username" value=(name);
            input type="hidden" name="token" value=(link.token);
            (password_field("New password", "password", true))
            (submit("Set the password", "primary"))
        }
    }
}
