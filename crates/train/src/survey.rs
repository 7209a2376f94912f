//! Walks down proofs that are never written, and the sizes that they teach.
//!
//! A win needs one move of the winner's and all of the loser's, so a position's costs follow from
//! those of the positions after it. Learning that over and over carries true sizes up from the ends
//! of games, and makes the policy prefer the move with the smallest proof.

use fastrand::Rng;
use yavali_engine::training::{
    Costs, Glance, Kind, Network, OUT_OF_REACH, Searchable, Surveyor, Yavalath,
};
use yavali_rules::yavalath::{Board, Options, Position};

use crate::sample::{Sample, Target};
use crate::selfplay::Trainable;

/// A position that the network judges takes as long as this many that tactics settle.
const OWN_NODES: f32 = 3.0;
/// The winner's moves are weighted by their sizes to minus this power.
const SHARPNESS: f32 = 2.0;
/// At each step of a walk this many moves get a closer look, this many moves deep.
const PROBES: usize = 3;
const PROBE_DEPTH: usize = 2;
/// Moves are drawn by their weights to this power, so that lesser ones are learned too.
const BOLDNESS: f32 = 0.7;
/// A mover this far ahead looks at the moves with a likely prior, and at a share of the others.
const CLEAR_LEAD: f32 = 5.0;
const LIKELY: f32 = 0.005;
const CURIOSITY: f32 = 0.15;

/// A position with a first look at each of its moves.
struct Fork {
    glance: Glance<Yavalath>,
    next: Vec<Glance<Yavalath>>,
}

impl Fork {
    fn costs(&self) -> Costs {
        let own = self.glance.position.mover().index();
        let (mut weights, mut sum, mut all) = (0.0, 0.0, OWN_NODES);
        for Glance { costs, .. } in &self.next {
            // The least of noisy guesses is mostly luck, so its near rivals count too.
            let weight = (-SHARPNESS * costs[own]).exp();
            weights += weight;
            sum += weight * costs[own];
            all += costs[1 - own].exp();
        }
        let mut costs = [all.ln(); 2];
        costs[own] = (OWN_NODES + (sum / weights).exp()).ln();
        costs.map(|cost| cost.min(OUT_OF_REACH))
    }

    /// The logarithm of each move's weight. A loser's moves weigh what it costs to refute them.
    fn merits(&self) -> Vec<f32> {
        let (own, costs) = (self.glance.position.mover().index(), self.costs());
        let merit = |next: &Glance<_>| match costs[own] < costs[1 - own] {
            true => -SHARPNESS * next.costs[own],
            false => next.costs[1 - own],
        };
        self.next.iter().map(merit).collect()
    }

    fn sample(&self) -> Sample<Yavalath> {
        let merits = self.merits();
        let best = merits.iter().copied().fold(f32::MIN, f32::max);
        let weights = merits.iter().map(|merit| (merit - best).exp());
        Sample {
            position: self.glance.position,
            target: Target::Costs(self.costs()),
            weights: (self.glance.moves.iter().map(|it| it.0).zip(weights))
                .filter(|&(_, weight)| weight > 0.001)
                .collect(),
        }
    }

    /// The moves that tactics leave open, in an order drawn by their weights.
    fn draw(&self, rng: &mut Rng) -> Vec<usize> {
        let mut open: Vec<_> = (self.merits().into_iter().enumerate())
            .filter(|&(n, _)| !self.next[n].moves.is_empty())
            .map(|(n, merit)| (n, BOLDNESS * merit + gumbel(rng)))
            .collect();
        open.sort_by(|a, b| b.1.total_cmp(&a.1));
        open.into_iter().map(|(n, _)| n).collect()
    }
}

/// Noise that makes the greatest of some logarithms a fair draw by their weights.
fn gumbel(rng: &mut Rng) -> f32 {
    -(-rng.f32().max(f32::MIN_POSITIVE).ln()).ln()
}

struct Survey<'a> {
    surveyor: Surveyor<'a>,
    rng: &'a mut Rng,
    samples: Vec<Sample<Yavalath>>,
}

impl Survey<'_> {
    fn fork(&mut self, mut glance: Glance<Yavalath>) -> Fork {
        let own = glance.position.mover().index();
        if glance.costs[own] + CLEAR_LEAD < glance.costs[1 - own] {
            (glance.moves).retain(|&(_, prior)| prior > LIKELY || self.rng.f32() < CURIOSITY);
        }
        let next = (glance.moves.iter())
            .map(|&(mv, _)| self.surveyor.glance(glance.position.play(mv)))
            .collect();
        Fork { glance, next }
    }

    /// Follows the weightiest moves for a few steps.
    fn probe(&mut self, glance: Glance<Yavalath>, depth: usize) -> Fork {
        let mut fork = self.fork(glance);
        let merits = fork.merits();
        let best = (0..merits.len()).max_by(|&a, &b| merits[a].total_cmp(&merits[b]));
        if let Some(next) = best.map(|best| &mut fork.next[best])
            && depth > 1
            && !next.moves.is_empty()
        {
            next.costs = self.probe(next.clone(), depth - 1).costs();
        }
        fork
    }

    /// Compares a few moves and follows one, until tactics settle the game.
    fn walk(&mut self, glance: Glance<Yavalath>) -> Costs {
        let mut fork = self.fork(glance);
        for n in fork.draw(self.rng).into_iter().take(PROBES) {
            let probe = self.probe(fork.next[n].clone(), PROBE_DEPTH);
            fork.next[n].costs = probe.costs();
            self.samples.push(probe.sample());
        }
        if let Some(&n) = fork.draw(self.rng).first() {
            fork.next[n].costs = self.walk(fork.next[n].clone());
        }
        self.samples.push(fork.sample());
        fork.costs()
    }
}

/// Walks down from one opening, and gives the positions on the way and beside it.
pub fn walk(kind: Kind, network: &Network, rng: &mut Rng) -> Vec<Sample<Yavalath>> {
    let board = match kind {
        Kind::CompactProofs => Board::Compact,
        _ => Board::Standard,
    };
    let mut surveyor = Surveyor::new(network);
    let mut position = Yavalath::new(Position::new(Options::for_two(board, false)));
    // Mostly the proofs of first moves, but users bring any position.
    for _ in 0..if rng.u8(..8) == 0 { rng.u8(2..=5) } else { 1 } {
        position = position.play(position.random_move(rng));
    }
    let mut glance = surveyor.glance(position);
    // The first few positions are met so often that they would crowd out the rest.
    for _ in 0..rng.u8(..=5) {
        let drawn = (glance.moves.iter())
            .map(|&(mv, prior)| (mv, prior.ln() + gumbel(rng)))
            .max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((mv, _)) = drawn {
            glance = surveyor.glance(glance.position.play(mv));
        }
    }
    let mut survey = Survey {
        surveyor,
        rng,
        samples: Vec::new(),
    };
    if !glance.moves.is_empty() {
        survey.walk(glance);
    }
    survey.samples
}
