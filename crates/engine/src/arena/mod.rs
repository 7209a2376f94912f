//! Matches between engines: every opening from every seat, with Elo and a sequential test.
//!
//! ```
//! use yavali_engine::Limits;
//! use yavali_engine::arena::{Entrant, Match, Score};
//!
//! let entrant = |name: &str| name.parse().map(|player| Entrant::new(player, Limits::nodes(200)));
//! let mut score = Score::default();
//! Match::new("yavalath".parse()?, vec![entrant("best")?, entrant("random")?]).play(|played| {
//!     score.add(&played);
//!     true
//! })?;
//! assert_eq!(score.wins(), [2, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod opening;
mod player;
mod score;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::time::Duration;

use fastrand::Rng;
use yavali_rules::{Game, History, Ranks, Seat, Variant, yavalath};

pub use self::opening::{is_level, random_opening};
use self::player::Seated;
pub use self::player::{Entrant, Player};
pub use self::score::{Score, Sprt, Verdict};
use crate::ugi::Fault;

/// A match, ready to be played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// What is played.
    pub variant: Variant,
    /// One for each seat.
    pub entrants: Vec<Entrant>,
    /// How many games. With two players, games 0 and 1 share the first opening, and so on.
    pub games: usize,
    /// Used in turn, and from the first again if there are too few.
    pub openings: Vec<History>,
    /// How many games run at once.
    pub concurrency: usize,
    /// How far past its time a `ugi:` player may answer.
    pub margin: Duration,
    /// Fixes the players' random choices.
    pub seed: u64,
}

/// One game of a match.
#[derive(Debug)]
#[non_exhaustive]
pub struct Played {
    /// Its place in the match, from 0.
    pub number: usize,
    /// By seat, the entrant's index.
    pub entrants: Vec<usize>,
    /// The moves, the opening included.
    pub game: History,
    /// The result.
    pub ranks: Ranks,
    /// Seats that lost by a crash, a timeout or an illegal move.
    pub faults: Vec<(Seat, Fault)>,
}

impl Match {
    /// One game from each seat, from the usual start.
    pub fn new(variant: Variant, entrants: Vec<Entrant>) -> Self {
        let (games, openings) = (entrants.len(), vec![History::new(variant)]);
        Self {
            variant,
            entrants,
            games,
            openings,
            concurrency: 1,
            margin: Duration::from_secs(1),
            seed: 0,
        }
    }

    /// Plays the match. `report` gets each game as it ends, and stops the match by returning false.
    /// Fails only if a program cannot be started at all.
    pub fn play(&self, mut report: impl FnMut(Played) -> bool) -> Result<(), Fault> {
        let seat_all = |_| {
            self.entrants
                .iter()
                .map(Seated::new)
                .collect::<Result<Vec<_>, _>>()
        };
        let tables = (0..self.concurrency.clamp(1, self.games.max(1)))
            .map(seat_all)
            .collect::<Result<Vec<_>, _>>()?;
        let (next, stop) = (&AtomicUsize::new(0), &AtomicBool::new(false));
        let (finished, results) = channel();
        std::thread::scope(|scope| {
            for (mut players, finished) in tables
                .into_iter()
                .zip(std::iter::repeat_n(finished, self.concurrency.max(1)))
            {
                scope.spawn(move || {
                    let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    let mut numbers =
                        numbers.take_while(|&number| number < self.games && !stop.load(Relaxed));
                    numbers.try_for_each(|number| {
                        finished.send(self.play_game(number, &mut players)).ok()
                    })
                });
            }
            stop.store(!results.iter().all(&mut report), Relaxed);
        });
        Ok(())
    }

    fn play_game(&self, number: usize, players: &mut [Seated<'_>]) -> Played {
        let seats = players.len();
        let entrants: Vec<_> = (0..seats).map(|seat| (seat + number) % seats).collect();
        let mut game = self.openings[number / seats % self.openings.len()].clone();
        let rng = &mut Rng::with_seed(crate::games::hash([self.seed, number as u64]));
        let mut faults = Vec::new();
        players.iter_mut().for_each(Seated::new_game);
        while let Some(seat) = game.position().to_move() {
            let mv = match players[entrants[seat.index()]].choose(&game, self.margin, rng) {
                Ok(mv) => mv,
                Err(fault) => {
                    faults.push((seat, fault));
                    if seats == 2 {
                        break;
                    }
                    yavalath::Move::Out(seat).into()
                }
            };
            game.play(mv).expect("players give only legal moves");
        }
        let forfeit = || {
            Ranks::by_key(seats, |seat| {
                faults.iter().any(|(faulty, _)| *faulty == seat)
            })
        };
        Played {
            number,
            entrants,
            ranks: game.position().ranks().unwrap_or_else(forfeit),
            game,
            faults,
        }
    }
}
