//! Which notices a change at a table causes.

use futures_util::future::BoxFuture;
use sqlx::AnyConnection;
use yavali_play::table::{Event, Occupant, Table, Termination};
use yavali_play::time::{DAY, Millis, SECOND};
use yavali_play::{PlayerId, TableId};

use super::NoticeStore;
use super::notice::{Notice, Occasion};
use crate::tables::{Change, Witness};

/// Time for a page that is opening to connect, which makes its notice needless.
const GRACE: Millis = 2 * SECOND;

impl Witness for NoticeStore {
    fn storing<'a>(
        &'a self,
        tx: &'a mut AnyConnection,
        changes: &'a [Change<'a>],
    ) -> BoxFuture<'a, sqlx::Result<()>> {
        let notices = Vec::from_iter(changes.iter().flat_map(caused_by));
        Box::pin(async move { self.post(tx, &notices).await })
    }
}

fn caused_by(change: &Change) -> Vec<Notice> {
    let Change { table, entry, .. } = *change;
    let mut occasions = Vec::new();
    for event in &entry.events {
        match event {
            Event::Created(_) => {
                let invited = people(table).filter(|&it| table.is_invited(it));
                occasions.extend(invited.map(|it| (it, Occasion::Challenge)));
            }
            Event::Started if table.setup().event.is_some() => {
                occasions.extend(seated(table).map(|it| (it, Occasion::Round)));
            }
            Event::Ended { .. } | Event::Aborted { .. } if is_worth_telling(table) => {
                occasions.extend(seated(table).map(|it| (it, Occasion::Result { at: entry.at })));
            }
            _ => {}
        }
    }
    let (ply, takebacks) = (table.ply(), table.takebacks());
    occasions.extend(new_turn(change).map(|it| (it, Occasion::Turn { ply, takebacks })));
    occasions.retain(|(player, _)| !change.watchers.contains(player));

    let notices = occasions.into_iter().map(|(player, occasion)| Notice {
        player,
        table: change.id.clone(),
        occasion,
        due: entry.at + GRACE,
    });
    // Two turns may end at the same instant while the site's clock stands.
    let has_passed = ply != change.before.ply && table.player_to_move() != change.before.to_move;
    let is_new_deadline = has_passed || table.deadline() != change.before.deadline;
    let reminder = reminder(change.id, table).filter(|_| is_new_deadline);
    notices.chain(reminder).collect()
}

/// The player whose turn this change begins, unless they began it themselves.
fn new_turn(change: &Change) -> Option<PlayerId> {
    let player = change.table.player_to_move()?;
    // One entry may hold a move and a conditional answer, and so bring the turn round again.
    let has_passed =
        change.before.to_move != Some(player) || change.table.ply() > change.before.ply + 1;
    let mut is_new = false;
    for event in &change.entry.events {
        match event {
            Event::Created(setup) if setup.host == Some(player) => return None,
            Event::Joined { player: joiner, .. } if *joiner == player => return None,
            Event::Started | Event::TookBack { .. } => is_new = true,
            Event::Moved(_) => is_new |= has_passed,
            _ => {}
        }
    }
    (is_new && !is_hot_seat(change.table)).then_some(player)
}

/// The notice for when the player to move in a days game has a quarter of their time left, and is
/// not on holiday.
pub(super) fn reminder(id: &TableId, table: &Table) -> Option<Notice> {
    let days = table.setup().clock?.days.filter(|_| !is_hot_seat(table))?;
    let (player, deadline) = (table.player_to_move()?, table.deadline()?);
    let quarter = Millis::from(days) * DAY / 4;
    Some(Notice {
        player,
        table: id.clone(),
        occasion: Occasion::Time { deadline },
        due: (deadline - quarter).max(table.holiday_end(table.to_move()?)),
    })
}

/// Nobody needs to hear that they closed a table, or left an untimed game against the computer.
fn is_worth_telling(table: &Table) -> bool {
    let is_alone = people(table).count() == 1;
    let was_left = match table.ending().map(|it| it.termination) {
        Some(Termination::Cancelled) => true,
        Some(Termination::Time | Termination::NoShow) => table.setup().clock.is_none(),
        _ => false,
    };
    !(is_hot_seat(table) || is_alone && was_left)
}

fn is_hot_seat(table: &Table) -> bool {
    let first = table.occupants()[0];
    matches!(first, Occupant::Player(_)) && table.occupants().iter().all(|&it| it == first)
}

fn people(table: &Table) -> impl Iterator<Item = PlayerId> {
    table.people().into_iter()
}

fn seated(table: &Table) -> impl Iterator<Item = PlayerId> {
    people(table).filter(|&it| table.is_seated(it))
}
