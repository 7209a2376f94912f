//! The training loop: play, learn from the latest positions, save.

use std::collections::VecDeque;
use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use yavali_engine::training::{Kind, Network, Yavalath};

use crate::Args;
use crate::learner::{Learner, Loss};
use crate::model::Model;
use crate::optimiser::Adam;
use crate::sample::Sample;
use crate::selfplay::{Trainable, play_game};
use crate::survey;

const BATCH: usize = 512;
const PEAK_RATE: f32 = 0.003;
const GAMES_AT_ONCE: usize = 64;

/// How a network gets its positions, and how long it keeps them.
pub struct Course<P: Trainable> {
    /// One game's positions, given the nodes for each move.
    game: fn(Kind, &Network, u64, &mut Rng) -> Vec<Sample<P>>,
    generations: usize,
    /// How often each position is learned from, on average.
    reuse: usize,
    /// Positions stay for this share of the generations so far, so that early, weak ones fade soon.
    memory: f32,
}

impl<P: Trainable> Course<P> {
    pub const PLAY: Self = Self {
        game: play_game,
        generations: 100,
        reuse: 5,
        memory: 0.4,
    };
}

impl Course<Yavalath> {
    /// These positions are cheap, and what they teach is soon outdated.
    pub const PROOFS: Self = Self {
        game: |kind, network, _, rng| survey::walk(kind, network, rng),
        generations: 450,
        reuse: 2,
        memory: 0.05,
    };
}

pub fn train<P: Trainable>(kind: Kind, course: Course<P>, args: &Args) -> Result<()> {
    let generations = args.generations.unwrap_or(course.generations);
    let checkpoint = args.checkpoints.join(kind.name());
    let mut model = Model::random(kind.shape(), &mut Rng::with_seed(1));
    let done = resume(&checkpoint, &mut model)?;
    let mut adam = Adam::new(model.weights.len());
    let mut samples = VecDeque::<Sample<P>>::new();
    for generation in done..generations {
        let (started, rng) = (Instant::now(), &mut Rng::with_seed(generation as u64));
        let progress = generation as f32 / generations as f32;
        // A young network gains more from many quick games than from deep ones.
        let nodes = (args.nodes as f32 * (0.25 + 2.5 * progress).min(1.0)) as u64;
        let (network, wanted) = (model.quantised(), samples.len() + args.positions);
        while samples.len() < wanted {
            let seeds: Vec<_> = (0..GAMES_AT_ONCE).map(|_| rng.fork()).collect();
            let games = seeds
                .into_par_iter()
                .flat_map_iter(|mut rng| (course.game)(kind, &network, nodes, &mut rng));
            samples.par_extend(games);
        }
        let kept = args.positions * (2 + (generation as f32 * course.memory) as usize);
        samples.drain(..samples.len().saturating_sub(kept));

        let rate = PEAK_RATE * (1.02 - progress).min(0.6) / 0.6;
        let steps = args.positions * course.reuse / BATCH;
        let mut learners: Vec<_> = (0..rayon::current_num_threads())
            .map(|_| Learner::new(&model))
            .collect();
        let mut loss = Loss::default();
        for _ in 0..steps {
            let batch: Vec<_> = (0..BATCH)
                .map(|_| (&samples[rng.usize(..samples.len())], rng.bool()))
                .collect();
            let shares = batch
                .par_chunks(BATCH.div_ceil(learners.len()))
                .zip(&mut learners);
            loss = loss
                + shares
                    .map(|(batch, learner)| learner.learn(&model, batch))
                    .reduce(Loss::default, |a, b| a + b);
            adam.step(
                &mut model.weights,
                learners.iter_mut().map(|it| &mut it.gradient[..]),
                rate,
            );
            model.keep_quantisable();
        }
        let count = (steps * BATCH) as f32;
        let (name, seconds) = (kind.name(), started.elapsed().as_secs_f32());
        eprintln!(
            "{name} {}/{}: policy {:.4}, value {:.4}, {seconds:.1} s",
            generation + 1,
            generations,
            loss.policy / count,
            loss.value / count
        );
        let weights = model.weights.iter().flat_map(|weight| weight.to_le_bytes());
        save(
            &checkpoint,
            &(generation as u32 + 1)
                .to_le_bytes()
                .into_iter()
                .chain(weights)
                .collect::<Vec<_>>(),
        )?;
    }
    save(
        &args.weights.join(format!("{}.bin", kind.name())),
        &model.quantised().to_bytes(),
    )
}

/// Loads a checkpoint if there is one, and gives the generations behind it.
fn resume(path: &Path, model: &mut Model) -> Result<usize> {
    if !path.exists() {
        return Ok(0);
    }
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let words = bytes.as_chunks::<4>().0;
    ensure!(
        words.len() == 1 + model.weights.len(),
        "{} is for another architecture; remove it",
        path.display()
    );
    model.weights = words[1..]
        .iter()
        .map(|&word| f32::from_le_bytes(word))
        .collect();
    Ok(u32::from_le_bytes(words[0]) as usize)
}

/// Replaces a file in one step, so that a stopped run never leaves half of one.
fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    (path.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(&partial, bytes))
        .and_then(|()| fs::rename(&partial, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
