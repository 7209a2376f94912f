use fastrand::Rng;
use yavali_rules::Ranks;

use super::*;
use crate::tournaments::round::{Round, Settlement};
use crate::tournaments::standings::standings;
use crate::tournaments::terms::Format;

/// What everyone has had, over some rounds.
struct Tally {
    meetings: Vec<Vec<usize>>,
    seats: Vec<Vec<usize>>,
    byes: Vec<usize>,
}

impl Tally {
    fn of(players: usize, seats: usize, rounds: &[Round]) -> Self {
        let mut tally = Self {
            meetings: vec![vec![0; players]; players],
            seats: vec![vec![0; seats]; players],
            byes: vec![0; players],
        };
        for round in rounds {
            assert!(round.byes.len() < seats);
            round.byes.iter().for_each(|&it| tally.byes[it] += 1);
            for game in &round.games {
                assert_eq!(game.players.len(), seats);
                for (seat, &player) in game.players.iter().enumerate() {
                    tally.seats[player][seat] += 1;
                    for &other in &game.players {
                        tally.meetings[player][other] += 1;
                    }
                }
            }
        }
        tally
    }

    /// How often each pair met.
    fn pairs(&self) -> Vec<usize> {
        let rows = self.meetings.iter().enumerate();
        rows.flat_map(|(player, row)| row[..player].to_vec())
            .collect()
    }

    fn widest_seat_spread(&self) -> usize {
        self.seats.iter().map(|it| spread(it)).max().unwrap()
    }
}

fn spread(counts: &[usize]) -> usize {
    counts.iter().max().unwrap() - counts.iter().min().unwrap()
}

fn everyone_in(round: &Round) -> Vec<usize> {
    let seated = round.games.iter().flat_map(|game| &game.players);
    let mut everyone = Vec::from_iter(seated.chain(&round.byes).copied());
    everyone.sort();
    everyone
}

#[test]
fn round_robins_place_everyone_once_a_round_and_share_out_the_byes() {
    for seats in [2, 3] {
        for players in seats..=Format::RoundRobin.most_players() {
            let rounds = round_robin(players, seats);
            for round in &rounds {
                assert_eq!(everyone_in(round), Vec::from_iter(0..players));
            }
            assert_eq!(spread(&Tally::of(players, seats, &rounds).byes), 0);
        }
    }
}

#[test]
fn in_a_round_robin_for_two_each_pair_meets_once_and_starts_are_even() {
    for players in 2..=Format::RoundRobin.most_players() {
        let rounds = round_robin(players, 2);
        let tally = Tally::of(players, 2, &rounds);
        assert!(tally.pairs().iter().all(|&count| count == 1), "{players}");
        assert_eq!(tally.widest_seat_spread(), 1 - players % 2, "{players}");
        for run in rounds.windows(3) {
            let seats = Tally::of(players, 2, run).seats.concat();
            assert!(!seats.contains(&3), "{players}: one seat thrice running");
        }
        let double = Tally::of(players, 2, &[return_matches(&rounds), rounds].concat());
        assert!(double.pairs().iter().all(|&count| count == 2));
        assert_eq!(double.widest_seat_spread(), 0);
    }
}

#[test]
fn in_a_round_robin_for_three_all_meet_and_take_each_seat_equally_often() {
    for players in 3..=Format::RoundRobin.most_players() {
        let rounds = round_robin(players, 3);
        let tally = Tally::of(players, 3, &rounds);
        assert!(tally.seats.concat().iter().all(|&it| it == players / 3));
        let pairs = tally.pairs();
        assert!(pairs.iter().all(|it| (1..=4).contains(it)), "{players}");
        assert!(spread(&pairs) <= 2, "{players}");
        let double = Tally::of(players, 3, &[return_matches(&rounds), rounds].concat());
        assert_eq!(double.widest_seat_spread(), 0);
    }
}

/// Plays a Swiss with random results, in which each player misses `absence` of the rounds.
fn random_swiss(
    rng: &mut Rng,
    players: usize,
    seats: usize,
    count: usize,
    absence: f32,
) -> Vec<Round> {
    let mut rounds = Vec::new();
    for _ in 0..count {
        let present = Vec::from_iter((0..players).filter(|_| rng.f32() >= absence));
        let mut points = vec![0.0; players];
        for standing in standings(Format::Swiss, Default::default(), players, seats, &rounds) {
            points[standing.player] = standing.points;
        }
        let mut round = swiss(&present, &points, &rounds, seats);
        assert_eq!(everyone_in(&round), present);
        for game in &mut round.games {
            let luck = [rng.u8(..4), rng.u8(..4), rng.u8(..4)];
            let ranks = Ranks::by_key(seats, |seat| luck[seat.index()]);
            game.outcome = Some(Settlement::Played(ranks));
        }
        rounds.push(round);
    }
    rounds
}

#[test]
fn a_swiss_of_usual_length_has_no_rematch_and_even_seats_and_byes() {
    for seed in 0..80 {
        let mut rng = Rng::with_seed(seed);
        let seats = rng.usize(2..=3);
        let players = rng.usize(seats * seats..=40);
        let count = (players / (seats * seats - seats)).min(9);
        let rounds = random_swiss(&mut rng, players, seats, count, 0.0);
        let tally = Tally::of(players, seats, &rounds);
        assert!(tally.pairs().iter().all(|&it| it <= 1), "seed {seed}");
        assert!(tally.widest_seat_spread() <= 2, "seed {seed}");
        assert!(spread(&tally.byes) <= 1, "seed {seed}");
    }
}

#[test]
fn a_swiss_of_any_length_pairs_whoever_is_present_and_always_alike() {
    for seed in 0..10 {
        let mut rng = Rng::with_seed(seed);
        let (seats, players) = (rng.usize(2..=3), rng.usize(3..=10));
        let play = || random_swiss(&mut rng.clone(), players, seats, 10, 0.2);
        assert_eq!(play(), play());
    }
}

#[test]
fn the_largest_swiss_has_no_rematch() {
    let players = Format::Swiss.most_players();
    for seats in [2, 3] {
        let rounds = random_swiss(&mut Rng::with_seed(7), players, seats, 12, 0.0);
        let pairs = Tally::of(players, seats, &rounds).pairs();
        assert!(pairs.iter().all(|&it| it <= 1));
    }
}

#[test]
fn a_swiss_pairs_equals_and_gives_the_bye_to_the_last() {
    let points = [0.0, 2.0, 1.0, 2.0, 0.5, 1.0, 0.5];
    let round = swiss(&[0, 1, 2, 3, 4, 5, 6], &points, &[], 2);
    assert_eq!(round, Round::seating(&[1, 3, 2, 5, 4, 6, 0], 2));
}

#[test]
fn a_swiss_parts_its_leaders_to_spare_the_last_two_a_rematch() {
    let past = [Round::seating(&[2, 3], 2)];
    let round = swiss(&[0, 1, 2, 3], &[3.0, 3.0, 1.0, 0.0], &past, 2);
    assert_eq!(Tally::of(4, 2, &[round]).meetings[2][3], 0);
}
