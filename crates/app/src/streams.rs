//! Long work, which a site sends through a socket.

use std::sync::atomic::AtomicBool;

use yavali_play::study::{LineQuery, Reviewing, Sliced, Thinking};

use crate::Request;
use crate::exchange::to_json;

/// A worker hears that it should stop only between slices.
const SLICE_NODES: u64 = 2_000;

/// A message for each slice.
pub struct Stream(Box<dyn Iterator<Item = String>>);

impl Stream {
    /// None if the request is refused.
    pub fn open(request: &Request) -> Option<Self> {
        let game = serde_urlencoded::from_str::<LineQuery>(&request.query)
            .ok()?
            .history()
            .ok()?;
        match request.path.as_str() {
            "/api/analysis/live" => Some(Self::of(
                Thinking::new(*game.position()).in_slices_of(SLICE_NODES),
            )),
            "/api/review/live" => Some(Self::of(Reviewing::new(game))),
            _ => None,
        }
    }

    fn of(work: impl Sliced + 'static) -> Self {
        let mut left = Some(work);
        Self(Box::new(std::iter::from_fn(move || {
            let message;
            (message, left) = left.take()?.slice(&AtomicBool::new(false));
            Some(to_json(&message))
        })))
    }
}

impl Iterator for Stream {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.0.next()
    }
}
