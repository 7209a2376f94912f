use super::*;

#[test]
fn only_the_movers_clock_runs_and_a_move_earns_the_increment() {
    let mut bench = timed("yavalath:swap", 60, 2);
    bench.wait(10);
    bench.play("e5");
    bench.wait(5);
    assert_eq!(bench.seconds(), [52, 55]);
    bench.play("swap");
    bench.wait(1);
    assert_eq!(bench.seconds(), [51, 57], "a clock stays with its seat");
}

#[test]
fn a_yali_turn_of_many_moves_earns_one_increment() {
    let mut bench = timed("yali", 60, 5);
    bench.play("a1-a3");
    assert_eq!(bench.seconds(), [65, 60]);
    for step in ["a7-a6", "b7-b6"] {
        bench.play(step);
        assert_eq!(
            (bench.table.player_to_move(), bench.seconds()),
            (Some(BOB), vec![65, 60])
        );
    }
    bench.play("c7-c6");
    assert_eq!(
        (bench.table.player_to_move(), bench.seconds()),
        (Some(ADA), vec![65, 65])
    );
}

#[test]
fn days_a_move_start_afresh() {
    let clock = Some(TimeControl {
        days: Some(1),
        ..TimeControl::default()
    });
    let mut bench = Bench::new(Setup {
        clock,
        ..setup("yavalath")
    });
    bench.wait(86_000);
    bench.play("e5 a1");
    bench.wait(86_399);
    assert_eq!(bench.seconds(), [1, 86_400]);
    bench.wait(1);
    assert_eq!(bench.result(), "time 2 1");
}

#[test]
fn a_late_move_finds_the_flag_fallen() {
    let mut bench = timed("yavalath", 60, 0);
    bench.play("e5 a1");
    bench.now += 60 * SECOND;
    let late = Command::Move {
        player: ADA,
        ply: 2,
        text: "e4".into(),
        takebacks: None,
    };
    assert_eq!(bench.ask(late), Err(Refusal::NobodysTurn));
    assert_eq!(
        (bench.result(), bench.seconds()),
        ("time 2 1".into(), vec![0, 60])
    );
}

#[test]
fn a_takeback_restores_the_clocks_and_the_flag_still_falls() {
    let mut bench = timed("yavalath", 60, 5);
    for text in ["e5", "a1"] {
        bench.wait(20);
        bench.play(text);
    }
    bench.offer(ADA, OfferKind::Takeback).unwrap();
    bench.wait(3);
    bench.offer(BOB, OfferKind::Takeback).unwrap();
    assert_eq!(
        (bench.moves(), bench.seconds()),
        (String::new(), vec![60, 60])
    );
    bench.wait(60);
    assert_eq!(bench.result(), "time 2 1");
}

#[test]
fn among_three_a_flag_eliminates_and_the_next_clock_starts() {
    let mut bench = timed("yavalath:3p", 60, 0);
    bench.play("e5 a1 i5");
    bench.wait(60);
    assert_eq!(
        (bench.moves(), bench.table.player_to_move()),
        ("e5 a1 i5 out:1".into(), Some(BOB))
    );
    bench.wait(59);
    assert_eq!(bench.seconds(), [0, 1, 60]);
    bench.wait(1);
    assert_eq!(bench.result(), "time 3 2 1");
}

#[test]
fn a_flag_before_ones_first_move_aborts() {
    for (variant, moves, absent) in [
        ("yavalath", "e5", Seat::SECOND),
        ("yavalath:3p", "e5 a1", Seat::THIRD),
    ] {
        let mut bench = timed(variant, 60, 0);
        bench.play(moves);
        bench.wait(60);
        assert_eq!(bench.result(), "no-show");
        assert_eq!(bench.table.ending().unwrap().aborted_by, Some(absent));
    }
}

#[test]
fn untimed_and_waiting_tables_end_in_time_too() {
    let mut idle = Bench::new(setup("yavalath"));
    idle.play("e5 a1");
    idle.wait(30 * 86_400);
    assert_eq!(idle.result(), "time 2 1");
    let mut empty = seated("yali", &[Occupant::Player(ADA), Occupant::Open]);
    empty.wait(14 * 86_400);
    assert_eq!(empty.result(), "expired");
}

#[test]
fn a_computer_pays_for_its_thinking_and_not_for_its_wait() {
    let mut bench = Bench::new(Setup {
        seats: vec![Occupant::Player(ADA), COMPUTER],
        ..timed("yavalath", 60, 0).table.setup().clone()
    });
    let answer = |bench: &mut Bench, text, waited, thought| {
        bench.wait(waited);
        let (ply, began) = (bench.table.ply(), bench.now);
        bench.wait(thought);
        let mv = bench.table.history().position().parse_move(text).unwrap();
        bench
            .ask(Command::ComputerMove {
                ply,
                takebacks: 0,
                mv,
                began,
            })
            .unwrap();
    };
    bench.play("e5");
    bench.wait(500);
    assert_eq!(
        (bench.seconds(), bench.table.on_the_clock()),
        (vec![60, 60], None)
    );
    answer(&mut bench, "a1", 500, 2);
    assert_eq!(bench.seconds(), [60, 58]);
    bench.play("e3");
    answer(&mut bench, "a3", 10, 58);
    assert_eq!(
        (bench.result(), bench.seconds()),
        ("time 1 2".into(), vec![60, 0])
    );
    assert_eq!(Table::replay(&bench.log).unwrap(), bench.table);
}
