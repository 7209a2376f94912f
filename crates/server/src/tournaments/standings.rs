//! Points, tie-breaks and places, as a pure function of the results.

use serde::Serialize;
use utoipa::ToSchema;

use super::round::{FREE_POINTS, Round, Scoring};
use super::terms::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub(super) enum TieBreak {
    /// Results against those who are level on points.
    HeadToHead,
    /// The opponents' points.
    Buchholz,
    /// The points of the opponents beaten, and half those of the opponents drawn with.
    SonnebornBerger,
    /// Games played and won.
    Wins,
}

impl TieBreak {
    /// In the order in which they apply.
    pub(super) fn of(format: Format) -> [Self; 3] {
        match format {
            Format::Swiss => [Self::Buchholz, Self::SonnebornBerger, Self::Wins],
            _ => [Self::HeadToHead, Self::SonnebornBerger, Self::Wins],
        }
    }
}

/// Points and tie-breaks are multiples of a quarter, so they compare exactly.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Standing {
    pub(super) player: usize,
    /// From 1; those level on everything share a place.
    pub(super) place: usize,
    pub(super) points: f64,
    pub(super) tie_breaks: [f64; 3],
}

#[derive(Clone, Default)]
struct Card {
    points: f64,
    wins: f64,
    /// Each opponent of each game, and the result against them.
    results: Vec<(usize, f64)>,
    /// Opponents that byes have stood in for. They count as drawn with, and level on points.
    missed: f64,
}

/// Best first. `rounds` are those that have begun.
pub(super) fn standings(
    format: Format,
    scoring: Scoring,
    players: usize,
    seats: usize,
    rounds: &[Round],
) -> Vec<Standing> {
    let cards = cards(format, scoring, players, seats, rounds);
    let mut standings = Vec::from_iter(cards.iter().enumerate().map(|(player, card)| Standing {
        player,
        place: 0,
        points: card.points,
        tie_breaks: TieBreak::of(format).map(|it| tie_break(it, card, &cards)),
    }));
    let key = |standing: &Standing| (standing.points, standing.tie_breaks);
    standings.sort_by(|a, b| key(b).partial_cmp(&key(a)).expect("points are numbers"));
    for index in 0..players {
        let own = key(&standings[index]);
        standings[index].place = 1 + standings.partition_point(|other| key(other) > own);
    }
    standings
}

fn cards(
    format: Format,
    scoring: Scoring,
    players: usize,
    seats: usize,
    rounds: &[Round],
) -> Vec<Card> {
    let mut cards = vec![Card::default(); players];
    for game in rounds.iter().flat_map(|round| &round.games) {
        let Some(outcome) = &game.outcome else {
            continue;
        };
        for (seat, player) in game.seats() {
            let card = &mut cards[player];
            card.points += outcome.points(seat, scoring);
            card.wins += f64::from(outcome.is_won_by(seat));
            let others = game.seats().filter(|&(other, _)| other != seat);
            let results = others.map(|(other, opponent)| (opponent, outcome.against(seat, other)));
            card.results.extend(results);
        }
    }
    // In a round robin everyone has the same byes, so they count for nothing.
    if format == Format::Swiss {
        for &player in rounds.iter().flat_map(|round| &round.byes) {
            cards[player].points += FREE_POINTS;
            cards[player].missed += (seats - 1) as f64;
        }
    }
    cards
}

fn tie_break(kind: TieBreak, card: &Card, cards: &[Card]) -> f64 {
    let sum = |start: f64, term: &dyn Fn(f64, f64) -> f64| {
        let terms = card
            .results
            .iter()
            .map(|&(it, result)| term(cards[it].points, result));
        terms.fold(start, |sum, term| sum + term)
    };
    let missed = card.missed * card.points;
    match kind {
        TieBreak::HeadToHead => sum(0.0, &|points, result| {
            f64::from(points == card.points) * result
        }),
        TieBreak::Buchholz => sum(missed, &|points, _| points),
        TieBreak::SonnebornBerger => sum(missed / 2.0, &|points, result| points * result),
        TieBreak::Wins => card.wins,
    }
}

#[cfg(test)]
mod tests {
    use yavali_rules::{Ranks, Seat};

    use super::*;
    use crate::tournaments::round::Settlement;

    fn played(players: &[usize], ranks: &[u8]) -> Round {
        ended(
            players,
            ranks.len(),
            Settlement::Played(Ranks::new(ranks).unwrap()),
        )
    }

    /// A round of one game; whoever is past its seats has a bye.
    fn ended(players: &[usize], seats: usize, outcome: Settlement) -> Round {
        let mut round = Round::seating(players, seats);
        round.games[0].outcome = Some(outcome);
        round
    }

    fn table(
        format: Format,
        players: usize,
        rounds: &[Round],
    ) -> Vec<(usize, usize, f64, [f64; 3])> {
        let seats = rounds[0].games[0].players.len();
        let all = standings(format, Scoring::VictoryPoints, players, seats, rounds).into_iter();
        all.map(|it| (it.place, it.player, it.points, it.tie_breaks))
            .collect()
    }

    #[test]
    fn a_round_robin_breaks_ties_by_the_game_between_them() {
        let wins = [[1, 0], [0, 2], [0, 3], [1, 2], [3, 1], [2, 3]];
        let rounds = wins.map(|players| played(&players, &[1, 2]));
        let expected = [
            (1, 1, 2.0, [1.0, 3.0, 2.0]),
            (2, 0, 2.0, [0.0, 2.0, 2.0]),
            (3, 2, 1.0, [1.0, 1.0, 1.0]),
            (4, 3, 1.0, [0.0, 2.0, 1.0]),
        ];
        assert_eq!(table(Format::RoundRobin, 4, &rounds), expected);
    }

    #[test]
    fn a_bye_scores_only_in_a_swiss() {
        let rounds = [played(&[0, 1, 2], &[1, 1])];
        let swiss = [
            (1, 2, 1.0, [1.0, 0.5, 0.0]),
            (2, 0, 0.5, [0.5, 0.25, 0.0]),
            (2, 1, 0.5, [0.5, 0.25, 0.0]),
        ];
        assert_eq!(table(Format::Swiss, 3, &rounds), swiss);
        assert_eq!(
            table(Format::RoundRobin, 3, &rounds)[2],
            (3, 2, 0.0, [0.0; 3])
        );
    }

    #[test]
    fn three_score_victory_points_and_a_forfeit_gives_the_others_one() {
        let rounds = [
            played(&[0, 1, 2], &[3, 1, 2]),
            played(&[0, 1, 2], &[1, 1, 3]),
            ended(&[0, 1, 2], 3, Settlement::Forfeited(vec![Seat::FIRST])),
        ];
        let expected = [
            (1, 1, 4.0, [9.0, 7.5, 1.0]),
            (2, 2, 2.0, [15.0, 4.0, 0.0]),
            (3, 0, 1.0, [18.0, 4.0, 0.0]),
        ];
        assert_eq!(table(Format::Swiss, 3, &rounds), expected);
    }
}
