mod book;
mod endings;
mod joining;
mod levels;
mod proofs;
mod tactics;

use std::sync::atomic::AtomicBool;

use fastrand::Rng;
use yavali_engine::{Analysis, Engine, Limits};
use yavali_rules::{Game, History, Position};

static NEVER: AtomicBool = AtomicBool::new(false);

fn game(variant: &str, moves: &str) -> History {
    let mut game = History::new(variant.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn analyse(game: &History, nodes: u64) -> Analysis {
    Engine::default().analyse(game.position(), Limits::nodes(nodes), &NEVER, |_| {})
}

/// A random game in which nobody makes a line while they can avoid it, so that the board fills.
fn long_game(variant: yavali_rules::Variant, rng: &mut Rng) -> History {
    let mut game = History::new(variant);
    while let Some(mover) = game.position().to_move() {
        let mut moves = game.position().legal_moves();
        rng.shuffle(&mut moves);
        let quiet = moves.iter().find(|&&mv| match game.position().after(mv) {
            Position::Yavalath(next) => next.deciding_line(mover) == 0,
            // Mostly forward, or games would be nearly all sideways moves.
            Position::Yali(next) => next.sideways_moves() == 0 || rng.u8(..8) == 0,
        });
        game.play(*quiet.unwrap_or(&moves[0])).unwrap();
    }
    game
}
