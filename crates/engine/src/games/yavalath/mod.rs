//! Yavalath for the search: which moves are worth a look, and which positions need none.

mod forcing;
mod lines;
mod patterns;
mod tactics;

use yavali_rules::yavalath::{Bitboard, Move, Position, SYMMETRIES};
use yavali_rules::{Game, Seat};

use self::forcing::Win;
pub(crate) use self::lines::threatening_cells;
pub(crate) use self::patterns::shape;
use super::{Horizon, Searchable, Shortlist, Temper, hash};
use crate::network::Input;
use crate::payoff::{Payoff, WIN};
use crate::simd::Simd;

/// Later positions are too seldom symmetric to repay the check.
const MOST_STONES_FOR_SYMMETRY: u32 = 5;

/// A Yavalath position as the search sees it.
#[derive(Clone, Copy, Debug)]
pub struct Yavalath {
    position: Position,
    /// The seat that is searching, among three who need not block. It expects its own threats to be
    /// blocked even by a player who goes out that way: anything else only hands it the game.
    searcher: Option<Seat>,
}

impl Yavalath {
    /// Whether just two players are still in.
    #[inline]
    fn is_duel(&self) -> bool {
        self.position.seats() == 2 || Seat::all(3).any(|seat| self.position.is_out(seat))
    }

    /// The payoff when a seat wins, with nobody else going out first.
    #[inline]
    fn won_by(&self, winner: Seat, length: u8) -> Payoff {
        let runner_up = if self.is_duel() {
            self.worst_share()
        } else {
            1
        };
        let mut quarters = [0; 3];
        for seat in Seat::all(self.position.seats()).filter(|&seat| !self.position.is_out(seat)) {
            quarters[seat.index()] = if seat == winner { WIN } else { runner_up };
        }
        Payoff { quarters, length }
    }

    #[inline]
    fn first_of(&self, cells: Bitboard) -> Move {
        Move::Place(
            self.position
                .board()
                .cells_in(cells)
                .next()
                .expect("the set has a cell"),
        )
    }

    /// Of cells that a symmetry of the position maps onto each other, keeps the first.
    fn distinct(&self, mut cells: Bitboard) -> Bitboard {
        for symmetry in self.symmetries().skip(1) {
            for cell in self.position.board().cells_in(cells) {
                if cell.image(symmetry).index() < cell.index() {
                    cells ^= cell.bit();
                }
            }
        }
        cells
    }
}

impl Searchable for Yavalath {
    type Rules = Position;
    /// What the next player could force if the mover did nothing, which shows where to defend.
    type Notes = Option<Win>;

    const TEMPER: Temper = Temper {
        exploration: 0.65,
        sharpness: 0.7,
        first_play_penalty: 0.08,
        lean: 0.1,
        doubt: 0.45,
    };

    fn new(position: Position) -> Self {
        let free_trio = position.seats() == 3 && !position.options().must_block();
        Self {
            position,
            searcher: position.to_move().filter(|_| free_trio),
        }
    }

    fn as_root(&self) -> Self {
        Self::new(self.position)
    }

    #[inline]
    fn rules(&self) -> &Position {
        &self.position
    }

    fn own_move(mv: yavali_rules::Move) -> Move {
        let yavali_rules::Move::Yavalath(mv) = mv else {
            panic!("{mv} belongs to another game")
        };
        mv
    }

    #[inline]
    fn play(&self, mv: Move) -> Self {
        Self {
            position: self.position.after(mv),
            ..*self
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        let [a, b, c] =
            [Seat::FIRST, Seat::SECOND, Seat::THIRD].map(|seat| self.position.stones(seat));
        let out = Seat::all(3).fold(0, |bits, seat| {
            bits << 1 | u64::from(self.position.is_out(seat))
        });
        // The top seven bits of a bitboard are free.
        let state = (out << 2 | self.position.to_move().map_or(0, Seat::number) as u64) << 57;
        let high = |stones: Bitboard| (stones >> 64) as u64;
        let searcher = u64::from(self.searcher.map_or(0, Seat::number)) << 57;
        let key = hash([a as u64, high(a) | state, b as u64, high(b) | searcher]);
        if c == 0 {
            key
        } else {
            hash([key, c as u64, high(c)])
        }
    }

    #[inline(always)]
    fn tactics(
        &self,
        simd: impl Simd,
        horizon: Horizon,
        list: &mut Shortlist<Self>,
    ) -> Option<(Payoff, Move)> {
        match self.position.board().winning_length() {
            4 => self.tactics_for::<_, 4>(simd, horizon, list),
            _ => self.tactics_for::<_, 5>(simd, horizon, list),
        }
    }

    #[inline(always)]
    fn encode(&self, list: &Shortlist<Self>, input: &mut Input) {
        patterns::encode(self, list, input);
    }

    #[inline]
    fn worst_share(&self) -> u8 {
        if self.position.seats() == 3 && self.is_duel() {
            WIN / 2
        } else {
            0
        }
    }

    fn threat(&self) -> Option<Move> {
        let cells = self
            .position
            .winning_cells(self.position.next_in(self.mover()));
        (cells != 0).then(|| self.first_of(cells))
    }

    fn symmetries(&self) -> impl Iterator<Item = usize> {
        let board = self.position.board();
        let early = (board.mask() ^ self.position.empty()).count_ones() <= MOST_STONES_FOR_SYMMETRY;
        let keeps = move |stones: Bitboard, symmetry| {
            board
                .cells_in(stones)
                .all(|cell| stones & cell.image(symmetry).bit() != 0)
        };
        let others = (1..if early { SYMMETRIES } else { 1 }).filter(move |&symmetry| {
            Seat::all(3).all(|seat| keeps(self.position.stones(seat), symmetry))
        });
        (0..1).chain(others)
    }

    fn image(mv: Move, symmetry: usize) -> Move {
        match mv {
            Move::Place(cell) => Move::Place(cell.image(symmetry)),
            other => other,
        }
    }
}
