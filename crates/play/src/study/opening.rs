//! Openings that favour nobody, for games that must not begin with a proven win.

use yavali_engine::arena::{is_level, random_opening};
use yavali_engine::book;
use yavali_rules::{History, Move, Variant};

const MOVES_A_SEAT: usize = 2;

/// The nodes of the search that judges an opening, and how many are tried. Between two, most random
/// openings are won by force. Among three most are level, and a node costs more.
fn effort(variant: Variant) -> (u64, usize) {
    match variant.seats() {
        2 => (4_000, 500),
        _ => (1_000, 12),
    }
}

/// Two random moves for each seat, after which a short search gives the mover 35% to 65% and the
/// book knows no winner. Where the seats are so uneven that none is found, any such moves do.
///
/// The same seed and engine give the same moves.
pub fn level_opening(variant: Variant, seed: u64) -> Vec<Move> {
    let (mut random, (nodes, tries)) = (fastrand::Rng::with_seed(seed), effort(variant));
    let mut draw = || random_opening(variant, MOVES_A_SEAT * variant.seats(), random.u64(..));
    let is_fair = |it: &History| is_level(it, nodes) && book::best_moves(it.position()).is_empty();
    let fair = std::iter::repeat_with(&mut draw).take(tries).find(is_fair);
    fair.unwrap_or_else(draw).moves().to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variant_has_level_openings_that_follow_the_seed() {
        for variant in Variant::all() {
            let moves = level_opening(variant, 1);
            assert_eq!(moves.len(), 2 * variant.seats(), "{variant}");
            let mut game = History::new(variant);
            moves.iter().for_each(|&mv| game.play(mv).unwrap());
            // There the engine gives the first of three under 30%, whatever the opening.
            let is_uneven = variant.to_string().contains("five-not-four,3p");
            assert!(is_uneven || is_level(&game, effort(variant).0), "{variant}");
        }
        let [first, again, other] = [2, 2, 3].map(|seed| level_opening(Variant::default(), seed));
        assert!(first == again && first != other);
    }
}
