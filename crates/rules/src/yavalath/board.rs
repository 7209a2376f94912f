//! The three boards and their cells, on one 128-bit grid.

use std::fmt;

use crate::grid::split_name;

/// A set of cells: bit [`Cell::index`] stands for each.
///
/// Every board is centred on an 11 × 11 rhombus whose unused corners separate the rows, so a step
/// along an axis is a shift by one of [`AXES`] that never wraps from one line into another.
pub type Bitboard = u128;

/// The index steps along the three axes: right, down-left and down-right.
pub const AXES: [u32; 3] = [1, 11, 12];

/// Each index's bit. A load from here is quicker than a 128-bit shift by a variable count,
/// and with an entry for every byte it needs no bounds check.
pub static BITS: [Bitboard; 256] = {
    let mut bits = [1; 256];
    let mut index = 0;
    while index < 128 {
        bits[index] <<= index;
        index += 1;
    }
    bits
};

/// How many ways a board maps onto itself: six turns, each with or without a mirror.
pub const SYMMETRIES: usize = 12;

const STRIDE: i8 = 11;
const CENTRE: i8 = 5;

/// A hexagonal board, with the line length that wins on it.
///
/// ```
/// use yavali_rules::yavalath::Board;
///
/// assert_eq!(Board::ALL.map(|board| board.cells().count()), [61, 37, 91]);
/// assert_eq!(Board::Compact.cell(3, 3), Board::Compact.cell_named("d4"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Board {
    /// 61 cells; four wins, three loses.
    #[default]
    Standard,
    /// 37 cells; four wins, three loses.
    Compact,
    /// 91 cells; five wins, four loses.
    FiveNotFour,
}

const fn hexagon(radius: i8) -> Bitboard {
    let mut cells = 0;
    let mut index = 0;
    while index < STRIDE * STRIDE {
        let (down, right) = (index / STRIDE - CENTRE, index % STRIDE - CENTRE);
        if down.abs() <= radius && right.abs() <= radius && (down - right).abs() <= radius {
            cells |= 1 << index;
        }
        index += 1;
    }
    cells
}

/// For each symmetry, the index of each cell's image. The boards share their centre, so one table
/// serves them all.
static IMAGES: [[u8; 128]; SYMMETRIES] = {
    let (mut images, board) = ([[0; 128]; SYMMETRIES], Board::FiveNotFour);
    let mut cells = board.mask();
    while cells != 0 {
        let index = cells.trailing_zeros() as u8;
        let (mut down, mut right) = Cell { index, board }.offsets();
        let mut symmetry = 0;
        while symmetry < SYMMETRIES {
            if symmetry == 6 {
                (down, right) = (right, down);
            }
            images[symmetry][index as usize] = board.at(down, right).index;
            (down, right) = (right, right - down);
            symmetry += 1;
        }
        cells &= cells - 1;
    }
    images
};

impl Board {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Standard, Self::Compact, Self::FiveNotFour];

    /// The option that picks this board.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Compact => "compact",
            Self::FiveNotFour => "five-not-four",
        }
    }

    /// Cells along one side.
    #[inline]
    pub const fn side(self) -> usize {
        match self {
            Self::Standard => 5,
            Self::Compact => 4,
            Self::FiveNotFour => 6,
        }
    }

    /// The shortest line that wins; one stone fewer loses.
    #[inline]
    pub const fn winning_length(self) -> usize {
        match self {
            Self::FiveNotFour => 5,
            _ => 4,
        }
    }

    /// Every cell, as a set.
    #[inline]
    pub const fn mask(self) -> Bitboard {
        match self {
            Self::Standard => const { hexagon(4) },
            Self::Compact => const { hexagon(3) },
            Self::FiveNotFour => const { hexagon(5) },
        }
    }

    /// Every cell, in reading order.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.cells_in(Bitboard::MAX)
    }

    /// The cells of a set, in reading order.
    #[inline]
    pub fn cells_in(self, set: Bitboard) -> impl Iterator<Item = Cell> + Clone {
        let set = set & self.mask();
        // Two 64-bit words scan faster than one 128-bit number.
        let (mut word, mut next, mut base) = (set as u64, (set >> 64) as u64, 0);
        std::iter::from_fn(move || {
            if word == 0 {
                (word, next, base) = (next, 0, 64);
                if word == 0 {
                    return None;
                }
            }
            let index = base + word.trailing_zeros() as u8;
            word &= word - 1;
            Some(Cell { index, board: self })
        })
    }

    /// The number of cells in each row, from the top.
    pub fn row_lengths(self) -> impl Iterator<Item = usize> {
        let rows = 2 * self.side() - 1;
        (0..rows).map(move |row| self.side() + row.min(rows - 1 - row))
    }

    /// The cell in a row from the top and a place from the left, both counted from 0.
    pub fn cell(self, row: usize, place: usize) -> Option<Cell> {
        (place < self.row_lengths().nth(row)?).then(|| {
            let down = row as i8 - self.radius();
            self.at(down, place as i8 - self.radius() + down.max(0))
        })
    }

    /// The cell with this name, such as `e5`, in either letter case.
    pub fn cell_named(self, name: &str) -> Option<Cell> {
        let (letter, number) = split_name(name)?;
        self.cell((letter - b'a').into(), number.checked_sub(1)?.into())
    }

    #[inline]
    const fn radius(self) -> i8 {
        self.side() as i8 - 1
    }

    #[inline]
    const fn at(self, down: i8, right: i8) -> Cell {
        Cell {
            index: ((down + CENTRE) * STRIDE + right + CENTRE) as u8,
            board: self,
        }
    }
}

/// A cell of one board. It is shown by its name, such as `e5`.
///
/// ```
/// use yavali_rules::yavalath::Board;
///
/// let corner = Board::Standard.cell_named("a1").unwrap();
/// assert_eq!(corner.image(3).to_string(), "i5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    index: u8,
    board: Board,
}

impl Cell {
    /// The board that this cell is on.
    #[inline]
    pub const fn board(self) -> Board {
        self.board
    }

    /// Its bit's number in a [`Bitboard`]; below 121.
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The set of this cell alone.
    #[inline]
    pub fn bit(self) -> Bitboard {
        BITS[self.index()]
    }

    /// Its row from the top, counted from 0.
    pub fn row(self) -> usize {
        (self.offsets().0 + self.board.radius()) as usize
    }

    /// Its place in the row from the left, counted from 0.
    pub fn place(self) -> usize {
        let (down, right) = self.offsets();
        (right + self.board.radius() - down.max(0)) as usize
    }

    /// Its image under one of the [`SYMMETRIES`]; number 0 changes nothing.
    #[must_use]
    pub fn image(self, symmetry: usize) -> Self {
        let index = IMAGES[symmetry % SYMMETRIES][self.index()];
        Self { index, ..self }
    }

    /// Steps from the centre along the down-left and the right axis.
    const fn offsets(self) -> (i8, i8) {
        (
            self.index as i8 / STRIDE - CENTRE,
            self.index as i8 % STRIDE - CENTRE,
        )
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            char::from(b'a' + self.row() as u8),
            self.place() + 1
        )
    }
}
