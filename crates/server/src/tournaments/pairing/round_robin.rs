//! Everyone meets everyone.

use crate::tournaments::round::Round;

/// How often the search for an even first round of three tries a swap.
const SWAPS: usize = 5000;

/// All the rounds. Everyone has as many games and byes as everyone else.
pub(crate) fn round_robin(players: usize, seats: usize) -> Vec<Round> {
    match seats {
        2 => pairs(players),
        _ => trios(players),
    }
}

/// The same rounds, with every table's order of play reversed, and yet to be played.
pub(crate) fn return_matches(rounds: &[Round]) -> Vec<Round> {
    let mut rounds = rounds.to_vec();
    for game in rounds.iter_mut().flat_map(|round| &mut round.games) {
        game.players.reverse();
        (game.table, game.outcome) = (None, None);
    }
    rounds
}

/// The circle method. Each round has a player with no partner on the circle, who meets the one
/// player off it, or in an odd field has the bye.
fn pairs(players: usize) -> Vec<Round> {
    let circle = players - 1 + players % 2;
    let round = |lone: usize| {
        let mut order = Vec::new();
        for step in 1..=circle / 2 {
            let pair = [(lone + step) % circle, (lone + circle - step) % circle];
            order.extend([pair[step % 2], pair[1 - step % 2]]);
        }
        match (players > circle, lone % 2) {
            (true, 0) => order.extend([lone, circle]),
            (true, _) => order.extend([circle, lone]),
            (false, _) => order.push(lone),
        }
        Round::seating(&order, 2)
    };
    (0..circle).map(round).collect()
}

/// Everyone takes each place of the first round once, and so each seat equally often.
fn trios(players: usize) -> Vec<Round> {
    let first = first_round(players);
    let round = |shift| {
        let order = first.iter().map(|player| (player + shift) % players);
        Round::seating(&Vec::from_iter(order), 3)
    };
    (0..players).map(round).collect()
}

/// Two players meet once for each pair of table mates in the first round that are as far apart
/// on the circle as they are. So this looks for the order whose distances are most even.
fn first_round(players: usize) -> Vec<usize> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut best = Vec::from_iter(0..players);
    for _ in 0..SWAPS {
        let mut order = best.clone();
        order.swap(rng.usize(..players), rng.usize(..players));
        if unevenness(&order) <= unevenness(&best) {
            best = order;
        }
    }
    best
}

/// How many distances are missing, and then how unevenly they occur.
fn unevenness(order: &[usize]) -> (usize, usize) {
    let players = order.len();
    let mut meetings = vec![0; players];
    for table in order.chunks_exact(3) {
        for seat in 0..3 {
            let distance = table[seat].abs_diff(table[(seat + 1) % 3]);
            meetings[distance] += 1;
            meetings[players - distance] += 1;
        }
    }
    (
        meetings.iter().filter(|&&count| count == 0).count(),
        meetings.iter().map(|count| count * count).sum(),
    )
}
