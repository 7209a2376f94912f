//! Signals between servers, carried by PostgreSQL's `LISTEN` and `NOTIFY`.

use std::time::Duration;

use sqlx::AnyConnection;
use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::from_json;
use super::{Db, to_json};
use crate::platform::signals::Topic;

const CHANNEL: &str = "yavali";
/// Keeps a notice within PostgreSQL's 8,000 bytes.
const TOPICS_PER_NOTICE: usize = 100;
/// A quiet connection is tested this often, since a dead one is quiet too.
const PROBE_EVERY: Duration = Duration::from_secs(5);
const RECONNECT_AFTER: Duration = Duration::from_millis(500);

impl Db {
    /// Inside a transaction, the other servers hear of it only if it commits.
    pub(crate) async fn notify(
        &self,
        db: &mut AnyConnection,
        topics: &[&Topic],
    ) -> sqlx::Result<()> {
        if self.is_shared() {
            for topics in topics.chunks(TOPICS_PER_NOTICE) {
                let notice = to_json(&(self.server(), topics));
                let notify = sqlx::query("SELECT 1 FROM pg_notify($1, $2)")
                    .bind(CHANNEL)
                    .bind(notice);
                notify.execute(&mut *db).await?;
            }
        }
        Ok(())
    }

    /// Wakes the listeners of every server, after a change has been committed.
    pub(crate) async fn announce(&self, topics: &[Topic]) {
        topics.iter().for_each(|topic| self.signals().raise(topic));
        if self.is_shared() {
            let sent = async {
                let mut db = self.writer().acquire().await?;
                self.notify(&mut db, &Vec::from_iter(topics)).await
            };
            if let Err(cause) = sent.await {
                tracing::warn!(%cause, "cannot tell the other servers of a change");
            }
        }
    }

    /// Hands on the other servers' signals for ever.
    pub(super) async fn listen(&self) {
        let Some(relay) = &self.0.relay else {
            return;
        };
        loop {
            if let Err(cause) = self.listen_until_lost(relay.url()).await {
                tracing::warn!(%cause, "lost the other servers' notices");
            }
            sleep(RECONNECT_AFTER).await;
        }
    }

    async fn listen_until_lost(&self, url: &str) -> sqlx::Result<()> {
        let heard = |topic| self.signals().hear(topic);
        let mut listener = PgListener::connect(url).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        heard(None);
        loop {
            let Ok(notice) = timeout(PROBE_EVERY, listener.try_recv()).await else {
                sqlx::query("SELECT 1").execute(&mut listener).await?;
                continue;
            };
            let notice =
                notice?.ok_or(std::io::Error::from(std::io::ErrorKind::ConnectionReset))?;
            match from_json::<(i64, Vec<Topic>)>(notice.payload()) {
                Ok((server, _)) if server == self.server() => {}
                Ok((_, topics)) => topics.into_iter().for_each(|topic| heard(Some(topic))),
                // A newer release is being rolled out.
                Err(_) => heard(None),
            }
        }
    }
}
