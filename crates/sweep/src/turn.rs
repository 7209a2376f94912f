//! One turn: any sideways moves, then a forward move with its edge move, or a pass.

use std::ops::ControlFlow::{Break, Continue};

use crate::edges::Edges;
use crate::field::Field;
use crate::layout::{Layout, Numbering};
use crate::profile::Profile;
use crate::row::ROWS;
use crate::tablebase::Tablebase;
use crate::values::{Values, WIDTH, Wiring};

/// A chain of two jumps goes this many rows.
pub const LONGEST_MOVE: usize = 4;

/// For the mover, the values of the fields that moves from one row to another lead to.
struct Sequel {
    numbering: Numbering,
    values: Vec<Values>,
}

impl Sequel {
    /// Counts the choices of edge move after which the same side moves `again`, or else the others.
    fn new(
        tablebase: &Tablebase,
        after: Profile,
        earned: u8,
        states: &[Edges],
        again: bool,
    ) -> Option<Self> {
        let table = tablebase.get(if again { after } else { after.turned() });
        let mut sources = vec![0; table.states.len()];
        for (n, state) in states.iter().enumerate() {
            for choice in (state.choices(earned)).filter(|&it| after.keeps_turn(it) == again) {
                sources[table.place_of(if again { choice } else { choice.turned() })] |= 1 << n;
            }
        }
        let mut values = Vec::new();
        for (sources, later) in sources.chunks(WIDTH).zip(&table.values) {
            if sources.iter().any(|&set| set != 0) {
                let (wiring, all) = (Wiring::new(sources), Values::won(sources.len()));
                values.resize(later.len(), Values::LOST);
                for (value, &later) in values.iter_mut().zip(later) {
                    *value |= wiring.carry(if again { later } else { later.opposed(all) });
                }
            }
        }
        (!values.is_empty()).then(|| Self {
            numbering: match again {
                true => Layout::for_values(after).numbering,
                false => Layout::for_values(after.turned()).numbering.turned(),
            },
            values,
        })
    }
}

/// Finds the best turn from any field of one profile, in at most [`WIDTH`] states of the tracks.
pub struct Turn {
    /// By a move's first and last row.
    sequels: [[Vec<Sequel>; ROWS]; ROWS],
    pub won: Values,
    merged: Numbering,
    /// By that numbering, for fields that reach all their arrangements.
    known: Vec<Option<Values>>,
}

impl Turn {
    pub fn new(tablebase: &Tablebase, profile: Profile, states: &[Edges]) -> Self {
        let won = Values::won(states.len());
        let sequels = |from: usize, to: usize| {
            let is_move = from < to && to - from <= LONGEST_MOVE;
            match profile.after(from, to).filter(|_| is_move) {
                None => Vec::new(),
                Some(after) if after.is_won() => vec![Sequel {
                    numbering: Numbering::SAME,
                    values: vec![won],
                }],
                Some(after) => [true, false]
                    .into_iter()
                    .filter_map(|again| {
                        Sequel::new(tablebase, after, u8::from(to == ROWS - 1), states, again)
                    })
                    .collect(),
            }
        };
        let merged = Layout::merged(profile);
        Self {
            sequels: std::array::from_fn(|from| std::array::from_fn(|to| sequels(from, to))),
            won,
            known: vec![None; merged.count()],
            merged: merged.numbering,
        }
    }

    /// `pass` gives the values of passing, in a field that has no forward move.
    pub fn best(&mut self, field: Field, mut pass: impl FnMut(Field) -> Values) -> Values {
        let number = (field.reaches_all())
            .then(|| self.merged.of(field).min(self.merged.of(field.mirrored())));
        if let Some(values) = number.and_then(|number| self.known[number]) {
            return values;
        }
        let mut best = Values::LOST;
        let _ = field.each_arrangement(|field| {
            let mut is_stuck = true;
            field.each_forward_move(|from, to, after| {
                is_stuck = false;
                for sequel in &self.sequels[from][to] {
                    best |= sequel.values[sequel.numbering.of(after)];
                }
            });
            if is_stuck {
                best |= pass(field);
            }
            if best == self.won {
                Break(())
            } else {
                Continue(())
            }
        });
        if let Some(number) = number {
            self.known[number] = Some(best);
        }
        best
    }
}
