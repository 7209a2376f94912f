//! Exact values of two-player positions, with proofs that [`yavali_rules::proof`] can check.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//! use yavali_engine::solver::Solver;
//! use yavali_engine::{Limits, Value};
//! use yavali_rules::History;
//!
//! let mut game = History::new("yavalath".parse()?);
//! for text in ["e3", "d5", "e4", "f4"] {
//!     game.play_text(text)?;
//! }
//! let solver = Solver::default().with_proof();
//! let solution = solver.solve(&game, Limits::default(), &AtomicBool::new(false), |_| {})?;
//! assert_eq!(solution.value, Some(Value::Win));
//! solution.proof.unwrap().verify()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checkpoint;
mod draft;
pub(crate) mod guide;
mod join;
mod memory;
mod node;
mod outline;
mod seeker;
mod strategy;

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread::{Builder, Scope, ScopedJoinHandle};
use std::time::Duration;

use thiserror::Error;
use web_time::Instant;
use yavali_rules::proof::{Claim, Proof};
use yavali_rules::{Game, History, Move, Seat};

use self::checkpoint::Checkpoint;
use self::draft::Draft;
use self::guide::Guide;
pub use self::join::{JoinError, join};
use self::memory::Memory;
pub use self::outline::outline;
use self::seeker::{Seeker, Shared};
use self::strategy::Strategy;
use crate::engine::HAS_THREADS;
use crate::games::{MoveOf, Searchable};
use crate::judge::Opinion;
use crate::{Limits, Settings, Value, with_searchable};

/// How often progress is reported and the checkpoint is saved.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// The search recurses once a move, and the longest YALi games have thousands.
const STACK_BYTES: usize = 32 << 20;

/// Solves positions.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    settings: Settings,
    checkpoint: Option<PathBuf>,
    wants_proof: bool,
}

/// What a solve found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Solution {
    /// For the seat to move; `None` if the limits came first.
    pub value: Option<Value>,
    /// A move that keeps that value.
    pub best: Option<Move>,
    /// Positions judged in this run.
    pub nodes: u64,
    /// The proof, if one was asked for and the limits left time to write it down.
    pub proof: Option<Proof>,
}

/// How a solve stands.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// Positions judged in this run.
    pub nodes: u64,
    /// The moves that the search is trying to prove good.
    pub line: Vec<Move>,
    /// How many moves after those it has yet to refute; `None` while the proof is written down.
    pub moves_left: Option<usize>,
}

/// Why a position cannot be solved.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The game has three players.
    #[error(
        "three-player games have no single value: one player can often choose which of the others wins"
    )]
    ThreePlayers,
    /// The game has ended.
    #[error("the game is over, so there is nothing to solve")]
    GameOver,
    /// The checkpoint cannot be read or written.
    #[error("cannot use the checkpoint {}: {}", .0.display(), .1)]
    Checkpoint(PathBuf, io::Error),
}

