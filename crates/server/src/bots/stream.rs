//! All of an account's tables, merged into one stream of lines.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{self, BoxStream, SelectAll};
use futures_util::{Stream, StreamExt};
use serde::Serialize;
use tokio::sync::watch;
use utoipa::ToSchema;
use yavali_play::table::{Snapshot, Status, Table, TableView};
use yavali_play::{PlayerId, TableId};

use super::Bots;
use crate::platform::{Result, to_json};
use crate::tables::OWN_TABLES;
use crate::web::{Permit, Visitor};

const KEEP_ALIVE: Duration = Duration::from_secs(10);
/// Further challenges come as these are answered.
const TABLES: i64 = 600;

#[derive(Serialize, ToSchema)]
pub(crate) struct StreamLine<'a> {
    #[schema(inline)]
    r#type: Kind,
    table: TableView<'a>,
}

/// `challenge`: join or decline. `turn`: make a move. `end`: the table's last line. `update`: any
/// other change. Each challenge and turn comes once on a connection.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Challenge,
    Turn,
    Update,
    End,
}

impl Kind {
    fn of(table: &Table, player: PlayerId) -> Self {
        match table.status() {
            Status::Over | Status::Aborted => Self::End,
            Status::Waiting if table.is_invited(player) => Self::Challenge,
            _ if table.player_to_move() == Some(player) => Self::Turn,
            _ => Self::Update,
        }
    }
}

/// What was last sent of a table.
#[derive(Clone, Copy)]
struct Sent {
    version: i64,
    /// The kind, the ply and the takebacks.
    request: (Kind, usize, u32),
}

struct Follower {
    bots: Bots,
    player: PlayerId,
    changes: watch::Receiver<()>,
    followed: HashMap<TableId, Option<Sent>>,
    snapshots: SelectAll<BoxStream<'static, Arc<Snapshot>>>,
    _permit: Permit,
    _online: Arc<()>,
}

/// Ends when the token is revoked, the server stops, or the store fails.
pub(super) fn lines(bots: Bots, visitor: Visitor) -> Result<impl Stream<Item = String>> {
    let player = visitor.signed_in()?.id;
    let mut changes = bots.site.db.signals().subscribe(OWN_TABLES.of(player.0));
    changes.mark_changed();
    let revocation = visitor.revocation();
    let follower = Follower {
        _permit: bots.site.quotas.socket(&visitor)?,
        _online: bots.tables.keep_online(player),
        bots,
        player,
        changes,
        followed: HashMap::new(),
        snapshots: SelectAll::new(),
    };
    let lines = stream::unfold(follower, |mut follower| async {
        Some((follower.next_line().await? + "\n", follower))
    });
    Ok(stream::iter(["\n".into()])
        .chain(lines)
        .take_until(revocation)
        .fuse())
}

impl Follower {
    async fn next_line(&mut self) -> Option<String> {
        let quiet_until = tokio::time::Instant::now() + KEEP_ALIVE;
        loop {
            tokio::select! {
                Some(snapshot) = self.snapshots.next() => {
                    if let Some(line) = self.line(&snapshot) {
                        return Some(line);
                    }
                }
                Ok(()) = self.changes.changed() => self.follow_new_tables().await.ok()?,
                () = tokio::time::sleep_until(quiet_until) => return Some(String::new()),
                () = self.bots.site.stopping() => return None,
            }
        }
    }

    async fn follow_new_tables(&mut self) -> Result<()> {
        let player = self.player;
        for id in self.bots.store.concerns(player, TABLES).await? {
            if !self.followed.contains_key(&id) {
                let snapshots = self.bots.tables.watch(id.as_str(), Some(player)).await?;
                self.snapshots
                    .push(until_done(snapshots.boxed(), player).boxed());
                self.followed.insert(id, None);
            }
        }
        Ok(())
    }

    /// `None` if only the company at the table has changed.
    fn line(&mut self, snapshot: &Snapshot) -> Option<String> {
        let table = &snapshot.table;
        let request = (Kind::of(table, self.player), table.ply(), table.takebacks());
        let sent = Sent {
            version: table.version(),
            request,
        };
        let before = self
            .followed
            .insert(snapshot.id.clone(), Some(sent))
            .flatten();
        if is_done(table, self.player) {
            self.followed.remove(&snapshot.id);
        }
        let r#type = match before {
            Some(before) if before.version == sent.version => return None,
            Some(before) if before.request == request => Kind::Update,
            _ => request.0,
        };
        Some(to_json(&StreamLine {
            r#type,
            table: snapshot.view(Some(self.player), self.bots.site.clock.moment()),
        }))
    }
}

/// Whether the table has ended, or the player has left it.
fn is_done(table: &Table, player: PlayerId) -> bool {
    table.status().has_ended() || !table.people().contains(&player)
}

/// The snapshots up to and including the one that is done, after which the table is let go.
fn until_done(
    snapshots: BoxStream<'static, Arc<Snapshot>>,
    player: PlayerId,
) -> impl Stream<Item = Arc<Snapshot>> {
    stream::unfold(Some(snapshots), move |snapshots| async move {
        let mut snapshots = snapshots?;
        let snapshot = snapshots.next().await?;
        let rest = (!is_done(&snapshot.table, player)).then_some(snapshots);
        Some((snapshot, rest))
    })
}
