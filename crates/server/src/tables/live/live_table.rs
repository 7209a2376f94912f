//! One table in memory, and the sockets that watch it here.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::watch;
use yavali_play::table::{Company, People, Snapshot, Table};
use yavali_play::{PlayerId, TableId};

pub(crate) struct LiveTable {
    pub(super) id: TableId,
    /// Held from reading the table until its successor is published.
    pub(super) turn: tokio::sync::Mutex<()>,
    /// The takeback count and ply that a computer is thinking about.
    pub(super) thinking: Mutex<Option<(u32, usize)>>,
    /// Clear only while the database is known to hold no plan for the table.
    pub(super) may_have_plans: AtomicBool,
    current: watch::Sender<Arc<Snapshot>>,
    audience: Mutex<Audience>,
    touched: AtomicBool,
}

#[derive(Default)]
struct Audience {
    /// Sockets without a token, and those of each player.
    anonymous: usize,
    by_player: HashMap<PlayerId, usize>,
    elsewhere: Company,
}

impl Audience {
    fn here(&self, table: &Table) -> Company {
        let mut players = table.people();
        players.retain(|&it| {
            (table.is_seated(it) || table.is_invited(it)) && self.by_player.contains_key(&it)
        });
        Company {
            spectators: self.anonymous + self.by_player.len() - players.len(),
            players,
        }
    }
}

impl LiveTable {
    pub(super) fn new(snapshot: Snapshot, may_have_plans: bool) -> Arc<Self> {
        Arc::new(Self {
            id: snapshot.id.clone(),
            turn: Default::default(),
            thinking: Default::default(),
            may_have_plans: may_have_plans.into(),
            current: watch::Sender::new(Arc::new(snapshot)),
            audience: Default::default(),
            touched: AtomicBool::new(true),
        })
    }

    pub(crate) fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.current.borrow())
    }

    pub(super) fn subscribe(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.current.subscribe()
    }

    pub(super) fn is_watched(&self) -> bool {
        self.current.receiver_count() > 0
    }

    /// The players known to be connected. Other servers' news is heard only while it is watched here.
    pub(super) fn watchers(&self) -> Vec<PlayerId> {
        match self.is_watched() {
            true => self.snapshot().company.players.clone(),
            false => Vec::new(),
        }
    }

    pub(super) fn touch(&self) {
        self.touched.store(true, Ordering::Relaxed);
    }

    /// Whether the table was used since this was last asked.
    pub(super) fn was_touched(&self) -> bool {
        self.touched.swap(false, Ordering::Relaxed)
    }

    pub(super) fn publish(&self, table: Arc<Table>, people: Option<People>) {
        let audience = self.audience.lock();
        self.current.send_modify(|snapshot| {
            let snapshot = Arc::make_mut(snapshot);
            snapshot.company = audience.here(&table).with(&audience.elsewhere);
            snapshot.set_table(table);
            if let Some(people) = people {
                snapshot.people = people;
            }
        });
    }

    pub(super) fn resend(&self) {
        self.current.send_modify(|_| {});
    }

    pub(super) fn set_people(&self, people: People) {
        self.current.send_if_modified(|snapshot| {
            let changed = snapshot.people != people;
            if changed {
                Arc::make_mut(snapshot).people = people;
            }
            changed
        });
    }

    pub(super) fn company_here(&self) -> Company {
        self.audience.lock().here(&self.snapshot().table)
    }

    pub(super) fn set_company_elsewhere(&self, company: Company) {
        self.change_audience(|audience| audience.elsewhere = company);
    }

    pub(super) fn enter(&self, viewer: Option<PlayerId>) {
        self.change_audience(|audience| match viewer {
            Some(player) => *audience.by_player.entry(player).or_default() += 1,
            None => audience.anonymous += 1,
        });
    }

    pub(super) fn leave(&self, viewer: Option<PlayerId>) {
        self.change_audience(|audience| match viewer {
            Some(player) => {
                if let Some(sockets @ 2..) = audience.by_player.remove(&player) {
                    audience.by_player.insert(player, sockets - 1);
                }
            }
            None => audience.anonymous -= 1,
        });
    }

    fn change_audience(&self, change: impl FnOnce(&mut Audience)) {
        let mut audience = self.audience.lock();
        change(&mut audience);
        self.current.send_if_modified(|snapshot| {
            let company = audience.here(&snapshot.table).with(&audience.elsewhere);
            let changed = snapshot.company != company;
            if changed {
                Arc::make_mut(snapshot).company = company;
            }
            changed
        });
    }
}
