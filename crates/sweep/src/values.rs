//! One field's values for several states of the edge tracks at once, a bit for each.

use std::ops::{BitOr, BitOrAssign};

/// How many states one [`Values`] holds.
pub const WIDTH: usize = 32;

/// The states in which the mover wins, and those in which the mover at least draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Values {
    wins: u32,
    holds: u32,
}

impl Values {
    pub const LOST: Self = Self { wins: 0, holds: 0 };

    /// So many states, all won.
    pub fn won(states: usize) -> Self {
        let all = u32::MAX >> (WIDTH - states);
        Self {
            wins: all,
            holds: all,
        }
    }

    /// The same states, with a draw for each win.
    pub fn drawn(self) -> Self {
        Self { wins: 0, ..self }
    }

    /// The opponent's values in the states that `all` has.
    #[inline]
    pub fn opposed(self, all: Self) -> Self {
        Self {
            wins: !self.holds & all.wins,
            holds: !self.wins & all.holds,
        }
    }

    /// 1 for a win, 0 for a draw and -1 for a loss.
    pub fn get(self, state: usize) -> i8 {
        (self.wins >> state & 1) as i8 + (self.holds >> state & 1) as i8 - 1
    }
}

/// The better of two choices, in each state.
impl BitOr for Values {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self {
            wins: self.wins | other.wins,
            holds: self.holds | other.holds,
        }
    }
}

impl BitOrAssign for Values {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// Carries values back from the states after a move to those before it, a byte at a time.
pub struct Wiring([[u32; 256]; WIDTH / 8]);

impl Wiring {
    /// `sources` holds, for each later state, the set of earlier ones that may choose it.
    pub fn new(sources: &[u32]) -> Self {
        let mut tables = [[0; 256]; WIDTH / 8];
        for (table, sources) in tables.iter_mut().zip(sources.chunks(8)) {
            for byte in 1..1usize << sources.len() {
                table[byte] = table[byte & (byte - 1)] | sources[byte.trailing_zeros() as usize];
            }
        }
        Self(tables)
    }

    #[inline]
    pub fn carry(&self, later: Values) -> Values {
        let carry = |states: u32| {
            let bytes = self.0.iter().zip(states.to_le_bytes());
            bytes.fold(0, |all, (table, byte)| all | table[usize::from(byte)])
        };
        Values {
            wins: carry(later.wins),
            holds: carry(later.holds),
        }
    }
}
