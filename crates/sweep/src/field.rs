//! The field as the mover sees it, and its moves.

use std::ops::ControlFlow;

use yavali_rules::Seat;
use yavali_rules::yali::Position;

use crate::row::{self, ROWS, Row};

/// The rules allow this many sideways moves in a row.
pub const SIDEWAYS_MOVES: u8 = 8;

const HOLES: u64 = 0x0f0f_0f0f_0f0f;
const AREAS: u64 = 0x0f0f_0000_0f0f;

/// A byte for each [`Row`], from the mover's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field(u64);

impl Field {
    #[inline]
    pub fn new(rows: [Row; ROWS]) -> Self {
        let mut bytes = [0; 8];
        bytes[..ROWS].copy_from_slice(&rows);
        Self(u64::from_le_bytes(bytes))
    }

    pub fn of(position: &Position, mover: Seat) -> Self {
        let row = |seat, n: usize| (position.field(seat) >> (4 * n)) as Row & 0xf;
        let from_south = Self::new(std::array::from_fn(|n| {
            row(Seat::FIRST, n) | row(Seat::SECOND, n) << 4
        }));
        match mover {
            Seat::FIRST => from_south,
            _ => from_south.turned(),
        }
    }

    #[inline]
    pub fn rows(self) -> [Row; ROWS] {
        std::array::from_fn(|n| (self.0 >> (8 * n)) as Row)
    }

    /// The field as the opponent sees it.
    #[inline]
    pub fn turned(self) -> Self {
        let rows = self.0.swap_bytes() >> 16;
        Self((rows & HOLES) << 4 | rows >> 4 & HOLES)
    }

    /// The field with its files reversed, which changes no value.
    #[inline]
    pub fn mirrored(self) -> Self {
        Self::new(self.rows().map(|row| row.reverse_bits().rotate_left(4)))
    }

    /// Whether one turn's sideways moves are enough for every arrangement of its rows.
    #[inline]
    pub fn reaches_all(self) -> bool {
        let [a, b, _, _, c, d] = self.rows();
        [a, b, c, d].map(row::reach).iter().sum::<u8>() <= SIDEWAYS_MOVES
    }

    /// Visits the fields that one turn's sideways moves can make, this one first.
    #[inline]
    pub fn each_arrangement(
        self,
        mut visit: impl FnMut(Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let [a, b, near, far, c, d] = self.rows();
        let [a, b, c, d] = [a, b, c, d].map(row::arrangements);
        for &(a, a_moves) in a {
            for &(b, b_moves) in b {
                for &(c, c_moves) in c {
                    for &(d, d_moves) in d {
                        if a_moves + b_moves + c_moves + d_moves <= SIDEWAYS_MOVES {
                            visit(Self::new([a, b, near, far, c, d]))?;
                        }
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// Visits each forward move's first and last row, and the field after it.
    #[inline]
    pub fn each_forward_move(self, mut visit: impl FnMut(usize, usize, Self)) {
        let taken = (self.0 | self.0 >> 4) & HOLES;
        let empty = taken ^ HOLES;
        for from in ones(self.0 & HOLES & HOLES >> 8) {
            let (marble, mut jumps) = (1 << from, 0);
            let mut latest: u64 = marble;
            while latest != 0 {
                let over = |step: u32| (latest << step & taken) << step;
                let free = latest & AREAS;
                let sideways = (free << 1 & taken) << 1 | (free >> 1 & taken) >> 1;
                latest = (over(7) | over(8) | over(9) | sideways) & empty & !jumps;
                jumps |= latest;
            }
            let steps = (marble << 7 | marble << 8 | marble << 9) & empty;
            for to in ones((steps | jumps) & !(0xf << (from & !7))) {
                visit(from / 8, to / 8, Self(self.0 ^ marble ^ 1 << to));
            }
        }
    }
}

#[inline]
fn ones(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
