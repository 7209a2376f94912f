use super::*;

fn plan(bench: &Bench, player: PlayerId, lines: &[&str]) -> Result<Plan, Refusal> {
    let words = |line: &&str| line.split_whitespace().map(String::from).collect();
    let new = NewPlan {
        ply: bench.table.ply(),
        takebacks: None,
        lines: lines.iter().map(words).collect(),
    };
    bench.table.plan(player, &new)
}

fn planning(variant: &str, moves: &str, player: PlayerId, lines: &[&str]) -> Bench {
    let mut bench = Bench::new(setup(variant));
    bench.play(moves);
    bench.orders.plans = vec![plan(&bench, player, lines).unwrap()];
    bench
}

#[test]
fn an_answer_shares_the_entry_of_the_move_that_it_answers() {
    let mut bench = planning("yavalath", "e5", ADA, &["A1 i1 a2 i5", "c3 c1"]);
    bench.play("a1");
    assert_eq!((bench.moves().as_str(), bench.log.len()), ("e5 a1 i1", 3));
    let view = bench.table.plan_view(ADA, &bench.orders.plans).unwrap();
    assert_eq!(view.ply, 3);
    assert_eq!(view.lines, [["a2", "i5"]]);
    assert_eq!(view.seats, [[Seat::SECOND, Seat::FIRST]]);
    let theirs = bench.table.plan_view(BOB, &bench.orders.plans).unwrap();
    assert!(theirs.lines.is_empty());

    assert!(!bench.orders.plans[0].is_spent(&bench.table));
    bench.play("c3");
    assert_eq!(bench.moves(), "e5 a1 i1 c3");
    assert!(bench.orders.plans[0].is_spent(&bench.table));
    assert_eq!(Table::replay(&bench.log).unwrap(), bench.table);
}

#[test]
fn two_plans_play_each_other_to_the_end() {
    let mut bench = planning("yavalath", "e2 a1", BOB, &["e3 a2 e5 i1"]);
    bench.play("e3");
    let bobs = bench.orders.plans.pop().unwrap();
    bench.play("e5");
    bench.orders.plans = vec![plan(&bench, ADA, &["i1 e4"]).unwrap(), bobs];
    bench.wait(1);
    assert_eq!(bench.moves(), "e2 a1 e3 a2 e5 i1 e4");
    assert_eq!(bench.result(), "line 1 2");
}

#[test]
fn a_line_holds_everyones_moves_in_the_games_own_order() {
    let mut three = planning("yavalath:3p", "e5", ADA, &["a1 i1 c3"]);
    three.play("a1");
    assert_eq!(three.moves(), "e5 a1");
    three.play("i1");
    assert_eq!(three.moves(), "e5 a1 i1 c3");

    // A lean of two takes North two steps to undo.
    let mut yali = planning("yali", "", BOB, &["b1b3 a7-a6 d7-d6"]);
    yali.play("b1-b3");
    assert_eq!(yali.moves(), "b1-b3 a7-a6 d7-d6");
}

#[test]
fn a_takeback_ends_a_plan() {
    let mut bench = planning("yavalath", "e5", ADA, &["a1 i1"]);
    let before = bench.table.clone();
    for player in [ADA, BOB] {
        bench.offer(player, OfferKind::Takeback).unwrap();
    }
    bench.play("e4");
    assert!(!plan(&bench, ADA, &["a1 i1"]).unwrap().is_spent(&before));
    bench.play("a1");
    assert_eq!(bench.moves(), "e4 a1");
}

#[test]
fn a_bad_plan_is_refused_with_its_line_and_cause() {
    let mut bench = Bench::new(setup("yavalath:3p"));
    bench.play("e5");
    let cases: [(PlayerId, &[&str], &str); 8] = [
        (STRANGER, &[], "You have no seat"),
        (BOB, &["a1"], "Line 1 begins with your own move"),
        (ADA, &["a1 a2 a3", "a1 a2"], "Line 2 does not end with"),
        (ADA, &[""], "Line 1 does not end with"),
        (ADA, &["a1 a2 e5"], "Line 1, move 3: "),
        (ADA, &["out:2 a2 a3"], "Line 1, move 1: out:2 is not"),
        (CY, &["a1 a2", "a1 a3"], "Line 2 plays a3 where"),
        (CY, &["a1 a2"; 65], "A plan holds at most 64"),
    ];
    for (player, lines, expected) in cases {
        let refusal = plan(&bench, player, lines).unwrap_err().to_string();
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}
