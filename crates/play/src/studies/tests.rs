use serde_json::{Value, json};

use super::*;

fn study(record: &str) -> Result<Study> {
    let new: NewStudy = serde_json::from_value(json!({"name": "Traps", "record": record})).unwrap();
    new.make().map(|it| it.study)
}

/// An edit of the first chapter, at a path with spaces between its moves.
fn edit(study: &Study, path: &str, mut edit: Value) -> Result<Study> {
    edit["chapter"] = 1.into();
    edit["path"] = path.split_whitespace().collect();
    let revision = study.edited(&serde_json::from_value(edit).unwrap());
    revision.map(|it| it.study)
}

fn moves(study: &Study) -> String {
    let record = study.record().unwrap();
    record
        .split_once("\n\n")
        .unwrap_or_default()
        .1
        .trim()
        .into()
}

#[test]
fn a_record_comes_back_whole() {
    let record = "[Variant \"yavalath\"]\n[Study \"Traps\"]\n[Chapter \"Empty\"]\n\n\
        [Variant \"yavalath\"]\n[Position \"5/6/7/8/4w4/8/7/6/5 w handicap\"]\n[Study \"Traps\"]\n\n\
        {start [%csl Ge5]} a1!? {a \\{gap\\} [%cal Re5e3]} ({or} d4 f4 (c3)) e4\n\n\
        [Variant \"yali\"]\n[Study \"Traps\"]\n[Chapter \"A \\\"race\\\"\"]\n[Ranks \"2 1\"]\n\nb2-b3\n";
    let study = study(record).unwrap();
    assert_eq!(study.chapters.len(), 3);
    assert_eq!(study.record().unwrap(), record);
}

#[test]
fn edits_made_at_once_all_stay_in_either_order() {
    let edits = [
        ("e5 d4 c3", json!({"do": "add"})),
        (
            "E5 A1",
            json!({"do": "comment", "was": "", "text": "corner"}),
        ),
        ("e5", json!({"do": "draw", "shape": "Ge5e3"})),
        ("e5 a1", json!({"do": "mark", "mark": "?"})),
    ];
    let all = |edits: &mut dyn Iterator<Item = &(&str, Value)>| {
        let apply = |study, (path, it): &(&str, Value)| edit(&study, path, it.clone()).unwrap();
        edits.fold(study("e5 a1").unwrap(), apply)
    };
    let forward = all(&mut edits.iter());
    assert_eq!(moves(&forward), "e5 {[%cal Ge5e3]} a1? {corner} (d4 c3)");
    assert_eq!(moves(&all(&mut edits.iter().rev())), moves(&forward));
    assert_eq!(all(&mut edits.iter().chain(&edits)), forward);
}

#[test]
fn two_edits_of_one_comment_keep_both() {
    for (stored, was, text, merged) in [
        ("old", "old", "new", "new"),
        ("theirs", "old", "mine", "theirs\nmine"),
        ("theirs\nmine", "old", "mine", "theirs\nmine"),
        (
            "theirs\nmine",
            "mine",
            "mine, longer",
            "theirs\nmine, longer",
        ),
        ("old\ntheirs", "old", "", "theirs"),
        ("", "old", "old, amended", "old, amended"),
    ] {
        assert_eq!(comment::merge(stored, was, text), merged);
    }
}

#[test]
fn a_deletion_never_takes_what_its_author_has_not_seen() {
    let first = study("e5 a1 (d4) c3").unwrap();
    let note = json!({"do": "comment", "text": "mine"});
    let remove = json!({"do": "remove", "seen": 1});
    let noted = edit(&first, "e5 a1 c3", note.clone()).unwrap();
    assert!(matches!(
        edit(&noted, "e5 a1", remove.clone()),
        Err(StudyError::Overtaken(_))
    ));
    let chapter = json!({"do": "remove-chapter", "seen": 1});
    assert!(matches!(
        edit(&noted, "", chapter),
        Err(StudyError::Overtaken(_))
    ));
    assert_eq!(
        moves(&edit(&noted, "e5 d4", remove.clone()).unwrap()),
        "e5 a1 c3 {mine}"
    );
    // In the other order, the comment brings its line back.
    let cut = edit(&first, "e5 a1", remove).unwrap();
    assert_eq!(
        moves(&edit(&cut, "e5 a1 c3", note).unwrap()),
        "e5 d4 (a1 c3 {mine})"
    );
}

#[test]
fn another_main_line_drops_the_result() {
    let resigned =
        study("[Ranks \"1 2\"]\n[Termination \"resignation\"]\ne5 a1 (d4 c3 (f4))").unwrap();
    let promoted = edit(&resigned, "e5 d4 f4", json!({"do": "promote"})).unwrap();
    let expected = "[Variant \"yavalath\"]\n[Study \"Traps\"]\n\ne5 d4 (a1) f4 (c3)\n";
    assert_eq!(promoted.record().unwrap(), expected);
}

#[test]
fn what_is_wrong_or_past_a_limit_is_refused() {
    let first = study("e5").unwrap();
    for (path, bad, cause) in [
        ("e5 e5", json!({"do": "add"}), "e5 is taken"),
        ("e5", json!({"do": "draw", "shape": "é5"}), "shape"),
        ("e5", json!({"do": "mark", "mark": "<b>"}), "mark"),
        (
            "e5",
            json!({"do": "comment", "text": "x".repeat(16_001)}),
            "comment",
        ),
        ("", json!({"do": "remove-chapter"}), "one chapter"),
        ("", json!({"do": "rename", "name": " "}), "name"),
        (
            "",
            json!({"do": "add-chapters", "record": "[Date \"1\"]\ne5\n".repeat(64)}),
            "64 chapters",
        ),
    ] {
        let refusal = edit(&first, path, bad).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    let long = format!("[Date \"1\"]\ne5 {{{}}}\n", "x".repeat(19_000));
    assert!(study(&long.repeat(50)).is_ok());
    assert!(
        study(&long.repeat(60))
            .unwrap_err()
            .to_string()
            .contains("1 MiB")
    );
}
