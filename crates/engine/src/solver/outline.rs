//! A proof's main lines: those that a quick search could not find again.

use std::collections::HashSet;

use yavali_rules::proof::{Claim, Node, NodeId, Proof};
use yavali_rules::{Game, Move, Position};

/// The main lines of a valid proof of a win or a loss, from the start of its game. Each ends with
/// a move of the winner's that has at least `least_size` nodes behind it, or that opens the proof.
/// Lines that only transpose into an earlier one, or mirror it, are left out.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use yavali_engine::Limits;
/// use yavali_engine::solver::{Solver, outline};
/// use yavali_rules::History;
///
/// let mut game = History::new("yavalath".parse()?);
/// for text in ["e3", "d5", "e4", "f4"] {
///     game.play_text(text)?;
/// }
/// let solver = Solver::default().with_proof();
/// let solution = solver.solve(&game, Limits::default(), &AtomicBool::new(false), |_| {})?;
/// let lines = outline(&solution.proof.unwrap(), 1000);
/// assert_eq!(lines[0].last().unwrap().to_string(), "e6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn outline(proof: &Proof, least_size: u64) -> Vec<Vec<Move>> {
    let mut outline = Outline {
        nodes: &proof.nodes,
        sizes: sizes(&proof.nodes),
        least_size,
        seen: HashSet::new(),
        moves: proof.game.moves().to_vec(),
        lines: Vec::new(),
    };
    let position = proof.game.position();
    match proof.claim {
        Claim::Win(first) => outline.winner_moves(position, first),
        Claim::Loss(first) => outline.loser_moves(position, first),
        Claim::Draw(..) => {}
    }
    outline.lines
}

/// For each node, how many follow from it if the draft is unfolded into a tree.
fn sizes(nodes: &[Node]) -> Vec<u64> {
    let mut sizes = Vec::<u64>::with_capacity(nodes.len());
    for node in nodes {
        let of = |id: NodeId| sizes.get(id as usize).copied().unwrap_or(0);
        sizes.push(match node {
            Node::End | Node::Turn(..) => 0,
            Node::Play(_, next) => of(*next).saturating_add(1),
            Node::Replies(listed, otherwise) => {
                (listed.iter().map(|&(_, id)| of(id))).fold(of(*otherwise), u64::saturating_add)
            }
        });
    }
    sizes
}

struct Outline<'a> {
    nodes: &'a [Node],
    sizes: Vec<u64>,
    least_size: u64,
    seen: HashSet<Position>,
    /// The way to the position in hand.
    moves: Vec<Move>,
    lines: Vec<Vec<Move>>,
}

impl Outline<'_> {
    fn winner_moves(&mut self, position: &Position, id: NodeId) {
        let Some(&Node::Play(mv, next)) = self.nodes.get(id as usize) else {
            return;
        };
        self.moves.push(mv);
        match self.nodes.get(next as usize) {
            // In YALi the winner may move again.
            Some(Node::Play(..)) => self.winner_moves(&position.after(mv), next),
            _ => self.loser_moves(&position.after(mv), next),
        }
        self.moves.pop();
    }

    fn loser_moves(&mut self, position: &Position, id: NodeId) {
        let lines_before = self.lines.len();
        if let Some(Node::Replies(listed, otherwise)) = self.nodes.get(id as usize) {
            for reply in position.legal_moves() {
                let after = position.after(reply);
                let entry = listed.iter().find(|(mv, _)| *mv == reply);
                let next = entry.map_or(*otherwise, |&(_, next)| next);
                let is_large = self.sizes[next as usize] >= self.least_size;
                if is_large && after.to_move().is_some() && self.seen.insert(after) {
                    self.moves.push(reply);
                    if after.to_move() == position.to_move() {
                        self.loser_moves(&after, next);
                    } else {
                        self.winner_moves(&after, next);
                    }
                    self.moves.pop();
                }
            }
        }
        if self.lines.len() == lines_before {
            self.lines.push(self.moves.clone());
        }
    }
}
