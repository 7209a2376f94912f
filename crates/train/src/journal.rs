//! A generation's positions as text, one to a line, so that a resumed run has them again.

use anyhow::{Context, Result};
use yavali_engine::training::MoveOf;
use yavali_rules::{Game, Position};

use crate::sample::{Sample, Target};
use crate::selfplay::Trainable;

pub fn write<P: Trainable>(sample: &Sample<P>) -> String {
    let (position, memory) = sample.position.parts();
    let numbers = match &sample.target {
        Target::Shares(shares) => &shares[..],
        Target::Costs(costs) => costs,
    };
    let numbers = Vec::from_iter(numbers.iter().map(|it| format!("{it:.4}")));
    let weights = Vec::from_iter(sample.weights.iter().map(|(mv, it)| format!("{mv}={it}")));
    let (variant, numbers, weights) = (position.variant(), numbers.join(" "), weights.join(" "));
    format!("{variant}\t{position}\t{memory}\t{numbers}\t{weights}\n")
}

pub fn read<P: Trainable>(line: &str) -> Result<Sample<P>> {
    let fields = Vec::from_iter(line.split('\t')).try_into().ok();
    let [variant, position, memory, numbers, weights]: [&str; 5] =
        fields.context("a line has five fields")?;
    let position = P::from_parts(
        Position::parse(variant.parse()?, position)?,
        memory.parse()?,
    );
    let position = position.context("it is of another game")?;
    let numbers = numbers.split(' ').map(str::parse);
    let target = match numbers.collect::<Result<Vec<f32>, _>>()?[..] {
        [a, b] => Target::Costs([a, b]),
        ref shares => Target::Shares(shares.try_into()?),
    };
    let weight = |text: &str| -> Result<(MoveOf<P>, f32)> {
        let (mv, weight) = text.split_once('=').context("a move has a weight")?;
        Ok((position.rules().parse_move(mv)?, weight.parse()?))
    };
    let weights = weights
        .split_whitespace()
        .map(weight)
        .collect::<Result<_>>()?;
    Ok(Sample {
        position,
        target,
        weights,
    })
}
