//! A site, over HTTP or HTTPS.

use std::convert::Infallible;
use std::fmt;
use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::Sender;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use ureq::http::{Response, StatusCode, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

use super::table::Line;

/// The stream sends at least an empty line every 10 seconds.
const SILENCE: Duration = Duration::from_secs(30);
const LINE_BYTES: u64 = 4 << 20;
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

pub enum News {
    /// A line for each unfinished table follows.
    Connected,
    Line(Box<Line>),
}

#[derive(Deserialize)]
pub struct Account {
    pub name: String,
    pub bot: bool,
}

/// The site's own answer to a request that it will not grant, however often it is asked.
#[derive(Debug)]
struct Refusal(StatusCode, String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            StatusCode::UNAUTHORIZED => f.write_str("the token is wrong, or has been revoked"),
            _ => f.write_str(&self.1),
        }
    }
}

#[derive(Clone)]
pub struct Remote {
    agent: Agent,
    address: String,
    bearer: String,
}

impl fmt::Display for Remote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.address)
    }
}

impl Remote {
    pub fn new(typed: &str, token: &str) -> Result<Self> {
        let token = token.trim();
        ensure!(
            token.bytes().all(|it| it.is_ascii_graphic()),
            "the token has only letters and digits"
        );
        #[expect(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but is what PostgreSQL's TLS builds already"
        )]
        let provider = rustls::crypto::ring::default_provider();
        // This fails only if a provider is there already.
        let _ = provider.install_default();
        let config = Agent::config_builder()
            .tls_config(
                TlsConfig::builder()
                    .root_certs(RootCerts::PlatformVerifier)
                    .build(),
            )
            .http_status_as_error(false)
            .max_redirects(0)
            .timeout_connect(Some(SILENCE))
            .timeout_per_read(Some(SILENCE))
            .timeout_per_write(Some(SILENCE));
        Ok(Self {
            agent: config.build().into(),
            address: origin(typed)?,
            bearer: format!("Bearer {token}"),
        })
    }

    fn get(&self, path: &str) -> Result<Body> {
        let request = self.agent.get(format!("{self}{path}"));
        granted(request.header("authorization", &self.bearer).call()?)
    }

    pub fn account(&self) -> Result<Account> {
        let ask = || {
            let text = self.get("/api/me")?.read_to_string()?;
            serde_json::from_str(&text).map_err(|_| anyhow!("it is not a yavali site"))
        };
        ask().with_context(|| format!("cannot sign in at {self}"))
    }

    fn post(&self, table: &str, action: &str, body: &Value) -> Result<()> {
        let request = self
            .agent
            .post(format!("{self}/api/tables/{table}/{action}"));
        let request = request
            .header("authorization", &self.bearer)
            .content_type("application/json");
        // A connection is used again only if its answer was read.
        granted(request.send(body.to_string())?)?.read_to_vec()?;
        Ok(())
    }

    /// Tries once, so that a challenge which the site has no room for holds up no game.
    pub fn act(&self, table: &str, action: &str) -> bool {
        let answer = self.post(table, action, &json!({}));
        answer
            .inspect_err(|cause| note!("{table} {action}: {cause}"))
            .is_ok()
    }

    /// Sends a move until the site answers; sending one twice does no harm.
    pub fn send_move(&self, table: &str, body: &Value) {
        let mut pause = FIRST_PAUSE;
        while let Err(cause) = self.post(table, "moves", body) {
            if cause.is::<Refusal>() {
                // The table has moved on, and the stream will say how.
                return note!("{table} {cause}");
            }
            wait_after(&cause, &mut pause);
        }
    }

    /// Passes on the account's stream, across breaks. Gives the reason why it had to stop.
    pub fn follow(&self, news: &Sender<News>) -> Error {
        let mut pause = FIRST_PAUSE;
        loop {
            let Err(cause) = self.get("/api/me/stream").and_then(|body| {
                pause = FIRST_PAUSE;
                relay(body, news)
            });
            if cause.is::<Refusal>() {
                return cause;
            }
            wait_after(&cause, &mut pause);
        }
    }
}

fn relay(body: Body, news: &Sender<News>) -> Result<Infallible> {
    let mut stream = BufReader::new(body.into_reader());
    let _ = news.send(News::Connected);
    loop {
        let mut text = String::new();
        stream.by_ref().take(LINE_BYTES).read_line(&mut text)?;
        ensure!(text.ends_with('\n'), "the stream ended");
        match serde_json::from_str(&text) {
            Ok(line) => drop(news.send(News::Line(line))),
            Err(_) if text.trim().is_empty() => {}
            Err(cause) => note!("cannot read a line of the stream: {cause}"),
        }
    }
}

fn wait_after(cause: &Error, pause: &mut Duration) {
    if *pause == FIRST_PAUSE {
        note!("lost the site ({cause}); trying again");
    }
    sleep(*pause);
    *pause = (*pause * 2).min(LONGEST_PAUSE);
}

fn granted(response: Response<Body>) -> Result<Body> {
    let (head, mut body) = response.into_parts();
    let status = head.status;
    if status.is_success() {
        return Ok(body);
    }
    if let Some(location) = head.headers.get("location") {
        bail!("the site has moved to {location:?}");
    }
    let refusal: Value = serde_json::from_slice(&body.read_to_vec()?).unwrap_or_default();
    let may_pass = status.is_server_error() || matches!(status.as_u16(), 408 | 429);
    match refusal["message"].as_str() {
        Some(message) if !may_pass => Err(Error::msg(Refusal(status, message.into()))),
        _ => bail!("the site answers {status}"),
    }
}

/// The scheme and host of an address as people paste it. With no scheme, one with a port is taken
/// for a site on the network, and any other for a site behind TLS.
fn origin(typed: &str) -> Result<String> {
    let bad =
        || anyhow!("{typed:?} is no site's address; one looks like https://games.example.org");
    let text = typed.trim().to_lowercase();
    let (scheme, rest) = text.split_once("://").unwrap_or(("", &text));
    let uri: Uri = format!("http://{rest}").parse().map_err(|_| bad())?;
    let host = uri.authority().ok_or_else(bad)?;
    match (scheme, host.port()) {
        ("http", _) | ("", Some(_)) => Ok(format!("http://{host}")),
        ("https" | "", _) => Ok(format!("https://{host}")),
        _ => Err(bad()),
    }
}

#[cfg(test)]
mod tests {
    use super::origin;

    #[test]
    fn an_address_reads_the_same_however_it_was_pasted() {
        for typed in [
            "https://club.example",
            " Club.Example/ ",
            "HTTPS://club.example/account/bot",
        ] {
            assert_eq!(origin(typed).unwrap(), "https://club.example");
        }
        assert_eq!(origin("localhost:8080/").unwrap(), "http://localhost:8080");
        for typed in ["", "ftp://club.example", "two words"] {
            assert!(origin(typed).is_err(), "{typed}");
        }
    }
}
