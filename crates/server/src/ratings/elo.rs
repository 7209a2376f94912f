//! Elo ratings, pairwise by rank.

use yavali_rules::Ranks;

/// A rating from fewer games is provisional.
pub(super) const SETTLING_GAMES: i64 = 10;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rating {
    /// Kept exact, and rounded only to be shown.
    pub(crate) elo: f64,
    pub(crate) games: i64,
}

impl Rating {
    pub(crate) const NEW: Self = Self {
        elo: 1500.0,
        games: 0,
    };

    fn k_factor(self) -> f64 {
        match self.games {
            ..SETTLING_GAMES => 60.0,
            SETTLING_GAMES..20 => 40.0,
            _ => 20.0,
        }
    }
}

pub(crate) fn shown(elo: f64) -> i64 {
    elo.round() as i64
}

/// Each seat's Elo after a game.
pub(crate) fn after_game(before: &[Rating], ranks: Ranks) -> Vec<f64> {
    let weight = 2.0 / before.len() as f64;
    let seats = || before.iter().zip(ranks.as_slice());
    let after = seats().map(|(own, own_rank)| {
        // The pair of a seat with itself adds nothing.
        let surprise = seats().map(|(other, other_rank)| {
            let score = (1.0 + f64::from(other_rank.cmp(own_rank) as i8)) / 2.0;
            score - 1.0 / (1.0 + 10f64.powf((other.elo - own.elo) / 400.0))
        });
        own.elo + own.k_factor() * weight * surprise.sum::<f64>()
    });
    after.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rate(before: &[(f64, i64)], ranks: &[u8]) -> Vec<i64> {
        let before: Vec<_> = before
            .iter()
            .map(|&(elo, games)| Rating { elo, games })
            .collect();
        after_game(&before, Ranks::new(ranks).unwrap())
            .into_iter()
            .map(shown)
            .collect()
    }

    #[test]
    fn newcomers() {
        let new = (1500.0, 0);
        assert_eq!(rate(&[new; 2], &[1, 2]), [1530, 1470]);
        assert_eq!(rate(&[new; 2], &[1, 1]), [1500, 1500]);
        assert_eq!(rate(&[new; 3], &[3, 1, 2]), [1460, 1540, 1500]);
        assert_eq!(rate(&[new; 3], &[2, 2, 1]), [1480, 1480, 1540]);
    }

    #[test]
    fn k_falls_after_ten_and_twenty_games() {
        assert_eq!(rate(&[(1500.0, 9), (1500.0, 10)], &[1, 2]), [1530, 1480]);
        assert_eq!(rate(&[(1500.0, 19), (1500.0, 20)], &[1, 2]), [1520, 1490]);
    }

    #[test]
    fn four_hundred_points_are_ten_to_one() {
        assert_eq!(rate(&[(1900.0, 0), (1500.0, 0)], &[2, 1]), [1845, 1555]);
    }
}
