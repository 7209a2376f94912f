//! The API, as far as the measurements need it.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::pushes::PushService;

#[derive(Deserialize)]
pub struct SeenTable {
    pub id: String,
    pub version: u64,
    pub status: String,
}

#[derive(Deserialize)]
pub struct Session {
    pub token: String,
}

#[derive(Debug, thiserror::Error)]
#[error("the server answered 503 with Retry-After")]
pub struct Busy;

/// `None` for a proper refusal by a server that is past its capacity.
pub fn unless_busy<T>(outcome: Result<T>) -> Result<Option<T>> {
    match outcome {
        Err(cause) if cause.is::<Busy>() => Ok(None),
        other => other.map(Some),
    }
}

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    address: Arc<str>,
    connections: Arc<Semaphore>,
    pushes: Option<PushService>,
}

impl Client {
    /// Requests share `connections`, as they would behind a proxy. A wait for one counts as latency.
    pub fn new(address: &str, connections: u16, pushes: Option<PushService>) -> Result<Self> {
        // The server closes idle connections after half a minute.
        let http = reqwest::Client::builder()
            .no_proxy()
            .pool_idle_timeout(std::time::Duration::from_secs(20));
        Ok(Self {
            http: http.build()?,
            address: address.into(),
            connections: Arc::new(Semaphore::new(connections.into())),
            pushes,
        })
    }

    async fn send(&self, request: reqwest::RequestBuilder) -> Result<String> {
        let _connection = self.connections.acquire().await?;
        let response = request.send().await?;
        let status = response.status();
        let busy = status == 503 && response.headers().contains_key("retry-after");
        let body = response.text().await?;
        ensure!(!busy, Busy);
        ensure!(status.is_success(), "{status}: {body}");
        Ok(body)
    }

    pub async fn get(&self, path: &str) -> Result<String> {
        self.send(self.http.get(format!("http://{}{path}", self.address)))
            .await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        token: &str,
        path: &str,
        body: Value,
    ) -> Result<T> {
        let mut request = self
            .http
            .post(format!("http://{}{path}", self.address))
            .json(&body);
        if !token.is_empty() {
            request = request.bearer_auth(token);
        }
        Ok(serde_json::from_str(&self.send(request).await?)?)
    }

    pub async fn guest(&self) -> Result<String> {
        let Session { token } = self.post("", "/api/guests", json!({})).await?;
        if let Some(pushes) = &self.pushes {
            let request = self
                .http
                .post(format!("http://{}/api/me/push", self.address));
            self.send(request.bearer_auth(&token).json(&pushes.new_subscription()))
                .await?;
        }
        Ok(token)
    }

    /// Makes a table for the first player and seats the second.
    pub async fn start(&self, tokens: &[String; 2], mut table: Value) -> Result<SeenTable> {
        table["seats"] = json!(["me", "open"]);
        let SeenTable { id, .. } = self.post(&tokens[0], "/api/tables", table).await?;
        self.post(&tokens[1], &format!("/api/tables/{id}/join"), json!({}))
            .await
    }

    pub async fn play(&self, token: &str, id: &str, ply: usize, text: &str) -> Result<SeenTable> {
        let body = json!({"ply": ply, "move": text, "takebacks": 0});
        self.post(token, &format!("/api/tables/{id}/moves"), body)
            .await
    }

    pub async fn watch(&self, token: &str, id: &str) -> Result<Socket> {
        self.socket(token, &format!("/api/tables/{id}/live")).await
    }

    pub async fn socket(&self, token: &str, path: &str) -> Result<Socket> {
        let mut request = format!("ws://{}{path}", self.address).into_client_request()?;
        request
            .headers_mut()
            .insert("authorization", format!("Bearer {token}").parse()?);
        let stream = connect(self.address.parse()?).await;
        let stream = stream.context("cannot open a socket")?;
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Socket(
            client_async_with_config(request, stream, Some(config))
                .await?
                .0,
        ))
    }
}

/// Takes its own end's ports in turn, from loopback addresses of its own where the system has them.
/// Left to choose among ports that are mostly in use, Linux stalls this thread for a millisecond.
async fn connect(server: SocketAddr) -> io::Result<TcpStream> {
    const PORTS: u32 = 20_000;
    static OPENED: AtomicU32 = AtomicU32::new(0);
    let number = OPENED.fetch_add(1, Ordering::Relaxed);
    let [high, low] = server.port().to_be_bytes();
    let address = Ipv4Addr::new(127, high, low, 1 + (number / PORTS % 250) as u8);
    let socket = TcpSocket::new_v4()?;
    let _ = socket.bind((address, 10_000 + (number % PORTS) as u16).into());
    socket.connect(server).await
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    /// Reads on, answering pings, for as long as the socket is open.
    pub async fn drain(mut self) {
        while let Some(Ok(_)) = self.0.next().await {}
    }

    /// Reads on, answering pings, until a table fits.
    pub async fn until(&mut self, fits: impl Fn(&SeenTable) -> bool) -> Result<()> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("a socket closed")??
                && fits(&serde_json::from_str(&text)?)
            {
                return Ok(());
            }
        }
    }
}
