//! The prover's search among three. Both opponents may do anything, even go out to help each other.

use yavali_rules::Game;
use yavali_rules::yavalath::{Move, Position};

use super::{Budgeted, Prover};
use crate::games::yavalath::threatening_cells;

impl Prover {
    pub(super) fn wins_trio(&mut self, position: &Position, moves: u8) -> Budgeted<bool> {
        let Some(mover) = position.to_move() else {
            return Ok(self.has_won(position));
        };
        let attacking = mover == self.attacker;
        if position.is_out(self.attacker) || attacking && moves == 0 {
            return Ok(false);
        }
        if position.winning_cells(mover) != 0 {
            return Ok(attacking);
        }
        if let Some(answer) = self.trios.get(position).and_then(|it| it.answer(moves)) {
            return Ok(answer);
        }
        self.spend_node()?;
        let (board, empty, legal) = (position.board(), position.empty(), position.legal_cells());
        let safe = legal & !position.losing_cells(mover);
        let forcing = safe & threatening_cells(position.stones(mover), empty, board);
        let blocks = legal & position.winning_cells(self.attacker);
        let next = position.next_in(mover);
        // A last move wins only by putting the next player out, and one who is free stays in.
        let stays_free = position.winning_cells(position.next_in(next)) == 0
            && (empty & !position.losing_cells(next)).count_ones() > 1;
        let order = match attacking {
            true if moves == 1 && stays_free => [forcing, 0, 0, 0],
            true => [forcing, safe, 0, 0],
            false => [blocks, forcing, safe, legal],
        };
        let (mut wins, mut tried) = (!attacking, 0);
        'search: for cells in order {
            for cell in board.cells_in(cells & !tried) {
                let after = position.after(Move::Place(cell));
                if self.wins_trio(&after, moves - u8::from(attacking))? == attacking {
                    wins = attacking;
                    break 'search;
                }
            }
            tried |= cells;
        }
        self.trios.entry(*position).or_default().learn(moves, wins);
        Ok(wins)
    }
}
