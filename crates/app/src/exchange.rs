//! Requests, and what comes of them.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use yavali_play::time::Millis;
use yavali_play::words::Language;
use yavali_play::{Ground, Objection};

use crate::shelf::Shelf;

#[derive(Default, Deserialize)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub query: String,
    /// The address of the folder of assets.
    pub assets: String,
    /// The tag of one that is offered.
    pub language: String,
    /// Chance, which the browser draws.
    pub seed: u64,
    /// For each prefix that has been read, the entries whose keys begin with it.
    pub read: BTreeMap<String, BTreeMap<String, String>>,
}

impl Request {
    pub(crate) fn language(&self) -> Language {
        Language::tagged(&self.language).unwrap_or(Language::ENGLISH)
    }
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Outcome {
    /// Ask again, having read these prefixes too.
    Unread { needs: Vec<String> },
    /// Ask the whole build.
    Beyond,
    Answered {
        #[serde(flatten)]
        answer: Answer,
        /// To be made before the answer is passed on, and only if what was read still stands.
        /// No value erases its key.
        writes: BTreeMap<String, Option<String>>,
    },
}

#[derive(Debug, Serialize)]
pub struct Answer {
    pub status: u16,
    pub kind: &'static str,
    pub text: String,
}

impl Answer {
    pub(crate) fn new(kind: &'static str, text: impl ToString) -> Self {
        Self {
            status: 200,
            kind,
            text: text.to_string(),
        }
    }

    pub(crate) fn json(value: &impl Serialize) -> Self {
        Self::new("application/json", to_json(value))
    }
}

/// Why a route has no answer.
#[derive(Debug)]
pub(crate) enum Halt {
    Unread(Vec<String>),
    Beyond,
    Refused {
        ground: Ground,
        code: &'static str,
        message: String,
    },
}

pub(crate) type Result<T = Answer> = std::result::Result<T, Halt>;

impl Halt {
    pub(crate) fn invalid(code: &'static str, cause: impl ToString) -> Self {
        Self::Refused {
            ground: Ground::Invalid,
            code,
            message: cause.to_string(),
        }
    }

    pub(crate) fn unknown(message: impl ToString) -> Self {
        Self::Refused {
            ground: Ground::Unknown,
            code: "not_found",
            message: message.to_string(),
        }
    }
}

impl<E: Objection> From<E> for Halt {
    fn from(objection: E) -> Self {
        let (ground, code) = objection.reason();
        Self::Refused {
            ground,
            code,
            message: objection.to_string(),
        }
    }
}

/// All that a route has to go on.
pub(crate) struct Call<'a> {
    pub(crate) query: &'a str,
    pub(crate) body: &'a [u8],
    pub(crate) seed: u64,
    pub(crate) now: fn() -> Millis,
    pub(crate) shelf: Shelf,
}

impl<'a> Call<'a> {
    pub(crate) fn new(request: &'a Request, body: &'a [u8], now: fn() -> Millis) -> Self {
        Self {
            query: &request.query,
            body,
            seed: request.seed,
            now,
            shelf: Shelf::new(request.read.clone()),
        }
    }

    pub(crate) fn query<T: DeserializeOwned>(&self) -> Result<T> {
        serde_urlencoded::from_str(self.query).map_err(|cause| Halt::invalid("bad_query", cause))
    }

    /// An empty body reads as `{}`.
    pub(crate) fn json<T: DeserializeOwned>(&self) -> Result<T> {
        let body = if self.body.is_empty() {
            b"{}"
        } else {
            self.body
        };
        let text = String::from_utf8_lossy(body);
        serde_json::from_str(&text).map_err(|cause| Halt::invalid("bad_json", cause))
    }

    /// A name for something new, which nothing else has had.
    pub(crate) fn fresh_id(&self) -> String {
        format!("{:012x}", self.seed & 0xffff_ffff_ffff)
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
