//! One proof from the proofs of later positions, so that a hard one can be solved in parts.

use rustc_hash::FxHashMap;
use thiserror::Error;
use yavali_rules::proof::{Claim, Node, NodeId, Proof};
use yavali_rules::yavalath::SYMMETRIES;
use yavali_rules::{Game, History, Move, Position, Seat};

use super::draft::{Draft, END};

/// A part also settles the positions up to this many moves into its strategy.
const MOVES_INTO_A_PART: usize = 2;

/// Why proofs cannot be joined. Parts are numbered from 1.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum JoinError {
    /// There is nothing to join, or nothing to prove.
    #[error("joining needs a part, and a two-player game that is not over")]
    Nothing,
    /// This part is of another variant, or shows no win for the seat that the first does.
    #[error("part {0} {1}")]
    Misfit(usize, &'static str),
    /// The parts do not say how to win after these moves.
    #[error("no part settles {}", describe(.0))]
    Gap(Box<History>),
}

fn describe(game: &History) -> String {
    let moves = game.moves().iter().map(|mv| format!(" {mv}"));
    format!("{}{}", game.variant(), moves.collect::<String>())
}

/// Joins proofs of one seat's wins into a proof for the position where `game` stands. The winner
/// plays the moves that lead to the parts, and each reply must reach a part or a way to one, in any
/// order of moves and under any symmetry. The parts are not checked: verify the result.
///
/// ```
/// use std::sync::atomic::AtomicBool;
/// use yavali_engine::Limits;
/// use yavali_engine::solver::{Solver, join};
/// use yavali_rules::History;
///
/// let start = History::new("yavalath".parse()?);
/// let mut centre = start.clone();
/// centre.play_text("e5")?;
/// let solver = Solver::default().with_proof();
/// let part = solver.solve(&centre, Limits::default(), &AtomicBool::new(false), |_| {})?;
/// let proof = join(&start, part.proof)?;
/// proof.verify()?;
/// assert_eq!(proof.claim.value(), "win");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn join(game: &History, parts: impl IntoIterator<Item = Proof>) -> Result<Proof, JoinError> {
    let mut parts = parts.into_iter().peekable();
    let (Some(mover), 2, Some(first)) = (
        game.position().to_move(),
        game.variant().seats(),
        parts.peek(),
    ) else {
        return Err(JoinError::Nothing);
    };
    let mut joiner = Joiner {
        winner: win_of(first).map_or(mover, |(winner, _)| winner),
        draft: Draft::new(),
        settled: FxHashMap::default(),
        ways: FxHashMap::default(),
        game: game.clone(),
    };
    for (part, number) in parts.zip(1..) {
        joiner
            .take(part)
            .map_err(|cause| JoinError::Misfit(number, cause))?;
    }
    let Some(root) = joiner.node() else {
        return Err(JoinError::Gap(joiner.game.into()));
    };
    let (nodes, root) = joiner.draft.into_nodes_from(root);
    let claim = if joiner.winner == mover {
        Claim::Win(root)
    } else {
        Claim::Loss(root)
    };
    Ok(Proof {
        game: joiner.game,
        claim,
        nodes,
    })
}

/// The seat that a proof says wins, and its strategy's first node.
fn win_of(proof: &Proof) -> Option<(Seat, NodeId)> {
    let mover = proof.game.position().to_move()?;
    match proof.claim {
        Claim::Win(first) => Some((mover, first)),
        Claim::Loss(first) => Some((mover.other(), first)),
        Claim::Draw(..) => None,
    }
}

struct Joiner {
    winner: Seat,
    draft: Draft,
    /// Positions that have a strategy. None of these nodes is a turn, so one may come before it.
    settled: FxHashMap<Position, NodeId>,
    /// The winner's moves on the way to the parts.
    ways: FxHashMap<Position, Move>,
    /// The way to the position in hand, which stays there if that is a gap.
    game: History,
}

impl Joiner {
    fn take(&mut self, part: Proof) -> Result<(), &'static str> {
        if part.game.variant() != self.game.variant() {
            return Err("is of another variant");
        }
        let (winner, first) = win_of(&part).ok_or("shows no win for either seat")?;
        if winner != self.winner {
            return Err("has another winner than part 1");
        }
        let first = (self.draft.absorb(part.nodes, first)).ok_or("has a gap or a cycle")?;
        self.settle(part.game.position(), first, MOVES_INTO_A_PART);
        let own = |(position, _): &(Position, Move)| position.to_move() == Some(winner);
        self.ways.extend(part.game.steps().filter(own));
        Ok(())
    }

    fn settle(&mut self, position: &Position, id: NodeId, moves: usize) {
        let steps = match self.draft.node(id) {
            Node::End => return,
            &Node::Turn(symmetry, next) => {
                let image = images(*position).nth(symmetry.into());
                // The verifier refuses two turns in a row.
                if let (Some((_, image)), Node::Play(..) | Node::Replies(..)) =
                    (image, self.draft.node(next))
                {
                    self.settle(&image, next, moves);
                }
                return;
            }
            _ if moves == 0 => Vec::new(),
            &Node::Play(mv, next) => vec![(mv, next)],
            Node::Replies(listed, otherwise) => {
                let next = |reply| listed.iter().find(|(mv, _)| *mv == reply);
                let step = |reply| *next(reply).unwrap_or(&(reply, *otherwise));
                position.legal_moves().into_iter().map(step).collect()
            }
        };
        self.settled.entry(*position).or_insert(id);
        for (mv, next) in steps {
            if position.check(mv).is_ok() {
                self.settle(&position.after(mv), next, moves - 1);
            }
        }
    }

    /// The strategy for the position in hand, unless there is a gap.
    fn node(&mut self) -> Option<NodeId> {
        let position = *self.game.position();
        let Some(mover) = position.to_move() else {
            return (position.ranks()?.winner() == Some(self.winner)).then_some(END);
        };
        let known = images(position).find_map(|(turn, it)| Some((turn, *self.settled.get(&it)?)));
        let node = match known {
            Some((0, id)) => return Some(id),
            Some((turn, id)) => return Some(self.draft.add(Node::Turn(turn, id))),
            None if mover == self.winner => {
                let mv = self.way_from(position)?;
                Node::Play(mv, self.node_after(mv)?)
            }
            None => {
                let answer = |reply| Some((reply, self.node_after(reply)?));
                let answers = position.legal_moves().into_iter().map(answer);
                Node::Replies(answers.collect::<Option<_>>()?, END)
            }
        };
        let id = self.draft.add(node);
        self.settled.insert(position, id);
        Some(id)
    }

    fn node_after(&mut self, mv: Move) -> Option<NodeId> {
        self.game.play(mv).ok()?;
        let id = self.node()?;
        self.game.truncate(self.game.moves().len() - 1);
        Some(id)
    }

    /// The winner's move that leads toward a part.
    fn way_from(&self, position: Position) -> Option<Move> {
        let goal = images(position).find_map(|(_, it)| Some(it.after(*self.ways.get(&it)?)))?;
        let reaches_goal = |mv: &Move| images(position.after(*mv)).any(|(_, it)| it == goal);
        position.legal_moves().into_iter().find(reaches_goal)
    }
}

/// A position as it stands, and then under each symmetry that a proof can use.
fn images(position: Position) -> impl Iterator<Item = (u8, Position)> {
    (0..SYMMETRIES).map_while(move |symmetry| match position {
        Position::Yavalath(position) => Some((symmetry as u8, position.image(symmetry).into())),
        _ => (symmetry == 0).then_some((0, position)),
    })
}
