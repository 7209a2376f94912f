//! Exact search for forcing sequences between two players: each move threatens to win, until a
//! block makes a losing line or two threats come at once.

use yavali_rules::Seat;
use yavali_rules::yavalath::{BITS, Bitboard, Position};

use super::lines::Lines;
use crate::games::Horizon;
use crate::simd::{Rays, Simd};

/// Positions that one call may look at. Longer sequences are left to the main search.
const BUDGET: u32 = 200;

/// The board as an attacker, who is to move, and a defender share it. `LENGTH` in a line win.
#[derive(Clone, Copy)]
pub(super) struct Duel<S: Simd, const LENGTH: usize> {
    simd: S,
    attacker: S::Rays,
    defender: S::Rays,
    empty: S::Rays,
}

/// A forcing sequence that wins.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    /// The attacker's moves, with the winning stone.
    pub(super) length: u8,
    pub(super) first: Bitboard,
    /// Every cell that the attacker plays before that stone.
    pub(super) attacks: Bitboard,
    /// Every cell that the defender blocks.
    pub(super) blocks: Bitboard,
    /// The threats that cannot be met.
    pub(super) targets: Bitboard,
}

/// What the attacker can do at once.
#[derive(Clone, Copy)]
struct Choices {
    /// Whether the defender threatens to win, and so must be blocked.
    is_pressed: bool,
    threats: Bitboard,
    /// The threats that cannot be met.
    decisive: Bitboard,
}

#[inline(always)]
fn lowest(cells: Bitboard) -> Bitboard {
    BITS[cells.trailing_zeros() as usize]
}

impl<S: Simd, const LENGTH: usize> Duel<S, LENGTH> {
    #[inline(always)]
    pub(super) fn new(simd: S, position: &Position, attacker: Seat, defender: Seat) -> Self {
        Self {
            simd,
            attacker: simd.rays(position.stones(attacker)),
            defender: simd.rays(position.stones(defender)),
            empty: simd.rays(position.empty()),
        }
    }

    #[inline(always)]
    pub(super) fn reversed(self) -> Self {
        Self {
            attacker: self.defender,
            defender: self.attacker,
            ..self
        }
    }

    /// With more stones for the attacker.
    #[inline(always)]
    pub(super) fn with(self, cells: S::Rays) -> Self {
        Self {
            attacker: self.attacker.or(cells),
            empty: self.empty.without(cells),
            ..self
        }
    }

    /// The attacker's.
    #[inline(always)]
    pub(super) fn lines(&self) -> Lines<S::Rays, LENGTH> {
        Lines::new(self.attacker, self.empty)
    }

    #[inline(always)]
    fn choices(&self) -> Choices {
        let (own, theirs) = (self.lines(), self.reversed().lines());
        let (their_wins, suicidal) = (theirs.winning(), own.losing());
        let (once, twice) = own.threats(self.empty);
        let (unblockable, _) = own.threats(theirs.losing().without(their_wins));
        let decisive = twice.or(unblockable).or(once.and(once.turned()));
        let blocks = their_wins.first();
        let allowed = match blocks {
            0 => Bitboard::MAX,
            _ if blocks & (blocks - 1) == 0 => blocks,
            _ => 0,
        };
        Choices {
            is_pressed: blocks != 0,
            threats: once.merged().without(suicidal).first() & allowed,
            decisive: decisive.merged().without(suicidal).first() & allowed,
        }
    }

    /// A forcing win for an attacker who cannot win at once.
    #[inline(never)]
    pub(super) fn any_win(&self, horizon: Horizon) -> Option<Win> {
        self.simd.enter(
            #[inline(always)]
            || self.win(self.choices(), horizon.0, 0, &mut { BUDGET }),
        )
    }

    /// The shortest win that the budget finds, given one.
    #[inline(always)]
    pub(super) fn shortened(&self, mut win: Win) -> Win {
        // A win in two is always found first.
        while win.length > 3
            && let Some(shorter) = self.any_win(Horizon(win.length - 1))
        {
            win = shorter;
        }
        win
    }

    /// `covered` holds threats that a sibling's search began with: playing them later mostly
    /// reaches the same positions.
    #[inline(always)]
    fn win(&self, choices: Choices, moves: u8, covered: Bitboard, budget: &mut u32) -> Option<Win> {
        if choices.decisive != 0 && moves >= 2 {
            let first = lowest(choices.decisive);
            let targets = self.with(self.simd.rays(first)).lines().winning().first();
            return Some(Win {
                length: 2,
                first,
                attacks: first,
                blocks: 0,
                targets,
            });
        }
        let threats = choices.threats
            & if choices.is_pressed {
                Bitboard::MAX
            } else {
                !covered
            };
        if threats == 0 || moves <= 2 {
            return None;
        }
        self.win_after(threats, moves, covered, budget)
    }

    fn win_after(
        &self,
        mut threats: Bitboard,
        moves: u8,
        mut covered: Bitboard,
        budget: &mut u32,
    ) -> Option<Win> {
        self.simd.enter(
            #[inline(always)]
            || {
                while threats != 0 {
                    *budget = budget.checked_sub(1)?;
                    let cell = lowest(threats);
                    threats &= threats - 1;
                    let attacked = self.with(self.simd.rays(cell));
                    let block = attacked.lines().winning();
                    let next = attacked.reversed().with(block).reversed();
                    let choices = next.choices();
                    if let Some(rest) = next.win(choices, moves - 1, covered, budget) {
                        return Some(Win {
                            length: rest.length + 1,
                            first: cell,
                            attacks: rest.attacks | cell,
                            blocks: rest.blocks | block.first(),
                            ..rest
                        });
                    }
                    // A block that threatens in turn ended that line early, so it covers nothing.
                    covered |= if choices.is_pressed { 0 } else { cell };
                }
                None
            },
        )
    }

    /// The only cells where one more stone for the defender can spoil a win: those that it uses,
    /// and those that would make a threat or a win together with the blocks.
    #[inline(always)]
    pub(super) fn spoilers(&self, win: &Win) -> Bitboard {
        let attacked = self.with(self.simd.rays(win.first));
        let blocked = attacked.reversed().with(self.simd.rays(win.blocks));
        let lines = blocked.lines();
        let counters = lines.pressing(blocked.empty).or(lines.winning());
        win.attacks | win.blocks | win.targets | counters.first()
    }
}
