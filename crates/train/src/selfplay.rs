//! Self-play games, and the positions that they teach.

use fastrand::Rng;
use yavali_engine::training::{Kind, MoveOf, Network, Searchable, Teacher, Yali, Yavalath};
use yavali_rules::yavalath::Board;
use yavali_rules::{Game, Position, Seat, yali, yavalath};

use crate::sample::{Sample, Target};

/// The share of a position's priors that is replaced by noise, so that new moves get tried.
const NOISE: f32 = 0.25;
/// How much a position's value is learned from the rest of its game, not from its own search.
const HINDSIGHT: f32 = 0.6;

pub trait Trainable: Searchable {
    /// One move in this many is played at random, to learn the positions that a search also meets.
    const SLIP_ODDS: u32;

    /// A start in one of the variants that the network serves, and how many random moves follow.
    fn opening(kind: Kind, rng: &mut Rng) -> (Self, usize);

    /// A move that is random, but not suicidal.
    fn random_move(&self, rng: &mut Rng) -> MoveOf<Self>;

    /// The position as the rules see it, and what else the search remembers of it.
    fn parts(&self) -> (Position, u64);

    /// The reverse, unless the position is of another game.
    fn from_parts(position: Position, memory: u64) -> Option<Self>;

    /// The sample's mirror image, if the network does not see both alike anyway.
    fn mirrored(_sample: &Sample<Self>) -> Option<Sample<Self>> {
        None
    }
}

impl Trainable for Yavalath {
    const SLIP_ODDS: u32 = 16;

    fn opening(kind: Kind, rng: &mut Rng) -> (Self, usize) {
        let board = match kind {
            Kind::Five | Kind::FiveTrio => Board::FiveNotFour,
            _ if rng.u8(..5) == 0 => Board::Compact,
            _ => Board::Standard,
        };
        let options = match kind {
            Kind::Four | Kind::Five => yavalath::Options::for_two(board, rng.u8(..5) == 0),
            // Opponents block whether or not they must, and a network that expects it beats them.
            _ => yavalath::Options::for_three(board, true),
        };
        (
            Self::new(yavalath::Position::new(options)),
            rng.usize(..=6).min(rng.usize(..=8)),
        )
    }

    fn parts(&self) -> (Position, u64) {
        (Position::Yavalath(*self.rules()), 0)
    }

    fn from_parts(position: Position, _: u64) -> Option<Self> {
        let Position::Yavalath(rules) = position else {
            return None;
        };
        Some(Self::new(rules))
    }

    fn random_move(&self, rng: &mut Rng) -> yavalath::Move {
        let (losing, mut moves) = (
            self.rules().losing_cells(self.mover()),
            self.rules().legal_moves(),
        );
        rng.shuffle(&mut moves);
        let safe = |mv: &&yavalath::Move| !matches!(mv, yavalath::Move::Place(cell) if cell.bit() & losing != 0);
        *moves.iter().find(safe).unwrap_or(&moves[0])
    }
}

impl Trainable for Yali {
    const SLIP_ODDS: u32 = 30;

    fn opening(kind: Kind, rng: &mut Rng) -> (Self, usize) {
        let rows = match rng.u8(..50) {
            0..6 => 6,
            6..8 => 10,
            8..10 => 2 * rng.usize(6..=8),
            _ => 8,
        };
        let options =
            yali::Options::new(rows, kind == Kind::YaliAdvanced).expect("the length is valid");
        (Self::new(yali::Position::new(options)), rng.usize(..=8))
    }

    fn parts(&self) -> (Position, u64) {
        (Position::Yali(*self.rules()), self.origin)
    }

    fn from_parts(position: Position, origin: u64) -> Option<Self> {
        let Position::Yali(rules) = position else {
            return None;
        };
        let mut position = Self::new(rules);
        position.origin = origin;
        Some(position)
    }

    fn random_move(&self, rng: &mut Rng) -> yali::Move {
        rng.choice(self.rules().legal_moves())
            .expect("the game is not over")
    }

    fn mirrored(sample: &Sample<Self>) -> Option<Sample<Self>> {
        let weights = (sample.weights.iter())
            .map(|&(mv, weight)| (mv.mirrored(), weight))
            .collect();
        Some(Sample {
            position: sample.position.mirrored(),
            target: sample.target,
            weights,
        })
    }
}

/// Plays one game, and gives the positions in which there was something to judge.
pub fn play_game<P: Trainable>(
    kind: Kind,
    network: &Network,
    nodes: u64,
    rng: &mut Rng,
) -> Vec<Sample<P>> {
    let (mut position, random_moves) = P::opening(kind, rng);
    let teacher = Teacher::new(network);
    // Each position, its lesson, and whether the game's further course says anything about its value.
    let mut steps = Vec::new();
    for ply in 0.. {
        if position.rules().to_move().is_none() {
            break;
        }
        if ply < random_moves {
            position = position.play(position.random_move(rng));
            continue;
        }
        let lesson = teacher.teach(&position, nodes, |priors| add_noise(priors, rng));
        let mv = if rng.u32(..P::SLIP_ODDS) == 0 && lesson.visits.len() > 1 {
            position.random_move(rng)
        } else if rng.usize(..ply - random_moves + 4) < 3 {
            by_visits(&lesson.visits, rng).unwrap_or(lesson.best)
        } else {
            lesson.best
        };
        let informative = mv == lesson.best && !lesson.proven;
        steps.push((position, lesson, informative));
        position = position.play(mv);
    }
    let ranks = position.rules().ranks().expect("the game is over");
    let mut later = [0.0; 3];
    Seat::all(position.rules().seats()).for_each(|seat| later[seat.index()] = ranks.share(seat));
    for (_, lesson, informative) in steps.iter_mut().rev() {
        if *informative {
            lesson.shares =
                [0, 1, 2].map(|n| lesson.shares[n] + HINDSIGHT * (later[n] - lesson.shares[n]));
        }
        later = lesson.shares;
    }
    let input = &mut Default::default();
    steps
        .into_iter()
        .filter(|(position, ..)| yavali_engine::training::encode(position, input).is_some())
        .map(|(position, lesson, _)| Sample {
            position,
            target: Target::Shares(lesson.shares),
            weights: (lesson.visits.iter())
                .map(|&(mv, visits)| (mv, visits as f32))
                .collect(),
        })
        .collect()
}

/// Mixes in weights that are mostly near 0, so that a few moves stand out.
fn add_noise(priors: &mut [f32], rng: &mut Rng) {
    let noise: Vec<_> = priors
        .iter()
        .map(|_| rng.f32().powi(priors.len() as i32 / 5 + 1) + 1e-9)
        .collect();
    let total: f32 = noise.iter().sum();
    for (prior, noise) in priors.iter_mut().zip(noise) {
        *prior += NOISE * (noise / total - *prior);
    }
}

fn by_visits<M: Copy>(visits: &[(M, u32)], rng: &mut Rng) -> Option<M> {
    let all: Vec<_> = visits
        .iter()
        .flat_map(|&(mv, count)| std::iter::repeat_n(mv, count as usize))
        .collect();
    rng.choice(all)
}
