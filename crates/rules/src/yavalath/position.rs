//! A Yavalath position and how it changes.

use std::fmt;

use super::lines::Effect;
use super::{Bitboard, Board, Cell, Completions, Move, Options, lines};
use crate::{Game, MoveError, MoveList, Ranks, Seat};

/// A stone's colour. It follows the seat, except after a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Placed the first stone.
    White,
    /// Places the second.
    Black,
    /// The third player's.
    Red,
}

impl Colour {
    /// In playing order.
    pub const ALL: [Self; 3] = [Self::White, Self::Black, Self::Red];
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A Yavalath position. It is shown in the one-line form that [`Position::parse`] reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// By seat, so a swap exchanges the first two.
    pub(super) stones: [Bitboard; 3],
    pub(super) options: Options,
    pub(super) mover: Option<Seat>,
    pub(super) empty_count: u8,
    pub(super) swapped: bool,
    /// By seat: 0 while in the game, else the place that the seat went out with.
    pub(super) out_place: [u8; 3],
    /// Who made a winning line.
    pub(super) winner: Option<Seat>,
}

impl Position {
    /// The empty board.
    #[inline]
    pub fn new(options: Options) -> Self {
        Self {
            stones: [0; 3],
            options,
            mover: Some(Seat::FIRST),
            empty_count: options.board().mask().count_ones() as u8,
            swapped: false,
            out_place: [0; 3],
            winner: None,
        }
    }

    /// The options being played.
    #[inline]
    pub fn options(&self) -> Options {
        self.options
    }

    /// The board being played on.
    #[inline]
    pub fn board(&self) -> Board {
        self.options.board()
    }

    /// A seat's stones.
    #[inline]
    pub fn stones(&self, seat: Seat) -> Bitboard {
        self.stones[seat.index()]
    }

    /// The cells without a stone.
    #[inline]
    pub fn empty(&self) -> Bitboard {
        self.board().mask() & !(self.stones[0] | self.stones[1] | self.stones[2])
    }

    /// Whose stone is on a cell.
    pub fn owner(&self, cell: Cell) -> Option<Seat> {
        Seat::all(3).find(|&seat| self.stones(seat) & cell.bit() != 0)
    }

    /// The colour that a seat plays now.
    pub fn colour(&self, seat: Seat) -> Colour {
        Colour::ALL[if self.swapped { seat.other() } else { seat }.index()]
    }

    /// Whether `swap` has been played.
    #[inline]
    pub fn swapped(&self) -> bool {
        self.swapped
    }

    /// Whether `swap` is legal now.
    #[inline]
    pub fn can_swap(&self) -> bool {
        self.options.swap() && !self.swapped && self.stones[1] == 0 && self.stones[0] != 0
    }

    /// Whether a seat made a losing line, resigned or ran out of time.
    #[inline]
    pub fn is_out(&self, seat: Seat) -> bool {
        self.out_place[seat.index()] != 0
    }

    /// The next seat after this one that is still in the game.
    #[inline]
    pub fn next_in(&self, seat: Seat) -> Seat {
        if self.options.seats() == 2 {
            return seat.other();
        }
        let next = |seat: Seat| Seat::from_index(seat.index() + 1).unwrap_or(Seat::FIRST);
        if self.is_out(next(seat)) {
            next(next(seat))
        } else {
            next(seat)
        }
    }

    /// The empty cells where a seat's stone would win.
    #[inline]
    pub fn winning_cells(&self, seat: Seat) -> Bitboard {
        Completions::of(self.stones(seat), self.board()).winning & self.empty()
    }

    /// The empty cells where a seat's stone would lose.
    #[inline]
    pub fn losing_cells(&self, seat: Seat) -> Bitboard {
        Completions::of(self.stones(seat), self.board()).losing & self.empty()
    }

    /// The cells where the mover may place a stone.
    #[inline]
    pub fn legal_cells(&self) -> Bitboard {
        let Some(mover) = self.mover else { return 0 };
        if self.options.must_block() {
            let threats = self.winning_cells(self.next_in(mover));
            if threats != 0 {
                return threats | self.winning_cells(mover);
            }
        }
        self.empty()
    }

