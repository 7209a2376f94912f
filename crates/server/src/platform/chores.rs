//! What a server does without being asked.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::time::Troubles;

/// The wait before a dead chore is begun again, and how long it must then live to count as well.
const REVIVAL: Duration = Duration::from_secs(1);
const PROBATION: Duration = Duration::from_secs(2);

type Chore = Box<dyn Fn() -> BoxFuture<'static, ()> + Send + Sync>;

#[derive(Default)]
pub(crate) struct Chores(Vec<(&'static str, Chore)>);

impl Chores {
    /// Adds a chore of `owner` that never ends.
    pub(crate) fn always<
        T: Clone + Send + Sync + 'static,
        F: Future<Output = ()> + Send + 'static,
    >(
        &mut self,
        name: &'static str,
        owner: &T,
        chore: impl Fn(T) -> F + Send + Sync + 'static,
    ) {
        let owner = owner.clone();
        self.0
            .push((name, Box::new(move || chore(owner.clone()).boxed())));
    }

    /// Logs the first of a run of failures, and the recovery.
    pub(crate) fn every<
        T: Clone + Send + Sync + 'static,
        F: Future<Output = sqlx::Result<()>> + Send + 'static,
    >(
        &mut self,
        pause: Duration,
        name: &'static str,
        owner: &T,
        chore: fn(T) -> F,
    ) {
        self.always(name, owner, move |owner| async move {
            let mut failing = false;
            loop {
                let outcome = chore(owner.clone()).await;
                match (&outcome, failing) {
                    (Err(cause), false) => tracing::error!(chore = name, %cause, "failing"),
                    (Ok(()), true) => tracing::info!(chore = name, "working again"),
                    _ => {}
                }
                failing = outcome.is_err();
                sleep(pause).await;
            }
        });
    }

    /// Dropping the set ends them all.
    pub(crate) fn start(self, troubles: &Troubles) -> JoinSet<()> {
        let chores = self.0.into_iter();
        chores
            .map(|(name, chore)| keep_alive(name, chore, troubles.clone()))
            .collect()
    }
}

/// A chore that dies is begun again, and the clocks stand until it has outlived its next try.
async fn keep_alive(name: &str, chore: Chore, troubles: Troubles) {
    let mut trouble = None;
    loop {
        let mut life = pin!(AssertUnwindSafe(chore()).catch_unwind());
        if timeout(PROBATION, &mut life).await.is_err() {
            trouble.take();
            let _ = life.await;
        }
        tracing::error!(chore = name, "died");
        trouble.get_or_insert_with(|| troubles.begin("A background task has died."));
        sleep(REVIVAL).await;
    }
}
