//! Finds a mistake's cause: first what the board shows, then what is proven, then what is likely.

use yavali_rules::{Game, History, Move, Position, Seat};

use super::{Cause, Kind, Worth, yali, yavalath};
use crate::Value;
use crate::puzzle::prover::Prover;

/// What the exact search may spend on the shortest form of a proven line.
const NODES: u64 = 100_000;
const LONGEST: u8 = 8;

pub(super) fn explain(position: &Position, played: &Worth, better: &Worth) -> Cause {
    let mover = position.to_move().expect("a move was played here");
    let (mv, instead) = (played.moves[0], better.moves[0]);
    let plain = || match position {
        Position::Yavalath(it) => yavalath::oversight(it, mv),
        Position::Yali(_) => None,
    };
    let allowed = || {
        let is_lost = played.proven == Some(Value::Loss) && position.seats() == 2;
        let line = is_lost
            .then(|| winning_line(&position.after(mv), mover.other(), &played.moves[1..]))?;
        let kinds = [
            Kind::AllowsTrap,
            Kind::AllowsDoubleThreat,
            Kind::AllowsThreatRun,
        ];
        yavalath::tactic(&line, mover.other(), kinds).or(Some(Kind::AllowsForcedWin.cause()))
    };
    let missed = || {
        let is_won = better.proven == Some(Value::Win) && position.seats() == 2;
        let rest =
            is_won.then(|| winning_line(&position.after(instead), mover, &better.moves[1..]))?;
        let line = history(position, [&[instead], rest.moves()].concat());
        let kinds = [
            Kind::MissesTrap,
            Kind::MissesDoubleThreat,
            Kind::MissesThreatRun,
        ];
        yavalath::tactic(&line, mover, kinds).or(Some(Kind::MissesForcedWin.cause()))
    };
    let likely = || match position {
        Position::Yavalath(it) => yavalath::drawback(it, &played.moves, instead),
        Position::Yali(it) => yali::drawback(it, &played.moves, &better.moves),
    };
    let [side, opponent] = match position.after(mv) {
        Position::Yavalath(it) => {
            [mover, it.next_in(mover)].map(|seat| it.colour(seat).to_string().to_lowercase())
        }
        Position::Yali(_) => [mover, mover.other()].map(|it| yali::SIDES[it.index()].to_owned()),
    };
    let cause = plain()
        .or_else(allowed)
        .or_else(missed)
        .unwrap_or_else(likely);
    cause
        .text("move", mv)
        .text("better", instead)
        .text("side", side)
        .text("opponent", opponent)
}

/// The shortest line of a proven win if it is quickly found, or else the engine's.
fn winning_line(start: &Position, winner: Seat, expected: &[Move]) -> History {
    let mut prover = Prover::new(winner, NODES);
    let exact = prover
        .distance(start, LONGEST)
        .ok()
        .flatten()
        .and_then(|it| prover.line(*start, it).ok());
    history(start, exact.unwrap_or_else(|| expected.to_vec()))
}

fn history(start: &Position, moves: Vec<Move>) -> History {
    let mut line = History::from_position(*start);
    // An engine's line is legal; were it not, the part that is would serve.
    let _ = moves.into_iter().try_for_each(|mv| line.play(mv));
    line
}