    /// The stones of the line with which a seat won, or else lost; none if it made neither.
    pub fn deciding_line(&self, seat: Seat) -> Bitboard {
        let length = self.board().winning_length() - usize::from(self.winner != Some(seat));
        lines::runs(self.stones(seat), length)
    }

    /// This position under one of the board's [`SYMMETRIES`](super::SYMMETRIES).
    #[must_use]
    pub fn image(&self, symmetry: usize) -> Self {
        let map = |set| {
            self.board()
                .cells_in(set)
                .map(|cell| cell.image(symmetry).bit())
                .sum()
        };
        Self {
            stones: self.stones.map(map),
            ..*self
        }
    }

    #[inline(always)]
    fn place(&mut self, mover: Seat, cell: Cell) {
        let effect = lines::effect(self.stones(mover), cell, self.board());
        self.stones[mover.index()] |= cell.bit();
        self.empty_count -= 1;
        self.mover = Some(self.next_in(mover));
        if effect != Effect::Nothing {
            std::hint::cold_path();
            if effect == Effect::Wins {
                (self.winner, self.mover) = (Some(mover), None);
            } else {
                self.eliminate(mover);
            }
        }
        if self.empty_count == 0 {
            self.mover = None;
        }
    }

    #[inline]
    pub(super) fn eliminate(&mut self, seat: Seat) {
        let players_in = self.seats() - self.out_place.iter().filter(|&&place| place != 0).count();
        self.out_place[seat.index()] = players_in as u8;
        if players_in == 2 {
            self.mover = None;
        } else if self.mover == Some(seat) {
            self.mover = Some(self.next_in(seat));
        }
    }

    fn check_place(&self, cell: Cell) -> Result<(), MoveError> {
        if cell.board() != self.board() {
            Err(MoveError::OffBoard(cell.to_string()))
        } else if self.empty() & cell.bit() == 0 {
            Err(MoveError::Taken(cell.to_string()))
        } else if self.legal_cells() & cell.bit() == 0 {
            let cells: Vec<_> = self.legal_moves().iter().map(Move::to_string).collect();
            let reason = format!(
                "the next player's win must be blocked; play {}",
                cells.join(" or ")
            );
            Err(MoveError::illegal(cell, reason))
        } else {
            Ok(())
        }
    }
}

impl Game for Position {
    type Move = Move;

    #[inline]
    fn seats(&self) -> usize {
        self.options.seats()
    }

    #[inline]
    fn to_move(&self) -> Option<Seat> {
        self.mover
    }

    #[inline]
    fn ranks(&self) -> Option<Ranks> {
        let standing = |seat: Seat| (self.out_place[seat.index()], self.winner != Some(seat));
        self.mover
            .is_none()
            .then(|| Ranks::by_key(self.seats(), standing))
    }

    #[inline]
    fn legal_moves(&self) -> MoveList<Move> {
        let mut moves: MoveList<_> = self
            .board()
            .cells_in(self.legal_cells())
            .map(Move::Place)
            .collect();
        if self.can_swap() {
            moves.push(Move::Swap);
        }
        moves
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        Move::parse(text, self.board())
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        let illegal = |reason| Err(MoveError::illegal(mv, reason));
        match mv {
            _ if self.mover.is_none() => Err(MoveError::GameOver(mv.to_string())),
            Move::Place(cell) => self.check_place(cell),
            Move::Swap if !self.options.swap() => illegal("the pie rule is off in this variant"),
            Move::Swap if !self.can_swap() => illegal("it can only be the game's second move"),
            Move::Out(_) if self.seats() == 2 => {
                illegal("only three-player games have eliminations")
            }
            Move::Out(seat) if self.is_out(seat) => Err(MoveError::AlreadyOut(seat)),
            Move::Swap | Move::Out(_) => Ok(()),
        }
    }

    #[inline(always)]
    fn play_unchecked(&mut self, mv: Move) {
        let mover = self.mover.expect("the game is not over");
        match mv {
            Move::Place(cell) => self.place(mover, cell),
            Move::Swap => {
                self.stones.swap(0, 1);
                (self.swapped, self.mover) = (true, Some(Seat::FIRST));
            }
            Move::Out(seat) => self.eliminate(seat),
        }
    }
}
