//! The edge tracks. A track is a set of rows, counted from its owner's end.

use yavali_rules::Seat;
use yavali_rules::yali::Position;

use crate::row::ROWS;

const START: u8 = 0b11_1100;

/// The mover's track and the opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edges(u8, u8);

impl Edges {
    pub fn of(position: &Position, mover: Seat) -> Self {
        let track = |seat| match seat {
            Seat::FIRST => position.track(seat) as u8,
            _ => (position.track(seat).reverse_bits() >> (16 - ROWS)) as u8,
        };
        Self(track(mover), track(mover.other()))
    }

    /// All that can arise when the mover and the opponent have earned so many edge moves.
    pub fn all_after(own: u8, theirs: u8) -> Vec<Self> {
        let theirs = tracks_after(START, theirs);
        (tracks_after(START, own).into_iter())
            .flat_map(|own| theirs.iter().map(move |&theirs| Self(own, theirs)))
            .collect()
    }

    /// What the mover can make of them with so many edge moves, each of which may be declined.
    pub fn choices(self, earned: u8) -> impl Iterator<Item = Self> {
        (tracks_after(self.0, earned).into_iter()).map(move |own| Self(own, self.1))
    }

    pub fn turned(self) -> Self {
        Self(self.1, self.0)
    }

    /// How far they tilt the board away from the mover.
    pub fn tilt(self) -> i32 {
        let rows = |track: u8| (0..ROWS as i32).filter(move |row| track >> row & 1 == 1);
        rows(self.0).sum::<i32>() - rows(self.1).sum::<i32>()
    }
}

fn tracks_after(start: u8, moves: u8) -> Vec<u8> {
    let mut tracks = vec![start];
    for _ in 0..moves {
        tracks.extend(tracks.clone().into_iter().flat_map(one_move));
        tracks.sort_unstable();
        tracks.dedup();
    }
    tracks
}

fn one_move(track: u8) -> Vec<u8> {
    let (is_taken, mut tracks) = (|row: usize| track >> row & 1 == 1, Vec::new());
    for from in (1..ROWS).filter(|&row| is_taken(row)) {
        if !is_taken(from - 1) {
            tracks.push(track ^ 0b11 << (from - 1));
        }
        let mut to = from;
        while to >= 2 && is_taken(to - 1) && !is_taken(to - 2) {
            to -= 2;
            tracks.push(track ^ 1 << from ^ 1 << to);
        }
    }
    tracks
}
