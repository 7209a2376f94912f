//! Wall time, and the site time that game clocks run on.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Mutex, RwLock};
use yavali_play::time::{Millis, Moment};

/// How long site time runs on after the last heartbeat.
pub(crate) const HEARTBEAT_GRACE: Duration = Duration::from_secs(1);
/// A pause of site time that is this long is made known.
const STANDSTILL: Duration = Duration::from_secs(3);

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

/// Whatever keeps this server from taking moves just now. Cheap to clone.
#[derive(Clone, Debug, Default)]
pub(crate) struct Troubles(Arc<Mutex<BTreeMap<&'static str, usize>>>);

/// A cause that lasts until this is dropped.
pub(crate) struct Trouble(Troubles, &'static str);

impl Troubles {
    pub(crate) fn begin(&self, cause: &'static str) -> Trouble {
        *self.0.lock().entry(cause).or_default() += 1;
        Trouble(self.clone(), cause)
    }

    pub(crate) fn any(&self) -> Option<&'static str> {
        let causes = self.0.lock();
        causes
            .iter()
            .find_map(|(&cause, &count)| (count > 0).then_some(cause))
    }
}

impl Drop for Trouble {
    fn drop(&mut self) {
        self.0
            .0
            .lock()
            .entry(self.1)
            .and_modify(|count| *count -= 1);
    }
}

/// The time for which the site has been able to take moves. It counts from one heartbeat to the
/// next on the steady clock, so neither an outage nor a change of the system's time reaches a game.
#[derive(Clone, Debug)]
pub(crate) struct SiteClock(Arc<RwLock<Beat>>);

#[derive(Clone, Copy, Debug)]
struct Beat {
    site: Millis,
    at: Instant,
}

impl Beat {
    fn now(self) -> Millis {
        self.site + self.at.elapsed().min(HEARTBEAT_GRACE).as_millis() as Millis
    }
}

impl SiteClock {
    /// A clock that is yet to be wound.
    pub(crate) fn new() -> Self {
        Self(Arc::new(RwLock::new(Beat {
            site: 0,
            at: Instant::now(),
        })))
    }

    /// Lets the time run on, from `stored` if another server is ahead.
    pub(crate) fn wind(&self, stored: Millis) {
        let mut beat = self.0.write();
        let (site, at) = (beat.now().max(stored), Instant::now());
        *beat = Beat { site, at };
    }

    pub(crate) fn now(&self) -> Millis {
        self.0.read().now()
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment {
            time: self.now(),
            runs: !self.stands(),
        }
    }

    pub(crate) fn stands(&self) -> bool {
        self.0.read().at.elapsed() > STANDSTILL
    }
}