impl Solver {
    /// A solver with these threads and this much memory for its table.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            ..Self::default()
        }
    }

    /// Saves results to this file every second, and starts from what it holds. One file serves all
    /// positions of a variant.
    #[must_use]
    pub fn with_checkpoint(self, path: PathBuf) -> Self {
        Self {
            checkpoint: Some(path),
            ..self
        }
    }

    /// Also writes down a proof.
    #[must_use]
    pub fn with_proof(self) -> Self {
        Self {
            wants_proof: true,
            ..self
        }
    }

    /// Solves the position where a game stands. `progress` is called every second, except in a
    /// browser.
    pub fn solve(
        &self,
        game: &History,
        limits: Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Progress),
    ) -> Result<Solution, SolveError> {
        self.run(game, limits, stop, &mut progress)
    }

    /// Not generic, so that the search is compiled here, at this crate's optimisation.
    fn run(
        &self,
        game: &History,
        limits: Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Progress),
    ) -> Result<Solution, SolveError> {
        if game.variant().seats() != 2 {
            return Err(SolveError::ThreePlayers);
        }
        game.position().to_move().ok_or(SolveError::GameOver)?;
        with_searchable!(*game.position(), root => self.supervise(&root, game, limits, stop, progress))
            .map_err(|error| SolveError::Checkpoint(self.checkpoint.clone().unwrap_or_default(), error))
    }

    /// Runs the work on other threads, while this one reports and saves.
    fn supervise<P: Searchable>(
        &self,
        root: &P,
        game: &History,
        limits: Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Progress),
    ) -> io::Result<Solution> {
        let shared = &Shared::<P> {
            memory: Memory::new(self.settings.bytes()),
            variant: game.variant(),
            instructions: self.settings.instructions(),
            limits,
            started: Instant::now(),
            stop,
            halt: false.into(),
            nodes: 0.into(),
            attacker: root.mover().into(),
        };
        let restore = |it: checkpoint::Entry| {
            (shared.memory).remember(it.key, it.seat, P::own_move(it.best), it.work)
        };
        let checkpoint = self
            .checkpoint
            .as_ref()
            .map(|path| Checkpoint::open(path, game.variant(), restore))
            .transpose()?;
        if !HAS_THREADS {
            let solution = self.work(shared, root, game).unwrap_or_default();
            return Ok(Solution {
                nodes: shared.nodes.load(Relaxed),
                ..solution
            });
        }
        let (finished, result) = channel();
        std::thread::scope(|scope| {
            spawn(scope, move || {
                finished.send(self.work(shared, root, game)).is_ok()
            });
            loop {
                let received = result.recv_timeout(HEARTBEAT);
                let entries = shared.memory.take_unsaved();
                checkpoint
                    .iter()
                    .try_for_each(|file| file.save(&entries))
                    .inspect_err(|_| shared.halt.store(true, Relaxed))?;
                match received {
                    Err(RecvTimeoutError::Timeout) => progress(&shared.progress(root)),
                    // If the thread panicked, the end of the scope passes that on.
                    solution => {
                        return Ok(Solution {
                            nodes: shared.nodes.load(Relaxed),
                            ..solution.ok().flatten().unwrap_or_default()
                        });
                    }
                }
            }
        })
    }

    fn work<P: Searchable>(
        &self,
        shared: &Shared<'_, P>,
        root: &P,
        game: &History,
    ) -> Option<Solution> {
        let mover = root.mover();
        // Asking first about the likelier winner usually makes the second question needless.
        let favourite = match Guide::new(shared.variant, shared.instructions).opinion(root, mover) {
            Opinion::Open([first, second], _) if first <= second => Seat::FIRST,
            Opinion::Open(..) => Seat::SECOND,
            _ => mover,
        };
        let (mut winner, mut best) = (None, None);
        for attacker in [favourite, favourite.other()] {
            let (succeeds, mv) = self.ask(shared, root, attacker)?;
            if succeeds == mover || best.is_none() || succeeds == attacker {
                best = Some(mv.into());
            }
            if succeeds == attacker {
                winner = Some(attacker);
                break;
            }
        }
        let value = winner.map_or(Value::Draw, |seat| {
            if seat == mover {
                Value::Win
            } else {
                Value::Loss
            }
        });
        let proof = self
            .wants_proof
            .then(|| write_proof(shared, root, game, value))
            .flatten();
        Some(Solution {
            value: Some(value),
            best,
            nodes: 0,
            proof,
        })
    }

    /// Whether the attacker can force a win, on all threads.
    fn ask<P: Searchable>(
        &self,
        shared: &Shared<'_, P>,
        root: &P,
        attacker: Seat,
    ) -> Option<(Seat, MoveOf<P>)> {
        *shared.attacker.lock() = attacker;
        let solve = || {
            let mut seeker = Seeker::new(shared, attacker);
            let found = seeker.solve(root);
            seeker.report();
            found
        };
        std::thread::scope(|scope| {
            let helpers: Vec<_> = (1..self.settings.usable_threads())
                .map(|_| spawn(scope, solve))
                .collect();
            helpers.into_iter().fold(solve(), |found, helper| {
                found.or(helper.join().expect("the search does not panic"))
            })
        })
    }
}

fn write_proof<P: Searchable>(
    shared: &Shared<'_, P>,
    root: &P,
    game: &History,
    value: Value,
) -> Option<Proof> {
    let (mover, other, mut draft) = (root.mover(), root.mover().other(), Draft::new());
    let mut strategy =
        |seat, attacker| Strategy::new(Seeker::new(shared, attacker), seat, &mut draft).node(root);
    let claim = match value {
        Value::Win => Claim::Win(strategy(mover, mover)?),
        Value::Loss => Claim::Loss(strategy(other, other)?),
        Value::Draw => Claim::Draw(strategy(mover, other)?, strategy(other, mover)?),
    };
    Some(Proof {
        game: game.clone(),
        claim,
        nodes: draft.into_nodes(),
    })
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> ScopedJoinHandle<'scope, T> {
    Builder::new()
        .stack_size(STACK_BYTES)
        .spawn_scoped(scope, work)
        .expect("the system has a thread to spare")
}
