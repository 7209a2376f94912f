//! A first opinion on one position: exact tactics, then the network.

use yavali_rules::{Game, MoveList};

use crate::games::{Horizon, MoveOf, Searchable};
use crate::network::{Input, Network, Scratch, softmax};
use crate::payoff::{Payoff, Shares};
use crate::simd::{Instructions, Portable, Simd};

/// A move with the network's belief that it is best, in parts of [`CERTAIN`]; never 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Candidate<M> {
    pub(crate) mv: M,
    pub(crate) prior: u16,
}

pub(crate) const CERTAIN: u16 = u16::MAX;

/// Puts the likeliest candidate last. Most positions are left after a move or two, so sorting
/// them all would be wasted.
#[inline]
pub(crate) fn bring_best_last<M>(candidates: &mut [Candidate<M>]) {
    let ranked = candidates
        .iter()
        .enumerate()
        .map(|(n, it)| u32::from(it.prior) << 8 | n as u32);
    if let Some(best) = ranked.max() {
        candidates.swap(best as usize & 0xff, candidates.len() - 1);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Opinion<M, Estimate = Shares> {
    /// Tactics settle the position, and give a best move.
    Decided(Payoff, M),
    /// One move is worth playing.
    Forced(M),
    /// Several are.
    Open(Estimate, Vec<Candidate<M>>),
}

impl<M, Estimate> Opinion<M, Estimate> {
    /// Reads the estimate another way, which may also change the priors.
    #[inline(always)]
    pub(crate) fn map<T>(
        self,
        read: impl FnOnce(Estimate, &mut [Candidate<M>]) -> T,
    ) -> Opinion<M, T> {
        match self {
            Self::Decided(payoff, best) => Opinion::Decided(payoff, best),
            Self::Forced(mv) => Opinion::Forced(mv),
            Self::Open(estimate, mut moves) => Opinion::Open(read(estimate, &mut moves), moves),
        }
    }
}

/// Forms opinions. Each thread has its own.
pub(crate) struct Judge<'a> {
    network: &'a Network,
    instructions: Instructions,
    horizon: Horizon,
    input: Input,
    scratch: Box<Scratch>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(network: &'a Network, instructions: Instructions, horizon: Horizon) -> Self {
        Self {
            network,
            instructions,
            horizon,
            input: Input::default(),
            scratch: Scratch::new(),
        }
    }

    /// Judges a game that is not over.
    pub(crate) fn opinion<P: Searchable>(&mut self, position: &P) -> Opinion<MoveOf<P>> {
        self.logits(position).map(|mut logits, _| {
            let seats = position.rules().seats();
            softmax(&mut logits[..seats]);
            let mut shares = [0.0; 3];
            for (n, part) in logits[..seats].iter().enumerate() {
                // An estimate never looks as good as a proven win.
                shares[(position.mover().index() + n) % seats] =
                    (part * seats as f32 / 2.0).min(0.999);
            }
            shares
        })
    }

    /// The same, with the network's own outputs for the mover and each seat after it.
    pub(crate) fn logits<P: Searchable>(&mut self, position: &P) -> Opinion<MoveOf<P>, [f32; 3]> {
        match self.instructions {
            Instructions::Portable => self.logits_with(Portable, position),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.enter(
                #[inline(always)]
                || self.logits_with(avx2, position),
            ),
        }
    }

    /// Another network's outputs and priors for the position just judged, which must be open.
    pub(crate) fn consult(&mut self, network: &Network, priors: &mut [f32]) -> [f32; 3] {
        match self.instructions {
            Instructions::Portable => self.evaluate(Portable, network, priors),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(avx2) => avx2.enter(
                #[inline(always)]
                || self.evaluate(avx2, network, priors),
            ),
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, simd: impl Simd, network: &Network, priors: &mut [f32]) -> [f32; 3] {
        let logits = network.evaluate(simd, &self.input, &mut self.scratch, priors);
        softmax(priors);
        logits
    }

    #[inline(always)]
    fn logits_with<P: Searchable>(
        &mut self,
        simd: impl Simd,
        position: &P,
    ) -> Opinion<MoveOf<P>, [f32; 3]> {
        let mut moves = MoveList::new();
        if let Some((payoff, best)) = position.tactics(simd, self.horizon, &mut moves) {
            return Opinion::Decided(payoff, best);
        }
        if let [only] = moves[..] {
            return Opinion::Forced(only);
        }
        self.input.clear();
        position.encode(simd, self.horizon, &moves, &mut self.input);
        let priors = &mut MoveList::from_iter(moves.iter().map(|_| 0.0))[..];
        let logits = self.evaluate(simd, self.network, priors);
        let candidate = |(&mv, &prior): (_, &f32)| Candidate {
            mv,
            prior: (prior * f32::from(CERTAIN - 1)) as u16 + 1,
        };
        Opinion::Open(logits, moves.iter().zip(&*priors).map(candidate).collect())
    }
}
