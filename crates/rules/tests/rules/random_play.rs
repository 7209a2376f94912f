//! What must hold in every position of every variant, over seeded random games.

use fastrand::Rng;
use yavali_rules::{Game, History, Move, Position, Seat, Variant, yali, yavalath};

/// Every move that the notation can name in a variant, legal or not.
fn nameable_moves(start: &Position) -> Vec<Move> {
    let names: Vec<_> = "abcdefghijkw"
        .chars()
        .flat_map(|c| (1..=16).map(move |n| format!("{c}{n}")))
        .collect();
    let pairs = names
        .iter()
        .flat_map(|from| names.iter().map(move |to| format!("{from}-{to}")));
    let words = ["swap", "skip", "pass"].map(String::from);
    names
        .iter()
        .cloned()
        .chain(pairs)
        .chain(words)
        .filter_map(|text| start.parse_move(&text).ok())
        .collect()
}

fn check_position(position: &Position, nameable: &[Move], rng: &mut Rng) {
    let legal = position.legal_moves();
    assert_eq!(
        position.to_move().is_none(),
        position.ranks().is_some(),
        "{position}"
    );
    assert_eq!(position.to_move().is_none(), legal.is_empty(), "{position}");
    assert_eq!(
        Position::parse(position.variant(), &position.to_string()),
        Ok(*position),
        "{position}"
    );
    for (n, &mv) in legal.iter().enumerate() {
        assert!(!legal[..n].contains(&mv), "{mv} twice in {position}");
        assert_eq!(position.parse_move(&mv.to_string().to_uppercase()), Ok(mv));
    }
    for _ in 0..8 {
        let (mv, mut next) = (*rng.choice(nameable).unwrap(), *position);
        match next.try_play(mv) {
            Ok(()) => assert!(legal.contains(&mv), "{mv} in {position}"),
            Err(error) => {
                assert!(
                    !legal.contains(&mv) && next == *position,
                    "{mv} in {position}"
                );
                assert!(error.to_string().starts_with(&mv.to_string()), "{error}");
            }
        }
    }
}

fn check_route(position: &yali::Position, from: yali::Hole, to: yali::Hole) {
    let route = position.route(from, to);
    assert_eq!((route[0], route[route.len() - 1]), (from, to));
    for hop in route.windows(2) {
        let [rows, columns] =
            [yali::Hole::row, yali::Hole::column].map(|of| [of(hop[0]), of(hop[1])]);
        let length = rows[0]
            .abs_diff(rows[1])
            .max(columns[0].abs_diff(columns[1]));
        let middle =
            yali::Hole::new((columns[0] + columns[1]) / 2, (rows[0] + rows[1]) / 2).unwrap();
        let jump = length == 2 && position.owner(middle).is_some();
        assert!(
            jump || (length, route.len()) == (1, 2),
            "{route:?} in {position}"
        );
        assert_eq!(position.owner(hop[1]), None);
    }
}

fn check_reaches(position: &yali::Position) {
    for seat in Seat::all(2) {
        let marbles = yali::Hole::all_in(position.field(seat));
        let each = Vec::from_iter(marbles.map(|from| position.reach(seat, from)));
        assert!(
            each.iter().map(|it| it.all).eq(position.reaches(seat)),
            "{position}"
        );
        assert_eq!(
            position.can_earn(seat),
            each.iter().any(|it| it.earning != 0),
            "{position}"
        );
    }
}

#[test]
fn every_variant_keeps_its_invariants() {
    let mut rng = Rng::with_seed(7);
    for variant in Variant::all() {
        assert_eq!(variant.to_string().parse(), Ok(variant));
        let nameable = nameable_moves(&variant.start());
        let games = if matches!(variant, Variant::Yali(_)) {
            4
        } else {
            60
        };
        for _ in 0..games {
            let mut game = History::new(variant);
            while let Some(mv) = rng.choice(game.position().legal_moves()) {
                if let (Position::Yali(at), Move::Yali(yali::Move::Marble(from, to))) =
                    (game.position(), mv)
                {
                    check_route(at, from, to);
                    check_reaches(at);
                }
                let resignation = yavalath::Move::Out(Seat::from_index(rng.usize(..3)).unwrap());
                if rng.usize(..40) > 0 || game.play(resignation.into()).is_err() {
                    game.play(mv).unwrap();
                }
                check_position(game.position(), &nameable, &mut rng);
            }
            let ranks = game.position().ranks().unwrap();
            let shares: f32 = Seat::all(variant.seats())
                .map(|seat| ranks.share(seat))
                .sum();
            assert_eq!(shares, variant.seats() as f32 / 2.0);

            let ply = rng.usize(..game.moves().len());
            let (earlier, _) = game.steps().nth(ply).unwrap();
            game.truncate(ply);
            assert_eq!(*game.position(), earlier);
        }
    }
}
