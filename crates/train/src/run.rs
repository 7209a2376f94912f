//! The training loop: play, learn from the latest positions, save.

use std::collections::VecDeque;
use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use rayon::prelude::*;
use yavali_engine::training::{Kind, Network, Yavalath};

use crate::learner::{Learner, Loss};
use crate::model::Model;
use crate::optimiser::Adam;
use crate::sample::Sample;
use crate::selfplay::{Trainable, play_game};
use crate::{Args, journal, survey};

const BATCH: usize = 512;
const RATE: f32 = 0.001;
const FRESH_RATE: f32 = 0.003;
/// Generations until trained weights learn at the full rate.
const WARM_UP: f32 = 40.0;
/// So many of a generation's positions test the model before it learns from them.
const TESTED: usize = 10_000;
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
    let folder = args.checkpoints.join(kind.name());
    let (checkpoint, file) = (
        folder.join("model"),
        args.weights.join(format!("{}.bin", kind.name())),
    );
    let mut model = Model::random(kind.shape(), &mut Rng::with_seed(1));
    if !args.fresh {
        let network = Network::read(&read(&file)?, kind.shape());
        let unfit = || {
            format!(
                "{} is for another architecture; use --fresh",
                file.display()
            )
        };
        model.weights = network.with_context(unfit)?.weights();
    }
    let done = resume(&checkpoint, &mut model)?;
    let (peak_rate, memory) = if args.fresh {
        (FRESH_RATE, course.memory)
    } else {
        (RATE, 2.5 * course.memory)
    };
    let kept = |generation: usize| 2 + (generation as f32 * memory) as usize;
    let mut adam = Adam::new(model.weights.len());
    let mut window = VecDeque::<Vec<Sample<P>>>::new();
    for generation in done.saturating_sub(kept(done))..generations {
        let (started, rng) = (Instant::now(), &mut Rng::with_seed(generation as u64));
        let progress = generation as f32 / generations as f32;
        // A young network gains more from many quick games than from deep ones.
        let maturity = if args.fresh {
            (0.25 + 2.5 * progress).min(1.0)
        } else {
            1.0
        };
        let (network, nodes) = (model.quantised(), (args.nodes as f32 * maturity) as u64);
        let play = |mut rng: Rng| (course.game)(kind, &network, nodes, &mut rng);
        let path = folder.join(format!("{generation}.txt"));
        window.push_back(positions(&path, args.positions, play, rng.fork())?);
        window.drain(..window.len().saturating_sub(kept(generation)));
        if generation < done {
            continue;
        }

        // Trained weights would forget what they know over the first few positions.
        let warmth = if args.fresh {
            1.0
        } else {
            (window.len() as f32 / WARM_UP).min(1.0)
        };
        let rate = args.rate.unwrap_or(peak_rate) * warmth * (1.02 - progress).min(0.6) / 0.6;
        let steps = window[window.len() - 1].len() * args.reuse.unwrap_or(course.reuse) / BATCH;
        let unseen = Vec::from_iter(
            window[window.len() - 1]
                .iter()
                .take(TESTED)
                .map(|it| (it, false)),
        );
        let test = Learner::new(&model).learn(&model, &unseen);
        let mut learners: Vec<_> = (0..rayon::current_num_threads())
            .map(|_| Learner::new(&model))
            .collect();
        let mut loss = Loss::default();
        for _ in 0..steps {
            let batch: Vec<_> = (0..BATCH)
                .map(|_| {
                    let samples = &window[rng.usize(..window.len())];
                    (&samples[rng.usize(..samples.len())], rng.bool())
                })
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
            "{name} {}/{}: policy {:.4}, value {:.4}; on new positions {:.4}, {:.4}; {seconds:.1} s",
            generation + 1,
            generations,
            loss.policy / count,
            loss.value / count,
            test.policy / unseen.len() as f32,
            test.value / unseen.len() as f32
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
    save(&file, &model.quantised().to_bytes())
}

/// A generation's positions: from their file, or else played and saved there.
fn positions<P: Trainable>(
    path: &Path,
    wanted: usize,
    play: impl Fn(Rng) -> Vec<Sample<P>> + Sync,
    mut rng: Rng,
) -> Result<Vec<Sample<P>>> {
    if path.exists() {
        let text = String::from_utf8(read(path)?)?;
        let samples: Result<_> = text.par_lines().map(journal::read).collect();
        return samples.with_context(|| format!("cannot read {}", path.display()));
    }
    let mut samples = Vec::new();
    while samples.len() < wanted {
        let seeds: Vec<_> = (0..GAMES_AT_ONCE).map(|_| rng.fork()).collect();
        samples.par_extend(seeds.into_par_iter().flat_map_iter(&play));
    }
    save(
        path,
        String::from_iter(samples.iter().map(journal::write)).as_bytes(),
    )?;
    Ok(samples)
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Loads a checkpoint if there is one, and gives the generations behind it.
fn resume(path: &Path, model: &mut Model) -> Result<usize> {
    if !path.exists() {
        return Ok(0);
    }
    let bytes = read(path)?;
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
