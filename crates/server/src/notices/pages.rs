//! A player's choice of notices. `notices/settings.js` knows the browser, and sends the forms.

use axum::extract::State;
use maud::{Markup, html};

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
    let page = Page::new("Notices")
        .style("notices/settings.css")
        .script("notices/settings.js");
    Ok(page
        .body(html! {
            div.page.narrow[!has_mail] {
                div.stack {
                    h1 { "Notices" }
                    p.muted { "Hear of your games while their pages are closed." }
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
            h2 #push-title { "In this browser" }
            form #switch.stack method="post" {
                div.row.apart {
                    p.muted role="status" {}
                    button.primary disabled { "Turn on" }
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
            h2 #mail-title { "By mail" }
            @if let Some(address) = &choices.email {
                form #forget.stack method="post" {
                    div.row.apart { p.address { (address) } button { "Remove" } }
                    p.error role="alert" {}
                }
                (kinds("mail", choices.mail.as_ref()))
            }
            @if !has_account {
                p.muted { "With an account, you can have notices by mail too." }
                div.row { a.button href="/account?next=/account/notices" { "Sign in or up" } }
            } @else if choices.email.is_some() && choices.unconfirmed_email.is_none() {
                details { summary { "Use another address" } (address_form(None)) }
            } @else {
                (address_form(choices.unconfirmed_email.as_deref()))
            }
            p.muted.small {
                "You get at most one message an hour. Nobody else sees the address, and it can "
                "reset a lost password."
            }
        }
    }
}

fn address_form(unconfirmed: Option<&str>) -> Markup {
    html! {
        form #address.stack method="post" aria-label="Mail address" {
            @if let Some(address) = unconfirmed {
                p.notice role="status" {
                    "A link is on its way to " b.address { (address) } ". Open it to confirm the address."
                }
            }
            label.field {
                "Address"
                input type="email" name="email" required autocomplete="email" value=[unconfirmed];
            }
            p.error role="alert" {}
            div.row { button { @if unconfirmed.is_some() { "Send the link again" } @else { "Send me a link" } } }
        }
    }
}

/// Disabled while there is nowhere to send them.
fn kinds(channel: &str, chosen: Option<&Kinds>) -> Markup {
    html! {
        fieldset.stack name=(channel) disabled[chosen.is_none()] {
            legend.visually-hidden { "Which notices" }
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

fn label(kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Turn => ("Your move", "Once a turn, unless you are at the table."),
        Kind::Challenge => ("Challenges", "Someone asks you for a game."),
        Kind::Round => ("Tournament rounds", "Your next game has begun."),
        Kind::Time => ("Time running out", "A quarter is left, in a game of days."),
        Kind::Result => ("Results", "A game ended while you were away."),
    }
}
