use super::Occupant::{Invited, Open, Player};
use super::*;

fn join(bench: &mut Bench, player: PlayerId) -> Result<(), Refusal> {
    bench.ask(Command::Join {
        player,
        guest: false,
        seat: None,
    })
}

#[test]
fn a_challenged_seat_is_kept_for_its_player() {
    let mut bench = seated("yali", &[Player(ADA), Invited(BOB)]);
    assert_eq!(join(&mut bench, STRANGER), Err(Refusal::SeatTaken));
    assert_eq!(join(&mut bench, ADA), Err(Refusal::AlreadySeated));
    for _ in 0..2 {
        assert_eq!(join(&mut bench, BOB), Ok(()));
    }
    assert_eq!(
        (bench.table.status(), bench.log.len()),
        (Status::Playing, 2)
    );
}

#[test]
fn a_guest_of_the_table_leaves_and_its_host_cancels() {
    let mut bench = seated("yavalath:3p", &[Player(ADA), Open, Open]);
    join(&mut bench, BOB).unwrap();
    bench.resign(BOB).unwrap();
    assert_eq!(bench.table.occupants(), [Player(ADA), Open, Open]);
    bench.resign(ADA).unwrap();
    assert_eq!(bench.result(), "cancelled");
    assert_eq!(join(&mut bench, BOB), Err(Refusal::SeatTaken));
}

#[test]
fn drawn_seats_are_known_only_at_the_start() {
    let seats = vec![Player(ADA), Open];
    let mut bench = Bench::new(Setup {
        seats: seats.clone(),
        draw: Some(vec![1, 0]),
        ..setup("yali")
    });
    assert_eq!(bench.table.occupants(), seats);
    join(&mut bench, BOB).unwrap();
    assert_eq!(bench.table.occupants(), [Player(BOB), Player(ADA)]);
}

#[test]
fn a_rematch_rotates_the_seats() {
    let mut bench = seated("yavalath:3p", &[Player(ADA), Player(BOB), COMPUTER]);
    assert_eq!(bench.table.rematch_setup(BOB), Err(Refusal::NotEnded));
    bench.resign(ADA).unwrap();
    assert_eq!(
        bench.table.rematch_setup(BOB).unwrap().seats,
        [Player(BOB), COMPUTER, Invited(ADA)]
    );
}

#[test]
fn only_distinct_people_play_rated() {
    for seats in [
        [Player(ADA), Player(ADA)],
        [Player(ADA), COMPUTER],
        [Player(ADA), Invited(ADA)],
    ] {
        let setup = Setup {
            seats: seats.to_vec(),
            rated: true,
            ..setup("yali")
        };
        assert!(
            matches!(Table::create(setup, 0), Err(Refusal::BadSetup(_))),
            "{seats:?}"
        );
    }
}

#[test]
fn a_place_is_handed_over_unless_the_heir_has_one() {
    let mut bench = Bench::new(setup("yavalath"));
    bench.ask(Command::HandOver { from: ADA, to: BOB }).unwrap();
    assert_eq!(bench.table.people(), [ADA, BOB]);
    bench.ask(Command::HandOver { from: ADA, to: CY }).unwrap();
    assert_eq!(bench.table.people(), [BOB, CY]);
    assert_eq!(bench.table.player_to_move(), Some(CY));
    assert_eq!(Table::replay(&bench.log).unwrap(), bench.table);
}
