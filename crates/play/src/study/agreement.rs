//! How often someone's moves are the engine's.

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::{Engine, Limits, Settings, Value};
use yavali_rules::{Game, History, Seat};

const NODES: u64 = 2_000;
const MOVES: usize = 200;
const HASH_MB: usize = 8;

#[derive(Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Agreement {
    games: usize,
    /// Only those with a real choice: at least two moves that are not proven to lose.
    moves: usize,
    matched: usize,
}

impl Agreement {
    /// Of one seat's moves in each game, the first games first, up to a limit.
    pub fn of(games: &[(History, Seat)], stop: &AtomicBool) -> Self {
        let (mut agreement, mut searches) = (Self::default(), 0);
        for (game, seat) in games {
            if searches == MOVES {
                break;
            }
            agreement.games += 1;
            let mut engine = Engine::new(Settings::default().with_hash(HASH_MB));
            let own = game.steps().filter(|(it, _)| it.to_move() == Some(*seat));
            for (position, played) in own.take(MOVES - searches) {
                searches += 1;
                let analysis = engine.analyse(&position, Limits::nodes(NODES), stop, |_| {});
                let values = analysis.lines.iter().map(|it| it.proven.map(|it| it.value));
                if values.filter(|&it| it != Some(Value::Loss)).count() > 1 {
                    agreement.moves += 1;
                    agreement.matched += usize::from(analysis.best() == Some(played));
                }
            }
        }
        agreement
    }
}
