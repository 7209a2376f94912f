use crate::{fed, yavali};

const THROWN_AWAY: &str = "e3 d5 e4 f4 e5";

#[test]
fn review_explains_in_words_and_in_json() {
    let text = fed("review -", THROWN_AWAY).out;
    assert!(
        text.contains("5. e5?? by White (100% to 0%, the turning point)"),
        "{text}"
    );
    assert!(
        text.ends_with("e5 makes three in a line, which loses. Better: e6\n"),
        "{text}"
    );
    let review = &fed("review - --json", THROWN_AWAY).json()[0];
    assert_eq!(review["turning_point"], 5);
    assert_eq!(review["chances"].as_array().unwrap().len(), 6);
    assert_eq!(
        fed("review -", "e5\ne5").refusal(),
        "error: standard input: line 2: e5 is taken"
    );
}

#[test]
fn mining_repeats_with_its_seed() {
    let run = yavali("puzzles yavalath:compact --count 3 --seed 7");
    assert_eq!((run.code, run.out.lines().count()), (0, 4));
    assert_eq!(
        run.out,
        yavali("puzzles yavalath:compact --count 3 --seed 7").out
    );
    let refused = yavali("puzzles yavalath:swap");
    assert!(refused.refusal().contains("no swap") && refused.out.is_empty());
}
