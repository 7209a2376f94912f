//! The Yavalath openings that are proven, for play and for analysis.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use yavali_rules::yavalath::{self, Bitboard, Board, Options, SYMMETRIES};
use yavali_rules::{Game, History, Move, Position, Variant};

use crate::{Analysis, Proven, Value};

/// Each line is a variant and moves from its start. Whoever makes the last has been winning since
/// the first. `docs/solving.md` says how it is made from the proofs.
static LINES: std::sync::LazyLock<&str> =
    std::sync::LazyLock::new(|| crate::data::text("data/book.txt"));

/// The mover's stones and the opponent's, as the least of their images.
type Key = (Bitboard, Bitboard);
/// Whether the mover wins.
type Book = FxHashMap<Key, bool>;

/// Each board's lines are read when first needed, since the compact board's take a while.
fn book(board: Board) -> &'static Book {
    static BOOKS: [OnceLock<Book>; Board::ALL.len()] = [const { OnceLock::new() }; _];
    BOOKS[board as usize].get_or_init(|| read(Variant::Yavalath(Options::for_two(board, false))))
}

fn read(variant: Variant) -> Book {
    let (mut book, prefix) = (Book::default(), format!("{variant} "));
    let (mut game, mut earlier) = (History::new(variant), Vec::new());
    for line in LINES.lines().filter_map(|line| line.strip_prefix(&prefix)) {
        let moves: Vec<_> = line.split(' ').collect();
        // Neighbouring lines mostly agree, so only the rest of each is played.
        let pairs = moves.iter().zip(&earlier);
        let shared = pairs.take_while(|(a, b)| a == b).count();
        game.truncate(shared);
        for (n, text) in moves.iter().enumerate().skip(shared) {
            game.play_text(text).expect("the book's moves are legal");
            let wins = (moves.len() - n) % 2 == 0;
            book.extend(duel(game.position()).and_then(key).map(|key| (key, wins)));
        }
        earlier = moves;
    }
    book
}

fn duel(position: &Position) -> Option<&yavalath::Position> {
    match position {
        Position::Yavalath(position) if position.seats() == 2 => Some(position),
        _ => None,
    }
}

fn key(position: &yavalath::Position) -> Option<Key> {
    let mover = position.to_move()?;
    let images = (0..SYMMETRIES).map(|symmetry| position.image(symmetry));
    images
        .map(|image| (image.stones(mover), image.stones(mover.other())))
        .min()
}

/// Whether the colour to move wins, if the book knows.
fn colour_wins(position: &yavalath::Position) -> Option<bool> {
    book(position.board()).get(&key(position)?).copied()
}

/// The same for the seat to move, which under the pie rule takes whichever colour wins.
fn mover_wins(position: &Position) -> Option<bool> {
    let position = duel(position)?;
    Some(colour_wins(position)? || position.can_swap())
}

/// The moves that the book knows to win.
pub(crate) fn winning_moves(position: &Position) -> Vec<Move> {
    let wins = |mv: &Move| mover_wins(&position.after(*mv)) == Some(false);
    position.legal_moves().into_iter().filter(wins).collect()
}

/// Whether the mover's last move within the book was a winning one. What is then left of the proof
/// is small enough to find again.
pub(crate) fn has_led_to_a_win(game: &History) -> bool {
    let known = game
        .steps()
        .filter_map(|(position, _)| Some((position.to_move(), mover_wins(&position)?)));
    known
        .last()
        .is_some_and(|(mover, wins)| wins == (mover == game.position().to_move()))
}

/// Marks the lines that the book settles.
pub(crate) fn annotate(position: &Position, analysis: &mut Analysis) {
    let Some(duel) = duel(position) else {
        return;
    };
    let is_lost = colour_wins(duel) == Some(false);
    for line in analysis.lines.iter_mut().filter(|it| it.proven.is_none()) {
        let reply_wins = mover_wins(&position.after(line.moves[0]));
        let Some(wins) = reply_wins.or(is_lost.then_some(true)).map(|it| !it) else {
            continue;
        };
        line.proven = Some(Proven {
            value: if wins { Value::Win } else { Value::Loss },
            // The proofs seek no short way, so the only bound is the room on the board.
            moves: duel.empty().count_ones() / 2 + 1,
        });
        line.win_chance = f32::from(u8::from(wins));
        line.moves.truncate(1);
    }
    let rank = |value| match value {
        Some(Value::Win) => 0,
        Some(Value::Loss) => 2,
        _ => 1,
    };
    analysis
        .lines
        .sort_by_key(|line| rank(line.proven.map(|proven| proven.value)));
}
