//! Where the links in mail lead. None needs a session: mail is often read on another device.

use axum::extract::State;
use maud::{Markup, html};
use serde::Deserialize;
use yavali_play::PlayerId;
use yavali_play::markup;
use yavali_play::t;
use yavali_play::words::Text;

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

fn page(title: Text, content: Markup) -> Page {
    Page::new(title).body(html! { div.page.narrow { h1 { (title) } (content) } })
}

fn to_settings(class: &str) -> Markup {
    html! { div.row { a.button.(class) href="/account/notices" { (t!("account-choose-your-notices")) } } }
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
        p { (markup!("account-notices-now-go", name = letter.name, address = letter.address)) }
        (to_settings("primary"))
    };
    Ok(page(Text("account-address-confirmed"), content).into())
}

async fn subscriber(notices: &Notices, Link { token }: &Link) -> Result<PlayerId> {
    let secret = token.replace(|it: char| !it.is_ascii_alphanumeric(), "");
    let player = notices.store.subscriber(&secret).await?;
    player.ok_or_else(|| Failure::unknown(Text("account-link-belongs-no")))
}

/// Only asks, since mail filters open every link.
pub(crate) async fn offer_to_unsubscribe(
    State(notices): State<Notices>,
    Query(link): Query<Link>,
) -> PageResult {
    subscriber(&notices, &link).await?;
    let content = html! {
        p { (t!("account-will-no-longer")) }
        form.row method="post" { button.primary { (t!("account-unsubscribe")) } }
    };
    Ok(page(Text("account-stop-notices-mail"), content).into())
}

/// Mail programs post here too, at one click (RFC 8058).
pub(crate) async fn unsubscribe(
    State(notices): State<Notices>,
    Query(link): Query<Link>,
) -> PageResult {
    let player = subscriber(&notices, &link).await?;
    notices.store.set_mail_kinds(player, &Kinds::new()).await?;
    let content = html! { p { (t!("account-no-more-notices")) } (to_settings("")) };
    Ok(page(Text("account-you-are-unsubscribed"), content).into())
}

/// Asks whose password is lost, or, from the link, what the new one is.
pub(crate) async fn reset(State(notices): State<Notices>, Query(link): Query<Link>) -> PageResult {
    let page = match notices.open(&link.token, Purpose::Reset).await {
        Ok(letter) => page(
            Text("account-choose-new-password"),
            new_password(&letter.name, &link),
        ),
        Err(Failure::Refused { .. }) if link.token.is_empty() || notices.mailer().is_ok() => {
            notices.mailer()?;
            page(
                Text("account-lost-your-password"),
                ask_for_link(!link.token.is_empty()),
            )
        }
        Err(failure) => return Err(failure.into()),
    };
    Ok(page.script("notices/reset.js").into())
}

fn ask_for_link(was_spent: bool) -> Markup {
    html! {
        form #ask.card.stack method="post" aria-label=(t!("account-ask-link")) {
            @if was_spent { p { (t!("account-link-expired-been")) } }
            label.field { (t!("account-name-mail-address"))
                input name="name" required autocomplete="username" autocapitalize="off" spellcheck="false";
            }
            (submit(Text("account-mail-me-link"), "primary"))
            p.notice role="status" hidden { (t!("account-if-account-confirmed"))
            }
            p.muted.small { (t!("account-if-account-no")) }
        }
    }
}

fn new_password(name: &str, link: &Link) -> Markup {
    html! {
        form #reset.card.stack method="post" aria-label=(t!("account-new-password")) {
            p { (markup!("account-for", name = name)) }
            input hidden autocomplete="username" value=(name);
            input type="hidden" name="token" value=(link.token);
            (password_field(Text("account-new-password"), "password", true))
            (submit(Text("account-set-the-password"), "primary"))
        }
    }
}
