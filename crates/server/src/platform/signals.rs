//! Wake-ups. A signal carries no data: whoever wakes reads the store, so a lost or doubled
//! signal can delay a page but never mislead it.

use std::collections::HashMap;
use std::fmt::Display;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::{broadcast, watch};

/// A listener who falls further behind than this is told that anything may have changed.
const NEWS_KEPT: usize = 4096;

/// A kind of thing that changes. Each feature names its own.
#[derive(Clone, Copy)]
pub(crate) struct Subject(pub(crate) &'static str);

/// One thing that changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Topic(String);

impl Subject {
    pub(crate) fn of(self, key: impl Display) -> Topic {
        Topic(format!("{} {key}", self.0))
    }

    /// Which thing a topic is about, if it is of this kind.
    pub(crate) fn key(self, topic: &Topic) -> Option<&str> {
        topic.0.strip_prefix(self.0)?.strip_prefix(' ')
    }
}

/// The listeners in this process. [`super::Db::announce`] reaches every server's.
pub(crate) struct Signals {
    listeners: Mutex<HashMap<Topic, watch::Sender<()>>>,
    news: broadcast::Sender<Option<Topic>>,
}

impl Signals {
    pub(super) fn new() -> Self {
        Self {
            listeners: Mutex::default(),
            news: broadcast::Sender::new(NEWS_KEPT),
        }
    }

    /// Subscribe first and read the store after, so that no change falls between.
    pub(crate) fn subscribe(&self, topic: Topic) -> watch::Receiver<()> {
        self.listeners.lock().entry(topic).or_default().subscribe()
    }

    pub(crate) fn raise(&self, topic: &Topic) {
        if let Some(listeners) = self.listeners.lock().get(topic) {
            listeners.send_replace(());
        }
    }

    /// Passes on what another process has changed; `None` stands for anything at all.
    pub(super) fn hear(&self, topic: Option<Topic>) {
        match &topic {
            Some(topic) => self.raise(topic),
            None => self
                .listeners
                .lock()
                .values()
                .for_each(|it| it.send_replace(())),
        }
        let _ = self.news.send(topic);
    }

    /// Tells a cache, for ever, of what other processes change. It begins with `None`.
    pub(crate) async fn follow(&self, heard: impl Fn(Option<Topic>)) {
        let mut news = self.news.subscribe();
        heard(None);
        loop {
            heard(news.recv().await.unwrap_or(None));
        }
    }

    pub(crate) fn forget_unheard(&self) {
        self.listeners
            .lock()
            .retain(|_, listeners| listeners.receiver_count() > 0);
    }
}
