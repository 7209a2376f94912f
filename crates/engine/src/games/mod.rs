//! What the search needs to know about each game, beyond its rules.

pub(crate) mod yali;
pub(crate) mod yavalath;

use std::fmt::Debug;

use yavali_rules::{Game, Move, MoveList, Seat};

use crate::network::Input;
use crate::payoff::Payoff;
use crate::simd::Simd;

/// The move type of a searchable position.
pub type MoveOf<P> = <<P as Searchable>::Rules as Game>::Move;

/// How many of its own moves ahead a player sees forcing sequences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Horizon(pub u8);

impl Horizon {
    /// As far as the search's budget for one position goes.
    pub const FULL: Self = Self(12);
}

/// The search's constants that differ by game. They are tuned together, by matches.
#[derive(Clone, Copy, Debug)]
pub struct Temper {
    /// How much a move's prior counts against its win chance when the search chooses where to look.
    pub(crate) exploration: f32,
    /// Priors are raised to this power. Below 1, unlikely moves get their turn sooner.
    pub(crate) sharpness: f32,
    /// An untried move is assumed this much worse than the position, once the likely ones are tried.
    pub(crate) first_play_penalty: f32,
    /// How far a position's value leans from the mean of its moves toward the most visited.
    pub(crate) lean: f32,
    /// The move to play has the best value less this, over the square root of its visits.
    pub(crate) doubt: f32,
}

/// What tactics leave of a position's moves.
pub struct Shortlist<P: Searchable> {
    /// Legal moves, among them one as good as any.
    pub moves: MoveList<MoveOf<P>>,
    /// The most moves that the opponent needs to win after one of those that were proven to lose.
    pub(crate) longest_loss: u8,
    /// The later positions that were judged lost for such proofs.
    pub(crate) judged: u32,
    pub(crate) notes: P::Notes,
    /// Asks that a win be the shortest in sight, which takes longer than finding any.
    pub(crate) seeks_shortest: bool,
}

impl<P: Searchable> Default for Shortlist<P> {
    #[inline(always)]
    fn default() -> Self {
        Self {
            moves: MoveList::new(),
            longest_loss: 0,
            judged: 0,
            notes: P::Notes::default(),
            seeks_shortest: false,
        }
    }
}

/// A position as the search sees it.
pub trait Searchable: Copy + Debug + Send + Sync + 'static {
    /// The position as the rules see it.
    type Rules: Game<Move: Into<Move> + 'static>;

    /// What tactics find out that the network is told.
    type Notes: Default;

    /// What suits the search in this game.
    const TEMPER: Temper;

    /// A position from which to search, with no memory of how it arose.
    fn new(rules: Self::Rules) -> Self;

    /// The same position, to be searched for the seat that is now to move.
    #[must_use]
    fn as_root(&self) -> Self {
        *self
    }

    /// The position as the rules see it.
    fn rules(&self) -> &Self::Rules;

    /// A move that is known to belong to this game.
    fn own_move(mv: Move) -> MoveOf<Self>;

    /// The position after a legal move.
    #[must_use]
    fn play(&self, mv: MoveOf<Self>) -> Self;

    /// A hash that tells apart the positions of one variant.
    fn key(&self) -> u64;

    /// In a game that is not over, gives the payoff and a best move if exact tactics settle it.
    /// Otherwise fills the list.
    fn tactics(
        &self,
        simd: impl Simd,
        horizon: Horizon,
        list: &mut Shortlist<Self>,
    ) -> Option<(Payoff, MoveOf<Self>)>;

    /// Describes the position and the moves that [`Searchable::tactics`] gave, for the network.
    fn encode(&self, list: &Shortlist<Self>, input: &mut Input);

    /// The least that the mover can still get, in quarters of a win.
    fn worst_share(&self) -> u8 {
        0
    }

    /// Whether a move costs nothing, so that only a reason to make it should get it played.
    fn is_free(_mv: MoveOf<Self>) -> bool {
        false
    }

    /// Whether a move counts in "wins in N".
    fn is_counted(_mv: MoveOf<Self>) -> bool {
        true
    }

    /// How likely an outright win is, for a player who expects this share.
    fn chance_of_winning(&self, share: f32) -> f32 {
        share
    }

    /// How much play is left, given the number of moves worth a look. Proofs grow with it.
    fn room(&self, moves: usize) -> f32 {
        moves as f32
    }

    /// A move with which the opponent wins at once, whatever the mover does other than that move.
    fn threat(&self) -> Option<MoveOf<Self>> {
        None
    }

    /// The symmetries that leave this position as it is, the identity (0) first.
    fn symmetries(&self) -> impl Iterator<Item = usize> {
        0..1
    }

    /// A move's image under a symmetry.
    fn image(mv: MoveOf<Self>, _symmetry: usize) -> MoveOf<Self> {
        mv
    }

    /// Whose move it is, in a game that is not over.
    #[inline]
    fn mover(&self) -> Seat {
        self.rules().to_move().expect("the game is not over")
    }
}

/// Evaluates `$body` with `$inner` bound to the searchable form of a [`yavali_rules::Position`].
#[macro_export]
#[doc(hidden)]
macro_rules! with_searchable {
    ($position:expr, $inner:ident => $body:expr) => {
        match $position {
            yavali_rules::Position::Yavalath(rules) => {
                let $inner =
                    <$crate::training::Yavalath as $crate::training::Searchable>::new(rules);
                $body
            }
            yavali_rules::Position::Yali(rules) => {
                let $inner = <$crate::training::Yali as $crate::training::Searchable>::new(rules);
                $body
            }
        }
    };
}

/// Hashes a few words, well enough that a search never meets two positions with one key.
#[inline]
pub(crate) fn hash<const N: usize>(words: [u64; N]) -> u64 {
    words
        .into_iter()
        .fold(0x243f_6a88_85a3_08d3, |state, word| {
            let mixed = (state ^ word).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let mixed = (mixed ^ mixed >> 32).wrapping_mul(0x94d0_49bb_1331_11eb);
            mixed ^ mixed >> 29
        })
}
