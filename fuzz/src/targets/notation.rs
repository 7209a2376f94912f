//! Variants, moves and positions: whatever is accepted is written as text that reads the same.

use yavali_rules::{Game, History, Position, Variant};

use super::{Target, accepted, games, words};

pub const VARIANT: Target = Target {
    name: "variant",
    check: |bytes| {
        accepted(String::from_utf8_lossy(bytes).parse::<Variant>())
            .inspect(|&variant| assert_eq!(variant.to_string().parse(), Ok(variant)))
            .is_some()
    },
    seeds: || Variant::all().map(|it| it.to_string().into()).collect(),
};

pub const MOVES: Target = Target {
    name: "moves",
    check: |bytes| {
        let (variant, text) = variant_and_text(bytes);
        let mut game = History::new(variant);
        for word in text.split(',') {
            if let Some(mv) = accepted(game.play_text(word)) {
                assert_eq!(game.position().parse_move(&mv.to_string()), Ok(mv));
                reads_back(game.position());
            }
        }
        !game.moves().is_empty()
    },
    seeds: || seeds(200, |game| words(game).join(",")),
};

pub const POSITION: Target = Target {
    name: "position",
    check: |bytes| {
        let (variant, text) = variant_and_text(bytes);
        let Some(position) = accepted(Position::parse(variant, &text)) else {
            return false;
        };
        reads_back(&position);
        let moves = position.legal_moves();
        assert_eq!(moves.is_empty(), position.ranks().is_some());
        for mv in moves {
            assert_eq!(position.check(mv), Ok(()));
            reads_back(&position.after(mv));
        }
        true
    },
    seeds: || {
        let ends = |moves| seeds(moves, |game| game.position().to_string());
        [2, 15, 1000].map(ends).concat()
    },
};

fn reads_back(position: &Position) {
    let read = Position::parse(position.variant(), &position.to_string());
    assert_eq!(read, Ok(*position), "{} {position}", position.variant());
}

/// The first byte picks the variant.
fn variant_and_text(bytes: &[u8]) -> (Variant, String) {
    let (&first, rest) = bytes.split_first().unwrap_or((&0, bytes));
    let variant = Variant::all().nth(first.into()).unwrap_or_default();
    (variant, String::from_utf8_lossy(rest).into())
}

fn seeds(moves: usize, text: impl Fn(&History) -> String) -> Vec<Vec<u8>> {
    let seed = |(game, variant)| [&[variant], text(&game).as_bytes()].concat();
    games(moves).zip(0..).map(seed).collect()
}
