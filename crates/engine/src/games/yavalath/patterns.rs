//! Yavalath for the network: each empty cell, with the lines through it as each player sees them.
//!
//! A line's pattern does not depend on its axis or direction, so the network judges a position and
//! its mirror images alike, and one network serves the standard and the compact board.

use yavali_rules::yavalath::{AXES, Bitboard, Board, Move};
use yavali_rules::{Game, Seat};

use super::Yavalath;
use crate::games::{Searchable, Shortlist};
use crate::network::{GRID, Input, Shape};

// Where each group of features begins.
const EMPTY_CELLS: u16 = 0;
const SITUATION: u16 = EMPTY_CELLS + 92;
const PLACE: u16 = SITUATION + 7;
const DANGER: u16 = PLACE + 2 * 18;
const LINES: u16 = DANGER + 4;

/// Four steps along the longest axis, which is as far as a pattern looks past the grid.
const MARGIN: usize = 48;

/// How many patterns a line has: unordered pairs of what lies on either side of the cell.
const fn patterns(winning_length: usize) -> u16 {
    let sides = (1 << winning_length) - 1;
    sides * (sides + 1) / 2
}

pub(crate) const fn shape(winning_length: usize, seats: usize) -> Shape {
    // Two roles in a duel, and three more while three are in.
    let roles = if seats == 2 { 2 } else { 5 };
    let features = (LINES + roles * patterns(winning_length)) as usize;
    Shape {
        features,
        channels: 64,
        spreads: true,
        hidden: 32,
        classes: 2,
    }
}

/// For each grid index, a number that is the same for cells that a symmetry exchanges.
static PLACES: [u8; GRID] = {
    let mut places = [0; GRID];
    let mut index = 0;
    while index < 121 {
        let (down, right) = (index as i8 / 11 - 5, index as i8 % 11 - 5);
        let (a, b, c) = (
            down.unsigned_abs(),
            right.unsigned_abs(),
            down.abs_diff(right),
        );
        let least = if a < b && a < c {
            a
        } else if b < c {
            b
        } else {
            c
        };
        places[index] = (a + b + c) / 2 * 3 + least;
        index += 1;
    }
    places
};

/// Each byte's bits, one to a byte.
static BYTES: [u64; 256] = {
    let mut bytes = [0; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        bytes[entry / 8] |= ((entry / 8) as u64 >> (entry % 8) & 1) << (8 * (entry % 8));
        entry += 1;
    }
    bytes
};

#[inline(always)]
pub(super) fn encode(game: &Yavalath, list: &Shortlist<Yavalath>, input: &mut Input) {
    let (position, mover) = (game.rules(), game.mover());
    let (board, empty, next) = (position.board(), position.empty(), position.next_in(mover));
    input.shared.extend([
        EMPTY_CELLS + empty.count_ones() as u16,
        SITUATION + situation(game),
    ]);

    let (players, first_role) = match game.is_duel() {
        true => (&[mover, next][..], 0),
        false => (&[mover, next, position.next_in(next)][..], 2),
    };
    input.planes.resize(2 + 3 * players.len(), [0; GRID]);
    let ([places, dangers], lines) = input
        .planes
        .split_first_chunk_mut()
        .expect("there are more");
    let first_place = PLACE + if board == Board::Compact { 18 } else { 0 };
    for index in 0..GRID {
        places[index] = first_place + u16::from(PLACES[index]);
    }
    *dangers = [DANGER + u16::from(list.notes.is_some()); GRID];
    if let Some(win) = list.notes {
        for (cells, feature) in [
            (win.attacks, DANGER + 2),
            (win.blocks | win.targets, DANGER + 3),
        ] {
            for cell in board.cells_in(cells) {
                dangers[cell.index() % GRID] = feature;
            }
        }
    }
    for (n, lines) in lines.as_chunks_mut().0.iter_mut().enumerate() {
        let first = LINES + (first_role + n as u16) * patterns(board.winning_length());
        match board.winning_length() {
            4 => line_patterns::<3>(position.stones(players[n]), empty, first, lines),
            _ => line_patterns::<4>(position.stones(players[n]), empty, first, lines),
        }
    }
    input.sites.resize(empty.count_ones() as usize, 0);
    for (site, cell) in input.sites.iter_mut().zip(board.cells_in(empty)) {
        *site = cell.index() as u8;
    }

    let first_site = input.sites[0];
    input.terms.extend(list.moves.iter().map(|mv| match mv {
        Move::Place(cell) => (cell.index() as u8, 0),
        _ => (first_site, 1),
    }));
}

/// The state of the pie rule for two players; who is out for three.
#[inline(always)]
fn situation(game: &Yavalath) -> u16 {
    let (position, options) = (game.rules(), game.rules().options());
    if position.seats() == 2 {
        let opening = options.swap() && position.empty() == position.board().mask();
        return u16::from(opening) + 2 * u16::from(position.can_swap());
    }
    let out = Seat::all(3).find(|&seat| position.is_out(seat));
    let distance = out.map_or(0, |seat| (seat.index() + 3 - game.mover().index()) % 3);
    4 + distance as u16
}

/// For each axis and grid index, the feature for one player's line through it.
///
/// One side of a cell is the run of up to `REACH` empty cells (1) and own stones (2) before
/// anything else, read as a number in bijective base two.
#[inline(always)]
fn line_patterns<const REACH: usize>(
    stones: Bitboard,
    empty: Bitboard,
    first: u16,
    out: &mut [[u16; GRID]; 3],
) {
    let mut cells = [0u8; MARGIN + GRID + MARGIN];
    let words = cells[MARGIN..].as_chunks_mut::<8>().0;
    let (own, empty) = (stones.to_le_bytes(), empty.to_le_bytes());
    for (n, word) in words[..GRID / 8].iter_mut().enumerate() {
        *word = (BYTES[usize::from(own[n])] << 1 | BYTES[usize::from(empty[n])]).to_le_bytes();
    }
    let prepend = |side: u8, cell: u8| {
        if cell == 0 {
            0
        } else {
            side.wrapping_add(side).wrapping_add(cell)
        }
    };
    for (axis, out) in out.iter_mut().enumerate() {
        let (mut before, mut after) = ([0; GRID], [0; GRID]);
        for distance in (1..=REACH).rev() {
            let offset = distance * AXES[axis] as usize;
            let (behind, ahead) = (
                &cells[MARGIN - offset..][..GRID],
                &cells[MARGIN + offset..][..GRID],
            );
            for index in 0..GRID {
                before[index] = prepend(before[index], behind[index]);
                after[index] = prepend(after[index], ahead[index]);
            }
        }
        for index in 0..GRID {
            let low = u16::from(before[index].min(after[index]));
            let high = u16::from(before[index].max(after[index]));
            out[index] = first.wrapping_add(high.wrapping_mul(high + 1) / 2 + low);
        }
    }
}
