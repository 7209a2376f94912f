//! How many marbles each side has in each row. Fields with one profile share their tilt and their
//! edge moves, and lead to the same few profiles, so they are solved together.

use crate::edges::Edges;
use crate::field::Field;
use crate::row::{self, ROWS};

const MARBLES: u8 = 8;

/// The mover's and the opponent's marbles in each row, from the mover's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Profile(pub [(u8, u8); ROWS]);

impl Profile {
    pub fn of(field: Field) -> Self {
        Self(field.rows().map(row::counts))
    }

    /// The profiles of all games that are not over.
    pub fn all() -> Vec<Self> {
        let digits = |number: u32| std::array::from_fn(|n| (number / 5u32.pow(n as u32) % 5) as u8);
        let sides: Vec<[u8; ROWS]> = (0..5u32.pow(ROWS as u32))
            .map(digits)
            .filter(|side| side.iter().sum::<u8>() == MARBLES)
            .collect();
        let pair = |own: [u8; ROWS], theirs: [u8; ROWS]| {
            Self(std::array::from_fn(|n| (own[n], theirs[n])))
        };
        (sides.iter())
            .flat_map(|&own| sides.iter().map(move |&theirs| pair(own, theirs)))
            .filter(|it| it.0.iter().all(|(own, theirs)| own + theirs <= 4))
            .filter(|it| !it.is_won() && !it.turned().is_won())
            .collect()
    }

    pub fn turned(self) -> Self {
        Self(std::array::from_fn(|n| {
            let (own, theirs) = self.0[ROWS - 1 - n];
            (theirs, own)
        }))
    }

    /// The profile after the mover goes from one row to another, if there is a marble and a hole.
    pub fn after(mut self, from: usize, to: usize) -> Option<Self> {
        self.0[from].0 = self.0[from].0.checked_sub(1)?;
        self.0[to].0 += 1;
        (self.0[to].0 + self.0[to].1 <= 4).then_some(self)
    }

    pub fn is_won(self) -> bool {
        self.0[ROWS - 2].0 + self.0[ROWS - 1].0 == MARBLES
    }

    /// The rows that both sides' marbles have gone, which every forward move adds to.
    pub fn stage(self) -> usize {
        (self.progress() + self.turned().progress()) as usize
    }

    /// Whether whoever has just moved moves again.
    pub fn keeps_turn(self, edges: Edges) -> bool {
        self.progress() - self.turned().progress() + edges.tilt() <= 0
    }

    /// The tracks that can go with this profile when the tilt gives the mover the turn.
    pub fn edges(self) -> Vec<Edges> {
        // A marble earns an edge move as it enters the farthest row, which it never leaves.
        let mut all = Edges::all_after(self.0[ROWS - 1].0, self.0[0].1);
        all.retain(|&edges| self.keeps_turn(edges));
        all
    }

    fn progress(self) -> i32 {
        let rows = (self.0.iter().zip(0..)).map(|(&(own, _), row)| i32::from(own) * row);
        rows.sum::<i32>() - i32::from(MARBLES / 2)
    }
}
