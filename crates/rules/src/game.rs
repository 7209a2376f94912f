//! The interface that both games, and the enum over them, share.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use arrayvec::ArrayVec;

use crate::{MoveError, Ranks, Seat};

/// The legal moves of one position, without allocation.
///
/// The capacity covers Yavalath's 91 cells, and YALi's eight marbles with five steps and fifteen
/// jump targets each.
pub type MoveList<M> = ArrayVec<M, 168>;

/// A position in some game. Turns need not alternate: ask [`Game::to_move`].
///
/// ```
/// use yavali_rules::{Game, Ranks, Variant};
///
/// /// Plays any game to its end.
/// fn first_moves<G: Game>(mut position: G) -> Option<Ranks> {
///     while let Some(&mv) = position.legal_moves().first() {
///         position = position.after(mv);
///     }
///     position.ranks()
/// }
///
/// assert!(Variant::all().all(|variant| first_moves(variant.start()).is_some()));
/// ```
pub trait Game: Copy + Eq + Hash + Debug + Display + Send + Sync {
    /// A move; it is shown in the game's notation.
    type Move: Copy + Eq + Hash + Debug + Display + Send + Sync;

    /// How many players there are, those eliminated included.
    fn seats(&self) -> usize;

    /// Whose move it is, or `None` once the game is over.
    fn to_move(&self) -> Option<Seat>;

    /// The result, once the game is over.
    fn ranks(&self) -> Option<Ranks>;

    /// Every legal move, in a fixed order; none once the game is over.
    fn legal_moves(&self) -> MoveList<Self::Move>;

    /// Reads a move in any letter case. It may still be illegal here.
    fn parse_move(&self, text: &str) -> Result<Self::Move, MoveError>;

    /// Says why a move cannot be played here, if it cannot.
    fn check(&self, mv: Self::Move) -> Result<(), MoveError>;

    /// Plays a move known to be legal. Any other gives a meaningless position, or a panic.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// Plays a move, or says why not and changes nothing.
    fn try_play(&mut self, mv: Self::Move) -> Result<(), MoveError> {
        self.check(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// The position after a move known to be legal.
    #[inline]
    #[must_use]
    fn after(mut self, mv: Self::Move) -> Self {
        self.play_unchecked(mv);
        self
    }
}

/// Counts the sequences of exactly `depth` moves from a position.
///
/// ```
/// use yavali_rules::{Variant, perft};
///
/// assert_eq!(perft(&Variant::default().start(), 2), 61 * 60);
/// ```
pub fn perft<G: Game>(position: &G, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len() as u64;
    }
    moves
        .iter()
        .map(|&mv| perft(&position.after(mv), depth - 1))
        .sum()
}
