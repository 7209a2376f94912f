//! A puzzle's first difficulty, from which levels solve it. No people's results are behind it.

use super::mine::NODES;
use super::task::Solving;
use super::{Progress, Task};
use crate::{Level, Opponent, choose_move};

/// The top level solves nearly all, and takes long.
const LEVELS: usize = 7;
const TRIES: u64 = 3;
/// The rating of a puzzle that no try solves, and what each try that does takes off.
const HARDEST: u16 = 2300;
const STEP: u16 = 75;

pub(super) fn rating(task: &Task) -> u16 {
    let mut solving = Solving::new(task, NODES);
    let mut rating = HARDEST;
    for &level in &Level::ALL[..LEVELS] {
        for seed in 0..TRIES {
            solving.restart(NODES);
            let seed = seed << 8 | u64::from(level.number());
            rating -= STEP * u16::from(solves(&mut solving, level, seed));
        }
    }
    rating
}

fn solves(solving: &mut Solving<'_>, level: Level, seed: u64) -> bool {
    let mut random = fastrand::Rng::with_seed(seed);
    while let Some(mv) = choose_move(&solving.history, Opponent::Level(level), random.u64(..)) {
        match solving.play(mv) {
            Ok(Progress::Going) => {}
            end => return end == Ok(Progress::Solved),
        }
    }
    false
}
