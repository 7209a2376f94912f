//! The heartbeat, which keeps site time running while every server can take moves.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI64};
use std::time::Duration;

use super::chores::Chores;
use super::database::{Db, Hold};
use super::time::SiteClock;

const BEAT_EVERY: Duration = Duration::from_millis(500);

/// Sets `clock` from the database, and keeps it wound.
pub(crate) async fn keep_time(db: &Db, clock: &SiteClock, chores: &mut Chores) -> sqlx::Result<()> {
    let pulse = db.heartbeat(0, None).await?;
    clock.wind(pulse.site_time);
    let heart = Heart {
        db: db.clone(),
        clock: clock.clone(),
        holding: false.into(),
        commands: pulse.commands.into(),
    };
    chores.every(
        BEAT_EVERY,
        "heartbeat",
        &Arc::new(heart),
        |heart| async move { heart.beat().await },
    );
    Ok(())
}

struct Heart {
    db: Db,
    clock: SiteClock,
    holding: AtomicBool,
    commands: AtomicI64,
}

impl Heart {
    async fn beat(&self) -> sqlx::Result<()> {
        let troubled = self.db.troubles().any().is_some();
        let ended = self.holding.load(Relaxed).then_some(Hold::End);
        let hold = troubled.then_some(Hold::Begin).or(ended);
        let pulse = self.db.heartbeat(self.clock.now(), hold).await?;
        self.holding.store(troubled, Relaxed);
        if !pulse.held {
            self.clock.wind(pulse.site_time);
        }
        if self.commands.swap(pulse.commands, Relaxed) != pulse.commands {
            self.db.signals().hear(None);
        }
        Ok(())
    }
}
