//! Judges a solver's moves by proof, and answers them with the longest defence.

use yavali_rules::{Game, History, Move, MoveError, Position, Seat};

use super::prover::{Budgeted, OutOfNodes, Prover, counts};

/// How much longer than the shortest win an accepted win may be.
pub(super) const SLACK: u8 = 2;
/// A hundred times what mining allows a whole puzzle.
const NODES: u64 = 100 * super::mine::NODES;

/// What the solver must do. Lengths count the winner's own moves; in YALi, forward moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Win, which takes this many moves; two more are allowed.
    Win(u8),
    /// Find a move that holds for two moves longer than this, within which all others lose.
    Defend(u8),
}

/// A two-player position and a goal for its mover.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub(super) setup: History,
    pub(super) goal: Goal,
}

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Right so far, and it is the solver's move again.
    Going,
    /// The goal is reached.
    Solved,
    /// The last move gives the goal up.
    Failed,
}

/// A solver's moves, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The task's setup, then the solver's moves and the replies to them.
    pub history: History,
    /// How it stands.
    pub progress: Progress,
    /// While it is going, the next move of the quickest win.
    pub hint: Option<Move>,
}

/// Why an attempt cannot be judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AttemptError {
    /// One of the moves is not legal.
    #[error(transparent)]
    Illegal(#[from] MoveError),
    /// Moves follow the one that solved or failed it.
    #[error("{0} comes after the end of the attempt")]
    Ended(String),
    /// Proving the moves right or wrong takes too long.
    #[error("this line is too long to prove right or wrong; look for a more forcing move")]
    TooDeep,
}

impl From<OutOfNodes> for AttemptError {
    fn from(_: OutOfNodes) -> Self {
        Self::TooDeep
    }
}

impl Task {
    /// The task of winning where `setup` ends, if the mover can in at most `most` moves.
    ///
    /// It gives up on three players, on the pie rule and on a win that takes seconds to prove.
    pub fn to_win(setup: History, most: u8) -> Option<Self> {
        let position = setup.position();
        let has_swap = matches!(position, Position::Yavalath(it) if it.options().swap());
        let mover = position
            .to_move()
            .filter(|_| position.seats() == 2 && !has_swap)?;
        let length = Prover::new(mover, NODES)
            .distance(position, most.min(u8::MAX / 2))
            .ok()??;
        Some(Self {
            setup,
            goal: Goal::Win(length),
        })
    }

    /// The moves that led to the position.
    pub fn setup(&self) -> &History {
        &self.setup
    }

    /// What the solver must do.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The solver's seat.
    pub fn solver(&self) -> Seat {
        self.setup
            .position()
            .to_move()
            .expect("a task's game is not over")
    }

    /// Plays the solver's own moves, with the replies between them. It takes up to a few seconds.
    pub fn attempt(&self, moves: &[Move]) -> Result<Attempt, AttemptError> {
        let solver = self.solver();
        let (attacker, mut left) = match self.goal {
            Goal::Win(length) => (solver, length + SLACK),
            Goal::Defend(length) => (solver.other(), length + SLACK),
        };
        let mut prover = Prover::new(attacker, NODES);
        let (mut history, mut progress) = (self.setup.clone(), Progress::Going);
        for &mv in moves {
            if progress != Progress::Going {
                return Err(AttemptError::Ended(mv.to_string()));
            }
            history.play(mv)?;
            left -= u8::from(attacker == solver && counts(mv));
            // Short wins are the quick ones to find.
            let attacker_wins = prover.distance(history.position(), left)?.is_some();
            progress = match (attacker == solver, attacker_wins) {
                (true, true) => reply(&mut prover, &mut history, solver, left)?,
                (false, false) => Progress::Solved,
                _ => Progress::Failed,
            };
        }
        let hint = if progress == Progress::Going && attacker == solver {
            Some(prover.best_advance(history.position(), left)?[0])
        } else {
            None
        };
        Ok(Attempt {
            history,
            progress,
            hint,
        })
    }
}

/// Plays the defender's moves until it is the solver's turn or the game is over.
fn reply(prover: &mut Prover, history: &mut History, solver: Seat, left: u8) -> Budgeted<Progress> {
    while history.position().to_move() == Some(solver.other()) {
        for mv in prover.best_advance(history.position(), left)? {
            history.play(mv).expect("the prover's moves are legal");
        }
    }
    Ok(if history.position().to_move().is_some() {
        Progress::Going
    } else {
        Progress::Solved
    })
}
