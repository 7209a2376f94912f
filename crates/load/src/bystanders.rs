//! Those who load the server without being timed.

use std::future::pending;
use std::time::Duration;

use anyhow::Result;
use serde_json::json;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use yavali_rules::Variant;

use crate::client::{Client, SeenTable, unless_busy};
use crate::pair::{Pair, Plan};

/// Has the strongest computers play one game after another. Ends only on a failure.
pub async fn keep_computers_busy(client: Client, variant: Variant) -> Result<()> {
    let token = client.guest().await?;
    loop {
        let table = json!({"variant": variant, "seats": ["computer:8", "computer:8"]});
        let SeenTable { id, .. } = client.post(&token, "/api/tables", table).await?;
        let mut socket = client.watch(&token, &id).await?;
        socket.until(|table| table.status == "over").await?;
    }
}

/// Sends `rate` pairs a second to sit down and stay for as long as `company` is kept. Gives how
/// many were seated; the others were refused properly.
pub async fn send_newcomers(
    plan: &Plan,
    (rate, seconds): (u32, u32),
    began: Instant,
    company: &mut JoinSet<Result<()>>,
) -> Result<u32> {
    let (outcomes, mut heard) = tokio::sync::mpsc::unbounded_channel();
    for number in 0..rate.saturating_mul(seconds) {
        sleep_until(began + Duration::from_secs(number.into()) / rate).await;
        let (plan, outcomes) = (plan.clone(), outcomes.clone());
        company.spawn(async move {
            let Some(mut pair) = unless_busy(Pair::seat(plan).await)? else {
                return Ok(());
            };
            pair.connect().await?;
            outcomes.send(())?;
            drop(outcomes);
            pair.idle(pending()).await
        });
    }
    drop(outcomes);
    let mut seated = 0;
    while heard.recv().await.is_some() {
        seated += 1;
    }
    Ok(seated)
}
