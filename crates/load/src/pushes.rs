//! A push service on loopback that takes every push, and counts them.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use axum::body::Bytes;
use axum::http::StatusCode;
use serde_json::{Value, json};
use tokio::net::TcpListener;

/// Any point on the curve costs the server the same, and nothing is decrypted here.
const BROWSER_KEY: &str =
    "BK7x4cBopVQ7qN27zufrgU6OUPJLz0LmRujHsEb__mOTzKkoY7Pr9_w5MNLM1UnXKvnJqQ4PhMYenvcsRQS4fPc";
const BROWSER_SECRET: &str = "AAAAAAAAAAAAAAAAAAAAAA";

#[derive(Clone)]
pub struct PushService {
    pub origin: Arc<str>,
    taken: Arc<AtomicU64>,
}

impl PushService {
    pub async fn start() -> Result<Self> {
        let listener = TcpListener::bind("127.0.0.1:0").await?;
        let service = Self {
            origin: format!("http://{}", listener.local_addr()?).into(),
            taken: Arc::default(),
        };
        let taken = Arc::clone(&service.taken);
        let take = move |_: Bytes| async move {
            taken.fetch_add(1, Relaxed);
            StatusCode::CREATED
        };
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(take)).into_future());
        Ok(service)
    }

    pub fn new_subscription(&self) -> Value {
        let endpoint = format!("{}/{:032x}", self.origin, fastrand::u128(..));
        json!({"endpoint": endpoint, "keys": {"p256dh": BROWSER_KEY, "auth": BROWSER_SECRET}})
    }

    pub fn taken(&self) -> u64 {
        self.taken.load(Relaxed)
    }
}
