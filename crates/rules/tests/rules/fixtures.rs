//! Files that the first release wrote. Every later one must read them, so never change them.

use yavali_rules::proof::{Node, Proof};
use yavali_rules::record::{self, Record};
use yavali_rules::{Ranks, Variant};

use crate::moves;

pub const RECORD: &str = include_str!("../data/record-v1.txt");
const WIN: &[u8] = include_bytes!("../data/proof-v1-win.proof");
const LOSS: &[u8] = include_bytes!("../data/proof-v1-loss.proof");
const DRAW: &[u8] = include_bytes!("../data/proof-v1-draw.proof");

#[test]
fn the_first_releases_proofs_hold() {
    let proofs = [WIN, LOSS, DRAW].map(|bytes| Proof::from_bytes(bytes).unwrap());
    let claims = proofs.each_ref().map(|proof| {
        proof.verify().unwrap();
        let (game, value) = (&proof.game, proof.claim.value());
        format!(
            "{} after {} moves: {value}",
            game.variant(),
            game.moves().len()
        )
    });
    assert_eq!(
        claims,
        [
            "yali:advanced after 0 moves: win",
            "yavalath after 3 moves: loss",
            "yavalath:compact after 31 moves: draw"
        ]
    );
    assert!(
        proofs[1]
            .nodes
            .iter()
            .any(|it| matches!(it, Node::Turn(..)))
    );
}

#[test]
fn the_first_releases_record_is_read_and_written_back_unchanged() {
    let games = Vec::from_iter(record::read(RECORD, Variant::default()).map(Result::unwrap));
    assert_eq!(moves(&games[0]), "e5 swap a1 e4 a3 e6");
    assert_eq!(games[0].tag("player2"), Some("Zoë \"the wall\""));
    assert_eq!(
        games[0].line().steps[3].variations[0].steps[0].comment,
        "safer"
    );
    assert_eq!(games[1].summary().ranks, Ranks::new(&[2, 1]));
    assert_eq!(games[1].summary().to_move, None);
    assert_eq!(games[2].ranks(), None);
    let written: Vec<_> = games.iter().map(Record::to_string).collect();
    assert_eq!(written.join("\n"), RECORD);
}
