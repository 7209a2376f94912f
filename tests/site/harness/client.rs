//! A user of the API.

use futures_util::StreamExt;
use reqwest::header::HeaderMap;
use reqwest::{Client, Method, RequestBuilder};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};

use super::{PATIENCE, Site, Value, json};

#[derive(Clone)]
pub struct User {
    http: Client,
    address: String,
    pub token: String,
    pub name: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Self {
        Self::try_to(request).await.unwrap()
    }

    pub async fn try_to(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Ok(Self {
            status,
            headers,
            text: response.text().await?,
        })
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }

    /// The body of a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(
            (200..300).contains(&self.status),
            "{} {}",
            self.status,
            self.text
        );
        if self.text.is_empty() {
            Value::Null
        } else {
            self.json()
        }
    }

    /// Such as `403 no_seat`.
    #[track_caller]
    pub fn refusal(&self) -> String {
        let body = self.json();
        assert!(
            body["message"].is_string(),
            "not a refusal: {} {}",
            self.status,
            self.text
        );
        format!("{} {}", self.status, body["error"].as_str().unwrap())
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }
}

impl User {
    pub const PASSWORD: &str = "four wins, three loses";

    pub fn new(address: &str) -> Self {
        let http = Client::builder()
            .no_proxy()
            .timeout(PATIENCE)
            .build()
            .unwrap();
        Self {
            http,
            address: address.into(),
            token: String::new(),
            name: String::new(),
        }
    }

    /// The same person, at another server.
    pub fn at(&self, site: &Site) -> Self {
        Self {
            token: self.token.clone(),
            name: self.name.clone(),
            ..site.anyone()
        }
    }

    /// The user that a route's `{token, name}` describes.
    pub async fn enter(&self, path: &str, body: Value) -> Self {
        let session = self.post(path, body).await.ok();
        let field = |name: &str| session[name].as_str().unwrap().to_owned();
        Self {
            token: field("token"),
            name: field("name"),
            ..self.clone()
        }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let request = self
            .http
            .request(method, format!("http://{}{path}", self.address));
        if self.token.is_empty() {
            request
        } else {
            request.bearer_auth(&self.token)
        }
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::PUT, path).json(&body)).await
    }

    pub async fn delete(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::DELETE, path).json(&body)).await
    }

    /// Makes a table, and gives its id.
    pub async fn create(&self, table: Value) -> String {
        self.post("/api/tables", table).await.ok()["id"]
            .as_str()
            .unwrap()
            .into()
    }

    pub async fn table(&self, id: &str) -> Value {
        self.get(&format!("/api/tables/{id}")).await.ok()
    }

    /// Posts to one of a table's routes, with no body.
    pub async fn act(&self, id: &str, action: &str) -> Answer {
        Answer::to(self.request(Method::POST, &format!("/api/tables/{id}/{action}"))).await
    }

    pub async fn send_move(&self, id: &str, ply: usize, text: &str) -> Answer {
        self.post(
            &format!("/api/tables/{id}/moves"),
            json!({"ply": ply, "move": text}),
        )
        .await
    }

    pub async fn say(&self, id: &str, text: &str) -> Answer {
        self.post(&format!("/api/tables/{id}/chat"), json!({"text": text}))
            .await
    }

    /// This account's figures in a pool.
    pub async fn rating(&self, pool: &str) -> Value {
        self.get(&format!("/api/players/{}", self.name)).await.ok()["ratings"][pool].clone()
    }

    pub async fn watch(&self, id: &str) -> Socket {
        self.socket(&format!("/api/tables/{id}/live"), &[])
            .await
            .unwrap()
    }

    /// A refusal gives its status.
    pub async fn socket(
        &self,
        path: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Socket, u16> {
        let mut request = format!("ws://{}{path}", self.address)
            .into_client_request()
            .unwrap();
        let bearer = format!("Bearer {}", self.token);
        for &(name, value) in headers.iter().chain(&[("authorization", bearer.as_str())]) {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match connect_async(request).await {
            Ok((socket, _)) => Ok(Socket(socket)),
            Err(Error::Http(response)) => Err(response.status().as_u16()),
            Err(error) => panic!("{error}"),
        }
    }
}

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// The next text, or `None` once the socket has closed.
    pub async fn text(&mut self) -> Option<String> {
        loop {
            match tokio::time::timeout(PATIENCE, self.0.next())
                .await
                .expect("the socket speaks")
            {
                Some(Ok(Message::Text(text))) => return Some(text.to_string()),
                Some(Ok(Message::Close(_)) | Err(_)) | None => return None,
                Some(Ok(_)) => {}
            }
        }
    }

    /// The next message that fits.
    pub async fn until(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        let fitting = async {
            loop {
                let message =
                    serde_json::from_str(&self.text().await.expect("the socket stays open"));
                if let Some(message) = message.ok().filter(&fits) {
                    return message;
                }
            }
        };
        tokio::time::timeout(PATIENCE, fitting)
            .await
            .expect("a fitting message comes")
    }

    pub async fn closed(&mut self) {
        while self.text().await.is_some() {}
    }
}
