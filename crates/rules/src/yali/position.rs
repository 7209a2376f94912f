//! A YALi position and how it changes.

use super::field::row_of;
use super::{Bitboard, Hole, Move, Options};
use crate::{Game, MoveError, MoveList, Ranks, Seat};

/// How many sideways moves a player may make in a row.
pub(super) const MAX_SIDEWAYS: u8 = 8;

/// A YALi position. It is shown in the one-line form that [`Position::parse`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) field: [Bitboard; 2],
    pub(super) tracks: [u16; 2],
    pub(super) tilt: i16,
    pub(super) options: Options,
    pub(super) mover: Option<Seat>,
    pub(super) edge_move_due: bool,
    pub(super) sideways: u8,
    pub(super) passed: bool,
}

impl Position {
    /// The starting position.
    pub fn new(options: Options) -> Self {
        Self {
            field: [options.goal(Seat::SECOND), options.goal(Seat::FIRST)],
            tracks: [
                options.track_end(Seat::SECOND),
                options.track_end(Seat::FIRST),
            ],
            tilt: 0,
            options,
            mover: Some(Seat::FIRST),
            edge_move_due: false,
            sideways: 0,
            passed: false,
        }
    }

    /// The options being played.
    #[inline]
    pub fn options(&self) -> Options {
        self.options
    }

    /// A seat's field marbles.
    #[inline]
    pub fn field(&self, seat: Seat) -> Bitboard {
        self.field[seat.index() & 1]
    }

    /// The rows of a seat's edge marbles; bit 0 is South's end.
    #[inline]
    pub fn track(&self, seat: Seat) -> u16 {
        self.tracks[seat.index() & 1]
    }

    /// Whose marble is in a hole.
    pub fn owner(&self, hole: Hole) -> Option<Seat> {
        match hole.track() {
            Some(seat) => (self.track(seat) >> hole.row() & 1 == 1).then_some(seat),
            None => Seat::all(2).find(|&seat| self.field(seat) & hole.bit() != 0),
        }
    }

    /// The rows that all marbles have moved, north counting up. Above 0 North's end is the low one.
    #[inline]
    pub fn tilt(&self) -> i16 {
        self.tilt
    }

    /// Whether the mover has earned an edge move, and must now make or skip it.
    #[inline]
    pub fn edge_move_due(&self) -> bool {
        self.edge_move_due
    }

    /// How many sideways moves the mover has just made in a row.
    #[inline]
    pub fn sideways_moves(&self) -> u8 {
        self.sideways
    }

    /// Whether somebody passed since the last forward move, so that another pass draws.
    #[inline]
    pub fn passed(&self) -> bool {
        self.passed
    }

    /// The position with files `a` to `d` reversed, which plays the same.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        // Reversing all bits reverses the files and the rows; the rest puts the rows back.
        let mirror = |marbles: Bitboard| {
            let reversed = marbles.reverse_bits().swap_bytes();
            (reversed & 0x0f0f_0f0f_0f0f_0f0f) << 4 | reversed >> 4 & 0x0f0f_0f0f_0f0f_0f0f
        };
        Self {
            field: self.field.map(mirror),
            ..*self
        }
    }

    #[inline]
    pub(super) fn is_home(&self, seat: Seat) -> bool {
        self.field(seat) == self.options.goal(seat)
    }

    pub(super) fn has_forward_move(&self, seat: Seat) -> bool {
        Hole::all_in(self.field(seat)).any(|from| self.reach(seat, from).all & !row_of(from) != 0)
    }

    /// Who moves when the board is let go by `last`.
    #[inline]
    pub(super) fn low_end(&self, last: Seat) -> Seat {
        match self.tilt {
            0 => last,
            1.. => Seat::SECOND,
            _ => Seat::FIRST,
        }
    }

    #[inline]
    fn let_go(&mut self, mover: Seat) {
        (self.edge_move_due, self.mover) = (false, Some(self.low_end(mover)));
    }

    #[inline]
    fn move_in_field(&mut self, mover: Seat, from: Hole, to: Hole) {
        let rows = from.row().abs_diff(to.row());
        let earned = if self.options.advanced() && rows > 1 {
            self.reach(mover, from).earning
        } else {
            self.options.farthest_row(mover)
        };
        self.field[mover.index() & 1] ^= from.bit() | to.bit();
        if rows == 0 {
            self.sideways += 1;
            return;
        }
        (self.sideways, self.passed) = (0, false);
        if self.is_home(mover) {
            self.mover = None;
        } else if earned & to.bit() != 0 && self.edge_moves(mover).next().is_some() {
            self.edge_move_due = true;
        } else {
            self.let_go(mover);
        }
    }
}

impl Game for Position {
    type Move = Move;

    #[inline]
    fn seats(&self) -> usize {
        2
    }

    #[inline]
    fn to_move(&self) -> Option<Seat> {
        self.mover
    }

    #[inline]
    fn ranks(&self) -> Option<Ranks> {
        self.mover
            .is_none()
            .then(|| Ranks::by_key(2, |seat| !self.is_home(seat)))
    }

    #[inline(always)]
    fn legal_moves(&self) -> MoveList<Move> {
        let mut moves = MoveList::new();
        let Some(mover) = self.mover else {
            return moves;
        };
        if self.edge_move_due {
            moves.extend(
                self.edge_moves(mover)
                    .map(|(from, to)| Move::Marble(from, to)),
            );
            moves.push(Move::Skip);
            return moves;
        }
        let mut can_advance = false;
        for (from, reach) in Hole::all_in(self.field(mover)).zip(self.reaches(mover)) {
            let forward = reach & !row_of(from);
            can_advance |= forward != 0;
            let targets = if self.sideways < MAX_SIDEWAYS {
                reach
            } else {
                forward
            };
            for to in Hole::all_in(targets) {
                moves.push(Move::Marble(from, to));
            }
        }
        if !can_advance {
            moves.push(Move::Pass);
        }
        moves
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        Move::parse(text, self.options)
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        if self.legal_moves().contains(&mv) {
            Ok(())
        } else {
            Err(super::refusal::explain(self, mv))
        }
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        let mover = self.mover.expect("the game is not over");
        match mv {
            Move::Marble(from, to) => {
                self.tilt += to.row() as i16 - from.row() as i16;
                if let Some(owner) = from.track() {
                    self.tracks[owner.index() & 1] ^= 1 << from.row() | 1 << to.row();
                    self.let_go(mover);
                } else {
                    self.move_in_field(mover, from, to);
                }
            }
            Move::Skip => self.let_go(mover),
            Move::Pass => {
                self.mover = (!self.passed).then_some(mover.other());
                (self.sideways, self.passed) = (0, !self.passed);
            }
        }
    }
}
