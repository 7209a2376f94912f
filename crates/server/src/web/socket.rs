//! WebSockets that only push: each message is the whole of what is watched.

use std::pin::pin;
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::Response;
use futures_util::future::BoxFuture;
use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use yavali_play::words::Language;

use super::language;
use super::quotas::Permit;
use super::site::Site;
use super::status::Rejection;
use super::visitor::{Player, Visitor};

const MESSAGE_BYTES: usize = 16 * 1024;
/// A peer that answers no ping by the next one is dropped.
const PING_EVERY: Duration = Duration::from_secs(25);
const MESSAGES_BETWEEN_PINGS: u32 = 100;
const SEND_DEADLINE: Duration = Duration::from_secs(30);

/// Bounds messages, and shrinks the buffers from a quarter of a megabyte a socket.
fn limited(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .read_buffer_size(256)
        .write_buffer_size(0)
        .max_frame_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES)
}

/// A request to open a WebSocket.
pub(crate) struct Upgrade {
    socket: WebSocketUpgrade,
    site: Site,
    language: Language,
    /// What a socket shows depends on who asked, so it ends with their token.
    revocation: BoxFuture<'static, ()>,
}

impl<S: Send + Sync> FromRequestParts<S> for Upgrade {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Rejection> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        // A page cannot tell its socket which language it is in. Programs send no origin.
        let player = visitor.player.as_ref();
        let player = player.filter(|_| parts.headers.contains_key(header::ORIGIN));
        let kept = player.and_then(Player::chosen_language);
        match WebSocketUpgrade::from_request_parts(parts, state).await {
            Ok(upgrade) => Ok(Self {
                socket: limited(upgrade),
                revocation: visitor.revocation(),
                language: language::of(&parts.uri, &parts.headers, kept),
                site: visitor.site,
            }),
            Err(refusal) => Err(Rejection::new(
                refusal.status(),
                "not_a_socket",
                refusal.body_text(),
            )),
        }
    }
}

impl Upgrade {
    /// Sends each of `messages`. The next is asked for only when the last has gone out, so a
    /// slow reader skips states and holds up nobody else.
    pub(crate) fn push(
        self,
        permit: Permit,
        messages: impl Stream<Item = String> + Send + 'static,
    ) -> Response {
        let Self {
            socket,
            site,
            language,
            revocation,
        } = self;
        socket.on_upgrade(async move |socket| {
            let messages = messages.take_until(revocation).boxed();
            language.speak_during(relay(socket, &site, messages)).await;
            drop(permit);
        })
    }
}

async fn relay(mut socket: WebSocket, site: &Site, mut messages: BoxStream<'static, String>) {
    let close = |code, reason: &str| {
        Message::Close(Some(CloseFrame {
            code,
            reason: reason.into(),
        }))
    };
    let mut stopping = pin!(site.stopping());
    let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
    pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut heard = 1;
    loop {
        let outgoing = tokio::select! {
            message = messages.next() => match message {
                Some(text) => Message::text(text),
                None => close(close_code::NORMAL, ""),
            },
            incoming = socket.recv() => {
                let Some(Ok(incoming)) = incoming else { return };
                heard += 1;
                match incoming {
                    _ if heard > MESSAGES_BETWEEN_PINGS => close(close_code::POLICY, "too many messages"),
                    // Browsers cannot send a protocol ping.
                    Message::Text(text) if text == "ping" => Message::text("pong"),
                    _ => continue,
                }
            }
            _ = pings.tick() => match std::mem::take(&mut heard) {
                0 => return,
                _ => Message::Ping(Default::default()),
            },
            () = &mut stopping => close(close_code::RESTART, "the server is stopping"),
        };
        let last = matches!(outgoing, Message::Close(_));
        let sent = timeout(SEND_DEADLINE, socket.send(outgoing)).await;
        if last || !matches!(sent, Ok(Ok(()))) {
            return;
        }
    }
}
