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
    northward: bool,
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
            northward: seat == Seat::FIRST,
            marbles,
            empty,
            areas: position.options.areas(),
        }
    }

    /// Joins what `hop` reaches in each direction, given the holes that may go that way.
    #[inline(always)]
    fn spread(
        self,
        from: Bitboard,
        hop: impl Fn(Bitboard, &dyn Fn(Bitboard) -> Bitboard) -> Bitboard,
    ) -> Bitboard {
        let ahead = |set: Bitboard| if self.northward { set << 4 } else { set >> 4 };
        let left = |set: Bitboard| (set & !FILE_A) >> 1;
        let right = |set: Bitboard| (set & !FILE_D) << 1;
        let forward = hop(from, &ahead)
            | hop(from, &|set| ahead(left(set)))
            | hop(from, &|set| ahead(right(set)));
        (forward | hop(from & self.areas, &left) | hop(from & self.areas, &right)) & self.empty
    }

    #[inline]
    fn steps(self, from: Bitboard) -> Bitboard {
        self.spread(from, |set, shift| shift(set))
    }

    #[inline]
    fn jumps(self, from: Bitboard, over: Bitboard) -> Bitboard {
        self.spread(from, |set, shift| shift(shift(set) & over))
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
