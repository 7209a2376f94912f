//! Seeded random commands at random times, on every variant.

use std::collections::HashSet;

use fastrand::Rng;
use yavali_rules::Variant;

use super::*;

const PEOPLE: [PlayerId; 4] = [ADA, BOB, CY, STRANGER];

fn random_table(rng: &mut Rng, variant: Variant) -> Bench {
    let kinds = [
        Occupant::Player(ADA),
        Occupant::Open,
        Occupant::Open,
        Occupant::Invited(BOB),
        COMPUTER,
    ];
    let clocks = [
        None,
        Some(TimeControl {
            initial: 60,
            increment: 1,
            days: None,
        }),
        Some(TimeControl {
            days: Some(1),
            ..TimeControl::default()
        }),
    ];
    loop {
        let mut order = Vec::from_iter(0..variant.seats());
        rng.shuffle(&mut order);
        let setup = Setup {
            variant,
            seats: order.iter().map(|_| rng.choice(kinds).unwrap()).collect(),
            host: Some(ADA),
            rated: rng.bool(),
            clock: rng.choice(clocks).unwrap(),
            draw: rng.bool().then_some(order),
            ..Setup::default()
        };
        if setup.check().is_ok() {
            return Bench::new(setup);
        }
    }
}

fn random_command(rng: &mut Rng, table: &Table) -> Command {
    let (player, seat) = (
        rng.choice(PEOPLE).unwrap(),
        Seat::from_index(rng.usize(..6)),
    );
    let (ply, takebacks) = (table.ply(), table.takebacks());
    let legal = rng.choice(table.history().position().legal_moves());
    match (rng.u32(..200), legal) {
        (0, _) => Command::Resign { player, seat },
        (1, _) => Command::Decline { player },
        (2..12, _) => Command::Offer {
            player,
            kind: OfferKind::Draw,
        },
        (12..30, _) => Command::Offer {
            player,
            kind: OfferKind::Takeback,
        },
        (30..35, _) => Command::RefuseOffer { player },
        (35..38, _) => Command::Say {
            player,
            text: "hello".into(),
        },
        (38..41, _) => Command::Rematch {
            player,
            id: TableId::new("x".into()),
            replacing: None,
        },
        (41..70, _) => Command::Join {
            player,
            guest: rng.bool(),
            seat,
        },
        (70..85, _) => {
            let text = rng
                .choice(["e5", "swap", "b2-b3", "skip", "pass", "out:1", ""])
                .unwrap();
            Command::Move {
                player,
                ply: rng.usize(..ply + 2),
                text: text.into(),
                takebacks: None,
            }
        }
        (_, Some(mv)) => match table.player_to_move() {
            Some(player) => Command::Move {
                player,
                ply,
                text: mv.to_string(),
                takebacks: Some(takebacks),
            },
            None => Command::ComputerMove {
                ply,
                takebacks,
                mv,
                began: 0,
            },
        },
        (_, None) => Command::Tick,
    }
}

fn check_step(before: &Table, bench: &Bench, refused: bool) {
    let (table, now) = (&bench.table, bench.now);
    let was_due = before.deadline().is_some_and(|deadline| deadline <= now);
    assert!(
        !refused || was_due || table == before,
        "a refusal changes nothing"
    );
    assert!(
        !was_due || table.version() > before.version(),
        "a deadline is met"
    );
    assert!(table.deadline().is_none_or(|deadline| deadline > now));
    let charged_with_its_move = table.clock.is_some() && table.computer_to_move().is_some();
    assert_eq!(
        table.deadline().is_none(),
        table.status().has_ended() || charged_with_its_move
    );
    assert_eq!(table.version(), bench.log.len() as i64);
    assert_eq!(table.ply(), table.history().moves().len());
    assert_eq!(table.to_move().is_some(), table.status() == Status::Playing);
    assert!(table.to_move().is_none_or(|seat| !table.is_out(seat)));
    assert!(table.offer().is_none() || table.status() == Status::Playing);
    assert!(
        table.ranks().is_none()
            || table.is_solo()
            || table.seats().all(|seat| table.has_moved(seat))
    );
    assert!(table.ply() >= before.ply() || table.takebacks() == before.takebacks() + 1);
    let people: HashSet<_> = table
        .occupants()
        .iter()
        .filter_map(|it| it.person())
        .collect();
    if table.setup().rated && table.started {
        assert_eq!(people.len(), table.occupants().len());
    }
    if before.status().has_ended() && people.len() > 1 {
        assert_eq!(
            table.ending(),
            before.ending(),
            "a result between people stands"
        );
    }
}

#[test]
fn random_tables_keep_their_invariants_and_replay_from_stored_logs() {
    let mut endings = HashSet::new();
    for (seed, variant) in Variant::all()
        .collect::<Vec<_>>()
        .repeat(30)
        .into_iter()
        .enumerate()
    {
        let mut rng = Rng::with_seed(seed as u64);
        let mut bench = random_table(&mut rng, variant);
        let mut steps_after_the_end = 0;
        while steps_after_the_end < 20 {
            bench.now += if rng.u32(..400) == 0 {
                20 * DAY
            } else {
                rng.i64(0..3 * SECOND)
            };
            let before = bench.table.clone();
            let refused = bench.ask(random_command(&mut rng, &before)).is_err();
            check_step(&before, &bench, refused);
            steps_after_the_end += u32::from(bench.table.status().has_ended());
        }
        endings.extend(bench.table.ending().map(|ending| ending.termination.name()));

        let stored = bench.log.iter().map(|entry| {
            let json = serde_json::to_string(&entry.events).unwrap();
            Entry {
                at: entry.at,
                events: serde_json::from_str(&json).unwrap(),
            }
        });
        assert_eq!(
            Table::replay(&stored.collect::<Vec<_>>()).unwrap(),
            bench.table,
            "seed {seed}"
        );
    }
    for ending in [
        "line",
        "goal",
        "resignation",
        "time",
        "agreement",
        "cancelled",
        "declined",
        "no-show",
        "expired",
    ] {
        assert!(endings.contains(ending), "no table ended by {ending}");
    }
}

#[test]
fn a_damaged_log_is_an_error() {
    let mut bench = Bench::new(setup("yavalath"));
    bench.play("e5");
    let misfits = [
        Event::Moved("e5".into()),
        Event::TookBack { to_ply: 7 },
        Event::Left { seat: Seat::THIRD },
        Event::Agreed { seat: Seat::FIRST },
    ];
    for event in misfits {
        assert!(
            bench
                .table
                .clone()
                .followed_by(&[Entry {
                    at: 0,
                    events: vec![event]
                }])
                .is_err()
        );
    }
    assert!(Table::replay(&bench.log[1..]).is_err());
}
