//! The main lines of the proofs that are too large to carry whole.

use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;
use yavali_rules::proof::Proof;
use yavali_rules::yavalath::{self, Bitboard, Board, Options, SYMMETRIES};
use yavali_rules::{Game, History, Move, Variant};

use super::{Outcome, duel, plan};
use crate::data;
use crate::solver::outline;

/// As [`lines_of`] writes them. `docs/solving.md` says from which proofs.
static LINES: LazyLock<&str> = LazyLock::new(|| data::text("data/book.txt"));

/// The mover's stones and the opponent's, as the least of their images.
type Key = (Bitboard, Bitboard);
type Book = FxHashMap<Key, Outcome>;

/// A valid proof's [`outline`] as lines of the book: the variant, then moves from its start.
/// Whoever makes the last has been winning since the first. In Yavalath, `d4:9` says that after
/// `d4` the winner needs at most nine more moves.
pub fn lines_of(proof: &Proof, least_size: u64) -> Vec<String> {
    let lengths = plan::lengths(proof);
    let text = |moves: Vec<Move>| {
        let mut position = *proof.game.start();
        let mut words = vec![proof.game.variant().to_string()];
        for (n, &mv) in moves.iter().enumerate() {
            position = position.after(mv);
            let length = duel(&position).and_then(|it| {
                let (mover, wins) = (it.to_move()?, (moves.len() - n).is_multiple_of(2));
                let winner = if wins { mover } else { mover.other() };
                plan::length(proof, &lengths, it, winner)
            });
            words.push(length.map_or(mv.to_string(), |it| format!("{mv}:{it}")));
        }
        words.join(" ")
    };
    outline(proof, least_size).into_iter().map(text).collect()
}

/// For the colour to move. Each board's lines are read when first needed, which takes a while.
pub(super) fn outcome(position: &yavalath::Position) -> Option<Outcome> {
    static BOOKS: [OnceLock<Book>; Board::ALL.len()] = [const { OnceLock::new() }; _];
    let board = position.board();
    let book = BOOKS[board as usize]
        .get_or_init(|| read(Variant::Yavalath(Options::for_two(board, false))));
    book.get(&key(position)?).copied()
}

fn read(variant: Variant) -> Book {
    let (mut book, prefix) = (Book::default(), format!("{variant} "));
    let (mut game, mut earlier) = (History::new(variant), Vec::new());
    for line in LINES.lines().filter_map(|line| line.strip_prefix(&prefix)) {
        let words: Vec<_> = line.split(' ').collect();
        // Neighbouring lines mostly agree, so only the rest of each is played.
        let pairs = words.iter().zip(&earlier);
        let shared = pairs.take_while(|(a, b)| a == b).count();
        game.truncate(shared);
        for (n, &word) in words.iter().enumerate().skip(shared) {
            let (mv, length) = word.split_once(':').unwrap_or((word, ""));
            game.play_text(mv).expect("the book's moves are legal");
            let outcome = Outcome {
                wins: (words.len() - n) % 2 == 0,
                length: length.parse().ok(),
            };
            if let Some(key) = duel(game.position()).and_then(key) {
                let known = book.entry(key).or_insert(outcome);
                *known = known.or(outcome);
            }
        }
        earlier = words;
    }
    book
}

fn key(position: &yavalath::Position) -> Option<Key> {
    let mover = position.to_move()?;
    let images = (0..SYMMETRIES).map(|symmetry| position.image(symmetry));
    images
        .map(|image| (image.stones(mover), image.stones(mover.other())))
        .min()
}
