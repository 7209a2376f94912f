//! What a server does without being asked.

use std::time::Duration;

use tokio::task::JoinSet;

use crate::app::App;
use crate::time::wall_time;

/// Dropping the set ends them all.
pub(crate) fn start(app: &App) -> JoinSet<()> {
    let mut chores = Chores {
        app: app.clone(),
        tasks: JoinSet::new(),
    };
    chores.every(Duration::from_millis(500), "heartbeat", |app| async move {
        app.store
            .heartbeat()
            .await
            .map(|uptime| app.clock.set(uptime))
    });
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
    chores.run(|app| async move { app.lobby.run(&app.store).await });
    if app.store.is_shared() {
        chores.run(hear_other_servers);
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

async fn hear_other_servers(app: App) {
    let heard = |topic: Option<_>| {
        app.tables.hear(topic.as_ref());
        match &topic {
            Some(topic) => app.store.signals().raise(topic),
            None => app.store.signals().raise_all(),
        }
    };
    app.store.listen(heard).await;
}

struct Chores {
    app: App,
    tasks: JoinSet<()>,
}

impl Chores {
    fn run<F: Future<Output = ()> + Send + 'static>(&mut self, chore: impl FnOnce(App) -> F) {
        self.tasks.spawn(chore(self.app.clone()));
    }

    /// Logs the first of a run of failures, and the recovery.
    fn every<F: Future<Output = sqlx::Result<()>> + Send + 'static>(
        &mut self,
        pause: Duration,
        name: &'static str,
        chore: impl Fn(App) -> F + Send + 'static,
    ) {
        self.run(|app| async move {
            let mut failing = false;
            loop {
                let outcome = chore(app.clone()).await;
                match (&outcome, failing) {
                    (Err(cause), false) => tracing::error!(chore = name, %cause, "failing"),
                    (Ok(()), true) => tracing::info!(chore = name, "working again"),
                    _ => {}
                }
                failing = outcome.is_err();
                tokio::time::sleep(pause).await;
            }
        });
    }
}
