//! Judges a solver's moves by proof, and answers them with the longest defence.

use yavali_rules::{Game, History, Move, MoveError, Position, Seat};

use super::prover::{OutOfNodes, Prover, counts};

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

/// A position and a goal for its mover. Among three, a win is first place alone against any play.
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
    /// One of the moves is a resignation.
    #[error("{0} is not a move on the board")]
    NotOnTheBoard(String),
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
        let (mut solving, mut progress) = (Solving::new(self, NODES), Progress::Going);
        for &mv in moves {
            if progress != Progress::Going {
                return Err(AttemptError::Ended(mv.to_string()));
            }
            progress = solving.play(mv)?;
        }
        let position = solving.history.position();
        let hint = match (progress, self.goal) {
            (Progress::Going, Goal::Win(_)) => {
                Some(solving.prover.best_advance(position, solving.left)?[0])
            }
            _ => None,
        };
        Ok(Attempt {
            history: solving.history,
            progress,
            hint,
        })
    }

    /// The moves that the winner may take.
    fn allowance(&self) -> u8 {
        let (Goal::Win(length) | Goal::Defend(length)) = self.goal;
        length + SLACK
    }
}

/// An attempt under way.
pub(super) struct Solving<'a> {
    task: &'a Task,
    prover: Prover,
    pub(super) history: History,
    /// The moves that the winner may still take.
    left: u8,
}

impl<'a> Solving<'a> {
    pub(super) fn new(task: &'a Task, nodes: u64) -> Self {
        let attacker = match task.goal {
            Goal::Win(_) => task.solver(),
            Goal::Defend(_) => task.solver().other(),
        };
        Self {
            task,
            prover: Prover::new(attacker, nodes),
            history: task.setup.clone(),
            left: task.allowance(),
        }
    }

    /// Begins again, and keeps what has been proven.
    pub(super) fn restart(&mut self, nodes: u64) {
        self.prover.allow(nodes);
        (self.history, self.left) = (self.task.setup.clone(), self.task.allowance());
    }

    /// Judges a move of the solver's, and plays the longest defence until their next.
    pub(super) fn play(&mut self, mv: Move) -> Result<Progress, AttemptError> {
        let before = *self.history.position();
        self.history.play(mv)?;
        if !before.legal_moves().contains(&mv) {
            return Err(AttemptError::NotOnTheBoard(mv.to_string()));
        }
        let attacks = matches!(self.task.goal, Goal::Win(_));
        self.left -= u8::from(attacks && counts(mv));
        // Short wins are the quick ones to find.
        let distance = self.prover.distance(self.history.position(), self.left)?;
        match (attacks, distance) {
            (true, Some(_)) => {}
            (false, None) => return Ok(Progress::Solved),
            _ => return Ok(Progress::Failed),
        }
        while let Some(mover) = self.history.position().to_move() {
            if mover == self.task.solver() {
                return Ok(Progress::Going);
            }
            for mv in self
                .prover
                .best_advance(self.history.position(), self.left)?
            {
                self.history.play(mv)?;
            }
        }
        Ok(Progress::Solved)
    }
}
