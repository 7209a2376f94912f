//! Whole proofs, which know how long the win takes from every position on their way.

use std::sync::LazyLock;

use yavali_rules::proof::{Claim, Node, NodeId, Proof};
use yavali_rules::yavalath::{self, Bitboard, Board, SYMMETRIES};
use yavali_rules::{Game, Move, Seat};

use super::{Outcome, duel};
use crate::data;

/// The standard board's proofs are small enough to carry whole.
static STANDARD: LazyLock<[(Proof, Lengths); 2]> = LazyLock::new(|| {
    ["data/standard-e5.proof", "data/standard-d4.proof"].map(|path| {
        let proof = Proof::from_bytes(data::file(path)).expect("the book's proofs are whole");
        let lengths = lengths(&proof);
        (proof, lengths)
    })
});

/// For each node of a proof, the most moves that its strategy makes from there on.
pub(super) type Lengths = Vec<u8>;

pub(super) fn lengths(proof: &Proof) -> Lengths {
    let mut lengths = Lengths::with_capacity(proof.nodes.len());
    for node in &proof.nodes {
        let of = |id: NodeId| lengths.get(id as usize).copied().unwrap_or(0);
        lengths.push(match node {
            Node::End => 0,
            Node::Turn(_, next) => of(*next),
            Node::Play(_, next) => of(*next).saturating_add(1),
            Node::Replies(listed, otherwise) => {
                (listed.iter().map(|&(_, id)| of(id))).fold(of(*otherwise), u8::max)
            }
        });
    }
    lengths
}

/// For the colour to move, if a proof that is carried whole passes through the position.
pub(super) fn outcome(position: &yavalath::Position) -> Option<Outcome> {
    let mover = (position.to_move()).filter(|_| position.board() == Board::Standard)?;
    let found = STANDARD.iter().flat_map(|(proof, lengths)| {
        [mover, mover.other()].map(|winner| {
            let length = length(proof, lengths, position, winner);
            let wins = winner == mover;
            length.map(|_| Outcome { wins, length })
        })
    });
    found.flatten().reduce(Outcome::or)
}

/// How many moves `winner` needs, if the proof reaches the position by any order of moves and under
/// any symmetry.
pub(super) fn length(
    proof: &Proof,
    lengths: &Lengths,
    position: &yavalath::Position,
    winner: Seat,
) -> Option<u8> {
    let start = duel(proof.game.position())?;
    let (prover, first) = match proof.claim {
        Claim::Win(first) => (start.to_move()?, first),
        Claim::Loss(first) => (start.to_move()?.other(), first),
        Claim::Draw(..) => return None,
    };
    let walk = Walk {
        nodes: &proof.nodes,
        lengths,
        board: position.board(),
        winner_moves: position.to_move()? == winner,
    };
    let placed = [prover, prover.other()].map(|seat| start.stones(seat));
    let from_image = |symmetry| {
        let [own, other] = walk.image(
            [winner, winner.other()].map(|it| position.stones(it)),
            symmetry,
        );
        (placed[0] & !own | placed[1] & !other == 0)
            .then(|| walk.shortest(first, [own ^ placed[0], other ^ placed[1]]))?
    };
    (0..SYMMETRIES).filter_map(from_image).min()
}

/// The search for a position in a proof. Nodes name no positions, but only moves that place one of
/// its stones can lead to it, and those are few.
struct Walk<'a> {
    nodes: &'a [Node],
    lengths: &'a Lengths,
    board: Board,
    winner_moves: bool,
}

impl Walk<'_> {
    /// The least length at the end of a way from a node that places just these stones, the winner's
    /// and the loser's.
    fn shortest(&self, id: NodeId, [own, other]: [Bitboard; 2]) -> Option<u8> {
        match self.nodes.get(id as usize)? {
            &Node::Turn(symmetry, next) => {
                self.shortest(next, self.image([own, other], symmetry.into()))
            }
            node if own | other == 0 => (matches!(node, Node::Play(..)) == self.winner_moves)
                .then(|| self.lengths[id as usize]),
            &Node::Play(Move::Yavalath(yavalath::Move::Place(cell)), next) => {
                (own & cell.bit() != 0).then(|| self.shortest(next, [own ^ cell.bit(), other]))?
            }
            Node::Replies(listed, otherwise) => {
                let after = |cell| {
                    let reply = Move::from(yavalath::Move::Place(cell));
                    let entry = listed.iter().find(|(mv, _)| *mv == reply);
                    let next = entry.map_or(*otherwise, |&(_, next)| next);
                    self.shortest(next, [own, other ^ cell.bit()])
                };
                self.board.cells_in(other).filter_map(after).min()
            }
            _ => None,
        }
    }

    fn image(&self, stones: [Bitboard; 2], symmetry: usize) -> [Bitboard; 2] {
        stones.map(|set| {
            let cells = self.board.cells_in(set);
            cells.map(|cell| cell.image(symmetry).bit()).sum()
        })
    }
}
