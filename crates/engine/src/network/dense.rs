//! A dense layer's weights, in the layouts that suit each instruction set.

use std::array::from_fn;
use std::ops::Range;

use super::{BLOCK, CEILING};

/// The weights from two neighbouring inputs to one block of outputs, by output. Each fits a byte.
pub(crate) type Pair = [[i16; 2]; BLOCK];

/// The same from four inputs, for instructions that multiply bytes.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Quad(pub(crate) [[i8; 4]; BLOCK]);

/// One block of a dense layer's outputs.
#[derive(Clone, Debug)]
#[cfg_attr(
    not(any(target_arch = "x86_64", target_arch = "aarch64")),
    expect(dead_code)
)]
pub struct Dense {
    pub(crate) bias: [i32; BLOCK],
    pub(crate) pairs: Vec<Pair>,
    pub(crate) quads: Vec<Quad>,
    /// Runs of quads so short that the products of their first pairs add up within 16 bits whatever
    /// the inputs, and those of their second pairs too. Sums need widening only after each run.
    pub(crate) runs: Vec<Range<usize>>,
}

impl Dense {
    pub(crate) fn new(bias: [i16; BLOCK], pairs: Vec<Pair>) -> Self {
        let quad = |[a, b]: &[Pair; 2]| {
            Quad(from_fn(|n| {
                [a[n][0], a[n][1], b[n][0], b[n][1]].map(|it| it as i8)
            }))
        };
        let quads = Vec::from_iter(pairs.as_chunks().0.iter().map(quad));
        Self {
            bias: bias.map(i32::from),
            runs: runs(&quads),
            pairs,
            quads,
        }
    }
}

fn runs(quads: &[Quad]) -> Vec<Range<usize>> {
    // For each of a quad's sums, its positive weights together and its negative ones.
    let sizes = |quad: &Quad| -> [i32; 4 * BLOCK] {
        let pairs = quad.0.as_flattened().as_chunks::<2>().0;
        from_fn(|n| {
            pairs[n / 2]
                .iter()
                .map(|&it| (i32::from(it) * [1, -1][n % 2]).max(0))
                .sum()
        })
    };
    let (mut runs, mut totals) = (Vec::<Range<usize>>::new(), [0; 4 * BLOCK]);
    for (n, sizes) in quads.iter().map(sizes).enumerate() {
        totals = from_fn(|n| totals[n] + sizes[n]);
        let fits = totals
            .iter()
            .all(|total| total * i32::from(CEILING) <= i16::MAX.into());
        match runs.last_mut() {
            Some(run) if fits => run.end += 1,
            _ => {
                runs.push(n..n + 1);
                totals = sizes;
            }
        }
    }
    runs
}
