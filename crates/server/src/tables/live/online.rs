//! Who has a page open on this server. The database is told in leases, which lapse by themselves
//! when a player or a server goes.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use yavali_play::PlayerId;
use yavali_play::time::{Millis, SECOND};

use crate::platform::wall_time;
use crate::tables::Tables;

const LEASE: Millis = 60 * SECOND;
/// A lease is renewed with this much of it left.
const MARGIN: Millis = 15 * SECOND;

#[derive(Default)]
pub(crate) struct Visitors(Mutex<HashMap<PlayerId, Lease>>);

#[derive(Default)]
struct Lease {
    /// Each of the player's sockets holds a clone.
    sockets: Arc<()>,
    lapses: Millis,
}

impl Tables {
    /// The player counts as online for as long as the answer is kept.
    pub(crate) fn keep_online(&self, player: PlayerId) -> Arc<()> {
        Arc::clone(&self.visitors.0.lock().entry(player).or_default().sockets)
    }

    pub(crate) async fn renew_online(&self) -> sqlx::Result<()> {
        let (now, mut due) = (wall_time(), Vec::new());
        self.visitors.0.lock().retain(|&player, lease| {
            let (is_here, is_due) = (
                Arc::strong_count(&lease.sockets) > 1,
                lease.lapses - MARGIN <= now,
            );
            if is_here && is_due {
                lease.lapses = now + LEASE;
                due.push(player);
            }
            is_here || !is_due
        });
        self.store.renew_online(&due, now + LEASE).await
    }
}
