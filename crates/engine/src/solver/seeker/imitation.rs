//! Trying one position's proof on another. Most moves of a lost position change nothing that
//! matters, so one refutation serves for many, and checking it needs no network.

use yavali_rules::{Game, Seat};

use super::{Seeker, key};
use crate::games::{MoveOf, Searchable, Shortlist};
use crate::payoff::Payoff;
use crate::solver::node::Standing;

/// The work that may go to the places where the model's proof does not fit.
const REPAIRS: u32 = 16;

impl<P: Searchable> Seeker<'_, P> {
    /// Whether a seat is shown to succeed by playing as it did in the model. Every reply is
    /// checked, so a poor model costs only time.
    pub(super) fn imitates(&mut self, position: &P, model: &P, seat: Seat) -> bool {
        self.follows(position, model, seat, &mut { REPAIRS })
    }

    fn follows(&mut self, position: &P, model: &P, seat: Seat, repairs: &mut u32) -> bool {
        if let Some(ranks) = position.rules().ranks() {
            return self.who_succeeds(Payoff::of(ranks)) == seat;
        }
        let key = key(position, self.attacker);
        if let Some((succeeds, _)) = self.solution(position, key) {
            return succeeds == seat;
        }
        self.heed_limits();
        if self.is_ending {
            return false;
        }
        let list = &mut Shortlist::default();
        self.guide.judge.seeks_shortest = false;
        if let Some((payoff, _)) = self.guide.judge.tactics(position, list) {
            return self.who_succeeds(payoff) == seat;
        }
        let moves = if position.mover() == seat && list.moves.len() > 1 {
            match self
                .advice(model, seat)
                .filter(|mv| list.moves.contains(mv))
            {
                Some(mv) => &[mv],
                None => return self.repair(position, seat, repairs),
            }
        } else {
            &list.moves[..]
        };
        let holds = moves.iter().all(|&mv| {
            let is_shared = model.rules().check(mv).is_ok();
            let model = if is_shared { model.play(mv) } else { *model };
            self.follows(&position.play(mv), &model, seat, repairs)
        });
        if holds && list.moves.len() > 1 {
            self.shared.memory.remember(key, seat, moves[0], 1);
        }
        holds
    }

    /// The move with which a seat succeeded.
    fn advice(&self, model: &P, seat: Seat) -> Option<MoveOf<P>> {
        let (succeeds, mv) = self.shared.memory.solution(key(model, self.attacker))?;
        (succeeds == seat && model.rules().to_move() == Some(seat)).then_some(mv)
    }

    fn repair(&mut self, position: &P, seat: Seat, repairs: &mut u32) -> bool {
        if *repairs == 0 {
            return false;
        }
        let before = self.work;
        let found = self.search(position, *repairs);
        *repairs = repairs.saturating_sub((self.work - before) as u32);
        matches!(found, Standing::Solved(succeeds) if succeeds == seat)
    }
}
