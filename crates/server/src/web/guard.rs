//! What every request passes through: language, rate, origin, deadline, headers and the log.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use axum::extract::{ConnectInfo, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use yavali_play::t;

use super::language;
use super::listen::Encrypted;
use super::proxy::Client;
use super::site::Site;
use super::status::Rejection;
use crate::platform::Failure;

/// For the request's body to arrive and the answer to begin.
const DEADLINE: Duration = Duration::from_secs(30);

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; img-src 'self' data: blob:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) async fn guard(
    State(site): State<Site>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Request,
    next: Next,
) -> Response {
    let began = Instant::now();
    let mut client = Client::behind(peer.ip(), request.headers(), &site.config.trusted_proxies);
    client.secure |= request.extensions().get::<Encrypted>().is_some();
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let spoken = language::of(&uri, request.headers(), None);
    let answer = async { admit(&site, client, request, next).await.into_response() };
    let mut response = spoken.speak_during(answer).await;

    let full = response.status() == StatusCode::SERVICE_UNAVAILABLE;
    let headers = response.headers_mut();
    if full {
        // Whoever is turned away must not keep a file that a running game may need.
        headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    // An asset has its language in its address.
    if !uri.path().starts_with("/assets/") {
        let varies = HeaderValue::from_static("accept-language, cookie");
        headers.append(header::VARY, varies);
        if let Some(picked) = language::picked(&uri) {
            headers.append(header::SET_COOKIE, language::reminder(picked));
        }
    }
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        headers
            .entry(name)
            .or_insert(HeaderValue::from_static(value));
    }

    let (status, seconds) = (response.status(), began.elapsed().as_secs_f64());
    metrics::counter!("yavali_requests_total", "status" => status.as_str().to_owned()).increment(1);
    metrics::histogram!("yavali_request_seconds").record(seconds);
    let (address, path) = (client.address, uri.path());
    tracing::debug!(%address, %method, path, status = status.as_u16(), seconds, "request");
    response
}

async fn admit(
    site: &Site,
    client: Client,
    mut request: Request,
    next: Next,
) -> Result<Response, Rejection> {
    let path = request.uri().path();
    if !path.starts_with("/assets/")
        && !path.starts_with(super::static_app::PREFIX)
        && path != "/healthz"
    {
        site.quotas.request(client.address)?;
    }
    let acts = !request.method().is_safe() || request.headers().contains_key(header::UPGRADE);
    if acts && !client.is_same_origin(request.headers()) {
        return Err(Failure::forbidden("bad_origin", t!("refusal-request-comes-from")).into());
    }
    request.extensions_mut().insert((site.clone(), client));
    tokio::time::timeout(DEADLINE, next.run(request))
        .await
        .map_err(|_| {
            Rejection::new(
                StatusCode::REQUEST_TIMEOUT,
                "timeout",
                t!("refusal-request-took-too"),
            )
        })
}
