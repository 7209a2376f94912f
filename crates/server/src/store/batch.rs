//! Sharing trips to the database. Whatever arrives during one trip shares the next, so a busy
//! server waits for the disk, and pays for a statement, hardly more often than a quiet one.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep_until};

use super::Connections;
use crate::error::{ApiError, ApiResult};

const BATCH: usize = 256;
const QUEUE: usize = 20_000;
/// Once requests overlap, trips begin this far apart. Left to race, they would spend the processor
/// on many small ones.
const PACE: Duration = Duration::from_millis(4);

/// A change or a question that can share a trip with others of its kind.
pub(super) trait Batched: Send + Sync + Sized + 'static {
    type Outcome: Send;

    /// Gives an outcome for each of `batch`, in its order. Changes are all made, or none.
    fn run(
        db: &Connections,
        batch: &[Self],
    ) -> impl Future<Output = sqlx::Result<Vec<Self::Outcome>>> + Send;
}

type Answer<T> = oneshot::Sender<ApiResult<<T as Batched>::Outcome>>;

pub(super) struct Queue<T: Batched>(mpsc::Sender<(T, Answer<T>)>);

impl<T: Batched> Queue<T> {
    pub(super) fn start(db: &Arc<Connections>) -> Self {
        let (db, (sender, mut requests)) = (Arc::clone(db), mpsc::channel(QUEUE));
        tokio::spawn(async move {
            let mut arrived = Vec::new();
            while requests.recv_many(&mut arrived, BATCH).await > 0 {
                let began = Instant::now();
                let (batch, answers): (Vec<T>, _) = arrived.drain(..).unzip();
                settle(&db, &batch, answers).await;
                if (2..BATCH).contains(&batch.len()) {
                    sleep_until(began + PACE).await;
                }
            }
        });
        Self(sender)
    }

    /// A trip that begins after this call gives the answer, so it is as fresh as a query's own.
    pub(super) async fn ask(&self, request: T) -> ApiResult<T::Outcome> {
        let (answer, answered) = oneshot::channel();
        let queued = self.0.try_send((request, answer));
        queued.map_err(|_| ApiError::busy("The server is overloaded. Try again shortly."))?;
        answered.await.map_err(ApiError::internal)?
    }

    pub(super) fn waiting(&self) -> usize {
        QUEUE - self.0.capacity()
    }
}

async fn settle<T: Batched>(db: &Connections, batch: &[T], answers: Vec<Answer<T>>) {
    match T::run(db, batch).await {
        Ok(outcomes) => {
            for (answer, outcome) in answers.into_iter().zip(outcomes) {
                let _ = answer.send(Ok(outcome));
            }
        }
        // One request's fault must not fail the others.
        Err(sqlx::Error::Database(_)) if batch.len() > 1 => {
            for (answer, alone) in answers.into_iter().zip(batch.chunks(1)) {
                let outcome = T::run(db, alone).await.map(|mut it| it.remove(0));
                let _ = answer.send(outcome.map_err(ApiError::from));
            }
        }
        Err(cause) => {
            for answer in answers {
                let _ = answer.send(Err(ApiError::storage(&cause)));
            }
        }
    }
}
