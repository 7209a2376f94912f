//! What a Yavalath board shows about a mistake.

use yavali_rules::yavalath::{self, Bitboard, Cell, Position};
use yavali_rules::{Game, History, Move, Seat};

use super::{Cause, Kind};
use crate::games::yavalath::threatening_cells;

/// A line with more moves than this is too long to follow in a sentence.
const SPELLED_OUT: usize = 7;

fn own(mv: Move) -> yavalath::Move {
    match mv {
        Move::Yavalath(mv) => mv,
        Move::Yali(_) => unreachable!("a game's moves are its own"),
    }
}

fn losing_length(position: &Position) -> u32 {
    position.board().winning_length() as u32 - 1
}

fn first(position: &Position, set: Bitboard) -> Option<Cell> {
    position.board().cells_in(set).next()
}

/// A fault that takes no search to see.
pub(super) fn oversight(position: &Position, mv: Move) -> Option<Cause> {
    let (mover, after) = (position.to_move()?, position.after(own(mv)));
    if after.is_out(mover) {
        Some(
            Kind::LosingLine
                .cause()
                .number("length", losing_length(position)),
        )
    } else if let Some(cell) = first(position, position.winning_cells(mover)) {
        Some(Kind::MissesWin.cause().text("cell", cell))
    } else {
        let cell = first(position, after.winning_cells(position.next_in(mover)))?;
        Some(Kind::MissesBlock.cause().text("cell", cell))
    }
}

/// A proven line as one of these kinds, if the winner threatens with every move.
pub(super) fn tactic(
    line: &History,
    winner: Seat,
    [trap, double_threat, run]: [Kind; 3],
) -> Option<Cause> {
    for ((before, mv), plies) in line.steps().zip(1_usize..) {
        let yavali_rules::Position::Yavalath(position) = before.after(mv) else {
            return None;
        };
        if position.to_move()? == winner {
            continue;
        }
        let threats = position.winning_cells(winner);
        let mut cells = position.board().cells_in(threats);
        let (cell, other) = (cells.next()?, cells.next());
        let ending = match other {
            Some(other) => double_threat.cause().text("other", other),
            None if threats & position.losing_cells(winner.other()) != 0 => trap.cause(),
            None => continue,
        };
        let moves: Vec<_> = line.moves()[..plies].iter().map(Move::to_string).collect();
        return Some(if plies <= SPELLED_OUT {
            let ending = ending.text("moves", moves.join(" ")).text("cell", cell);
            ending.number("length", losing_length(&position))
        } else {
            let run = run.cause().text("cell", &moves[0]);
            run.number("count", plies.div_ceil(2) as u32)
        });
    }
    None
}

/// The likeliest harm of a move, where nothing is proven.
pub(super) fn drawback(position: &Position, line: &[Move], better: Move) -> Cause {
    let mover = position.to_move().expect("a move was played here");
    let (after, instead) = (position.after(own(line[0])), position.after(own(better)));
    let opponent = after.next_in(mover);
    let attacks = |seat| {
        [after, instead].map(|it| {
            let cells = threatening_cells(it.stones(seat), it.empty(), it.board());
            (cells & !it.losing_cells(seat)).count_ones()
        })
    };
    let compared = |kind: Kind, [count, rival]: [u32; 2]| {
        kind.cause().number("count", count).number("rival", rival)
    };
    let (theirs, ours) = (attacks(opponent), attacks(mover));
    let poisoned = after.losing_cells(mover) & !position.losing_cells(mover);
    let third = after.next_in(opponent);
    let far_threats = after.winning_cells(third) & !instead.winning_cells(third);
    if [line[0], better].map(own).contains(&yavalath::Move::Swap) {
        Kind::MisjudgesSwap.cause()
    } else if let Some(cell) = first(position, after.winning_cells(mover)) {
        Kind::WastesThreat.cause().text("cell", cell)
    } else if let Some(cell) = first(position, far_threats) {
        Kind::LeavesThreat.cause().text("cell", cell)
    } else if let Some(cell) = first(position, poisoned) {
        let cause = Kind::CostsSafeCells.cause().text("cell", cell);
        cause.number("length", losing_length(position))
    } else if theirs[0] > theirs[1] {
        compared(Kind::LeavesAttacks, theirs)
    } else if ours[0] < ours[1] {
        compared(Kind::BuildsTooLittle, ours)
    } else if let Some(reply) = line.get(1) {
        Kind::GivesTime.cause().text("reply", reply)
    } else {
        Kind::WeakerMove.cause()
    }
}
