//! Damaged proofs are refused, and a stopped solve resumes.

use std::sync::LazyLock;

use yavali_engine::solver::Solver;
use yavali_engine::{Limits, Settings, Value};
use yavali_rules::proof::{Claim, Node, Proof};

use crate::{NEVER, game};

fn centre() -> Proof {
    static PROOF: LazyLock<Proof> = LazyLock::new(|| {
        let solver = Solver::default().with_proof();
        let solution = solver.solve(&game("yavalath", "e5"), Limits::default(), &NEVER, |_| {});
        solution.unwrap().proof.unwrap()
    });
    PROOF.clone()
}

#[test]
fn a_damaged_proof_is_refused_with_the_place_and_the_cause() {
    let root = centre().nodes.len() - 1;
    let refusal = |damage: &dyn Fn(&mut Proof)| {
        let mut proof = centre();
        damage(&mut proof);
        let direct = proof.verify().unwrap_err().to_string();
        assert!(
            Proof::from_bytes(&proof.to_bytes())
                .and_then(|proof| proof.verify())
                .is_err()
        );
        direct
    };
    let Node::Replies(listed, otherwise) = centre().nodes[root].clone() else {
        panic!("Black moves first")
    };
    let (reply, answer) = listed[0];

    let dropped =
        refusal(&|proof| proof.nodes[root] = Node::Replies(listed[1..].into(), otherwise));
    assert!(
        dropped.starts_with(&format!("seat 1's strategy after {reply}")),
        "{dropped}"
    );

    let taken = centre().game.moves()[0];
    let changed = refusal(&|proof| proof.nodes[answer as usize] = Node::Play(taken, 0));
    assert_eq!(
        changed,
        format!("seat 1's strategy after {reply}: node {answer}: e5 is taken")
    );

    let cycle = refusal(&|proof| {
        let Node::Play(_, next) = &mut proof.nodes[answer as usize] else {
            panic!("White answers")
        };
        *next = root as u32;
    });
    assert!(
        cycle.contains(&format!("after {reply} ")) && cycle.ends_with("a gap or a cycle"),
        "{cycle}"
    );

    for claim in [
        Claim::Win(root as u32),
        Claim::Draw(root as u32, root as u32),
    ] {
        let refusal = refusal(&|proof| proof.claim = claim);
        assert!(
            refusal.starts_with("seat 2's strategy at its start"),
            "{refusal}"
        );
    }
    assert!(
        refusal(&|proof| proof.game = game("yavalath", "a1"))
            .starts_with("seat 1's strategy after")
    );
}

#[test]
fn a_cut_or_garbled_file_is_refused_or_fails_its_check() {
    let bytes = centre().to_bytes();
    let read = |bytes: &[u8]| Proof::from_bytes(bytes).unwrap_err().to_string();
    assert!(read(&bytes[..bytes.len() - 1]).ends_with("the file is cut short here"));
    assert!(read(&bytes[..20]).starts_with("line 2: "));
    assert!(read(&[&bytes[..], b"x"].concat()).ends_with("goes on after its last node"));
    assert!(read(&[b"yavali proof 2", &bytes[14..]].concat()).contains("version 2"));
    for length in (0..bytes.len()).step_by(997) {
        assert!(Proof::from_bytes(&bytes[..length]).is_err());
    }
}

#[test]
fn a_stopped_solve_says_unknown_and_resumes_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let (game, path) = (
        game("yavalath:compact", "d4"),
        folder.path().join("checkpoint"),
    );
    let solve = |solver: &Solver, limits| solver.solve(&game, limits, &NEVER, |_| {}).unwrap();
    let (whole, solver) = (
        solve(&Solver::default(), Limits::default()),
        Solver::default().with_checkpoint(path.clone()),
    );
    let stopped = solve(&solver, Limits::nodes(whole.nodes * 2 / 3));
    assert_eq!((stopped.value, stopped.best), (None, None));

    // A crash may cut the last line.
    let saved = std::fs::read(&path).unwrap();
    std::fs::write(&path, &saved[..saved.len() - 3]).unwrap();
    let resumed = solve(&solver, Limits::default());
    assert_eq!(resumed.value, Some(Value::Loss));
    assert!(resumed.nodes < whole.nodes * 4 / 5, "{resumed:?} {whole:?}");
    assert!(solve(&solver, Limits::default()).nodes < 100);
    let proof = solve(&solver.clone().with_proof(), Limits::default()).proof;
    proof.unwrap().verify().unwrap();

    let other = solver.solve(&crate::game("yali", ""), Limits::default(), &NEVER, |_| {});
    assert!(
        other
            .unwrap_err()
            .to_string()
            .contains("yavali checkpoint 1 yali")
    );
}

#[test]
fn a_table_far_too_small_still_gives_a_proof_that_holds() {
    let solver = Solver::new(Settings::default().with_hash(1).with_threads(2)).with_proof();
    let game = game("yavalath:compact", "d4");
    let solution = solver.solve(&game, Limits::default(), &NEVER, |_| {});
    let proof = solution.unwrap().proof.unwrap();
    assert_eq!(proof.verify().map(|_| proof.claim.value()), Ok("loss"));
}

#[test]
fn a_solve_ends_within_a_thousand_nodes_of_its_limit() {
    let game = crate::game("yavalath", "b3");
    for limit in [1_000, 30_000, 70_000] {
        let solution = Solver::default().solve(&game, Limits::nodes(limit), &NEVER, |_| {});
        let nodes = solution.unwrap().nodes;
        assert!((limit..limit + 1_000).contains(&nodes), "{nodes}");
    }
}

#[test]
fn a_checkpoint_that_the_first_release_wrote_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let (game, path) = (game("yavalath", "e5"), folder.path().join("checkpoint"));
    std::fs::write(&path, include_bytes!("../data/checkpoint-v1.txt")).unwrap();
    let solve = |solver: Solver| {
        let solution = solver.solve(&game, Limits::default(), &NEVER, |_| {});
        solution.unwrap()
    };
    let (whole, solver) = (
        solve(Solver::default()),
        Solver::default().with_checkpoint(path),
    );
    let resumed = solve(solver.clone());
    assert_eq!(resumed.value, Some(Value::Loss));
    assert!(resumed.nodes < whole.nodes, "{resumed:?} {whole:?}");
    solve(solver.with_proof()).proof.unwrap().verify().unwrap();
}
