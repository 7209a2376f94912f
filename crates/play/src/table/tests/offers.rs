use super::OfferKind::{Draw, Takeback};
use super::*;

#[test]
fn a_draw_needs_everyone_still_in() {
    let mut bench = Bench::new(setup("yavalath:3p"));
    bench.play("e5 a1 i5");
    bench.offer(ADA, Draw).unwrap();
    bench.offer(BOB, Draw).unwrap();
    assert_eq!(bench.table.status(), Status::Playing);
    bench.resign(CY).unwrap();
    assert_eq!(bench.table.offer(), None, "it was an offer among three");
    assert_eq!(bench.offer(CY, Draw), Err(Refusal::Eliminated));
    bench.offer(ADA, Draw).unwrap();
    bench.offer(BOB, Draw).unwrap();
    assert_eq!(bench.result(), "agreement 1 1 3");
}

#[test]
fn a_draw_offer_outlives_only_its_makers_move() {
    let mut bench = Bench::new(setup("yavalath"));
    bench.play("i1 i5");
    bench.offer(ADA, Draw).unwrap();
    bench.play("e5");
    assert!(bench.table.offer().is_some());
    bench.play("a1");
    assert_eq!(bench.table.offer(), None);
}

#[test]
fn a_draw_waits_until_everyone_has_moved() {
    for (variant, moves) in [
        ("yavalath", "e5 a1"),
        ("yavalath:3p", "e5 a1 i5"),
        ("yali", "b2-b3 b7-b6"),
    ] {
        let mut bench = Bench::new(setup(variant));
        for text in moves.split(' ') {
            assert!(!bench.table.allows_offer(ADA, Draw));
            assert!(matches!(
                bench.offer(ADA, Draw),
                Err(Refusal::Impossible(_))
            ));
            bench.play(text);
        }
        assert!(bench.table.allows_offer(ADA, Draw));
    }
}

#[test]
fn undo_is_allowed_only_where_it_would_work() {
    let mut bench = seated("yavalath:3p", &[Occupant::Player(ADA); 3]);
    assert!(!bench.table.allows_offer(ADA, Takeback));
    bench.play("e5 a1 i5");
    assert!(bench.table.allows_offer(ADA, Takeback) && !bench.table.allows_offer(BOB, Takeback));
    bench.resign(ADA).unwrap();
    assert!(!bench.table.allows_offer(ADA, Takeback));
    bench.play("a3");
    assert!(bench.table.allows_offer(ADA, Takeback));
}

#[test]
fn a_refused_offer_waits_for_a_move() {
    let mut bench = Bench::new(setup("yavalath"));
    bench.play("e5");
    bench.offer(ADA, Takeback).unwrap();
    bench.ask(Command::RefuseOffer { player: BOB }).unwrap();
    assert!(matches!(
        bench.offer(ADA, Takeback),
        Err(Refusal::Impossible(_))
    ));
    bench.play("a1");
    assert_eq!(bench.offer(ADA, Takeback), Ok(()));
}

#[test]
fn a_takeback_returns_to_the_askers_last_move() {
    let mut bench = Bench::new(setup("yavalath:3p"));
    bench.play("e5 a1 i5 e3 a3 i3");
    for player in [ADA, CY, BOB] {
        assert_eq!(bench.table.ply(), 6);
        bench.offer(player, Takeback).unwrap();
    }
    assert_eq!(
        (bench.moves(), bench.table.takebacks()),
        ("e5 a1 i5".into(), 1)
    );
}

#[test]
fn a_resignation_is_never_taken_back() {
    let mut bench = Bench::new(setup("yavalath:3p"));
    bench.play("e5 a1 i5 e3");
    bench.resign(CY).unwrap();
    assert!(matches!(
        bench.offer(ADA, Takeback),
        Err(Refusal::Impossible(_))
    ));
}

#[test]
fn undo_passes_over_all_the_computers_moves() {
    let mut bench = seated("yali", &[Occupant::Player(ADA), COMPUTER]);
    bench.play("a1-a3 a7-a6 b7-b6 c7-c6");
    bench.offer(ADA, Takeback).unwrap();
    assert_eq!(bench.moves(), "");
    assert!(matches!(
        bench.offer(ADA, Takeback),
        Err(Refusal::Impossible(_))
    ));
}

#[test]
fn undo_reopens_a_lost_game_against_the_computer_only() {
    let mut alone = seated("yavalath", &[Occupant::Player(ADA), COMPUTER]);
    let mut together = Bench::new(setup("yavalath"));
    for bench in [&mut alone, &mut together] {
        bench.play("e4 a1 e5 a3 e6");
    }
    alone.offer(ADA, Takeback).unwrap();
    assert_eq!(
        (alone.moves(), alone.table.status()),
        ("e4 a1 e5 a3".into(), Status::Playing)
    );
    assert_eq!(together.offer(ADA, Takeback), Err(Refusal::NotPlaying));
}

#[test]
fn a_thought_from_before_an_undo_is_dropped() {
    let mut bench = seated("yavalath", &[Occupant::Player(ADA), COMPUTER]);
    bench.play("e5");
    let mv = bench.table.history().position().parse_move("a1").unwrap();
    bench.offer(ADA, Takeback).unwrap();
    bench.play("e4");
    assert!(
        bench
            .ask(Command::ComputerMove {
                began: 0,
                ply: 1,
                takebacks: 0,
                mv
            })
            .is_err()
    );
}
