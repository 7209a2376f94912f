//! The prover's YALi search. Each step is a move that is not sideways, with the sideways moves
//! before it, so the search ends however long the players might dither.

use yavali_rules::yali::Position;
use yavali_rules::{Game, Seat};

use super::{Budgeted, Prover, rows_gained};
use crate::games::yali::Arrangements;

/// Each of them needs a forward move.
pub(crate) fn marbles_away(position: &Position, seat: Seat) -> u32 {
    (position.field(seat) & !position.options().goal(seat)).count_ones()
}

impl Prover {
    pub(super) fn wins_yali(&mut self, position: &Position, moves: u8) -> Budgeted<bool> {
        let Some(mover) = position.to_move() else {
            return Ok(self.has_won(position));
        };
        if marbles_away(position, self.attacker) > moves.into() {
            return Ok(false);
        }
        if let Some(answer) = self.marbles.get(position).and_then(|it| it.answer(moves)) {
            return Ok(answer);
        }
        let attacking = mover == self.attacker;
        let mut wins = !attacking;
        // The position's own moves come first, and usually decide before any is made sideways.
        'search: for (arranged, mut legal) in Arrangements::of(position) {
            self.spend_node()?;
            legal.sort_by_key(|&mv| -rows_gained(mv.into()));
            for mv in legal {
                let left = moves - u8::from(attacking && mv.is_forward());
                if self.wins_yali(&arranged.after(mv), left)? == attacking {
                    wins = attacking;
                    break 'search;
                }
            }
        }
        self.marbles
            .entry(*position)
            .or_default()
            .learn(moves, wins);
        Ok(wins)
    }
}
