//! A player's choice of notices. `notices/settings.js` knows the browser, and sends the forms.

use axum::extract::State;
use maud::{Markup, html};
use yavali_play::markup;
use yavali_play::t;
use yavali_play::words::Text;

use super::Notices;
use super::api::Choices;
use super::notice::{Kind, Kinds};
use crate::platform::to_json;
use crate::web::{Page, PageResult, Visitor};

pub(crate) async fn settings(State(notices): State<Notices>, visitor: Visitor) -> PageResult {
    let choices = match visitor.player {
        Some(_) => notices.choices(&visitor).await?,
        None => Choices::default(),
    };
    let has_account = visitor.player.is_some_and(|it| !it.guest);
    // An address from a time when the site had mail can still be seen and removed.
    let has_mail = notices.mailer.is_some() || choices.email.is_some();
    let page = Page::new(Text("account-notices"))
        .style("notices/settings.css")
        .script("notices/settings.js");
    Ok(page
        .body(html! {
            div.page.narrow[!has_mail] {
                div.stack {
                    h1 { (t!("account-notices")) }
                    p.muted { (t!("account-hear-games-while")) }
                }
                div.columns {
                    (browser(&choices))
                    @if has_mail { (mail(&choices, has_account)) }
                }
            }
        })
        .into())
}

fn browser(choices: &Choices) -> Markup {
    html! {
        section #push.card.stack.channel aria-labelledby="push-title" {
            h2 #push-title { (t!("account-in-this-browser")) }
            form #switch.stack method="post" {
                div.row.apart {
                    p.muted role="status" {}
                    button.primary disabled { (t!("account-turn-on")) }
                }
                p.error role="alert" {}
            }
            (kinds("push", choices.push.as_ref()))
        }
    }
}

fn mail(choices: &Choices, has_account: bool) -> Markup {
    html! {
        section #mail.card.stack.channel aria-labelledby="mail-title" {
            h2 #mail-title { (t!("account-by-mail")) }
            @if let Some(address) = &choices.email {
                form #forget.stack method="post" {
                    div.row.apart { p.address { (address) } button { (t!("account-remove")) } }
                    p.error role="alert" {}
                }
                (kinds("mail", choices.mail.as_ref()))
            }
            @if !has_account {
                p.muted { (t!("account-account-can-notices")) }
                div.row { a.button href="/account?next=/account/notices" { (t!("account-sign-in-or-up")) } }
            } @else if choices.email.is_some() && choices.unconfirmed_email.is_none() {
                details { summary { (t!("account-use-another-address")) } (address_form(None)) }
            } @else {
                (address_form(choices.unconfirmed_email.as_deref()))
            }
            p.muted.small { (t!("account-get-most-one"))
            }
        }
    }
}

fn address_form(unconfirmed: Option<&str>) -> Markup {
    html! {
        form #address.stack method="post" aria-label=(t!("account-mail-address")) {
            @if let Some(address) = unconfirmed {
                p.notice role="status" { (markup!("account-link-way", address = address))
                }
            }
            label.field { (t!("account-address"))
                input type="email" name="email" required autocomplete="email" value=[unconfirmed];
            }
            p.error role="alert" {}
            div.row { button { @if unconfirmed.is_some() { (t!("account-send-link-again")) } @else { (t!("account-send-me-link")) } } }
        }
    }
}

/// Disabled while there is nowhere to send them.
fn kinds(channel: &str, chosen: Option<&Kinds>) -> Markup {
    html! {
        fieldset.stack name=(channel) disabled[chosen.is_none()] {
            legend.visually-hidden { (t!("account-which-notices")) }
            @for kind in Kind::ALL {
                @let (name, detail) = label(kind);
                label.option {
                    input type="checkbox" value=(to_json(&kind).trim_matches('"')) autocomplete="off"
                        checked[chosen.is_none_or(|it| it.contains(&kind))];
                    span { (name) small { (detail) } }
                }
            }
        }
    }
}

fn label(kind: Kind) -> (Text, Text) {
    match kind {
        Kind::Turn => (Text("account-your-move"), Text("account-once-turn-unless")),
        Kind::Challenge => (
            Text("account-challenges"),
            Text("account-someone-asks-game"),
        ),
        Kind::Round => (
            Text("account-tournament-rounds"),
            Text("account-next-game-begun"),
        ),
        Kind::Time => (
            Text("account-time-running-out"),
            Text("account-quarter-left-game"),
        ),
        Kind::Result => (Text("account-results"), Text("account-game-ended-while")),
    }
}
