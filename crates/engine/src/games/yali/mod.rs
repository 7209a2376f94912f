//! YALi for the search. Sideways moves are free, so it takes only shortest ways through them.

mod features;
mod sideways;

use yavali_rules::yali::{Bitboard, Hole, Move, Position};
use yavali_rules::{Game, Seat};

pub(crate) use self::features::SHAPE;
pub(crate) use self::sideways::Arrangements;
use super::{Horizon, Searchable, Shortlist, Temper, hash};
use crate::network::Input;
use crate::payoff::Payoff;
use crate::simd::Simd;

/// A YALi position as the search sees it.
#[derive(Clone, Copy, Debug)]
pub struct Yali {
    position: Position,
    /// The mover's field marbles before the current run of sideways moves.
    pub origin: Bitboard,
}

impl Yali {
    /// The position with its files reversed.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let origin = Hole::all_in(self.origin)
            .map(|hole| 1 << (hole.bit().trailing_zeros() ^ 3))
            .sum();
        Self {
            position: self.position.mirrored(),
            origin,
        }
    }
}

impl Searchable for Yali {
    type Rules = Position;
    type Notes = ();

    const TEMPER: Temper = Temper {
        exploration: 0.28,
        sharpness: 0.9,
        first_play_penalty: 0.11,
        lean: 0.25,
        doubt: 0.3,
    };

    #[inline]
    fn new(position: Position) -> Self {
        Self {
            position,
            origin: position.to_move().map_or(0, |mover| position.field(mover)),
        }
    }

    #[inline]
    fn rules(&self) -> &Position {
        &self.position
    }

    fn own_move(mv: yavali_rules::Move) -> Move {
        let yavali_rules::Move::Yali(mv) = mv else {
            panic!("{mv} belongs to another game")
        };
        mv
    }

    #[inline]
    fn play(&self, mv: Move) -> Self {
        let position = self.position.after(mv);
        if mv.is_sideways() {
            Self { position, ..*self }
        } else {
            Self::new(position)
        }
    }

    #[inline]
    fn key(&self) -> u64 {
        let position = &self.position;
        let state = u64::from(position.track(Seat::FIRST))
            | u64::from(position.track(Seat::SECOND)) << 16
            | u64::from(position.sideways_moves()) << 32
            | u64::from(position.to_move().map_or(0, Seat::number)) << 40
            | u64::from(position.edge_move_due()) << 48
            | u64::from(position.passed()) << 49;
        hash([
            position.field(Seat::FIRST),
            position.field(Seat::SECOND),
            self.origin,
            state,
        ])
    }

    #[inline(always)]
    fn tactics(
        &self,
        _: impl Simd,
        _: Horizon,
        Shortlist { moves, .. }: &mut Shortlist<Self>,
    ) -> Option<(Payoff, Move)> {
        let (position, mover) = (&self.position, self.mover());
        *moves = position.legal_moves();
        if (position.field(mover) & !position.options().goal(mover)).count_ones() == 1 {
            for &mv in moves.iter().filter(|mv| mv.is_forward()) {
                if let Some(ranks) = position.after(mv).ranks() {
                    return Some((Payoff::of(ranks).before(mover, true), mv));
                }
            }
        }
        if position.sideways_moves() > 0 {
            moves
                .retain(|mv| !mv.is_sideways() || sideways::leads_away(position, self.origin, *mv));
        }
        None
    }

    #[inline(always)]
    fn encode(&self, list: &Shortlist<Self>, input: &mut Input) {
        features::encode(&self.position, self.mover(), &list.moves, input);
    }

    /// On six rows a share near a half mostly means a blockade, and so a draw. Longer games are
    /// nearly always decided.
    fn chance_of_winning(&self, share: f32) -> f32 {
        match self.position.options().rows() {
            6 => (2.0 * share - 1.0).max(0.05 * share),
            _ => share,
        }
    }

    fn room(&self, _: usize) -> f32 {
        let away =
            |seat| (self.position.field(seat) & !self.position.options().goal(seat)).count_ones();
        3.0 * (away(Seat::FIRST) + away(Seat::SECOND)) as f32
    }

    #[inline]
    fn is_free(mv: Move) -> bool {
        mv.is_sideways()
    }

    #[inline]
    fn is_counted(mv: Move) -> bool {
        mv.is_forward()
    }
}
