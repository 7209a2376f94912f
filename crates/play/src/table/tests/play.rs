use super::*;

#[test]
fn a_move_is_checked_in_the_documented_order() {
    let mut bench = Bench::new(setup("yavalath"));
    bench.play("e5 a1");
    let mut send = |player, ply, text: &str, takebacks| {
        bench.ask(Command::Move {
            player,
            ply,
            text: text.into(),
            takebacks,
        })
    };
    assert_eq!(send(STRANGER, 9, "??", Some(9)), Err(Refusal::NoSeat));
    assert_eq!(send(ADA, 0, "e5", Some(9)), Err(Refusal::StaleTakebacks));
    assert_eq!(send(ADA, 0, " E5", Some(0)), Ok(()));
    assert_eq!(send(BOB, 0, "e5", None), Err(Refusal::WrongPly(2)));
    assert_eq!(send(ADA, 0, "e4", None), Err(Refusal::WrongPly(2)));
    assert_eq!(send(BOB, usize::MAX, "??", None), Err(Refusal::WrongPly(2)));
    assert_eq!(send(BOB, 2, "??", None), Err(Refusal::NotYourTurn));
    assert_eq!(
        send(ADA, 2, "a1", None),
        Err(Refusal::Illegal("a1 is taken".into()))
    );
    assert_eq!(bench.log.len(), 3);
}

#[test]
fn nobody_plays_another_out() {
    let mut bench = Bench::new(setup("yavalath:3p"));
    let out = Command::Move {
        player: ADA,
        ply: 0,
        text: "out:2".into(),
        takebacks: None,
    };
    assert!(matches!(bench.ask(out), Err(Refusal::Illegal(_))));
}

#[test]
fn after_a_swap_the_result_stays_with_the_seat() {
    let mut bench = Bench::new(setup("yavalath:swap"));
    bench.play("e5 swap a1 e4 a3 e6");
    assert_eq!(bench.result(), "line 1 2");
}

#[test]
fn among_three_a_resignation_moves_the_turn_only_if_it_was_the_resigners() {
    let mut bench = Bench::new(setup("yavalath:3p"));
    bench.play("e5 a1 i5 e3");
    bench.resign(ADA).unwrap();
    assert_eq!(bench.table.player_to_move(), Some(BOB));
    assert_eq!(bench.resign(ADA), Err(Refusal::Eliminated));
    bench.resign(CY).unwrap();
    assert_eq!(bench.result(), "resignation 3 1 2");
}

#[test]
fn a_game_in_which_someone_never_moved_has_no_result() {
    for player in [ADA, BOB] {
        let mut bench = Bench::new(setup("yavalath"));
        bench.play("e5");
        bench.resign(player).unwrap();
        assert_eq!(bench.result(), "cancelled");
    }
}

#[test]
fn on_one_screen_the_seat_to_move_resigns() {
    let mut bench = seated("yavalath", &[Occupant::Player(ADA); 2]);
    bench.play("e5 a1 e3");
    bench.resign(ADA).unwrap();
    assert_eq!(bench.result(), "resignation 1 2");
}

#[test]
fn chat_is_one_bounded_line_a_message() {
    let mut bench = Bench::new(setup("yali"));
    let mut say = |text: &str| {
        bench.ask(Command::Say {
            player: ADA,
            text: text.into(),
        })
    };
    assert!(matches!(say(" \n"), Err(Refusal::BadText(_))));
    assert!(matches!(say(&"é".repeat(501)), Err(Refusal::BadText(_))));
    (0..500).for_each(|_| say(" good\r\n\0luck ").unwrap());
    assert!(matches!(say("more"), Err(Refusal::Exhausted(_))));
    assert_eq!(bench.table.chat()[0].text, "good luck");
}

#[test]
fn endless_undoing_meets_a_limit_and_the_game_can_still_end() {
    let mut bench = seated("yavalath", &[Occupant::Player(ADA); 2]);
    let undone = (0..3000).take_while(|_| {
        bench.play("e4");
        bench.offer(ADA, OfferKind::Takeback).is_ok()
    });
    assert_eq!(undone.count(), 2499);
    bench.play("a1 e5 a3 e6");
    assert_eq!(bench.result(), "line 2 1");
}

#[test]
fn on_one_screen_an_early_resignation_counts() {
    let mut two = seated("yavalath", &[Occupant::Player(ADA); 2]);
    two.play("e5");
    two.resign(ADA).unwrap();
    assert_eq!(two.result(), "resignation 1 2");

    for (moves, result) in [("", "3 2 1"), ("e5", "1 3 2"), ("e5 a1", "2 1 3")] {
        let mut three = seated("yavalath:3p", &[Occupant::Player(ADA); 3]);
        three.play(moves);
        three.resign(ADA).unwrap();
        assert_eq!(three.table.status(), Status::Playing);
        three.resign(ADA).unwrap();
        assert_eq!(three.result(), format!("resignation {result}"));
    }
}

#[test]
fn a_table_and_its_log_say_why_a_player_is_out() {
    use Termination::*;
    let reasons = |bench: &Bench| {
        let table = Table::replay(&bench.log).unwrap();
        (
            Vec::from_iter(table.seats().map(|seat| table.out_by(seat))),
            table.fallen(),
        )
    };
    let mut bench = timed("yavalath:3p", 60, 0);
    bench.play("e5 a1 i5");
    bench.wait(60);
    assert_eq!(reasons(&bench), (vec![Some(Time), None, None], None));
    bench.resign(BOB).unwrap();
    assert_eq!(
        reasons(&bench),
        (
            vec![Some(Time), Some(Resignation), None],
            Some(Seat::SECOND)
        )
    );

    let mut bench = timed("yavalath:3p", 60, 0);
    bench.play("e4 a1 i1 e5 a3 i3 e6");
    assert_eq!(reasons(&bench), (vec![Some(Line), None, None], None));
}

#[test]
fn only_a_losing_line_has_a_faller() {
    for (moves, fallen) in [
        ("e4 a1 e5 a3 e6", Some(Seat::FIRST)),
        ("e1 a1 e2 a3 e4 a5 e3", None),
    ] {
        let mut bench = Bench::new(setup("yavalath"));
        bench.play(moves);
        assert_eq!(
            (bench.table.status(), bench.table.fallen()),
            (Status::Over, fallen)
        );
    }
}
