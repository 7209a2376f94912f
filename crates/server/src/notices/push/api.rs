//! Subscribing a browser.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;

use super::Keys;
use crate::notices::Notices;
use crate::platform::{Failure, Result};
use crate::web::{Json, Player, Visitor};

const ORIGIN_BYTES: usize = 300;

#[derive(Serialize, ToSchema)]
pub(crate) struct PushKey {
    /// In base64url, as `PushManager.subscribe` takes it.
    key: String,
}

/// The key that signs the site's pushes
#[utoipa::path(get, path = "/api/push/key", tag = "notices", responses((status = OK, body = PushKey)))]
pub(crate) async fn push_key(State(notices): State<Notices>) -> Json<PushKey> {
    let key = notices.pusher.vapid.public_key();
    Json(PushKey { key })
}

/// What `PushSubscription.toJSON` gives.
#[derive(Deserialize, ToSchema)]
pub(crate) struct PushSubscription {
    endpoint: String,
    keys: Keys,
}

/// Subscribe to pushes
///
/// A new subscription gets every kind of notice, and ends with the session that made it. A push
/// holds `{"kind", "title", "body", "url"}`.
#[utoipa::path(post, path = "/api/me/push", tag = "notices", security(("token" = [])),
    request_body = PushSubscription, responses((status = NO_CONTENT)))]
pub(crate) async fn subscribe(
    State(notices): State<Notices>,
    _signed_in: Player,
    visitor: Visitor,
    headers: HeaderMap,
    Json(PushSubscription { endpoint, keys }): Json<PushSubscription>,
) -> Result<StatusCode> {
    let (player, session) = visitor.session()?;
    notices.site.quotas.subscription(player.id)?;
    let found = notices.pusher.services.find(&endpoint);
    let (_, endpoint) = found.map_err(|cause| Failure::invalid("bad_endpoint", cause))?;
    keys.encrypt(b"").ok_or_else(|| {
        let message = "p256dh is a point on P-256 and auth is 16 bytes, both in base64url.";
        Failure::invalid("bad_keys", message)
    })?;
    let origin = headers.get(header::ORIGIN).and_then(|it| it.to_str().ok());
    let origin = origin.filter(|it| it.starts_with("https://") && it.len() <= ORIGIN_BYTES);
    let stored = (notices.store).subscribe((player.id, session), endpoint.as_str(), &keys, origin);
    if let Some(new) = stored.await? {
        notices.catch_up(player.id, Some(new)).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct PushEndpoint {
    endpoint: String,
}

/// End a subscription
#[utoipa::path(delete, path = "/api/me/push", tag = "notices", security(("token" = [])),
    request_body = PushEndpoint, responses((status = NO_CONTENT)))]
pub(crate) async fn unsubscribe(
    State(notices): State<Notices>,
    player: Player,
    Json(PushEndpoint { endpoint }): Json<PushEndpoint>,
) -> Result<StatusCode> {
    if let Ok(url) = Url::parse(&endpoint) {
        notices.store.unsubscribe(player.id, url.as_str()).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}
