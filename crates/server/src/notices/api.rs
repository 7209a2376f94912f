//! Which notices a player gets, and how.

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_play::t;

use super::Notices;
use super::notice::{Kind, Kinds};
use crate::platform::{Failure, Result};
use crate::web::{Json, Player, Visitor};

#[derive(Default, Serialize, ToSchema)]
#[schema(as = NoticeChoices)]
pub(crate) struct Choices {
    /// What this session's browser gets; null if it has not subscribed.
    #[schema(required, value_type = Option<Vec<Kind>>)]
    pub(super) push: Option<Kinds>,
    /// What is mailed; null without a confirmed address.
    #[schema(required, value_type = Option<Vec<Kind>>)]
    pub(super) mail: Option<Kinds>,
    /// The confirmed address.
    #[schema(required)]
    pub(super) email: Option<String>,
    /// An address whose link has not been opened yet.
    #[schema(required)]
    pub(super) unconfirmed_email: Option<String>,
}

impl Notices {
    pub(super) async fn choices(&self, visitor: &Visitor) -> Result<Choices> {
        let (player, session) = visitor.session()?;
        let (email, mail) = self.store.mailbox(player.id).await?.unzip();
        let asked = self.store.address_to_confirm(player.id).await?;
        Ok(Choices {
            push: self.store.push_kinds(session).await?,
            mail,
            unconfirmed_email: asked.filter(|it| Some(it) != email.as_ref()),
            email,
        })
    }
}

/// Which notices the caller gets
#[utoipa::path(get, path = "/api/me/notices", tag = "notices", security(("token" = [])),
    responses((status = OK, body = Choices)))]
pub(crate) async fn choices(
    State(notices): State<Notices>,
    visitor: Visitor,
) -> Result<Json<Choices>> {
    notices.choices(&visitor).await.map(Json)
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NoticeChoice)]
pub(crate) struct Choice {
    /// For the subscriptions that this session made.
    #[schema(value_type = Option<Vec<Kind>>)]
    push: Option<Kinds>,
    #[schema(value_type = Option<Vec<Kind>>)]
    mail: Option<Kinds>,
}

/// Choose notices
#[utoipa::path(put, path = "/api/me/notices", tag = "notices", security(("token" = [])),
    request_body = Choice, responses((status = OK, body = Choices)))]
pub(crate) async fn choose(
    State(notices): State<Notices>,
    _signed_in: Player,
    visitor: Visitor,
    Json(Choice { push, mail }): Json<Choice>,
) -> Result<Json<Choices>> {
    let (player, session) = visitor.session()?;
    let before = notices.choices(&visitor).await?;
    if push.is_some() && before.push.is_none() {
        let message = t!("refusal-turn-notices-browser");
        return Err(Failure::conflict("not_subscribed", message));
    }
    if mail.is_some() && before.mail.is_none() {
        let message = t!("refusal-confirm-address-first");
        return Err(Failure::conflict("no_address", message));
    }
    if let Some(kinds) = push {
        notices.store.set_push_kinds(session, &kinds).await?;
    }
    if let Some(kinds) = mail {
        notices.store.set_mail_kinds(player.id, &kinds).await?;
    }
    notices.choices(&visitor).await.map(Json)
}
