//! Tables at work: commands go in, entries go to disk, and only then do watchers hear.
//!
//! What is in memory is a cache of the log. The log's unique numbering settles every race, so
//! nothing here needs to know which other servers exist.

mod computer;
mod deadlines;
mod live_table;
mod lobby;
mod online;
mod orders;
mod own_tables;
mod presence;
mod rematch;

use std::sync::Arc;

use yavali_play::TableId;
use yavali_play::games::Scene;
use yavali_play::t;
use yavali_play::table::{Command, Setup, Snapshot, Table, Transition};
use yavali_play::words::Language;
use yavali_rules::record::Record;

pub(super) use self::live_table::LiveTable;
pub(crate) use self::lobby::LobbyFeed;
pub(crate) use self::online::Visitors;
pub(crate) use self::own_tables::watch_own;
use super::Tables;
use super::store::Commit;
use crate::platform::{Failure, Result, wall_time};

/// Runs as a task of its own: a caller who hangs up must not part a commit from its publication.
async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    tokio::spawn(Language::current().speak_during(work))
        .await
        .map_err(Failure::bug)?
}

impl Tables {
    /// Makes a table, or gives the one that has this id already: a creation whose id was stored
    /// first can be repeated safely, after a crash or by two servers at once.
    pub(crate) async fn create(&self, id: TableId, setup: Setup) -> Result<Arc<Snapshot>> {
        let now = self.site.clock.now();
        let Transition { table, entry } = Table::create(
            Setup {
                created: wall_time(),
                ..setup
            },
            now,
        )?;
        let (due, table) = (deadlines::due(&table, now), Arc::new(table));
        let commit = Commit::new(id.clone(), None, Arc::clone(&table), entry, due);
        if !self.store.append(commit).await? {
            return self.get(id.as_str()).await;
        }
        let live = self.remember(id, table, false).await?;
        if live.snapshot().table.heeds_holidays() {
            return self.execute(live.id.as_str(), Command::Tick).await;
        }
        Ok(live.snapshot())
    }

    /// The table as of every change that has been acknowledged or signalled.
    pub(crate) async fn get(&self, id: &str) -> Result<Arc<Snapshot>> {
        let live = self.find(id).await?;
        self.refresh(&live).await?;
        Ok(live.snapshot())
    }

    /// Answers once the command's events are on disk.
    pub(crate) async fn execute(&self, id: &str, command: Command) -> Result<Arc<Snapshot>> {
        let (tables, live) = (self.clone(), self.find(id).await?);
        to_the_end(async move { tables.run(&live, &command).await }).await
    }

    async fn run(&self, live: &Arc<LiveTable>, command: &Command) -> Result<Arc<Snapshot>> {
        let _turn = live.turn.lock().await;
        let heeded_holidays = live.snapshot().table.heeds_holidays();
        let after = self.run_in_turn(live, command).await?;
        if heeded_holidays || !after.table.heeds_holidays() {
            return Ok(after);
        }
        // The game has just begun, perhaps with a player away.
        Ok(self
            .run_in_turn(live, &Command::Tick)
            .await
            .unwrap_or(after))
    }

    async fn run_in_turn(&self, live: &Arc<LiveTable>, command: &Command) -> Result<Arc<Snapshot>> {
        loop {
            let orders = self.orders(live).await?;
            let (before, now) = (live.snapshot(), self.site.clock.now());
            let (step, ruling) = before.table.decide_under(&orders, command, now);
            if let Some(step) = step {
                if self.commit(live, &before.table, step).await? {
                    self.forget_spent(live, &orders.plans).await;
                    return Ok(ruling.map(|()| live.snapshot())?);
                }
                if !self.catch_up(live).await? {
                    return Err(Failure::bug(format!(
                        "table {} has a gap in its log",
                        live.id
                    )));
                }
            } else if !(self.site.db.is_shared() && self.catch_up(live).await?) {
                // Had another server moved the table on, the answer might have been different.
                self.forget_spent(live, &orders.plans).await;
                return Ok(ruling.map(|()| before)?);
            }
        }
    }

