//! Exact search for forcing sequences between two players: each move threatens to win, until a
//! block makes a losing line or two threats come at once.

use yavali_rules::Seat;
use yavali_rules::yavalath::{AXES, BITS, Bitboard, Board, Cell, Completions, Position};

use crate::games::Horizon;
use crate::simd::{Portable, Simd};

/// Positions that one call may look at. Longer sequences are left to the main search.
const BUDGET: u32 = 64;

/// The board as an attacker, who is to move, and a defender share it.
#[derive(Clone, Copy)]
pub(crate) struct Duel {
    attacker: Bitboard,
    defender: Bitboard,
    pub(super) empty: Bitboard,
    board: Board,
}

/// A forcing sequence that wins.
#[derive(Clone, Copy)]
pub(crate) struct Win {
    /// The attacker's moves, with the winning stone.
    pub(super) length: u8,
    pub(super) first: Bitboard,
    /// Every cell that the attacker plays.
    pub(super) attacks: Bitboard,
    /// Every cell that the defender must block.
    pub(super) blocks: Bitboard,
}

/// For lines of four and of five, on each axis: the line that starts at bit 0.
const LINES: [[u64; 3]; 2] = {
    let (mut lines, mut entry) = ([[0; 3]; 2], 0);
    while entry < 3 * 5 {
        let (axis, n) = (entry / 5, entry as u32 % 5);
        lines[0][axis] |= ((n < 4) as u64) << (n * AXES[axis]);
        lines[1][axis] |= 1 << (n * AXES[axis]);
        entry += 1;
    }
    lines
};

impl Duel {
    #[inline(always)]
    pub(super) fn new(position: &Position, attacker: Seat, defender: Seat) -> Self {
        let (attacker, defender) = (position.stones(attacker), position.stones(defender));
        Self {
            attacker,
            defender,
            empty: position.empty(),
            board: position.board(),
        }
    }

    /// The empty cells that win or lose, for the attacker and for the defender.
    #[inline(always)]
    pub(super) fn lines(self, simd: impl Simd) -> [Completions; 2] {
        let mut both = simd.completions([self.attacker, self.defender], self.board);
        for lines in &mut both {
            lines.winning &= self.empty;
            lines.losing &= self.empty;
        }
        both
    }

    /// Finds the attacker's threats from the allowed cells, and gives their cells. Either empty
    /// cell of a line that lacks just two stones threatens to win on the other, which goes into
    /// `targets`. A threat that cannot be met ends the search, as the error.
    #[inline(always)]
    fn threats(
        self,
        simd: impl Simd,
        allowed: Bitboard,
        unblockable: Bitboard,
        targets: &mut [u8; 128],
    ) -> Result<Bitboard, Win> {
        let gaps = simd.gaps(self.attacker, self.empty, self.board);
        // As bytes, from which one load gives all of any line.
        let mut empty = [0; 24];
        empty[..16].copy_from_slice(&self.empty.to_le_bytes());
        let mut cells = 0;
        for (axis, &starts) in gaps.iter().enumerate() {
            let line = LINES[self.board.winning_length() - 4][axis];
            for start in self.board.cells_in(starts).map(Cell::index) {
                let near = u64::from_le_bytes(
                    *empty[start / 8..].first_chunk().expect("there is padding"),
                );
                let gap = near >> (start % 8) & line;
                let [first, last] = [
                    start + gap.trailing_zeros() as usize,
                    start + 63 - gap.leading_zeros() as usize,
                ];
                for (cell, target) in [(first % 128, last % 128), (last % 128, first % 128)] {
                    let (bit, earlier) = (BITS[cell] & allowed, usize::from(targets[cell]) % 128);
                    let double = (cells & bit != 0) & (earlier != target);
                    if double | (bit != 0) & (BITS[target] & unblockable != 0) {
                        let blocks = BITS[target] | if double { BITS[earlier] } else { 0 };
                        return Err(Win {
                            length: 2,
                            first: bit,
                            attacks: bit,
                            blocks,
                        });
                    }
                    (cells, targets[cell]) = (cells | bit, target as u8);
                }
            }
        }
        Ok(cells)
    }
}

/// The empty cells where a stone would leave a cell that wins.
pub(crate) fn threatening_cells(stones: Bitboard, empty: Bitboard, board: Board) -> Bitboard {
    let lines = Portable.gaps(stones, empty, board).into_iter().zip(AXES);
    let cells = lines.flat_map(|(starts, step)| {
        (0..board.winning_length() as u32).map(move |n| starts << (n * step))
    });
    cells.fold(0, |all, cells| all | cells) & empty
}

/// A forcing win for an attacker who cannot win at once; `lines` are the duel's.
#[inline(always)]
pub(super) fn any_win(
    simd: impl Simd,
    duel: Duel,
    lines: [Completions; 2],
    horizon: Horizon,
) -> Option<Win> {
    search(simd, duel, lines, horizon.0, 0, &mut { BUDGET })
}

/// As [`any_win`], but the shortest that the budget finds.
#[inline(always)]
pub(super) fn shortest_win(
    simd: impl Simd,
    duel: Duel,
    lines: [Completions; 2],
    horizon: Horizon,
) -> Option<Win> {
    let mut best = any_win(simd, duel, lines, horizon)?;
    let mut budget = BUDGET;
    // A win in two is always found first.
    while best.length > 3
        && let Some(shorter) = search(simd, duel, lines, best.length - 1, 0, &mut budget)
    {
        best = shorter;
    }
    Some(best)
}

/// `covered` holds threats that a sibling's search began with: playing them later mostly reaches
/// the same positions.
fn search<S: Simd>(
    simd: S,
    duel: Duel,
    lines: [Completions; 2],
    moves: u8,
    mut covered: Bitboard,
    budget: &mut u32,
) -> Option<Win> {
    simd.enter(
        #[inline(always)]
        || {
            let [own, theirs] = lines;
            if moves < 2 || theirs.winning.count_ones() > 1 {
                return None;
            }
            let allowed = if theirs.winning == 0 {
                duel.empty
            } else {
                theirs.winning
            } & !own.losing;
            if allowed == 0 {
                return None;
            }
            let mut targets = [0; 128];
            let threats = match duel.threats(simd, allowed, theirs.losing, &mut targets) {
                Ok(threats) if moves > 2 => threats,
                last => return last.err(),
            };
            for cell in duel.board.cells_in(threats & (!covered | theirs.winning)) {
                *budget = budget.checked_sub(1)?;
                let (cell, block) = (cell.bit(), BITS[usize::from(targets[cell.index()]) % 128]);
                let (attacker, defender) = (duel.attacker | cell, duel.defender | block);
                let next = Duel {
                    attacker,
                    defender,
                    empty: duel.empty ^ cell ^ block,
                    ..duel
                };
                let next_lines = next.lines(simd);
                if let Some(rest) = search(simd, next, next_lines, moves - 1, covered, budget) {
                    let (attacks, blocks) = (rest.attacks | cell, rest.blocks | block);
                    return Some(Win {
                        length: rest.length + 1,
                        first: cell,
                        attacks,
                        blocks,
                    });
                }
                // A block that threatens in turn ended that line early, so it covers nothing.
                if next_lines[1].winning == 0 {
                    covered |= cell;
                }
            }
            None
        },
    )
}
