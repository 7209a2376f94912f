//! Edge moves. A track is a set of rows, bit 0 being South's end.

use super::{Hole, Position};
use crate::Seat;

impl Position {
    /// Whose track a seat's edge move would be made on: its own, or under the advanced rules the
    /// opponent's while its own marbles are home.
    #[inline]
    pub(super) fn edge_track(&self, seat: Seat) -> Seat {
        let home = self.options.advanced() && self.track(seat) == self.options.track_end(seat);
        if home { seat.other() } else { seat }
    }

    /// A seat's edge moves, as first and last hole.
    #[inline]
    pub(super) fn edge_moves(&self, seat: Seat) -> impl Iterator<Item = (Hole, Hole)> {
        let owner = self.edge_track(seat);
        let marbles = self.track(owner);
        let empty = u16::MAX >> (16 - self.options.rows()) & !marbles;
        let nearer = move |set: u16| {
            if seat == Seat::FIRST {
                set >> 1
            } else {
                set << 1
            }
        };
        Hole::all_on_track(owner, marbles).flat_map(move |from| {
            let mut last = 1 << from.row();
            let mut targets = nearer(last) & empty;
            while last != 0 {
                last = nearer(nearer(last) & marbles) & empty;
                targets |= last;
            }
            Hole::all_on_track(owner, targets).map(move |to| (from, to))
        })
    }
}

/// The holes that an edge marble visits: every second one, unless it only steps.
pub(super) fn route(from: Hole, to: Hole) -> Vec<Hole> {
    let (low, high) = (from.row().min(to.row()), from.row().max(to.row()));
    let rows = (low..high).step_by(2).chain([high]);
    let mut holes: Vec<_> = rows
        .filter_map(|row| Hole::new(from.column(), row))
        .collect();
    if from.row() > to.row() {
        holes.reverse();
    }
    holes
}
