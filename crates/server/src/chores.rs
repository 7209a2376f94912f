//! What a server does without being asked.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use crate::app::App;
use crate::signals::Topic;
use crate::store::Hold;
use crate::time::wall_time;

/// The wait before a dead chore is begun again, and how long it must then live to count as well.
const REVIVAL: Duration = Duration::from_secs(1);
const PROBATION: Duration = Duration::from_secs(2);

/// Dropping the set ends them all.
pub(crate) fn start(app: &App) -> JoinSet<()> {
    let mut chores = Chores {
        app: app.clone(),
        tasks: JoinSet::new(),
    };
    let heart = Arc::new(Heart::default());
    chores.every(Duration::from_millis(500), "heartbeat", move |app| {
        let heart = Arc::clone(&heart);
        async move { heart.beat(&app).await }
    });
    chores.run("standstills", show_standstills);
    chores.every(Duration::from_millis(100), "deadlines", |app| async move {
        app.tables.sweep().await
    });
    chores.every(
        Duration::from_millis(250),
        "tournaments",
        |app| async move { crate::tournaments::sweep(&app).await },
    );
    chores.every(Duration::from_secs(3600), "clean-up", |app| async move {
        app.store.clean_up(wall_time()).await
    });
    chores.every(Duration::from_secs(10), "memory", |app| async move {
        metrics::gauge!("yavali_tables_in_memory").set(app.tables.forget_idle() as f64);
        app.limits.forget_idle();
        app.store.signals().forget_unheard();
        crate::api::health::recorder().run_upkeep();
        Ok(())
    });
    chores.run(
        "lobby",
        |app| async move { app.lobby.run(&app.store).await },
    );
    if app.store.is_shared() {
        chores.run("other servers' notices", hear_other_servers);
        chores.every(Duration::from_millis(200), "presence", |app| async move {
            app.tables.share_company().await
        });
        chores.every(Duration::from_secs(2), "other servers", |app| async move {
            app.tables.keep_presence().await
        });
    } else {
        chores.every(Duration::from_millis(100), "checkpoint", |app| async move {
            app.store.checkpoint().await
        });
    }
    chores.tasks
}

#[derive(Default)]
struct Heart {
    holding: AtomicBool,
    commands: AtomicI64,
}

impl Heart {
    /// Keeps site time running, unless some server cannot take moves.
    async fn beat(&self, app: &App) -> sqlx::Result<()> {
        let troubled = app.store.troubles().any().is_some();
        let ended = self.holding.load(Relaxed).then_some(Hold::End);
        let hold = troubled.then_some(Hold::Begin).or(ended);
        let pulse = app.store.heartbeat(app.clock.now(), hold).await?;
        self.holding.store(troubled, Relaxed);
        if !pulse.held {
            app.clock.wind(pulse.site_time);
        }
        if self.commands.swap(pulse.commands, Relaxed) != pulse.commands {
            hear(app, None);
        }
        Ok(())
    }
}

async fn show_standstills(app: App) {
    let mut stood = false;
    loop {
        sleep(Duration::from_millis(200)).await;
        if app.clock.stands() != stood {
            stood = !stood;
            app.tables.show_clocks();
        }
    }
}

fn hear(app: &App, topic: Option<Topic>) {
    app.tables.hear(topic.as_ref());
    match &topic {
        Some(topic) => app.store.signals().raise(topic),
        None => app.store.signals().raise_all(),
    }
}

async fn hear_other_servers(app: App) {
    app.store.listen(|topic| hear(&app, topic)).await;
}

struct Chores {
    app: App,
    tasks: JoinSet<()>,
}

impl Chores {
    /// Runs a chore that never ends. If it dies it is begun again, and the clocks stand until it
    /// has outlived its next try.
    fn run<F: Future<Output = ()> + Send + 'static>(
        &mut self,
        name: &'static str,
        chore: impl Fn(App) -> F + Send + 'static,
    ) {
        let app = self.app.clone();
        self.tasks.spawn(async move {
            let mut trouble = None;
            loop {
                let mut life = pin!(AssertUnwindSafe(chore(app.clone())).catch_unwind());
                if timeout(PROBATION, &mut life).await.is_err() {
                    trouble.take();
                    let _ = life.await;
                }
                tracing::error!(chore = name, "died");
                trouble.get_or_insert_with(|| {
                    app.store.troubles().begin("A background task has died.")
                });
                sleep(REVIVAL).await;
            }
        });
    }

    /// Logs the first of a run of failures, and the recovery.
    fn every<F: Future<Output = sqlx::Result<()>> + Send + 'static>(
        &mut self,
        pause: Duration,
        name: &'static str,
        chore: impl Fn(App) -> F + Clone + Send + 'static,
    ) {
        self.run(name, move |app| {
            let chore = chore.clone();
            async move {
                let mut failing = false;
                loop {
                    let outcome = chore(app.clone()).await;
                    match (&outcome, failing) {
                        (Err(cause), false) => tracing::error!(chore = name, %cause, "failing"),
                        (Ok(()), true) => tracing::info!(chore = name, "working again"),
                        _ => {}
                    }
                    failing = outcome.is_err();
                    sleep(pause).await;
                }
            }
        });
    }
}
