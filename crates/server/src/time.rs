//! Wall time, and the site time that game clocks run on.

use std::sync::Arc;

use parking_lot::{Mutex, RwLock};

/// A moment or a span, in milliseconds.
pub(crate) type Millis = i64;

pub(crate) const SECOND: Millis = 1000;
pub(crate) const HOUR: Millis = 3600 * SECOND;
pub(crate) const DAY: Millis = 24 * HOUR;

/// How long site time runs on after the last heartbeat.
pub(crate) const HEARTBEAT_GRACE: Millis = SECOND;

pub(crate) fn wall_time() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}

/// Wall time, but later than the last that this gave, so that it can order what it marks.
pub(crate) fn distinct_wall_time() -> Millis {
    static LAST: Mutex<Millis> = Mutex::new(0);
    let mut last = LAST.lock();
    *last = wall_time().max(*last + 1);
    *last
}

/// What the database knows of the site's life.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Uptime {
    /// The wall time of the last heartbeat of any server.
    pub(crate) alive: Millis,
    /// The sum of all gaps between heartbeats, beyond the grace.
    pub(crate) downtime: Millis,
}

/// Wall time less downtime. It stands still while no server can write to the database, which
/// credits every outage to every clock without touching a table.
#[derive(Clone, Debug)]
pub(crate) struct SiteClock(Arc<RwLock<Uptime>>);

impl SiteClock {
    pub(crate) fn new(uptime: Uptime) -> Self {
        Self(Arc::new(RwLock::new(uptime)))
    }

    pub(crate) fn set(&self, uptime: Uptime) {
        *self.0.write() = uptime;
    }

    /// The time since the last heartbeat.
    pub(crate) fn silence(&self) -> Millis {
        wall_time() - self.0.read().alive
    }

    pub(crate) fn now(&self) -> Millis {
        let Uptime { alive, downtime } = *self.0.read();
        wall_time().min(alive + HEARTBEAT_GRACE) - downtime
    }
}
