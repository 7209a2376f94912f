//! What is known of each move of a position, and the key under which games are counted.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::{Engine, Limits, Line, Settings, Value};
use yavali_rules::{Game, History, Position, Seat};

use super::line::Ply;
use crate::games;
use crate::table::{Listing, Table};

/// Few enough to answer within some tens of milliseconds.
const NODES: u64 = 3_000;
/// Games are counted in the positions of so many first moves.
const COUNTED_MOVES: usize = 20;

#[derive(Serialize, ToSchema)]
pub struct Exploration {
    /// Every legal move, the best first.
    pub moves: Vec<Continuation>,
    /// A few of the games that went on from here, perhaps turned or mirrored.
    pub examples: Vec<Listing>,
}

/// How the games that reached a position went.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub games: i64,
    /// By seat.
    pub wins: [i64; 3],
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Continuation {
    #[serde(flatten)]
    pub ply: Ply,
    /// `win`, `loss` or `draw`, for the seat that makes the move.
    #[schema(required, value_type = Option<String>)]
    pub proven: Option<Value>,
    /// The winner's own moves against the best defence, if that is known; in YALi, forward moves.
    #[schema(required)]
    pub within: Option<u32>,
    /// For the seat that makes the move, from 0 to 1.
    pub win_chance: f32,
    /// The site's public games between people that reached the position after the move.
    pub games: i64,
    /// How many of them the seat that makes the move won.
    pub won: i64,
    /// How many another seat won.
    pub lost: i64,
    /// The first of the moves that differ from this one only by a turn or a mirror image.
    pub like: String,
    /// The [`key`] of the position after the move.
    #[serde(skip)]
    pub key: i64,
}

/// One for every legal move, the best first.
pub fn continuations(game: &History, stop: &AtomicBool) -> Vec<Continuation> {
    let position = game.position();
    let mut engine = Engine::new(Settings::default().with_hash(4));
    let analysis = engine.analyse(position, Limits::nodes(NODES), stop, |_| {});
    let mut likes = HashMap::new();
    for mv in position.legal_moves() {
        likes.entry(key(&position.after(mv))).or_insert(mv);
    }
    let continuation = |line: &Line| {
        let key = key(&position.after(line.moves[0]));
        Continuation {
            ply: Ply::new(position, line.moves[0]),
            proven: line.proven.map(|it| it.value),
            within: (line.proven)
                .filter(|it| it.value != Value::Draw && it.moves > 0)
                .map(|it| it.moves),
            win_chance: line.win_chance,
            games: 0,
            won: 0,
            lost: 0,
            like: likes[&key].to_string(),
            key,
        }
    };
    analysis.lines.iter().map(continuation).collect()
}

impl Continuation {
    pub fn count(&mut self, mover: Seat, tally: Tally) {
        (self.games, self.won) = (tally.games, tally.wins[mover.index()]);
        self.lost = tally.wins.iter().sum::<i64>() - self.won;
    }
}

/// The keys under which a game is counted, each once. There are none unless it had the usual start.
pub fn keys(table: &Table) -> Vec<i64> {
    if table.setup().start.is_some() {
        return Vec::new();
    }
    let steps = table.history().steps().take(COUNTED_MOVES);
    let mut keys = Vec::from_iter(steps.map(|(before, mv)| key(&before.after(mv))));
    keys.sort_unstable();
    keys.dedup();
    keys
}

/// The same for a position however it is reached, turned or mirrored, and another in each variant.
///
/// It is FNV-1a of the variant and of one image's one-line form. Databases hold these, so it never
/// changes.
pub fn key(position: &Position) -> i64 {
    let text = format!(
        "{} {}",
        position.variant(),
        games::facts(position).first_image()
    );
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    hash.cast_signed()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use yavali_rules::Variant;

    use super::*;
    use crate::games::played;

    fn key_after(variant: &str, moves: &str) -> i64 {
        key(played(variant, moves).position())
    }

    fn explored(variant: &str, moves: &str) -> Vec<Continuation> {
        continuations(&played(variant, moves), &AtomicBool::new(false))
    }

    #[test]
    fn keys_never_change() {
        let keys = [
            key_after("yavalath", ""),
            key_after("yavalath", "e5 a2 d4"),
            key_after("yavalath:swap", "b3 swap"),
            key_after("yavalath:compact,3p", "d4 a2 c1 out:2"),
            key_after("yali", "b1-b3 a7-a6"),
        ];
        let stored = [
            314_364_717_798_920_023,
            -8_022_101_217_679_663_759,
            7_944_790_615_012_429_477,
            543_879_506_353_448_926,
            5_602_677_457_490_501_985,
        ];
        assert_eq!(keys, stored);
    }

    #[test]
    fn transpositions_and_images_share_a_key_and_nothing_else_does() {
        for (variant, one, other) in [
            ("yavalath", "e5 a1 c3 b2", "c3 b2 e5 a1"),
            ("yavalath", "a2 e6", "a4 e4"),
            ("yali", "b2-b3 a7-a6", "c2-c3 d7-d6"),
        ] {
            assert_eq!(key_after(variant, one), key_after(variant, other));
        }
        assert_ne!(
            key_after("yavalath", "e5 a1"),
            key_after("yavalath", "a1 e5")
        );
        let starts: HashSet<_> = Variant::all().map(|it| key(&it.start())).collect();
        assert_eq!(starts.len(), Variant::all().count());
        let first_moves: HashSet<_> = explored("yavalath", "").iter().map(|it| it.key).collect();
        assert_eq!(first_moves.len(), 9);
    }

    #[test]
    fn every_legal_move_is_listed() {
        for variant in Variant::all() {
            let listed = explored(&variant.to_string(), "");
            let moves: HashSet<_> = listed.into_iter().map(|it| it.ply.text).collect();
            let legal = variant.start().legal_moves();
            assert_eq!(moves, legal.iter().map(|it| it.to_string()).collect());
        }
        assert!(explored("yavalath", "e4 a1 e5 a3 e6").is_empty());
    }

    #[test]
    fn a_length_is_given_only_where_it_is_known() {
        let replies = explored("yavalath", "e5");
        assert!(replies.iter().all(|it| it.proven == Some(Value::Loss)));
        assert!(replies.is_sorted_by(|a, b| a.within >= b.within));
        assert_eq!((replies[0].within, replies[59].within), (Some(14), Some(6)));
        let compact = explored("yavalath:compact", "");
        let large = compact.iter().find(|it| it.ply.text == "c3").unwrap();
        assert_eq!((large.proven, large.within), (Some(Value::Loss), None));
    }
}
