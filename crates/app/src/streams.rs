//! Long work, which a site sends through a socket.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use yavali_play::study::{LineQuery, Reviewing, Sliced, Thinking};
use yavali_play::time::Millis;
use yavali_play::words::Language;

use crate::exchange::{Answer, Call, Halt, Outcome, Request, Result, to_json};
use crate::training;

/// A worker hears that it should stop only between slices.
const SLICE_NODES: u64 = 2_000;

type Outcomes = Box<dyn Iterator<Item = Outcome>>;

/// An outcome for each slice. A request that is refused has none, and one that needs more has one.
pub struct Stream(Language, Outcomes);

impl Stream {
    pub fn open(request: &Request, now: fn() -> Millis) -> Self {
        let outcomes = match begin(&mut Call::new(request, &[], now), &request.path) {
            Ok(outcomes) => outcomes,
            Err(Halt::Unread(needs)) => Box::new(std::iter::once(Outcome::Unread { needs })),
            Err(_) => Box::new(std::iter::empty()),
        };
        Self(request.language(), outcomes)
    }
}

fn begin(call: &mut Call, path: &str) -> Result<Outcomes> {
    if path == "/api/analysis/live" {
        let game = call.query::<LineQuery>()?.history()?;
        let thinking = Thinking::new(*game.position()).in_slices_of(SLICE_NODES);
        return Ok(slices(thinking, |_| BTreeMap::new()));
    }
    let (game, table) = training::subject(call)?;
    let ranks = table.as_ref().and_then(|it| it.table.ranks());
    Ok(slices(Reviewing::new(game, ranks), move |progress| {
        let finished = table.as_ref().zip(progress.summary()).into_iter();
        let entries = finished.flat_map(|(table, summary)| training::entries(table, summary));
        entries.map(|(key, it)| (key, Some(to_json(&it)))).collect()
    }))
}

fn slices<W: Sliced + 'static>(
    work: W,
    writes: impl Fn(&W::Message) -> BTreeMap<String, Option<String>> + 'static,
) -> Outcomes {
    let mut left = Some(work);
    Box::new(std::iter::from_fn(move || {
        let message;
        (message, left) = left.take()?.slice(&AtomicBool::new(false));
        Some(Outcome::Answered {
            answer: Answer::json(&message),
            writes: writes(&message),
        })
    }))
}

impl Iterator for Stream {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        self.0.speak(|| self.1.next())
    }
}
