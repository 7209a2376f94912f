//! What one more stone would make of a player's lines, for all cells and axes at once.

use yavali_rules::yavalath::{Bitboard, Board};

use crate::simd::{Portable, Rays, Simd};

/// A loop over a range within `0..5`, written out, so that every shift is by a constant.
macro_rules! unrolled {
    ($n:ident in $range:expr => $body:expr) => {
        unrolled!(@ $n, $range, $body, 0 1 2 3 4)
    };
    (@ $n:ident, $range:expr, $body:expr, $($value:literal)*) => {
        $({
            let ($n, range): (usize, std::ops::Range<usize>) = ($value, $range);
            if range.start <= $n && $n < range.end {
                $body;
            }
        })*
    };
}

/// One player's stones as the empty cells see them, where `LENGTH` in a line win.
pub(super) struct Lines<R, const LENGTH: usize> {
    none: R,
    /// By side, ahead and behind, and by distance: the cells with a stone there.
    stones: [[R; 5]; 2],
    /// The same for the empty cells with a stone at every distance up to that.
    runs: [[R; 5]; 2],
}

#[inline(always)]
fn seen<R: Rays>(cells: R, side: usize, distance: usize) -> R {
    match side {
        0 => cells.ahead(distance as u32),
        _ => cells.behind(distance as u32),
    }
}

impl<R: Rays, const LENGTH: usize> Lines<R, LENGTH> {
    #[inline(always)]
    pub(super) fn new(own: R, empty: R) -> Self {
        let (mut stones, mut runs) = ([[own; 5]; 2], [[empty; 5]; 2]);
        unrolled!(n in 1..LENGTH => {
            (stones[0][n], stones[1][n]) = (seen(own, 0, n), seen(own, 1, n));
            let nearer = n.saturating_sub(1);
            runs[0][n] = runs[0][nearer].and(stones[0][n]);
            runs[1][n] = runs[1][nearer].and(stones[1][n]);
        });
        Self {
            none: empty.without(empty),
            stones,
            runs,
        }
    }

    /// The cells that make a line of at least this length, on any axis.
    #[inline(always)]
    fn making(&self, length: usize) -> R {
        let mut cells = self.none;
        unrolled!(n in 0..length => cells = cells.or(self.runs[0][n].and(self.runs[1][length - 1 - n])));
        cells.merged()
    }

    #[inline(always)]
    pub(super) fn winning(&self) -> R {
        self.making(LENGTH)
    }

    /// The cells that lose, unless they win.
    #[inline(always)]
    pub(super) fn losing(&self) -> R {
        self.making(LENGTH - 1)
    }

    /// By axis, the cells that threaten to win on one of `targets`, and those that threaten two of
    /// them, leaving out threats that are losing lines themselves.
    #[inline(always)]
    pub(super) fn threats(&self, targets: R) -> (R, R) {
        let (mut once, mut twice) = (self.none, self.none);
        unrolled!(distance in 1..LENGTH - 1 => {
            let ahead = self.threats_at(0, distance).and(seen(targets, 0, distance));
            let behind = self.threats_at(1, distance).and(seen(targets, 1, distance));
            twice = twice.or(ahead.and(behind)).or(once.and(ahead.or(behind)));
            once = once.or(ahead).or(behind);
        });
        (once, twice)
    }

    /// The cells whose line would lack only the stone at this distance, which is not at its end.
    #[inline(always)]
    fn threats_at(&self, side: usize, distance: usize) -> R {
        let (mut cells, mut line) = (self.none, self.runs[side][distance - 1]);
        unrolled!(end in distance + 1..LENGTH => {
            line = line.and(self.stones[side][end]);
            cells = cells.or(line.and(self.runs[1 - side][LENGTH - 1 - end]));
        });
        cells
    }

    /// The cells that threaten to win, even by a losing line.
    #[inline(always)]
    pub(super) fn pressing(&self, empty: R) -> R {
        let mut cells = self.threats(empty).0;
        unrolled!(distance in 1..LENGTH => {
            let (between, rest) = (distance.saturating_sub(1), LENGTH - 1 - distance);
            let ahead = self.runs[0][between].and(self.runs[1][rest]).and(seen(empty, 0, distance));
            let behind = self.runs[1][between].and(self.runs[0][rest]).and(seen(empty, 1, distance));
            cells = cells.or(ahead).or(behind);
        });
        cells.merged()
    }
}

/// The empty cells where a stone would leave a cell that wins.
pub(crate) fn threatening_cells(stones: Bitboard, empty: Bitboard, board: Board) -> Bitboard {
    let (stones, empty) = (Portable.rays(stones), Portable.rays(empty));
    match board.winning_length() {
        4 => Rays::first(Lines::<_, 4>::new(stones, empty).pressing(empty)),
        _ => Rays::first(Lines::<_, 5>::new(stones, empty).pressing(empty)),
    }
}
