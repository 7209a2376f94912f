//! A first opinion on one position: exact tactics, then the network.

use yavali_rules::Game;

use crate::games::{Horizon, MoveOf, Searchable, Shortlist};
use crate::math::rounded;
use crate::network::{Input, Logits, Network, Scratch, softmax};
use crate::payoff::{Payoff, Shares};
use crate::simd::{Instructions, with_simd};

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
    priors: Logits,
    /// Priors are raised to this power.
    pub(crate) sharpness: f32,
    /// See [`Shortlist::seeks_shortest`].
    pub(crate) seeks_shortest: bool,
    /// Positions judged, with those that tactics found lost while they sought a defence.
    pub(crate) nodes: u64,
    /// Of the last position: see [`Shortlist::longest_loss`].
    pub(crate) longest_loss: u8,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(network: &'a Network, instructions: Instructions, horizon: Horizon) -> Self {
        Self {
            network,
            instructions,
            horizon,
            input: Input::default(),
            scratch: Scratch::new(),
            priors: Logits::new(),
            sharpness: 1.0,
            seeks_shortest: true,
            nodes: 0,
            longest_loss: 0,
        }
    }

    /// Judges a game that is not over.
    pub(crate) fn opinion<P: Searchable>(&mut self, position: &P) -> Opinion<MoveOf<P>> {
        self.logits(position).map(|[own, next, last], _| {
            let seats = position.rules().seats();
            let mut logits = [own, next, if seats == 2 { -1e9 } else { last }, -1e9];
            softmax(std::array::from_mut(&mut logits));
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
        let list = &mut Shortlist::default();
        if let Some((payoff, best)) = self.tactics(position, list) {
            return Opinion::Decided(payoff, best);
        }
        if let [only] = list.moves[..] {
            return Opinion::Forced(only);
        }
        with_simd!(self.instructions, _simd => self.weigh(position, list))
    }

    /// What tactics alone say: the payoff and a best move, or else the moves that are left.
    #[inline(never)]
    pub(crate) fn tactics<P: Searchable>(
        &mut self,
        position: &P,
        list: &mut Shortlist<P>,
    ) -> Option<(Payoff, MoveOf<P>)> {
        list.seeks_shortest = self.seeks_shortest;
        let decision =
            with_simd!(self.instructions, simd => position.tactics(simd, self.horizon, list));
        self.nodes += 1 + u64::from(list.judged);
        self.longest_loss = list.longest_loss;
        decision
    }

    /// The network's sites in the position just judged, which must be open.
    pub(crate) fn sites(&self) -> usize {
        self.input.sites.len()
    }

    /// Another network's outputs and priors for the position just judged, which must be open.
    pub(crate) fn consult(&mut self, network: &Network, moves: usize) -> ([f32; 3], &[f32]) {
        (self.evaluate(network, moves), self.priors.all())
    }

    /// Not generic, so that each instruction set has the network's loops just once.
    #[inline(never)]
    fn evaluate(&mut self, network: &Network, moves: usize) -> [f32; 3] {
        let Self {
            input,
            scratch,
            priors,
            ..
        } = self;
        with_simd!(self.instructions, simd => network.evaluate(simd, input, scratch, moves, self.sharpness, priors))
    }

    #[inline(always)]
    fn weigh<P: Searchable>(
        &mut self,
        position: &P,
        list: &Shortlist<P>,
    ) -> Opinion<MoveOf<P>, [f32; 3]> {
        self.input.clear();
        position.encode(list, &mut self.input);
        let logits = self.evaluate(self.network, list.moves.len());
        let candidate = |(&mv, &prior): (_, &f32)| Candidate {
            mv,
            prior: (rounded(prior * f32::from(CERTAIN - 1)) as u16) + 1,
        };
        Opinion::Open(
            logits,
            list.moves
                .iter()
                .zip(self.priors.all())
                .map(candidate)
                .collect(),
        )
    }
}
