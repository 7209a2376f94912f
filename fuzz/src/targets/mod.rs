//! What must hold for any input to each parser, besides the absence of a panic.

mod notation;
mod proof;
mod records;
mod socket;
mod ugi;

use std::fmt::Display;

use yavali_rules::{Game, History, Variant};

/// One parser's check.
pub struct Target {
    pub name: &'static str,
    /// Panics at a fault. Otherwise says whether the input was accepted.
    pub check: fn(&[u8]) -> bool,
    /// Inputs to start from, which are all accepted.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

pub const TARGETS: [Target; 8] = [
    notation::VARIANT,
    notation::MOVES,
    notation::POSITION,
    records::RECORD,
    records::IMPORT,
    proof::PROOF,
    ugi::UGI,
    socket::SOCKET,
];

/// A refusal is one short line that cannot steer a terminal, whatever the input was.
fn accepted<T>(result: Result<T, impl Display>) -> Option<T> {
    let plain = |message: String| message.len() < 1000 && !message.contains(char::is_control);
    result
        .inspect_err(|error| assert!(plain(error.to_string()), "{:?}", error.to_string()))
        .ok()
}

/// For each variant, a seeded random game of at most this many moves.
fn games(moves: usize) -> impl Iterator<Item = History> {
    let mut random = fastrand::Rng::with_seed(moves as u64);
    Variant::all().map(move |variant| {
        let mut game = History::new(variant);
        while game.moves().len() < moves
            && let Some(mv) = random.choice(game.position().legal_moves())
        {
            game.play(mv).unwrap();
        }
        game
    })
}

fn words(game: &History) -> Vec<String> {
    game.moves().iter().map(ToString::to_string).collect()
}

#[test]
fn each_target_accepts_its_seeds_and_survives_them_cut_in_half() {
    for target in TARGETS {
        let seeds = (target.seeds)();
        assert!(!seeds.is_empty(), "{}", target.name);
        for seed in seeds {
            let text = String::from_utf8_lossy(&seed);
            assert!((target.check)(&seed), "{}: {text}", target.name);
            (target.check)(&seed[..seed.len() / 2]);
        }
    }
}