    /// Gives `false` if another server wrote first.
    async fn commit(
        &self,
        live: &Arc<LiveTable>,
        before: &Table,
        step: Transition,
    ) -> Result<bool> {
        let due = deadlines::due(&step.table, step.entry.at);
        let table = Arc::new(step.table);
        let commit = Commit::new(
            live.id.clone(),
            Some(before),
            Arc::clone(&table),
            step.entry,
            due,
        );
        let changes_people = commit.changes_people();
        let commit = commit.watched_by(live.watchers());
        if !self.store.append(commit).await? {
            return Ok(false);
        }
        self.settle_rematch(&live.id, before, &table);
        self.publish(live, table, changes_people).await;
        self.prompt_computer(live);
        Ok(true)
    }

    async fn refresh(&self, live: &LiveTable) -> Result<()> {
        let _turn = live.turn.lock().await;
        if self.site.db.is_shared() {
            self.catch_up(live).await?;
        }
        Ok(())
    }

    /// Reads what others have added to the log, and says whether there was any. Needs the turn.
    async fn catch_up(&self, live: &LiveTable) -> Result<bool> {
        let known = Arc::clone(&live.snapshot().table);
        let entries = self.store.log(&live.id, known.version()).await?;
        if entries.is_empty() {
            return Ok(false);
        }
        let table = Table::clone(&known)
            .followed_by(&entries)
            .map_err(Failure::bug)?;
        let changes_people =
            (table.occupants(), table.status()) != (known.occupants(), known.status());
        self.publish(live, Arc::new(table), changes_people).await;
        Ok(true)
    }

    async fn publish(&self, live: &LiveTable, table: Arc<Table>, changes_people: bool) {
        // The change is on disk, so it is published even if the names cannot be read.
        let people = if changes_people {
            self.store.people(&live.id).await.ok()
        } else {
            None
        };
        live.publish(table, people);
        if changes_people {
            self.company_changed(live);
        }
    }

    async fn find(&self, id: &str) -> Result<Arc<LiveTable>> {
        let unknown = || Failure::unknown(t!("refusal-no-such-table"));
        let id = TableId::parse(id).ok_or_else(unknown)?;
        if let Some(live) = self.cached(&id) {
            live.touch();
            return Ok(live);
        }
        let table = self.load(&id).await?.ok_or_else(unknown)?;
        self.remember(id, Arc::new(table), true).await
    }

    async fn load(&self, id: &TableId) -> Result<Option<Table>> {
        let log = self.store.log(id, 0).await?;
        let table = (!log.is_empty()).then(|| Table::replay(&log)).transpose();
        table.map_err(|cause| Failure::bug(format!("table {id}: {cause}")))
    }

    /// A table's record, without taking the table into memory.
    pub(crate) async fn record(&self, id: &TableId) -> Result<Option<Record>> {
        let Some(table) = self.load(id).await? else {
            return Ok(None);
        };
        let people = self.store.people(id).await?;
        Ok(Some(
            Snapshot::new(id.clone(), table.into(), people).record(),
        ))
    }

    /// A table's version and position, without taking the table into memory.
    pub(crate) async fn scene(&self, id: &TableId) -> Result<Option<(i64, Scene)>> {
        // With other servers about, a table in memory is up to date only while it is watched.
        let table = match self.cached(id).filter(|_| !self.site.db.is_shared()) {
            Some(live) => Some(Arc::clone(&live.snapshot().table)),
            None => self.load(id).await?.map(Arc::new),
        };
        Ok(table.map(|table| (table.version(), Scene::of(table.history()))))
    }

    fn cached(&self, id: &TableId) -> Option<Arc<LiveTable>> {
        self.cache.lock().get(id).cloned()
    }

    async fn remember(
        &self,
        id: TableId,
        table: Arc<Table>,
        may_have_plans: bool,
    ) -> Result<Arc<LiveTable>> {
        let people = self.store.people(&id).await?;
        let snapshot = Snapshot::new(id.clone(), table, people);
        let live = Arc::clone(
            self.cache
                .lock()
                .entry(id)
                .or_insert_with(|| LiveTable::new(snapshot, may_have_plans)),
        );
        self.prompt_computer(&live);
        Ok(live)
    }

    /// Drops the tables that nobody has used lately, and gives how many remain.
    pub(crate) fn forget_idle(&self) -> usize {
        let mut cache = self.cache.lock();
        cache.retain(|_, live| live.was_touched() || Arc::strong_count(live) > 1);
        cache.len()
    }
}
