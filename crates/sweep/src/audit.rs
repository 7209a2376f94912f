//! Checking the tables against `yavali_rules`, whose move generation they do not use.

use fastrand::Rng;
use rustc_hash::FxHashMap;
use yavali_rules::yali::{Options, Position};
use yavali_rules::{Game, Seat};

use crate::field::Field;
use crate::profile::Profile;
use crate::row::ROWS;
use crate::tablebase::Tablebase;

pub fn start() -> Position {
    Position::new(Options::new(ROWS, false).expect("the length is valid"))
}

pub fn stage(position: &Position) -> usize {
    Profile::of(Field::of(position, Seat::FIRST)).stage()
}

/// Whether the tables hold this position themselves.
fn begins_turn(position: &Position) -> bool {
    position.sideways_moves() == 0 && !position.edge_move_due() && !position.passed()
}

/// The positions that begin a turn in so many random games.
pub fn random_positions(games: usize, rng: &mut Rng) -> Vec<Position> {
    let mut positions = Vec::new();
    for _ in 0..games {
        let mut position = start();
        while let Some(mv) = rng.choice(position.legal_moves()) {
            positions.extend(begins_turn(&position).then_some(position));
            position = position.after(mv);
        }
    }
    positions
}

/// Plays out the rest of a turn by the rules, and asks the tables about the next.
pub struct Minimax<'a> {
    tablebase: &'a Tablebase,
    seat: Seat,
    known: FxHashMap<Position, i8>,
}

impl<'a> Minimax<'a> {
    /// Values are for this seat.
    pub fn new(tablebase: &'a Tablebase, seat: Seat) -> Self {
        let known = FxHashMap::default();
        Self {
            tablebase,
            seat,
            known,
        }
    }

    /// The value of the best move in a game that is not over.
    pub fn search(&mut self, position: &Position) -> i8 {
        let is_own = position.to_move() == Some(self.seat);
        let moves = position.legal_moves().into_iter();
        let values = moves.map(|mv| self.value(&position.after(mv)));
        match is_own {
            true => values.fold(-1, i8::max),
            false => values.fold(1, i8::min),
        }
    }

    pub fn value(&mut self, position: &Position) -> i8 {
        if let Some(&value) = self.known.get(position) {
            return value;
        }
        let seat = self.seat;
        let sign = |other: Seat| if other == seat { 1 } else { -1 };
        let value = match position.to_move() {
            None => (position.ranks().and_then(|ranks| ranks.winner())).map_or(0, sign),
            Some(mover) if begins_turn(position) => {
                sign(mover) * self.tablebase.value(position, mover)
            }
            Some(_) => self.search(position),
        };
        self.known.insert(*position, value);
        value
    }
}

/// Whether a position's value in the tables is that of its best move by the rules.
pub fn holds(tablebase: &Tablebase, position: &Position) -> bool {
    position.to_move().is_some_and(|mover| {
        tablebase.value(position, mover) == Minimax::new(tablebase, mover).search(position)
    })
}
