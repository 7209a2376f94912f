//! Proofs of a two-player position's value, and their check, which needs only the rules.
//!
//! A proof holds strategies as one graph of [`Node`]s. A node says what to do and names no
//! position, so one node serves everywhere that its advice works.

mod check;
mod file;

use thiserror::Error;

use crate::{History, Move};

/// The largest proof file, in bytes.
pub const MAX_BYTES: usize = 2 << 30;

/// The most nodes in a proof file. Each takes 24 bytes of memory or more.
pub const MAX_NODES: usize = 400_000_000;

/// A claim about a position, with the strategies that show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The position is where this game stands.
    pub game: History,
    /// Its value for the seat to move.
    pub claim: Claim,
    /// The strategies. A node leads only to earlier ones, so there is no cycle.
    pub nodes: Vec<Node>,
}

/// A node's index in [`Proof::nodes`].
pub type NodeId = u32;

/// A value for the seat to move, with the first node of each strategy that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The seat to move wins by this strategy.
    Win(NodeId),
    /// The other seat wins by this strategy.
    Loss(NodeId),
    /// By the first strategy the seat to move never loses, and by the second the other never does.
    Draw(NodeId, NodeId),
}

/// One step of a seat's strategy. It is not consulted once the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// The game must be over.
    End,
    /// The strategy's seat plays this move, and goes on with that node.
    Play(Move, NodeId),
    /// The opponent moves. The strategy goes on with the node listed for that reply, or else with
    /// the last one given here.
    Replies(Box<[(Move, NodeId)]>, NodeId),
    /// The Yavalath board is turned by this symmetry, and the strategy goes on with that node.
    Turn(u8, NodeId),
}

/// Why a proof is refused. The message gives the place and the cause.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{place}: {cause}")]
pub struct ProofError {
    place: String,
    cause: String,
}

impl ProofError {
    fn new(place: impl ToString, cause: impl ToString) -> Self {
        Self {
            place: place.to_string(),
            cause: cause.to_string(),
        }
    }
}

impl Claim {
    /// `win`, `loss` or `draw`.
    pub fn value(self) -> &'static str {
        match self {
            Self::Win(_) => "win",
            Self::Loss(_) => "loss",
            Self::Draw(..) => "draw",
        }
    }
}
