//! The prover's Yavalath search. It skips only moves that cannot change the answer.

use yavali_rules::yavalath::{self, Bitboard, Board, Completions};
use yavali_rules::{Game, Move, Position, Seat};

use super::{Budgeted, Prover};
use crate::games::yavalath::threatening_cells;

/// The most safe cells that the defender loses in one round: the two that are filled, and the
/// first empty one in each of six directions from their own stone.
const SAFE_CELLS_LOST_A_ROUND: u32 = 8;

#[derive(Clone, Copy)]
struct Side {
    stones: Bitboard,
    lines: Completions,
}

impl Side {
    fn new(stones: Bitboard, board: Board) -> Self {
        Self {
            stones,
            lines: Completions::of(stones, board),
        }
    }
}

/// The cells where a seat would win, and those where it would threaten to.
pub(super) fn threats(position: &Position, seat: Seat) -> [u32; 2] {
    let Position::Yavalath(it) = position else {
        return [0; 2];
    };
    let threatening = threatening_cells(it.stones(seat), it.empty(), it.board());
    [it.winning_cells(seat), threatening].map(Bitboard::count_ones)
}

/// The block of the attacker's threat, which people would rather see played out than ignored.
pub(super) fn block(position: &Position, attacker: Seat) -> Option<Move> {
    let Position::Yavalath(position) = position else {
        return None;
    };
    // Among three, a block may not be the longest defence.
    if position.seats() == 3 {
        return None;
    }
    let threats = position.winning_cells(attacker);
    let safe = threats & !position.losing_cells(attacker.other());
    let cell = position
        .board()
        .cells_in(if safe == 0 { threats } else { safe })
        .next()?;
    Some(yavalath::Move::Place(cell).into())
}

impl Prover {
    pub(super) fn wins_yavalath(
        &mut self,
        position: &yavalath::Position,
        moves: u8,
    ) -> Budgeted<bool> {
        let board = position.board();
        let [own, other] = [self.attacker, self.attacker.other()]
            .map(|seat| Side::new(position.stones(seat), board));
        if position.to_move() == Some(self.attacker) {
            self.attack(board, own, other, moves)
        } else {
            self.defend(board, own, other, moves)
        }
    }

    fn attack(&mut self, board: Board, own: Side, other: Side, moves: u8) -> Budgeted<bool> {
        let empty = board.mask() & !(own.stones | other.stones);
        if moves == 0 || own.lines.winning & empty != 0 {
            return Ok(moves > 0);
        }
        let threats = other.lines.winning & empty;
        let safe_replies = (empty & !other.lines.losing).count_ones();
        let may_run_out = safe_replies <= 1 + SAFE_CELLS_LOST_A_ROUND * u32::from(moves - 1);
        if threats.count_ones() > 1 || (moves == 1 && !may_run_out) {
            return Ok(false);
        }
        let key = (own.stones, other.stones);
        if moves > 2
            && let Some(answer) = self.stones.get(&key).and_then(|it| it.answer(moves))
        {
            return Ok(answer);
        }
        let playable = (if threats == 0 { empty } else { threats }) & !own.lines.losing;
        let forcing = playable & threatening_cells(own.stones, empty, board);
        // With two moves left, a line needs a threat now.
        let quiet = if moves > 2 || may_run_out {
            playable & !forcing
        } else {
            0
        };
        let mut wins = false;
        for cell in board.cells_in(forcing).chain(board.cells_in(quiet)) {
            wins = self.defend(
                board,
                Side::new(own.stones | cell.bit(), board),
                other,
                moves - 1,
            )?;
            if wins {
                break;
            }
        }
        if moves > 2 {
            self.stones.entry(key).or_default().learn(moves, wins);
        }
        Ok(wins)
    }

    fn defend(&mut self, board: Board, own: Side, other: Side, moves: u8) -> Budgeted<bool> {
        self.spend_node()?;
        let empty = board.mask() & !(own.stones | other.stones);
        if empty == 0 || other.lines.winning & empty != 0 {
            return Ok(false);
        }
        let (safe, threats) = (empty & !other.lines.losing, own.lines.winning & empty);
        if safe == 0 || moves == 0 {
            return Ok(safe == 0);
        }
        if threats.count_ones() > 1 {
            return Ok(true);
        }
        let replies = if threats == 0 { safe } else { safe & threats };
        // A threat costs the attacker a move, and the attacker's own threats are worth spoiling.
        let [forcing, spoiling] = [other, own].map(|side| match threats {
            0 if moves > 1 => replies & threatening_cells(side.stones, empty, board),
            _ => 0,
        });
        for cells in [
            forcing,
            spoiling & !forcing,
            replies & !(forcing | spoiling),
        ] {
            for cell in board.cells_in(cells) {
                if !self.attack(
                    board,
                    own,
                    Side::new(other.stones | cell.bit(), board),
                    moves,
                )? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
