//! The top level wins the proven openings, and analysis knows them.

use fastrand::Rng;
use yavali_engine::{Level, Opponent, Value, book, choose_move};
use yavali_rules::proof::{Claim, Node, NodeId, Proof};
use yavali_rules::{Game, History, Position, Seat};

use crate::{analyse, game};

/// Plays to the end, with the top level for one seat and a weaker one for the other.
fn top_level_wins(mut game: History, winner: Seat, weaker: Level, rng: &mut Rng) {
    while let Some(mover) = game.position().to_move() {
        let level = if mover == winner {
            Level::ALL[7]
        } else {
            weaker
        };
        let mv = choose_move(&game, Opponent::Level(level), rng.u64(..));
        game.play(mv.unwrap()).unwrap();
    }
    let ranks = game.position().ranks().unwrap();
    assert_eq!(ranks.winner(), Some(winner), "{:?}", game.moves());
}

#[test]
fn the_top_level_wins_the_proven_openings_from_any_side_of_the_board() {
    let rng = &mut Rng::with_seed(6);
    for (variant, moves, winner) in [
        ("yavalath", "", Seat::FIRST),
        ("yavalath:compact", "", Seat::FIRST),
        ("yavalath", "f4", Seat::FIRST),
        ("yavalath:swap", "e5", Seat::SECOND),
        ("yavalath:compact", "g4", Seat::SECOND),
        ("yavalath:compact", "e4", Seat::SECOND),
        ("yavalath:compact", "f4", Seat::SECOND),
        ("yavalath:compact,swap", "", Seat::SECOND),
        ("yavalath:compact,swap", "e1", Seat::SECOND),
        ("yavalath:compact,swap", "d4", Seat::SECOND),
        ("yavalath:compact,swap", "f3 swap", Seat::FIRST),
    ] {
        for weaker in &Level::ALL[2..7] {
            top_level_wins(game(variant, moves), winner, *weaker, rng);
        }
    }
}

#[test]
fn the_top_level_goes_on_to_win_where_a_line_of_the_book_ends() {
    let rng = &mut Rng::with_seed(7);
    let lines: Vec<_> = include_str!("../../data/book.txt").lines().collect();
    for _ in 0..20 {
        let (variant, moves) = rng.choice(&lines).unwrap().split_once(' ').unwrap();
        let moves: Vec<_> = moves
            .split(' ')
            .flat_map(|it| it.split(':').next())
            .collect();
        let game = game(variant, &moves.join(" "));
        let winner = game.position().to_move().unwrap().other();
        top_level_wins(game, winner, Level::ALL[6], rng);
    }
}

#[test]
fn past_the_book_the_top_level_takes_a_short_win_that_the_solver_overlooks() {
    for (moves, short_win) in [
        ("a2 d4 c3 d5 d3 g4 d6", "e4"),
        ("a2 d4 c3 d5 f1 e2 f2 c6 g4", "b2"),
    ] {
        let game = game("yavalath:compact", moves);
        let mv = choose_move(&game, Opponent::Level(Level::ALL[7]), 0);
        assert_eq!(mv.unwrap().to_string(), short_win, "{moves}");
    }
}

#[test]
fn only_the_centre_wins_on_the_compact_board_and_nothing_under_the_pie_rule() {
    for (variant, winning) in [
        ("yavalath:compact", vec!["d4"]),
        ("yavalath:compact,swap", vec![]),
    ] {
        let lines = analyse(&game(variant, ""), 100).lines;
        assert_eq!(lines.len(), 37);
        for line in lines {
            let mv = line.moves[0].to_string();
            let wins = winning.contains(&mv.as_str());
            let value = if wins { Value::Win } else { Value::Loss };
            assert_eq!(
                line.proven.map(|it| it.value),
                Some(value),
                "{variant} {mv}"
            );
        }
    }
}

