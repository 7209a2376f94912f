//! Proofs: one that is read is written as a file that reads the same, and one that holds agrees
//! with a plain search.

use std::sync::atomic::AtomicBool;

use yavali_engine::solver::Solver;
use yavali_engine::{Limits, Settings};
use yavali_rules::proof::Proof;
use yavali_rules::{Game, Position, Seat};

use super::{Target, accepted, games};

const DRAW: &[u8] = include_bytes!("../../../crates/rules/tests/data/proof-v1-draw.proof");
/// The plain search gives up after this many positions.
const BUDGET: u32 = 2000;

pub const PROOF: Target = Target {
    name: "proof",
    check: |bytes| {
        let Some(proof) = accepted(Proof::from_bytes(bytes)) else {
            return false;
        };
        assert_eq!(Proof::from_bytes(&proof.to_bytes()).as_ref(), Ok(&proof));
        // A refusal lists the moves that lead to the fault, so it may be long.
        if proof.verify().is_err() {
            return false;
        }
        let position = proof.game.position();
        if let Some(value) = value(position, position.to_move().unwrap(), &mut { BUDGET }) {
            assert_eq!(proof.claim.value(), ["loss", "draw", "win"][value]);
        }
        true
    },
    seeds: || {
        let endings = games(1000).filter(|game| game.position().seats() == 2);
        let solved = endings.filter_map(|mut game| {
            game.truncate(game.moves().len() - 2);
            let solver = Solver::new(Settings::default().with_hash(1)).with_proof();
            let never = AtomicBool::new(false);
            let solution = solver.solve(&game, Limits::nodes(2000), &never, |_| {});
            Some(solution.unwrap().proof?.to_bytes())
        });
        solved.chain([DRAW.into()]).collect()
    },
};

/// 0, 1 or 2 as the seat loses, draws or wins.
fn value(position: &Position, seat: Seat, budget: &mut u32) -> Option<usize> {
    *budget = budget.checked_sub(1)?;
    if let Some(ranks) = position.ranks() {
        return Some((2.0 * ranks.share(seat)) as usize);
    }
    let goal = if position.to_move() == Some(seat) {
        2
    } else {
        0
    };
    let mut children = Vec::from_iter(position.legal_moves().iter().map(|&mv| position.after(mv)));
    children.sort_by_key(|child| child.ranks().is_none());
    let mut best = 2 - goal;
    for child in children {
        match value(&child, seat, budget)? {
            found if found == goal => return Some(goal),
            1 => best = 1,
            _ => {}
        }
    }
    Some(best)
}
