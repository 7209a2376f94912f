//! What a YALi board shows about a mistake.

use yavali_rules::yali::{self, Position};
use yavali_rules::{Game, Move};

use super::{Cause, Kind};
use crate::puzzle::prover::rows_gained;

/// By seat.
pub(super) const SIDES: [&str; 2] = ["south", "north"];

fn own(mv: Move) -> yali::Move {
    match mv {
        Move::Yali(mv) => mv,
        Move::Yavalath(_) => unreachable!("a game's moves are its own"),
    }
}

/// The likeliest harm of a move, where nothing is proven. Both lines begin in `position`.
pub(super) fn drawback(position: &Position, line: &[Move], better_line: &[Move]) -> Cause {
    let (mv, better) = (line[0], better_line[0]);
    let (after, instead) = (position.after(own(mv)), position.after(own(better)));
    let keeps_turn = |it: &Position| it.to_move() == position.to_move();
    let loses_turn = keeps_turn(&instead) && !keeps_turn(&after);
    let rows = |mv| rows_gained(mv).unsigned_abs();
    let reply = line.get(1).copied().filter(|_| !keeps_turn(&after));
    let opened = reply
        .filter(|&it| rows(it) >= 4 && (keeps_turn(&instead) || instead.check(own(it)).is_err()));
    if position.edge_move_due() && loses_turn && own(mv) != yali::Move::Skip {
        Kind::LosesTurn.cause()
    } else if position.edge_move_due() || instead.edge_move_due() && !after.edge_move_due() {
        Kind::WastesEdgeMove.cause()
    } else if let Some(chain) = opened {
        let cause = Kind::AllowsJumpChain.cause().text("reply", chain);
        cause.number("count", rows(chain))
    } else if own(better).is_sideways()
        && let Some(prepared) = better_line.iter().find(|&&it| own(it).is_forward())
    {
        Kind::MissesSidestep.cause().text("next", prepared)
    } else if own(mv).is_sideways() {
        Kind::WeakerMove.cause()
    } else if loses_turn {
        Kind::LosesTurn.cause()
    } else if rows(better) > rows(mv) {
        let cause = Kind::GainsLess.cause().number("count", rows(mv));
        cause.number("rival", rows(better))
    } else if let Some(reply) = reply {
        Kind::GivesTime.cause().text("reply", reply)
    } else {
        Kind::WeakerMove.cause()
    }
}
