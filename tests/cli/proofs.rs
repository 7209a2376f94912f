//! Solving and verifying, and the proofs that the repository keeps.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::{fed, yavali};

const BOOK: &str = include_str!("../../crates/engine/data/book.txt");

#[test]
fn every_kept_proof_holds_and_is_in_the_book_whole_or_in_outline() {
    let files = fs::read_dir("proofs").unwrap();
    let mut proofs: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    proofs.retain(|path| !path.ends_with("Makefile"));
    assert!(proofs.len() >= 5);
    for path in proofs {
        let run = yavali(&format!("verify {} --outline 10000", path.display()));
        assert!(run.err.starts_with("valid: "), "{}", run.err);
        match fs::read(Path::new("crates/engine/data").join(path.file_name().unwrap())) {
            Ok(whole) => assert!(whole == fs::read(&path).unwrap(), "{path:?}"),
            Err(_) => assert!(!run.out.is_empty() && BOOK.contains(&run.out), "{path:?}"),
        }
    }
}

/// A large proof can be named by its checksum only while this holds.
#[test]
fn one_thread_writes_the_same_proof_every_time() {
    let [first, second] = [(); 2].map(|()| {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path().display();
        yavali(&format!(
            "solve yavalath:compact d4 --threads 1 --proof {folder}/p --checkpoint {folder}/c"
        ));
        assert_eq!(yavali(&format!("verify {folder}/p")).code, 0);
        fs::read(format!("{folder}/p")).unwrap()
    });
    assert!(first == second);
}

#[test]
fn a_proof_from_solve_passes_verify_and_a_cut_one_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().display();
    let solved = &yavali(&format!(
        "solve yavalath e5 a1 --proof {folder}/p --checkpoint {folder}/c --json"
    ))
    .json()[0];
    assert_eq!(solved["value"], "win");
    let checked = &yavali(&format!("verify {folder}/p --json")).json()[0];
    assert_eq!(
        [&checked["valid"], &checked["moves"], &checked["value"]],
        [&json!(true), &json!(["e5", "a1"]), &json!("win")]
    );

    let bytes = std::fs::read(format!("{folder}/p")).unwrap();
    let cut = fed("verify - --json", &bytes[..bytes.len() - 1]);
    assert!(cut.refusal().ends_with("cut short here") && cut.out.contains("\"valid\":false"));
    let hard = &yavali(&format!(
        "solve yali:advanced --time 50 --checkpoint {folder}/y --json"
    ))
    .json()[0];
    assert_eq!(
        (&hard["value"], &hard["best"]),
        (&json!("unknown"), &json!(null))
    );
    assert!(
        yavali(&format!("solve yavalath:3p --checkpoint {folder}/t"))
            .refusal()
            .contains("three-player")
    );
}

#[test]
fn joined_parts_pass_verify_and_a_gap_or_a_misfit_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("joined");
    let join = |line: &str| yavali(&format!("join {line} --proof {}", path.display()));
    let (centre, other) = ("proofs/compact-d4.proof", "proofs/compact-b3.proof");
    for (line, cause) in [
        (
            format!("yavalath:compact c3 --parts {other}"),
            "no part settles yavalath:compact c3".to_owned(),
        ),
        (
            format!("yavalath:compact --parts {centre} {other}"),
            format!("{other}: part 2 has another winner than part 1"),
        ),
        (
            format!("yavalath:compact --parts {centre} README.md"),
            "README.md: line 1: ".to_owned(),
        ),
    ] {
        let run = join(&line);
        assert!(run.refusal().contains(&cause), "{}", run.err);
        assert!(!path.exists());
    }

    assert_eq!(join(&format!("yavalath:compact --parts {centre}")).code, 0);
    let checked = &yavali(&format!("verify {} --json", path.display())).json()[0];
    assert_eq!(
        [&checked["valid"], &checked["moves"], &checked["value"]],
        [&json!(true), &json!([]), &json!("win")]
    );
}
