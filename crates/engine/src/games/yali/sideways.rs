//! Shortest ways through sideways moves. They never leave their row, so each row is its own puzzle.

use std::sync::LazyLock;

use yavali_rules::yali::{Bitboard, Move, Position};
use yavali_rules::{Game, MoveList};

/// By the opponent's marbles in a row, then the mover's before and after: the fewest moves between.
static DISTANCES: LazyLock<[[[u8; 16]; 16]; 16]> = LazyLock::new(|| {
    std::array::from_fn(|theirs| std::array::from_fn(|own| distances(own, theirs)))
});

fn distances(start: usize, theirs: usize) -> [u8; 16] {
    let mut distances = [u8::MAX; 16];
    distances[start] = 0;
    let mut queue = std::collections::VecDeque::from([start]);
    while let Some(own) = queue.pop_front() {
        let has = |row: usize, file: usize| row >> file & 1 == 1;
        for (from, to) in (0..16usize).map(|pair| (pair / 4, pair % 4)) {
            let reaches = from.abs_diff(to) == 1
                || from.abs_diff(to) == 2 && has(own | theirs, (from + to) / 2);
            let next = own ^ 1 << from ^ 1 << to;
            if reaches && has(own, from) && !has(own | theirs, to) && distances[next] == u8::MAX {
                distances[next] = distances[own] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// Whether a sideways move takes the mover's marbles farther from where they stood at `origin`.
#[inline]
pub(super) fn leads_away(position: &Position, origin: Bitboard, mv: Move) -> bool {
    let (Move::Marble(from, to), Some(mover)) = (mv, position.to_move()) else {
        return false;
    };
    let row = |marbles: Bitboard| (marbles >> (4 * from.row())) as usize & 0xf;
    let distances = &DISTANCES[row(position.field(mover.other()))][row(origin)];
    let own = position.field(mover);
    distances[row(own ^ from.bit() ^ to.bit())] > distances[row(own)]
}

/// Every way in which the mover can arrange their marbles by sideways moves, nearest first. A longer
/// way to the same marbles only uses up sideways moves, so just the shortest is kept.
pub(crate) struct Arrangements {
    /// Each with the index of the one before it, and the move from there.
    found: Vec<(Position, Option<(usize, Move)>)>,
    given: usize,
}

impl Arrangements {
    pub(crate) fn of(start: &Position) -> Self {
        Self {
            found: vec![(*start, None)],
            given: 0,
        }
    }

    /// The sideways moves to the arrangement that was given last.
    pub(crate) fn way(&self) -> Vec<Move> {
        let steps =
            std::iter::successors(self.found[self.given - 1].1, |step| self.found[step.0].1);
        let mut way = Vec::from_iter(steps.map(|(_, mv)| mv));
        way.reverse();
        way
    }
}

impl Iterator for Arrangements {
    /// An arrangement, with its moves that are not sideways.
    type Item = (Position, MoveList<Move>);

    fn next(&mut self) -> Option<Self::Item> {
        let (position, _) = *self.found.get(self.given)?;
        let (mover, mut moves) = (position.to_move()?, position.legal_moves());
        for &mv in moves.iter().filter(|mv| mv.is_sideways()) {
            let next = position.after(mv);
            if self
                .found
                .iter()
                .all(|(it, _)| it.field(mover) != next.field(mover))
            {
                self.found.push((next, Some((self.given, mv))));
            }
        }
        self.given += 1;
        moves.retain(|mv| !mv.is_sideways());
        Some((position, moves))
    }
}