#[test]
fn analysis_knows_the_proven_openings() {
    for (variant, moves, mv, value) in [
        ("yavalath", "", "e5", Some(Value::Win)),
        ("yavalath", "", "e6", Some(Value::Win)),
        ("yavalath", "", "b3", None),
        ("yavalath", "e5", "d4", Some(Value::Loss)),
        ("yavalath:swap", "", "e5", Some(Value::Loss)),
        ("yavalath:swap", "e5", "swap", Some(Value::Win)),
        ("yavalath:swap", "e5", "a1", Some(Value::Loss)),
        ("yavalath:compact", "", "g4", Some(Value::Loss)),
        ("yavalath:compact", "g4", "d4", Some(Value::Win)),
        ("yavalath:compact", "g4 d4", "a1", Some(Value::Loss)),
        ("yavalath:compact,swap", "", "g4", Some(Value::Loss)),
        ("yavalath:compact,swap", "g4", "swap", Some(Value::Loss)),
        ("yavalath:3p", "", "e5", None),
        ("yavalath:five-not-four", "", "f6", None),
    ] {
        let lines = analyse(&game(variant, moves), 100).lines;
        let line = lines.iter().find(|line| line.moves[0].to_string() == mv);
        let proven = line.unwrap().proven.map(|it| it.value);
        assert_eq!(proven, value, "{variant} {moves} {mv}");
    }
}

/// The most moves that a proof's strategy makes, found by playing it against every reply.
fn played_length(nodes: &[Node], position: Position, id: NodeId) -> u32 {
    match (&nodes[id as usize], position) {
        _ if position.to_move().is_none() => 0,
        (&Node::Play(mv, next), _) => 1 + played_length(nodes, position.after(mv), next),
        (&Node::Turn(symmetry, next), Position::Yavalath(it)) => {
            played_length(nodes, it.image(symmetry.into()).into(), next)
        }
        (Node::Replies(listed, otherwise), _) => {
            let after = |reply| {
                let entry = listed.iter().find(|it| it.0 == reply);
                played_length(
                    nodes,
                    position.after(reply),
                    entry.map_or(*otherwise, |it| it.1),
                )
            };
            position.legal_moves().into_iter().map(after).max().unwrap()
        }
        _ => panic!("the proof has a gap at {position}"),
    }
}

#[test]
fn a_length_is_that_of_the_proof_against_its_best_defence() {
    let proof = Proof::from_bytes(include_bytes!("../../data/standard-e5.proof")).unwrap();
    let Claim::Loss(first) = proof.claim else {
        panic!("the centre wins");
    };
    let length = played_length(&proof.nodes, *proof.game.position(), first);
    let start = &analyse(&game("yavalath", ""), 100).lines[0];
    assert_eq!(start.moves[0], proof.game.moves()[0]);
    assert_eq!(start.proven.unwrap().moves, 1 + length);
    assert_eq!(start.moves.len() as u32, 2 * length + 1);
    let reply = &analyse(&proof.game, 100).lines[0];
    assert_eq!(reply.proven.unwrap().moves, length);
}

#[test]
fn the_book_makes_progress_against_any_defence_and_defends_longest() {
    let rng = &mut Rng::with_seed(8);
    for opening in ["e5", "f5", "e4"].repeat(10) {
        let mut position = *game("yavalath", opening).position();
        let mut left = u32::MAX;
        while position.to_move().is_some() {
            let length = |mv| book::proven(&position, mv).unwrap().moves;
            let (best, legal) = (book::best_moves(&position), position.legal_moves());
            let mut mv = *rng.choice(&best).unwrap();
            if position.to_move() == Some(Seat::FIRST) {
                assert!(length(mv) <= left, "{position}");
                left = length(mv) - 1;
            } else {
                assert!(
                    legal.iter().all(|&it| length(it) <= length(mv)),
                    "{position}"
                );
                if rng.u8(..4) == 0 {
                    mv = rng.choice(legal).unwrap();
                }
            }
            position = position.after(mv);
        }
        assert_eq!(position.ranks().unwrap().winner(), Some(Seat::FIRST));
    }
}

#[test]
fn lines_have_lengths_only_where_their_proof_is_kept() {
    let start = *game("yavalath:compact", "").position();
    for (mv, is_kept) in [
        ("d4", true),
        ("b3", true),
        ("a1", true),
        ("a2", false),
        ("c3", false),
    ] {
        let proven = book::proven(&start, start.parse_move(mv).unwrap()).unwrap();
        assert_eq!(proven.moves > 0, is_kept, "{mv}");
    }
}
