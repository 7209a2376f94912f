mod fixtures;
mod imports;
mod lines;
mod other_sites;
mod random_play;
mod records;
mod refusals;
mod sheets;
mod vectors;

use yavali_rules::History;
use yavali_rules::record::Record;

fn game(variant: &str, moves: &str) -> History {
    let mut game = History::new(variant.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

/// A record's main line.
fn moves(game: &Record) -> String {
    let moves: Vec<_> = game
        .history()
        .moves()
        .iter()
        .map(ToString::to_string)
        .collect();
    moves.join(" ")
}
