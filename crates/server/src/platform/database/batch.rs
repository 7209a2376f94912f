//! Sharing trips to the database. Whatever arrives during one trip shares the next, so a busy
//! server waits for the disk, and pays for a statement, hardly more often than a quiet one.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until, timeout};
use yavali_play::t;

use super::Db;
use crate::platform::failure::{Failure, Result};
use crate::platform::time::{HEARTBEAT_GRACE, Trouble};

const BATCH: usize = 256;
const QUEUE: usize = 20_000;
/// Once requests overlap, trips begin a millisecond apart for each request of the last, within these
/// bounds. Left to race, they would spend the processor on many small ones.
const SHORTEST_PACE: Duration = Duration::from_millis(4);
const LONGEST_PACE: Duration = Duration::from_millis(8);
const REHEARSE_EVERY: Duration = Duration::from_millis(250);

/// A change or a question that can share a trip with others of its kind.
pub(crate) trait Batched: Send + Sync + Sized + 'static {
    type Outcome: Send;

    /// Gives an outcome for each of `batch`, in its order. Changes are all made, or none.
    fn run(
        db: &Db,
        batch: &[Self],
    ) -> impl Future<Output = sqlx::Result<Vec<Self::Outcome>>> + Send;

    /// Whether a request that failed would succeed now. It changes nothing.
    fn rehearse(&self, db: &Db) -> impl Future<Output = sqlx::Result<()>> + Send {
        Self::run(db, std::slice::from_ref(self)).map(|outcome| outcome.map(drop))
    }
}

type Answer<T> = oneshot::Sender<Result<<T as Batched>::Outcome>>;

pub(crate) struct Queue<T: Batched>(mpsc::Sender<(T, Answer<T>)>, Db);

impl<T: Batched> Queue<T> {
    pub(crate) fn start(db: &Db) -> Self {
        let (sender, requests) = mpsc::channel(QUEUE);
        tokio::spawn(work(db.clone(), requests));
        Self(sender, db.clone())
    }

    /// A trip that begins after this call gives the answer, so it is as fresh as a query's own.
    pub(crate) async fn ask(&self, request: T) -> Result<T::Outcome> {
        let (answer, answered) = oneshot::channel();
        let _counted = Arc::clone(&self.1.0.waiting);
        let queued = self.0.try_send((request, answer));
        queued.map_err(|_| Failure::Busy(t!("refusal-server-overloaded")))?;
        answered.await.map_err(Failure::bug)?
    }
}

async fn work<T: Batched>(db: Db, mut requests: mpsc::Receiver<(T, Answer<T>)>) {
    let mut arrived = Vec::new();
    // A database may take heartbeats and still refuse moves. So the last request that it refused
    // stops the clocks, until that same request would go through.
    let mut refused: Option<(T, Trouble)> = None;
    let mut rehearsal = Instant::now();
    loop {
        tokio::select! {
            biased;
            () = sleep_until(rehearsal), if refused.is_some() => {
                let (request, _) = refused.as_ref().expect("the branch's condition");
                if !trip(&db, request.rehearse(&db)).await.is_err_and(|it| is_outage(&it)) {
                    refused = None;
                }
                rehearsal = Instant::now() + REHEARSE_EVERY;
            }
            count = requests.recv_many(&mut arrived, BATCH) => {
                if count == 0 {
                    return;
                }
                let began = Instant::now();
                let (mut batch, answers): (Vec<T>, Vec<_>) = arrived.drain(..).unzip();
                let (outcomes, outage) = settle(&db, &batch).await;
                if let Some(index) = outage {
                    let trouble = db.troubles().begin("The database does not take moves.");
                    refused = Some((batch.swap_remove(index), trouble));
                    rehearsal = Instant::now() + REHEARSE_EVERY;
                }
                for (answer, outcome) in answers.into_iter().zip(outcomes) {
                    let _ = answer.send(outcome);
                }
                if (2..BATCH).contains(&count) {
                    let pace = Duration::from_millis(count as u64);
                    sleep_until(began + pace.clamp(SHORTEST_PACE, LONGEST_PACE)).await;
                }
            }
        }
    }
}

/// Gives each request's answer, and the index of one that failed by no fault of its own.
async fn settle<T: Batched>(db: &Db, batch: &[T]) -> (Vec<Result<T::Outcome>>, Option<usize>) {
    match trip(db, T::run(db, batch)).await {
        Ok(outcomes) => (outcomes.into_iter().map(Ok).collect(), None),
        // One request's fault must not fail the others.
        Err(sqlx::Error::Database(_) | sqlx::Error::WorkerCrashed) if batch.len() > 1 => {
            let (mut answers, mut outage) = (Vec::new(), None);
            for (index, alone) in batch.chunks(1).enumerate() {
                let outcome = trip(db, T::run(db, alone)).await;
                if outcome.as_ref().is_err_and(is_outage) {
                    outage = Some(index);
                }
                answers.push(outcome.map(|mut it| it.remove(0)).map_err(Failure::from));
            }
            (answers, outage)
        }
        Err(cause) => {
            let answers = batch.iter().map(|_| Err(Failure::storage(&cause)));
            (answers.collect(), is_outage(&cause).then_some(0))
        }
    }
}

/// Runs `queries`. The clocks stand while they are overdue, and a panic is only a failure.
async fn trip<T>(db: &Db, queries: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let mut queries = pin!(AssertUnwindSafe(queries).catch_unwind());
    let outcome = match timeout(HEARTBEAT_GRACE, &mut queries).await {
        Ok(outcome) => outcome,
        Err(_) => {
            let _overdue = db.troubles().begin("The database does not answer.");
            queries.await
        }
    };
    outcome.unwrap_or(Err(sqlx::Error::WorkerCrashed))
}

/// Values that the database rejects fail for ever, and one such request must not stop a site.
fn is_outage(cause: &sqlx::Error) -> bool {
    const BAD_DATA: &str = "22"; // A class of PostgreSQL's five-character codes.
    cause.as_database_error().is_none_or(|refusal| {
        let code = refusal.code().unwrap_or_default();
        !(refusal.is_unique_violation() || code.len() == 5 && code.starts_with(BAD_DATA))
    })
}
