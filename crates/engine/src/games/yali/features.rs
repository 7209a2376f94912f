//! YALi for the network, always seen from the mover's end.

use yavali_rules::Seat;
use yavali_rules::yali::{Bitboard, Hole, Move, Position};

use crate::network::{Input, Shape};

// Where each group of features begins. Groups of two halves have the mover's first.
const MARBLES: u16 = 0;
const EDGE_MARBLES: u16 = MARBLES + 2 * 64;
const EDGE_GAPS: u16 = EDGE_MARBLES + 2 * 16;
const AREA_ROWS: u16 = EDGE_GAPS + 2 * 64;
const DISTANCE: u16 = AREA_ROWS + 4 * 81;
const LONGEST_JUMP: u16 = DISTANCE + 2 * 64;
const TILT: u16 = LONGEST_JUMP + 2 * 10;
const LEAD: u16 = TILT + 25;
const STATE: u16 = LEAD + 25;
const LENGTH: u16 = STATE + 4;
const FEATURES: u16 = LENGTH + 6;

// Likewise for the classes of move: one for where it starts and its kind, one for where it ends.
const FROM: u16 = 0;
const TO: u16 = FROM + 64 * 7;
const EDGE_FROM: u16 = TO + 64 * 2;
const EDGE_LENGTH: u16 = EDGE_FROM + 2 * 16;
const SKIP: u16 = EDGE_LENGTH + 2 * 16;
const PASS: u16 = SKIP + 1;

pub(crate) const SHAPE: Shape = Shape {
    features: FEATURES as usize,
    channels: 192,
    spreads: false,
    hidden: 64,
    classes: PASS as usize + 1,
};

/// The board as the mover sees it.
struct View {
    mover: Seat,
    rows: usize,
    /// By row, its number among 16, counted from the nearer end so that all lengths share their ends.
    slots: [u8; 16],
}

impl View {
    #[inline(always)]
    fn new(mover: Seat, rows: usize) -> Self {
        let (mut slots, length) = ([0; 16], rows as u8);
        for (row, slot) in (0..16).zip(&mut slots) {
            let depth = if mover == Seat::FIRST {
                row
            } else {
                (length - 1).wrapping_sub(row)
            };
            *slot = depth.wrapping_add(if depth < length / 2 { 0 } else { 16 - length });
        }
        Self { mover, rows, slots }
    }

    /// A row counted from a seat's own end.
    #[inline(always)]
    fn depth(&self, seat: Seat, row: usize) -> usize {
        if seat == Seat::FIRST {
            row
        } else {
            self.rows - 1 - row
        }
    }

    #[inline(always)]
    fn slot(&self, row: usize) -> u16 {
        self.slots[row % 16].into()
    }

    /// A hole in the field.
    #[inline(always)]
    fn hole(&self, hole: Hole) -> u16 {
        let index = hole.bit().trailing_zeros() as usize;
        4 * self.slot(index / 4) + index as u16 % 4
    }
}

#[inline(always)]
pub(super) fn encode(position: &Position, mover: Seat, moves: &[Move], input: &mut Input) {
    let view = &View::new(mover, position.options().rows());
    input.sites.push(0);
    let features = &mut input.shared;
    let own_distance = describe_player(position, view, mover, features);
    let their_distance = describe_player(position, view, mover.other(), features);

    const TERNARY: [u16; 16] = [0, 1, 3, 4, 9, 10, 12, 13, 27, 28, 30, 31, 36, 37, 39, 40];
    for (n, depth) in [0, 1, view.rows - 2, view.rows - 1].into_iter().enumerate() {
        let row =
            |seat| TERNARY[(position.field(seat) >> (4 * view.depth(mover, depth))) as usize & 0xf];
        features.push(AREA_ROWS + 81 * n as u16 + row(mover) + 2 * row(mover.other()));
    }
    let centred = |value: i16| (value.clamp(-12, 12) + 12) as u16;
    features.extend([
        TILT + centred(if mover == Seat::FIRST {
            position.tilt()
        } else {
            -position.tilt()
        }),
        LEAD + centred(their_distance - own_distance),
        STATE + u16::from(position.edge_move_due()) + 2 * u16::from(position.passed()),
        LENGTH + (view.rows as u16 - 6) / 2,
    ]);
    input.terms.resize(2 * moves.len(), (0, 0));
    for (terms, &mv) in input.terms.as_chunks_mut().0.iter_mut().zip(moves) {
        let [start, end] = classes(view, mv);
        *terms = [(0, start), (0, end)];
    }
}

/// Adds one player's features, and gives the rows that their marbles have yet to go.
#[inline(always)]
fn describe_player(position: &Position, view: &View, seat: Seat, features: &mut Vec<u16>) -> i16 {
    let half = u16::from(seat != view.mover);
    let mut distance = 8 * view.rows as i16 - 12;
    let mut gains: Bitboard = 0;
    for (hole, reach) in Hole::all_in(position.field(seat)).zip(position.reaches(seat)) {
        features.push(MARBLES + 64 * half + view.hole(hole));
        distance -= view.depth(seat, hole.row()) as i16;
        // As if every marble stood in the first row at its own end.
        gains |= match seat {
            Seat::FIRST => reach >> (4 * hole.row()),
            _ => reach << (60 - 4 * hole.row()),
        };
    }
    let longest = match seat {
        Seat::FIRST => (gains | 1).ilog2(),
        _ => 63 - (gains | 1 << 63).trailing_zeros(),
    } as usize
        / 4;
    // Distances past 48 matter less exactly, and come only on long boards.
    let bucket = if distance <= 48 {
        distance
    } else {
        48 + (distance - 45) / 5
    };
    features.push(DISTANCE + 64 * half + bucket.min(63) as u16);
    features.push(
        LONGEST_JUMP
            + 10 * half
            + 2 * (longest / 2 + usize::from(longest > 0)).min(4) as u16
            + u16::from(position.can_earn(seat)),
    );

    // The gaps between edge marbles decide which jumps they have.
    let (mut gaps, mut last) = (0, None);
    let mut track = match seat {
        Seat::FIRST => position.track(seat),
        _ => position.track(seat).reverse_bits() >> (16 - view.rows),
    };
    while track != 0 {
        let depth = track.trailing_zeros() as usize;
        track &= track - 1;
        features.push(EDGE_MARBLES + 16 * half + view.slot(view.depth(seat, depth)));
        let gap = last
            .replace(depth)
            .map_or(0, |last| (depth - last - 1).min(3));
        gaps = 4 * gaps + gap as u16;
    }
    features.push(EDGE_GAPS + 64 * half + gaps);
    distance
}

#[inline(always)]
fn classes(view: &View, mv: Move) -> [u16; 2] {
    let Move::Marble(from, to) = mv else {
        return [if mv == Move::Skip { SKIP } else { PASS }; 2];
    };
    let rows = from.row().abs_diff(to.row()) as u16;
    if let Some(owner) = from.track() {
        let half = 16 * u16::from(owner != view.mover);
        return [
            EDGE_FROM + half + view.slot(from.row()),
            EDGE_LENGTH + half + rows,
        ];
    }
    // By the rows gained, up to three, and by left, straight or right.
    const KINDS: [[u8; 3]; 4] = [[0, 0, 1], [2, 3, 4], [5; 3], [6; 3]];
    let (from, to) = (view.hole(from), view.hole(to));
    let way = usize::from(to % 4 >= from % 4) + usize::from(to % 4 > from % 4);
    let kind = u16::from(KINDS[usize::from(rows).min(3)][way]);
    [FROM + 7 * from + kind, TO + 2 * to + u16::from(rows > 0)]
}
