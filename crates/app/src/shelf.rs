//! The browser's storage, as far as it has been read: keys, with JSON under them.
//!
//! What is stored outlives an update, so its forms may only grow.

use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::exchange::{Halt, Result, to_json};

pub(crate) struct Shelf {
    prefixes: Vec<String>,
    entries: BTreeMap<String, String>,
    pub(crate) writes: BTreeMap<String, Option<String>>,
}

impl Shelf {
    pub(crate) fn new(read: BTreeMap<String, BTreeMap<String, String>>) -> Self {
        Self {
            prefixes: read.keys().cloned().collect(),
            entries: read.into_values().flatten().collect(),
            writes: BTreeMap::new(),
        }
    }

    /// Asks for several at once, which saves a round for each.
    pub(crate) fn need(&self, keys: impl IntoIterator<Item = String>) -> Result<()> {
        let is_unread = |key: &String| !self.prefixes.iter().any(|it| key.starts_with(it));
        let unread = Vec::from_iter(keys.into_iter().filter(is_unread));
        if unread.is_empty() {
            Ok(())
        } else {
            Err(Halt::Unread(unread))
        }
    }

    pub(crate) fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        self.need([key.into()])?;
        self.entries.get(key).map(|it| parse(it)).transpose()
    }

    /// Each with the rest of its key.
    pub(crate) fn all<T: DeserializeOwned>(&self, prefix: &str) -> Result<Vec<(String, T)>> {
        self.need([prefix.into()])?;
        let own = self
            .entries
            .iter()
            .filter_map(|(key, it)| Some((key.strip_prefix(prefix)?, it)));
        own.map(|(rest, it)| Ok((rest.into(), parse(it)?)))
            .collect()
    }

    pub(crate) fn put(&mut self, key: &str, value: &impl Serialize) {
        let text = to_json(value);
        self.entries.insert(key.into(), text.clone());
        self.writes.insert(key.into(), Some(text));
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.entries.remove(key);
        self.writes.insert(key.into(), None);
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|cause| Halt::invalid("storage", cause))
}
