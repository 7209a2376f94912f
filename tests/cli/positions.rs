use serde_json::json;

use crate::yavali;

#[test]
fn show_draws_the_board_without_colour_in_a_pipe() {
    let expected = "          1   2   3   4
      a  .   .   .   .   5
    b [B]  .   .   .   .   6
  c  .   .   .   .   .   .   7
d  .   .   .   W   .   .   .
  e  .   .   .   .   .   .
    f  .   .   .   .   .
      g  .   .   .   .

White (seat 1) to move
Position: 4/b4/6/3w3/6/5/4 w
";
    assert_eq!(yavali("show yavalath:compact D4 b1").out, expected);
    assert!(
        yavali("show yali b1-b3")
            .out
            .contains("North (seat 2) to move; tilt 2")
    );
}

#[test]
fn show_gives_the_documented_keys() {
    let moves = ["e5", "a1", "out:1", "out:3"];
    assert_eq!(
        yavali("show YAVALATH:3P e5,a1 out:1 out:3 --json").json(),
        [json!({
            "variant": "yavalath:3p", "moves": moves, "to_move": null, "legal": [],
            "ranks": [3, 1, 2], "points": [0, 2, 1]
        })]
    );
    let yali = &yavali("show yali b1b3 --json").json()[0];
    assert_eq!((&yali["tilt"], &yali["to_move"]), (&json!(2), &json!(2)));
}

#[test]
fn bad_input_names_the_move_and_the_cause() {
    assert_eq!(
        yavali("show yavalath e5 e5").refusal(),
        "error: move 2: e5 is taken"
    );
    assert_eq!(
        yavali("perft yavalath 1 c9").refusal(),
        "error: move 1: c9 is not on this board"
    );
    assert!(
        yavali("show chess")
            .refusal()
            .contains("unknown game \"chess\"")
    );
    assert!(
        yavali("show yavalath:3p,swap")
            .refusal()
            .contains("two players only")
    );
    assert!(
        yavali("show yavalath --position 5/6")
            .refusal()
            .contains("9 rows")
    );
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(yavali("perft yavalath 3").out, "215940\n");
    assert_eq!(yavali("perft yavalath:swap 1 e5").out, "61\n");
    assert_eq!(yavali("perft yavalath 0").out, "1\n");
}
