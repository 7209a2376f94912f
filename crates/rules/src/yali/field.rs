//! Steps and jump chains in the field, as flood fills over bitboards.

use std::collections::VecDeque;

use super::{Bitboard, Hole, Position};
use crate::Seat;

const FILE_A: Bitboard = 0x1111_1111_1111_1111;
const FILE_D: Bitboard = FILE_A << 3;

/// Where one field marble can end a move, leaving aside the limit on sideways moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reach {
    /// By a step or a chain of jumps.
    pub all: Bitboard,
    /// By some chain that jumps an opposing marble.
    pub over_opponent: Bitboard,
    /// By a move that earns an edge move.
    pub earning: Bitboard,
}

/// One player's view of the field.
#[derive(Clone, Copy)]
struct Field {
    /// One row ahead is a shift up by the first of these, and down by the second.
    ahead: (u32, u32),
    marbles: Bitboard,
    empty: Bitboard,
    areas: Bitboard,
}

impl Field {
    #[inline]
    fn new(position: &Position, seat: Seat) -> Self {
        let marbles = position.field[0] | position.field[1];
        let empty = position.options.field() & !marbles;
        Self {
            ahead: if seat == Seat::FIRST { (4, 0) } else { (0, 4) },
            marbles,
            empty,
            areas: position.options.areas(),
        }
    }

    /// One hole on in a direction: ahead, ahead and left, ahead and right, left or right.
    #[inline(always)]
    fn shift(self, set: Bitboard, direction: usize) -> Bitboard {
        let set = match direction {
            0 => set,
            1 | 3 => (set & !FILE_A) >> 1,
            _ => (set & !FILE_D) << 1,
        };
        if direction < 3 {
            set << self.ahead.0 >> self.ahead.1
        } else {
            set
        }
    }

    /// The holes that may go in a direction.
    #[inline(always)]
    fn allowed(self, from: Bitboard, direction: usize) -> Bitboard {
        if direction < 3 {
            from
        } else {
            from & self.areas
        }
    }

    #[inline(always)]
    fn steps(self, from: Bitboard) -> Bitboard {
        let step = |way| self.shift(self.allowed(from, way), way);
        (step(0) | step(1) | step(2) | step(3) | step(4)) & self.empty
    }

    #[inline(always)]
    fn jumps(self, from: Bitboard, over: Bitboard) -> Bitboard {
        let jump = |way| self.shift(self.shift(self.allowed(from, way), way) & over, way);
        (jump(0) | jump(1) | jump(2) | jump(3) | jump(4)) & self.empty
    }

    /// The given holes, and all that further jumps reach from them.
    #[inline]
    fn chains(self, from: Bitboard) -> Bitboard {
        let (mut reached, mut newest) = (from, from);
        while newest != 0 {
            newest = self.jumps(newest, self.marbles) & !reached;
            reached |= newest;
        }
        reached
    }
}

#[inline]
pub(super) fn row_of(hole: Hole) -> Bitboard {
    0xf << (4 * hole.row())
}

impl Position {
    /// Where a seat's field marble on `from` could go if it were that seat's move.
    ///
    /// ```
    /// use yavali_rules::Seat;
    /// use yavali_rules::yali::{Hole, Options, Position};
    ///
    /// let reach = Position::new(Options::default()).reach(Seat::FIRST, Hole::named("b1").unwrap());
    /// let holes: Vec<_> = Hole::all_in(reach.all).map(|hole| hole.to_string()).collect();
    /// assert_eq!(holes, ["b3", "d3"]);
    /// ```
    #[inline]
    pub fn reach(&self, seat: Seat, from: Hole) -> Reach {
        let field = Field::new(self, seat);
        let chains = field.chains(from.bit());
        let all = field.steps(from.bit()) | chains & !from.bit();
        let mut reach = Reach {
            all,
            ..Reach::default()
        };
        if chains != from.bit() {
            let opposing = self.field(seat.other());
            reach.over_opponent = field.chains(field.jumps(chains, opposing));
            if self.options.advanced() {
                reach.earning = field.chains(field.jumps(chains, opposing & !field.areas));
            }
        }
        reach.earning |= all & self.options.farthest_row(seat) & !row_of(from);
        reach
    }

    /// [`Reach::all`] for each of a seat's field marbles, in the order of [`Hole::all_in`].
    ///
    /// The eight are filled side by side, which the caller's vector instructions can do at once.
    #[inline(always)]
    pub fn reaches(&self, seat: Seat) -> [Bitboard; 8] {
        let (field, mut rest) = (Field::new(self, seat), self.field(seat));
        let mut marbles = [0; 8];
        for marble in &mut marbles {
            *marble = rest & rest.wrapping_neg();
            rest ^= *marble;
        }
        let mut reached = marbles;
        loop {
            let mut grown = 0;
            for holes in &mut reached {
                let newest = field.jumps(*holes, field.marbles) & !*holes;
                *holes |= newest;
                grown |= newest;
            }
            if grown == 0 {
                break;
            }
        }
        for (n, holes) in reached.iter_mut().enumerate() {
            *holes = *holes & !marbles[n] | field.steps(marbles[n]);
        }
        reached
    }

    /// Whether any of a seat's field marbles has a move in [`Reach::earning`].
    #[inline(always)]
    pub fn can_earn(&self, seat: Seat) -> bool {
        let (field, farthest) = (Field::new(self, seat), self.options.farthest_row(seat));
        let marbles = self.field(seat) & !farthest;
        let chains = field.chains(marbles);
        let earners = if self.options.advanced() {
            self.field(seat.other()) & !field.areas
        } else {
            0
        };
        (chains | field.steps(marbles)) & farthest | field.jumps(chains, earners) != 0
    }

    /// The holes that the mover's marble visits in a legal move, both ends included.
    ///
    /// Of several routes it gives the shortest, among those that earn an edge move if any does.
    pub fn route(&self, from: Hole, to: Hole) -> Vec<Hole> {
        if from.track().is_some() {
            return super::track::route(from, to);
        }
        let Some(seat) = self.owner(from) else {
            return vec![from, to];
        };
        let field = Field::new(self, seat);
        let earners = if self.options.advanced() {
            self.field(seat.other()) & !field.areas
        } else {
            0
        };
        let mut shortest = None;
        let mut routes = VecDeque::from([(vec![from], false)]);
        while let Some((route, earned)) = routes.pop_front() {
            let last = route[route.len() - 1];
            if last == to && earned {
                return route;
            }
            for next in Hole::all_in(field.jumps(last.bit(), field.marbles)) {
                if !route.contains(&next) {
                    let earns = field.jumps(last.bit(), earners) & next.bit() != 0;
                    routes.push_back(([&route[..], &[next]].concat(), earned || earns));
                }
            }
            if last == to {
                shortest.get_or_insert(route);
            }
        }
        shortest.unwrap_or_else(|| vec![from, to])
    }
}
