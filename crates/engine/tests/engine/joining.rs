//! Proofs of later positions join into one that holds.

use fastrand::Rng;
use yavali_engine::solver::{JoinError, Solver, join};
use yavali_engine::{Limits, Value};
use yavali_rules::proof::{Claim, Node, Proof};
use yavali_rules::{History, Variant};

use crate::{NEVER, game, long_game};

fn proof(game: &History) -> Proof {
    let solver = Solver::default().with_proof();
    let solution = solver.solve(game, Limits::default(), &NEVER, |_| {});
    solution.unwrap().proof.unwrap()
}

/// Solves each gap that is named until there is none, as a user would.
fn fill_gaps(game: &History, parts: &mut Vec<Proof>) -> Proof {
    loop {
        match join(game, parts.clone()) {
            Ok(joined) => return Proof::from_bytes(&joined.to_bytes()).unwrap(),
            Err(JoinError::Gap(gap)) => parts.push(proof(&gap)),
            Err(error) => panic!("{error}"),
        }
    }
}

#[test]
fn one_part_serves_all_its_mirror_images() {
    let mut parts = vec![proof(&game("yavalath", "e5 a1"))];
    let joined = fill_gaps(&game("yavalath", ""), &mut parts);
    assert_eq!(joined.verify().map(|_| joined.claim.value()), Ok("win"));
    // The sixty replies to the centre are of eight kinds.
    assert_eq!(parts.len(), 8);
}

#[test]
fn a_part_settles_its_first_moves_in_any_order_and_the_rest_is_left_out() {
    let whole = proof(&game("yavalath:compact", "b3"));
    let joined = join(&game("yavalath:compact", "a1 d4 c2"), [whole.clone()]).unwrap();
    assert_eq!(joined.verify().map(|_| joined.claim.value()), Ok("win"));
    assert!(joined.nodes.len() < whole.nodes.len() / 2);

    let again = join(&game("yavalath:compact", "c2 d4 a1"), [joined]).unwrap();
    again.verify().unwrap();
}

#[test]
fn lost_endings_of_every_variant_join_from_their_replies() {
    let rng = &mut Rng::with_seed(8);
    for variant in Variant::all().filter(|variant| variant.seats() == 2) {
        let (ending, reply) = loop {
            let mut next = long_game(variant, rng);
            next.truncate(next.moves().len() - 1);
            let mut ending = next.clone();
            ending.truncate(next.moves().len() - 1);
            let solution = Solver::default().solve(&ending, Limits::nodes(50), &NEVER, |_| {});
            if solution.unwrap().value == Some(Value::Loss) {
                break (ending, next);
            }
        };
        let joined = fill_gaps(&ending, &mut vec![proof(&reply)]);
        assert_eq!(joined.verify().map(|_| joined.claim.value()), Ok("loss"));
    }
}

#[test]
fn parts_that_do_not_fit_are_refused_with_the_cause() {
    let part = proof(&game("yavalath", "e5 a1"));
    let refusal = |moves, change: &dyn Fn(&mut Proof)| {
        let mut other = part.clone();
        change(&mut other);
        let result = join(&game("yavalath", moves), [part.clone(), other]);
        result.unwrap_err().to_string()
    };
    assert_eq!(refusal("", &|_| {}), "no part settles yavalath e5 a2");
    assert_eq!(refusal("d4 a1", &|_| {}), "no part settles yavalath d4 a1");
    assert_eq!(
        refusal("", &|it| it.game = game("yavalath:compact", "d4 a1")),
        "part 2 is of another variant"
    );
    assert_eq!(
        refusal("", &|it| it.claim = Claim::Loss(0)),
        "part 2 has another winner than part 1"
    );
    assert_eq!(
        refusal("", &|it| it.claim = Claim::Draw(0, 0)),
        "part 2 shows no win for either seat"
    );
    for broken in [
        |it: &mut Proof| it.claim = Claim::Win(u32::MAX),
        |it: &mut Proof| it.nodes[1] = Node::Turn(1, 1),
    ] {
        assert_eq!(refusal("", &broken), "part 2 has a gap or a cycle");
    }
    for (game, parts) in [
        (game("yavalath", ""), vec![]),
        (game("yavalath:3p", ""), vec![part.clone()]),
        (game("yavalath", "a1 i1 a2 i2 a3"), vec![part.clone()]),
    ] {
        assert!(matches!(join(&game, parts), Err(JoinError::Nothing)));
    }
}
