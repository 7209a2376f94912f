//! One row of the field. Sideways moves never leave their row, so each row is its own puzzle.

use std::sync::LazyLock;

/// The mover's marbles in the low four bits, and the opponent's in the high four.
pub type Row = u8;

pub const ROWS: usize = 6;

/// Whether marbles may move sideways in the row with this number.
pub const fn is_area(number: usize) -> bool {
    number < 2 || number >= ROWS - 2
}

/// How many marbles the mover and the opponent have in it.
pub const fn counts(row: Row) -> (u8, u8) {
    (
        (row & 0xf).count_ones() as u8,
        (row >> 4).count_ones() as u8,
    )
}

/// Every row with these counts.
pub fn all_with(wanted: (u8, u8)) -> impl Iterator<Item = Row> {
    (0..=Row::MAX).filter(move |&row| row & row >> 4 == 0 && counts(row) == wanted)
}

/// The rows that the mover can make of this one, each with the fewest moves, nearest first.
#[inline]
pub fn arrangements(row: Row) -> &'static [(Row, u8)] {
    static ALL: LazyLock<[Vec<(Row, u8)>; 256]> =
        LazyLock::new(|| std::array::from_fn(|row| explore(row as Row)));
    &ALL[usize::from(row)]
}

/// The most moves that any of those needs.
#[inline]
pub fn reach(row: Row) -> u8 {
    arrangements(row).last().map_or(0, |&(_, moves)| moves)
}

fn explore(start: Row) -> Vec<(Row, u8)> {
    let (mut found, mut done) = (vec![(start, 0)], 0);
    while let Some(&(row, moves)) = found.get(done) {
        let is_taken = |file: u8| (row | row >> 4) >> file & 1 == 1;
        for (from, to) in (0..16u8).map(|pair| (pair / 4, pair % 4)) {
            let distance = from.abs_diff(to);
            let reaches = distance == 1 || distance == 2 && is_taken((from + to) / 2);
            let next = row ^ 1 << from ^ 1 << to;
            let is_new = found.iter().all(|&(known, _)| known != next);
            if reaches && row >> from & 1 == 1 && !is_taken(to) && is_new {
                found.push((next, moves + 1));
            }
        }
        done += 1;
    }
    found
}
