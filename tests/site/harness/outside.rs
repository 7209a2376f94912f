//! A push service and a mail server for a site to send to. `outside.js` is both.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use reqwest::Method;

use super::{Answer, Database, Site, User, Value, eventually, json};

pub struct Outside {
    process: Child,
    ports: Value,
}

/// A browser's subscription, or all mail.
pub struct Inbox {
    service: User,
    pub path: String,
    pub subscription: Value,
}

impl Outside {
    /// It is only written in links. Nothing connects to it.
    pub const PUBLIC_URL: &str = "https://club.example";

    pub fn start() -> Self {
        Self::with_tls(&[])
    }

    /// `files` are a certificate and its key.
    pub fn with_tls(files: &[&Path]) -> Self {
        let mut process = Command::new("node")
            .arg("tests/site/harness/outside.js")
            .args(files)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .expect("the tests need Node.js");
        let mut line = String::new();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        output.read_line(&mut line).unwrap();
        let ports = serde_json::from_str(&line).expect("the tests need `npm ci`");
        Self { process, ports }
    }

    /// `HOST:PORT` of `http`, `https`, `smtp` or `smtps`.
    pub fn address(&self, scheme: &str) -> String {
        format!("127.0.0.1:{}", self.ports[scheme])
    }

    /// A site that sends both pushes and mail here.
    pub fn site(&self, database: &Database) -> Site {
        let push = format!("--push-origin=http://{}", self.address("http"));
        let smtp = format!("--smtp=smtp://{}", self.address("smtp"));
        let url = format!("--public-url={}/", Self::PUBLIC_URL);
        let from = "--mail-from=Club <games@club.example>";
        Site::with(database, &[&push, &smtp, &url, from])
    }

    /// A browser that the site has yet to be told of.
    pub async fn browser(&self, user: &User, secure: bool) -> Inbox {
        let key = &user.get("/api/push/key").await.ok()["key"];
        let service = User::new(&self.address("http"));
        let made = service.post("/browsers", json!({"key": key, "secure": secure}));
        let subscription = made.await.ok();
        let endpoint = subscription["endpoint"].as_str().unwrap();
        Inbox {
            path: endpoint[endpoint.find("/push/").unwrap()..].into(),
            service,
            subscription,
        }
    }

    pub async fn subscribe(&self, user: &User) -> Inbox {
        let browser = self.browser(user, false).await;
        let subscription = browser.subscription.clone();
        user.post("/api/me/push", subscription).await.ok();
        browser
    }

    pub fn mail(&self) -> Inbox {
        Inbox {
            service: User::new(&self.address("http")),
            path: "/mail".into(),
            subscription: Value::Null,
        }
    }
}

impl Drop for Outside {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Inbox {
    /// Status 0 is no answer at all.
    pub async fn answer(&self, status: u16, headers: Value) {
        let request = self.service.request(Method::PUT, &self.path);
        let answer = json!({"status": status, "headers": headers});
        Answer::to(request.json(&answer)).await.ok();
    }

    /// All that has come, whatever the answer was.
    pub async fn arrivals(&self) -> Vec<Value> {
        let arrivals: Vec<Value> =
            serde_json::from_value(self.service.get(&self.path).await.ok()).unwrap();
        for arrival in &arrivals {
            assert_eq!(arrival["fault"], Value::Null);
        }
        arrivals
    }

    /// Waits for an arrival, counting from 1.
    pub async fn arrival(&self, number: usize) -> Value {
        let look = async || self.arrivals().await.into_iter().nth(number - 1);
        eventually("a message arrives", look).await
    }

    /// The title of each push, or the subject of each mail, that was taken.
    pub async fn titles(&self) -> Vec<String> {
        let mut taken = self.arrivals().await;
        taken.retain(|it| it["status"] == 201 || it["status"] == 250);
        let title = |it: &Value| {
            let title = it["message"]["title"].as_str().or(it["subject"].as_str());
            title.unwrap().to_owned()
        };
        taken.iter().map(title).collect()
    }
}
