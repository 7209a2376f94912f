//! Which rule an illegal YALi move breaks.

use super::{Hole, Move, Position, SIDES};
use crate::{Game, MoveError, Seat};

pub(super) fn explain(position: &Position, mv: Move) -> MoveError {
    let Some(mover) = position.to_move() else {
        return MoveError::GameOver(mv.to_string());
    };
    let on_track = matches!(mv, Move::Marble(from, _) if from.track().is_some());
    let reason = match mv {
        _ if position.edge_move_due() && !on_track => "an edge move or skip comes first".into(),
        Move::Skip => "there is no edge move to skip".into(),
        Move::Pass => "a player who can move forward may not pass".into(),
        _ if on_track && !position.edge_move_due() => "no edge move has been earned".into(),
        Move::Marble(from, to) => marble_reason(position, mover, from, to),
    };
    MoveError::illegal(mv, reason)
}

fn marble_reason(position: &Position, mover: Seat, from: Hole, to: Hole) -> String {
    let name = SIDES[mover.index()];
    let southward = (mover == Seat::FIRST) == from.track().is_some();
    let backward = if southward {
        to.row() > from.row()
    } else {
        to.row() < from.row()
    };
    match (position.owner(from), from.track()) {
        (None, _) => format!("there is no marble on {from}"),
        (Some(owner), None) if owner != mover => {
            format!("it is {name}'s move, and {from} is not theirs")
        }
        (_, Some(track)) if track != position.edge_track(mover) => {
            "this edge move is made on the other track".into()
        }
        _ if position.owner(to).is_some() => format!("{to} is taken"),
        (_, Some(_)) if backward => "an edge marble moves toward the mover".into(),
        (_, None) if backward => "marbles never move backward".into(),
        (_, None) if position.reach(mover, from).all & to.bit() != 0 => {
            "eight sideways moves in a row is the limit".into()
        }
        _ => format!("no step or chain of jumps leads from {from} to {to}"),
    }
}
