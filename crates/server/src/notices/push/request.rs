//! Posting one message to a push service (RFC 8030).

use std::error::Error;
use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request, header};
use hyper_rustls::HttpsConnector;
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use tokio::sync::Semaphore;
use tokio::time::timeout;
use url::Url;
use yavali_play::time::{DAY, HOUR, Millis, SECOND};

use super::encryption::Keys;
use crate::notices::notice::{Kind, News, Notice};
use crate::platform::{https, to_json, wall_time};

/// To one service, so that one that hangs cannot use up the server's sockets.
const REQUESTS_AT_ONCE: usize = 64;
/// A push that must wait longer than this for its turn goes back to the outbox.
const QUEUE_DEADLINE: Duration = Duration::from_secs(2);
const ANSWER_DEADLINE: Duration = Duration::from_secs(15);
const ANSWER_BYTES: usize = 16 * 1024;
/// The longest that services keep a message.
const LONGEST_LIFE: Millis = 28 * DAY;
const LONGEST_RETRY_AFTER: Millis = 6 * HOUR;

pub(super) enum Answer {
    Taken,
    /// The subscription has ended.
    Gone,
    /// Asking again will not help.
    Refused,
    /// Ask again, after this long at the least.
    NotNow(Millis),
}

/// It follows no redirect, and uses no proxy.
type Http = Client<HttpsConnector<HttpConnector>, Body>;

pub(super) struct Service {
    /// For the log, which never holds an endpoint.
    name: String,
    http: LazyLock<Http>,
    turns: Semaphore,
    is_failing: AtomicBool,
}

impl Service {
    pub(super) fn new(name: String) -> Self {
        Self {
            name,
            http: LazyLock::new(client),
            turns: Semaphore::new(REQUESTS_AT_ONCE),
            is_failing: false.into(),
        }
    }

    pub(super) async fn post(&self, request: Request<Body>) -> Answer {
        let Ok(_turn) = timeout(QUEUE_DEADLINE, self.turns.acquire()).await else {
            return Answer::NotNow(0);
        };
        let (head, body) = match timeout(ANSWER_DEADLINE, self.http.request(request)).await {
            Ok(Ok(response)) => response.into_parts(),
            Ok(Err(error)) => return self.failed(root_cause(&error), Answer::NotNow(0)),
            Err(_) => return self.failed("it does not answer", Answer::NotNow(0)),
        };
        // The connection serves again only once its answer has been read.
        let rest = to_bytes(Body::new(body), ANSWER_BYTES);
        let _ = timeout(Duration::from_millis(500), rest).await;
        match head.status.as_u16() {
            200..300 => {
                if self.is_failing.swap(false, Relaxed) {
                    tracing::info!(service = self.name, "pushes are taken again");
                }
                Answer::Taken
            }
            404 | 410 => Answer::Gone,
            // Microsoft's service says 406 where the others say 429.
            406 | 408 | 429 | 500.. => {
                self.failed(head.status, Answer::NotNow(retry_after(&head.headers)))
            }
            _ => self.failed(head.status, Answer::Refused),
        }
    }

    /// Logs the first of a run of failures.
    fn failed(&self, cause: impl std::fmt::Display, answer: Answer) -> Answer {
        if !self.is_failing.swap(true, Relaxed) {
            tracing::warn!(service = self.name, %cause, "a push was not taken");
        }
        answer
    }
}

pub(super) fn build(
    endpoint: &Url,
    keys: &Keys,
    authorization: String,
    notice: &Notice,
    news: &News,
) -> Option<Request<Body>> {
    let urgency = match news.kind {
        Kind::Result => "normal",
        _ => "high",
    };
    Request::post(endpoint.as_str())
        .header(header::AUTHORIZATION, authorization)
        .header(header::CONTENT_ENCODING, "aes128gcm")
        .header(header::CONTENT_TYPE, "application/octet-stream")
        .header("ttl", news.life.clamp(60 * SECOND, LONGEST_LIFE) / SECOND)
        .header("urgency", urgency)
        // A phone that was off gets only the latest word of each table.
        .header("topic", notice.table.as_str())
        .body(keys.encrypt(to_json(news).as_bytes())?.into())
        .ok()
}

fn client() -> Http {
    static CONNECTOR: LazyLock<HttpsConnector<HttpConnector>> =
        LazyLock::new(|| https::connector(https::system_roots()));
    Client::builder(TokioExecutor::new())
        .pool_timer(TokioTimer::new())
        .pool_idle_timeout(Duration::from_secs(30))
        .pool_max_idle_per_host(REQUESTS_AT_ONCE)
        .build(CONNECTOR.clone())
}

fn root_cause<'a>(error: &'a (dyn Error + 'static)) -> &'a (dyn Error + 'static) {
    error.source().map_or(error, root_cause)
}

/// Either seconds or a date.
fn retry_after(headers: &HeaderMap) -> Millis {
    let text = headers.get(header::RETRY_AFTER);
    let text = text.and_then(|it| it.to_str().ok()).unwrap_or_default();
    let wait = match text.parse::<Millis>() {
        Ok(seconds) => seconds.saturating_mul(SECOND),
        Err(_) => jiff::fmt::rfc2822::parse(text)
            .map_or(0, |date| date.timestamp().as_millisecond() - wall_time()),
    };
    wait.clamp(0, LONGEST_RETRY_AFTER)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_service_is_left_alone_for_as_long_as_it_asks_within_reason() {
        for (text, wait) in [
            ("120", 120 * SECOND),
            ("-5", 0),
            ("soon", 0),
            ("9223372036854775807", LONGEST_RETRY_AFTER),
            ("Sun, 06 Nov 1994 08:49:37 GMT", 0),
            ("Fri, 01 Jan 2100 00:00:00 GMT", LONGEST_RETRY_AFTER),
        ] {
            let headers = HeaderMap::from_iter([(header::RETRY_AFTER, text.parse().unwrap())]);
            assert_eq!(retry_after(&headers), wait, "{text}");
        }
    }
}
