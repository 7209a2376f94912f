//! What is certain of a Yavalath position at a glance: wins, forced blocks and forcing sequences.

use yavali_rules::yavalath::{Bitboard, Move};

use super::Yavalath;
use super::forcing::{Duel, Win};
use crate::games::{Horizon, Searchable, Shortlist};
use crate::payoff::Payoff;
use crate::simd::{Rays, Simd};

impl Yavalath {
    /// [`Searchable::tactics`], where `LENGTH` in a line win.
    #[inline(always)]
    pub(super) fn tactics_for<S: Simd, const LENGTH: usize>(
        &self,
        simd: S,
        horizon: Horizon,
        list: &mut Shortlist<Self>,
    ) -> Option<(Payoff, Move)> {
        let (position, mover) = (&self.position, self.mover());
        let next = position.next_in(mover);
        let duel = Duel::<S, LENGTH>::new(simd, position, mover, next);
        let own = duel.lines();
        let (winning, losing) = (own.winning().first(), own.losing().first());
        if winning != 0 {
            return Some((self.won_by(mover, 1), self.first_of(winning)));
        }
        let threats = duel.reversed().lines().winning().first();
        let must_block = threats != 0
            && (position.options().must_block() || self.searcher == Some(next) && !self.is_duel());
        let legal = if must_block {
            threats
        } else {
            position.empty()
        };
        let safe = legal & !losing;
        let blocks = safe & threats;
        let mut cells = if safe == 0 { legal } else { safe };
        if self.is_duel() {
            if threats != blocks || blocks.count_ones() > 1 || safe == 0 {
                let last_try = self.first_of(if blocks == 0 { cells } else { blocks });
                return Some((self.won_by(next, u8::from(safe != 0)), last_try));
            }
            if let Some(win) = duel.any_win(horizon) {
                let win = if list.seeks_shortest {
                    duel.shortened(win)
                } else {
                    win
                };
                return Some((self.won_by(mover, win.length), self.first_of(win.first)));
            }
            cells = if blocks == 0 { cells } else { blocks };
        } else if threats != 0 && safe != 0 {
            // Among three, letting the next player win may beat blocking; one way to do so will do.
            let others = safe & !blocks;
            cells = blocks | others & others.wrapping_neg();
        }
        if threats == 0 {
            list.notes = duel.reversed().any_win(horizon);
            if let Some(danger) = list.notes
                && self.is_duel()
                && horizon == Horizon::FULL
            {
                cells = match self.defences(simd, duel, danger, cells, list) {
                    Ok(cells) => cells,
                    Err(last_try) => return Some((self.won_by(next, list.longest_loss), last_try)),
                };
            }
            cells = self.distinct(cells);
        }
        for cell in position.board().cells_in(cells) {
            list.moves.push(Move::Place(cell));
        }
        if position.can_swap() {
            list.moves.push(Move::Swap);
        }
        None
    }

    /// Those of the safe cells that may stop the opponent's forcing win. If none does, the error
    /// is a move that holds out longest.
    #[inline(always)]
    fn defences<S: Simd, const LENGTH: usize>(
        &self,
        simd: S,
        duel: Duel<S, LENGTH>,
        danger: Win,
        safe: Bitboard,
        list: &mut Shortlist<Self>,
    ) -> Result<Bitboard, Move> {
        let mut cells = safe & duel.reversed().spoilers(&danger);
        let mut last_try = safe;
        list.longest_loss = danger.length;
        for cell in self.position.board().cells_in(cells) {
            let after = duel.with(simd.rays(cell.bit())).reversed();
            let Some(win) = after.any_win(Horizon::FULL) else {
                // The position is open, so the search can try the rest if it needs them.
                break;
            };
            cells ^= cell.bit();
            list.judged += 1;
            if win.length >= list.longest_loss {
                (list.longest_loss, last_try) = (win.length, cell.bit());
            }
        }
        if cells == 0 {
            Err(self.first_of(last_try))
        } else {
            Ok(cells)
        }
    }
}

#[cfg(test)]
mod tests {
    use yavali_rules::Game;
    use yavali_rules::yavalath::{Board, Options, Position};

    use super::*;
    use crate::payoff::WIN;
    use crate::puzzle::prover::Prover;
    use crate::simd::Portable;

    /// The puzzles' exact search shares none of the reasoning about defences.
    #[test]
    fn the_wins_that_tactics_see_and_the_moves_that_they_drop_are_proven() {
        let (rng, mut wins, mut dropped) = (&mut fastrand::Rng::with_seed(5), 0, 0);
        for board in Board::ALL.repeat(30) {
            let mut position = Position::new(Options::for_two(board, false));
            while let Some(mover) = position.to_move() {
                let wins_within = |position, seat, moves| {
                    let position = yavali_rules::Position::Yavalath(position);
                    // Long wins may take it too many nodes to decide.
                    let answer = Prover::new(seat, 20_000).wins(&position, moves);
                    assert_ne!(answer, Ok(false), "{position}");
                    usize::from(answer.is_ok())
                };
                let list = &mut Shortlist::default();
                let safe = position.empty() & !position.losing_cells(mover);
                match Yavalath::new(position).tactics(Portable, Horizon::FULL, list) {
                    Some((payoff, _)) => {
                        let winner = if payoff.share(mover) == WIN {
                            mover
                        } else {
                            mover.other()
                        };
                        wins += wins_within(position, winner, payoff.length);
                    }
                    None if list.longest_loss > 0
                        && Yavalath::new(position).symmetries().count() == 1 =>
                    {
                        for mv in board
                            .cells_in(safe)
                            .map(Move::Place)
                            .filter(|mv| !list.moves.contains(mv))
                        {
                            dropped +=
                                wins_within(position.after(mv), mover.other(), list.longest_loss);
                        }
                    }
                    None => {}
                }
                let quiet = Vec::from_iter(board.cells_in(safe & !position.winning_cells(mover)));
                let Some(cell) = rng.choice(quiet) else { break };
                position = position.after(Move::Place(cell));
            }
        }
        assert!(wins > 1000 && dropped > 1000, "{wins} {dropped}");
    }
}
