//! Lines of stones, found by shifting whole bitboards.

use super::{AXES, Bitboard, Board, Cell};

/// The cells where one more stone would finish a line, whether or not they are empty.
///
/// ```
/// use yavali_rules::yavalath::{Board, Completions};
///
/// let bit = |name| Board::Standard.cell_named(name).unwrap().bit();
/// let cells = Completions::of(bit("e3") | bit("e4") | bit("e6"), Board::Standard);
/// assert_eq!((cells.winning, cells.losing & bit("e2")), (bit("e5"), bit("e2")));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Completions {
    /// A line of winning length, or longer.
    pub winning: Bitboard,
    /// A line of losing length, and no winning one.
    pub losing: Bitboard,
}

impl Completions {
    /// For one player's stones.
    #[inline]
    pub fn of(stones: Bitboard, board: Board) -> Self {
        let (winning, at_least_losing) = match board.winning_length() {
            4 => completions::<4>(stones),
            _ => completions::<5>(stones),
        };
        Self {
            winning: winning & board.mask(),
            losing: at_least_losing & !winning & board.mask(),
        }
    }
}

/// The cells that would join a line of at least `LENGTH`, and of at least one fewer.
#[inline]
fn completions<const LENGTH: usize>(stones: Bitboard) -> (Bitboard, Bitboard) {
    let (mut full, mut one_short) = (0, 0);
    for step in AXES {
        // `before[n]` and `after[n]`: the cells with n stones in a row on that side of them.
        let (mut before, mut after) = ([Bitboard::MAX; LENGTH], [Bitboard::MAX; LENGTH]);
        for n in 1..LENGTH {
            before[n] = before[n - 1] & stones << (n as u32 * step);
            after[n] = after[n - 1] & stones >> (n as u32 * step);
        }
        for n in 0..LENGTH {
            full |= before[n] & after[LENGTH - 1 - n];
        }
        for n in 0..LENGTH - 1 {
            one_short |= before[n] & after[LENGTH - 2 - n];
        }
    }
    (full, one_short)
}

/// The first stones of the rows of `length`, from three to five.
#[inline]
fn run_starts(stones: Bitboard, length: usize, step: u32) -> Bitboard {
    // Two pairs make a run of up to four, so few shifts are needed.
    let pairs = stones & stones >> step;
    match length {
        3 => pairs & pairs >> step,
        4 => pairs & pairs >> (2 * step),
        _ => pairs & pairs >> (2 * step) & stones >> (4 * step),
    }
}

/// Whether any `length` stones stand in a row.
#[inline]
pub(super) fn has_run(stones: Bitboard, length: usize) -> bool {
    AXES.iter()
        .fold(0, |starts, &step| starts | run_starts(stones, length, step))
        != 0
}

/// The stones that stand in a row of at least `length`.
pub(super) fn runs(stones: Bitboard, length: usize) -> Bitboard {
    let spread = |step| {
        let starts = run_starts(stones, length, step);
        (0..length as u32).fold(0, |cells, n| cells | starts << (n * step))
    };
    AXES.iter().fold(0, |cells, &step| cells | spread(step))
}

/// What a stone does to its player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Nothing,
    Loses,
    Wins,
}

/// The effect of a stone on `cell`, for a player whose earlier `stones` hold no line.
#[inline(always)]
pub(super) fn effect(stones: Bitboard, cell: Cell, board: Board) -> Effect {
    if board.winning_length() == 5 {
        return match stones | cell.bit() {
            stones if !has_run(stones, 4) => Effect::Nothing,
            stones if has_run(stones, 5) => Effect::Wins,
            _ => Effect::Loses,
        };
    }
    // With no three on the board yet, any new three or four lies within the cell's star. That spans
    // fewer than 64 bits, so its two halves fold into one word without overlap.
    let star = stones & STARS[cell.index()];
    let folded = star as u64 | (star >> 64) as u64;
    EFFECTS[slot(folded.rotate_right(cell.index() as u32))]
}

/// A cell's star is the twelve cells within two steps along the axes. Alone, it sits around this bit.
const STAR_CENTRE: u32 = 24;

/// The star's stones, given four bits for each axis.
const fn star(mut arms: usize) -> u64 {
    let (mut stones, mut n) = (0, 0);
    while arms != 0 {
        let offset = AXES[n / 4] as i32 * [-2, -1, 1, 2][n % 4];
        stones |= (arms as u64 & 1) << (STAR_CENTRE as i32 + offset);
        (arms, n) = (arms >> 1, n + 1);
    }
    stones
}

/// For a star rotated to have its centre at bit 0: a hash under which stars share a slot only if they have the same effect.
#[inline]
const fn slot(star: u64) -> usize {
    (star.wrapping_mul(0x0080_0810_0028_0105) >> 52) as usize
}

/// Each cell's star.
static STARS: [Bitboard; 256] = {
    let mut stars = [star(0xfff) as Bitboard; 256];
    let mut index = 0;
    while index < 128 {
        let star = &mut stars[index as usize];
        *star = if index < STAR_CENTRE {
            *star >> (STAR_CENTRE - index)
        } else {
            *star << (index - STAR_CENTRE)
        };
        index += 1;
    }
    stars
};

/// By [`slot`], the effect of a stone in the middle of the star.
static EFFECTS: [Effect; 4096] = {
    let (mut table, mut filled) = ([Effect::Nothing; 4096], [false; 4096]);
    let mut arms = 0;
    while arms < 4096 {
        let (slot, pairs) = (
            slot(star(arms).rotate_right(STAR_CENTRE)),
            arms & arms >> 1 & 0x777,
        );
        let effect = match pairs {
            0 => Effect::Nothing,
            _ if pairs & pairs >> 1 == 0 => Effect::Loses,
            _ => Effect::Wins,
        };
        assert!(
            !filled[slot] || table[slot] as u8 == effect as u8,
            "the multiplier keeps the effects apart"
        );
        (table[slot], filled[slot]) = (effect, true);
        arms += 1;
    }
    table
};
