//! Decides exactly whether a seat wins within a number of its own moves, whatever the others do.
//!
//! Unlike the engine, it also proves that there is no such win, which is what lets a puzzle accept
//! every winning move and refuse every other. In YALi only forward moves count.

mod trio;
mod yali;
mod yavalath;

pub(crate) use yali::marbles_away;

use rustc_hash::{FxHashMap, FxHashSet};
use yavali_rules::{Game, Move, Position, Seat};

use crate::games::yali::Arrangements;

/// The search reached its limit of positions, and knows no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfNodes;

pub(crate) type Budgeted<T> = Result<T, OutOfNodes>;

/// What earlier searches showed of one position.
#[derive(Clone, Copy)]
struct Known {
    /// Fewer moves than this do not win.
    at_least: u8,
    /// This many do.
    at_most: u8,
}

impl Default for Known {
    fn default() -> Self {
        Self {
            at_least: 0,
            at_most: u8::MAX,
        }
    }
}

impl Known {
    fn answer(self, moves: u8) -> Option<bool> {
        (moves < self.at_least || moves >= self.at_most).then_some(moves >= self.at_most)
    }

    fn learn(&mut self, moves: u8, wins: bool) {
        if wins {
            self.at_most = moves
        } else {
            self.at_least = moves + 1
        }
    }
}

/// Proves wins for one seat, within one variant.
pub(crate) struct Prover {
    attacker: Seat,
    nodes_left: u64,
    stones: FxHashMap<(u128, u128), Known>,
    marbles: FxHashMap<yavali_rules::yali::Position, Known>,
    trios: FxHashMap<yavali_rules::yavalath::Position, Known>,
}

/// Whether a move counts toward the length of a win.
pub(crate) fn counts(mv: Move) -> bool {
    match mv {
        Move::Yavalath(_) => true,
        Move::Yali(mv) => mv.is_forward(),
    }
}

/// Each position that one move leads to after any sideways moves, by the shortest way, nearest first.
pub(crate) fn advances(start: &Position) -> Vec<(Vec<Move>, Position)> {
    let Position::Yali(marbles) = start else {
        let moves = start.legal_moves().into_iter();
        return moves.map(|mv| (vec![mv], start.after(mv))).collect();
    };
    let (mut advances, mut reached) = (Vec::new(), FxHashSet::default());
    let mut arrangements = Arrangements::of(marbles);
    while let Some((position, moves)) = arrangements.next() {
        for mv in moves
            .into_iter()
            .filter(|&mv| reached.insert(position.after(mv)))
        {
            let way = arrangements.way().into_iter().chain([mv]).map(Move::from);
            advances.push((way.collect(), Position::Yali(position.after(mv))));
        }
    }
    advances
}

impl Prover {
    pub fn new(attacker: Seat, nodes: u64) -> Self {
        Self {
            attacker,
            nodes_left: nodes,
            stones: FxHashMap::default(),
            marbles: FxHashMap::default(),
            trios: FxHashMap::default(),
        }
    }

    /// Begins a new budget, and keeps what is known.
    pub fn allow(&mut self, nodes: u64) {
        self.nodes_left = nodes;
    }

    /// Whether the attacker wins with at most `moves` more of its own, whoever moves now.
    pub fn wins(&mut self, position: &Position, moves: u8) -> Budgeted<bool> {
        match position {
            _ if position.to_move().is_none() => Ok(self.has_won(position)),
            Position::Yavalath(it) if it.seats() == 3 => self.wins_trio(it, moves),
            Position::Yavalath(position) => self.wins_yavalath(position, moves),
            Position::Yali(position) => self.wins_yali(position, moves),
        }
    }

    /// The fewest moves that win against the longest defence, if no more than `most` do.
    pub fn distance(&mut self, position: &Position, most: u8) -> Budgeted<Option<u8>> {
        for moves in 0..=most {
            if self.wins(position, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The mover's best way on in a position that the attacker wins within `most`: the quickest
    /// win or the longest defence. It ends with one move that is not sideways.
    pub fn best_advance(&mut self, position: &Position, most: u8) -> Budgeted<Vec<Move>> {
        let distance = self.distance(position, most)?.expect("the attacker wins");
        let attacking = position.to_move() == Some(self.attacker);
        if !attacking && let Some(block) = yavalath::block(position, self.attacker) {
            return Ok(vec![block]);
        }
        let mut advances = advances(position);
        // Among equals, a marble goes as far as it can, and a stone leaves the fewest threats.
        advances.sort_by_cached_key(|(way, next)| {
            let threats = (!attacking).then(|| yavalath::threats(next, self.attacker));
            (way.len(), -rows_gained(way[way.len() - 1]), threats)
        });
        for (way, next) in advances {
            let is_best = if attacking {
                let left = distance.checked_sub(counts(way[way.len() - 1]).into());
                left.map_or(Ok(false), |left| self.wins(&next, left))?
            } else {
                distance == 0 || !self.wins(&next, distance - 1)?
            };
            if is_best {
                return Ok(way);
            }
        }
        unreachable!("some move gives the position its distance")
    }

    /// Best play by both sides to the end of a game that the attacker wins within `most`.
    pub fn line(&mut self, mut position: Position, most: u8) -> Budgeted<Vec<Move>> {
        let mut line = Vec::new();
        while position.to_move().is_some() {
            for mv in self.best_advance(&position, most)? {
                position.play_unchecked(mv);
                line.push(mv);
            }
        }
        Ok(line)
    }

    fn has_won(&self, position: &impl Game) -> bool {
        position.ranks().and_then(|ranks| ranks.winner()) == Some(self.attacker)
    }

    fn spend_node(&mut self) -> Budgeted<()> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(OutOfNodes)?;
        Ok(())
    }
}

pub(crate) fn rows_gained(mv: Move) -> i32 {
    match mv {
        Move::Yali(yavali_rules::yali::Move::Marble(from, to)) => {
            from.row().abs_diff(to.row()) as i32
        }
        _ => 0,
    }
}
