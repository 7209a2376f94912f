//! Numbering the fields of one profile.

use crate::field::{Field, SIDEWAYS_MOVES};
use crate::profile::Profile;
use crate::row::{self, ROWS, Row};

/// A field's number is the sum of one part for each row.
#[derive(Clone)]
pub struct Numbering([[u32; 256]; ROWS]);

impl Numbering {
    /// Every field is number 0.
    pub const SAME: Self = Self([[0; 256]; ROWS]);

    #[inline]
    pub fn of(&self, field: Field) -> usize {
        let rows = field.rows();
        (0..ROWS)
            .map(|n| self.0[n][usize::from(rows[n])])
            .sum::<u32>() as usize
    }

    /// The numbering that gives a field the number of its turned form.
    pub fn turned(&self) -> Self {
        Self(std::array::from_fn(|n| {
            std::array::from_fn(|row| {
                self.0[ROWS - 1 - n][usize::from((row as Row).rotate_left(4))]
            })
        }))
    }
}

pub struct Layout {
    pub numbering: Numbering,
    /// For each row, one arrangement for each of its parts.
    rows: [Vec<Row>; ROWS],
}

impl Layout {
    /// One number for all the fields that sideways moves turn into each other.
    pub fn merged(profile: Profile) -> Self {
        Self::new(profile, true)
    }

    /// Those fields share their values too, unless the limit on sideways moves can come between.
    pub fn for_values(profile: Profile) -> Self {
        let areas = (0..ROWS).filter(|&n| row::is_area(n));
        let reach = |n: usize| row::all_with(profile.0[n]).map(row::reach).max();
        Self::new(
            profile,
            areas.filter_map(reach).sum::<u8>() <= SIDEWAYS_MOVES,
        )
    }

    fn new(profile: Profile, merges: bool) -> Self {
        let (mut numbering, mut stride) = (Numbering::SAME, 1);
        let rows = std::array::from_fn(|n| {
            let mut firsts = Vec::new();
            for row in row::all_with(profile.0[n]) {
                let alike = row::arrangements(row).iter().map(|&(other, _)| other);
                let earlier = alike.filter(|&other| other < row).min();
                numbering.0[n][usize::from(row)] = match earlier {
                    Some(first) if merges && row::is_area(n) => numbering.0[n][usize::from(first)],
                    _ => {
                        firsts.push(row);
                        stride * (firsts.len() as u32 - 1)
                    }
                };
            }
            stride *= firsts.len() as u32;
            firsts
        });
        Self { numbering, rows }
    }

    pub fn count(&self) -> usize {
        self.rows.iter().map(Vec::len).product()
    }

    /// A field for each number, in order.
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        (0..self.count() as u32).map(|mut number| {
            Field::new(self.rows.each_ref().map(|rows| {
                let row = rows[(number % rows.len() as u32) as usize];
                number /= rows.len() as u32;
                row
            }))
        })
    }
}
