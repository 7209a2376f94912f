//! The drill: win the proven opening against ever tougher defences.

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::solver::Solver;
use yavali_engine::{Analysis, Engine, Limits, Value, book};
use yavali_rules::{Game, History, Move, Position, Seat};

use super::error::{Result, StudyError};
use super::exercise::{Judgement, OwnMoves, illegal};
use super::line::Ply;
use crate::games::lesson::ExerciseState;
use crate::games::{self, Scene};
use crate::t;

/// Where each round begins, in the order of the proof's lengths. Up to symmetry, every reply to the
/// centre is among them.
const OPENINGS: [&str; 12] = [
    "e5 c4 b2 b4",
    "e5 d4 e6 d6",
    "e5 d4 e6 a2",
    "e5 c4",
    "e5 d4 e6 b4",
    "e5 a1",
    "e5 a2",
    "e5 b2",
    "e5 b3",
    "e5 a3",
    "e5 c3",
    "e5 d4",
];
const SOLVER: Seat = Seat::FIRST;

/// Off the proof, a search looks for short wins and chooses the defence; then the solver has its
/// turn. Together they take about half a second.
const SEARCH_NODES: u64 = 3_000;
const SOLVER_NODES: u64 = 40_000;

#[derive(Serialize, ToSchema)]
pub struct DrillRound {
    /// From 1.
    number: usize,
    /// The moves that lead to `scene`.
    opening: Vec<Ply>,
    /// The most moves that the proof needs from there.
    length: u32,
    /// Before the defender's last move.
    before: Scene,
    scene: Scene,
}

#[derive(Serialize, ToSchema)]
pub struct DrillJudgement {
    /// After a slip, `hint` is the move that kept the win.
    #[serde(flatten)]
    judgement: Judgement,
    /// Why the move failed, if it did.
    #[schema(required)]
    slip: Option<Slip>,
    /// Those that the answer says something about.
    #[serde(skip)]
    pub positions: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Slip {
    /// It is proven to lose.
    Loses,
    /// It is proven to draw.
    Draws,
    /// It is not the proof's move, and a short search does not settle it. It may still win.
    Unsettled,
}

fn setup(round: usize) -> Result<History> {
    let opening = OPENINGS.get(round.wrapping_sub(1));
    let opening = opening.ok_or_else(|| StudyError::Unknown(t!("refusal-drill-no-such")))?;
    Ok(games::played(games::DEFAULT.id, opening))
}

/// From the weakest defence to the toughest.
pub fn rounds() -> Vec<DrillRound> {
    let round = |number| {
        let game = setup(number).ok()?;
        let best = *book::best_moves(game.position()).first()?;
        let mut before = game.clone();
        before.truncate(game.moves().len() - 1);
        Some(DrillRound {
            number,
            opening: Ply::line(game.start(), game.moves()),
            length: book::proven(game.position(), best)?.moves,
            before: Scene::of(&before),
            scene: Scene::of(&game),
        })
    };
    (1..).map_while(round).collect()
}

/// Judges the last of the moves made in a round, counted from 1. The earlier ones are only played,
/// so a long attempt costs little more than a short one.
pub fn attempt(round: usize, own: &OwnMoves, stop: &AtomicBool) -> Result<DrillJudgement> {
    let setup = setup(round)?;
    let (mut game, moves) = (setup.clone(), own.parse(setup.position())?);
    for (mv, number) in moves.iter().copied().zip(1..) {
        let before = game.clone();
        game.play(mv).map_err(illegal)?;
        if number == moves.len()
            && let Some(slip) = slip(&before, mv, &game, stop)
        {
            let kept = winning_move(&before, stop);
            // A win may be easier to prove from before its move than from after.
            if kept != Some(mv) {
                let mut judgement = Judgement::new(&setup, &game, ExerciseState::Failed, None);
                judgement.hint = kept.map(|it| Ply::new(before.position(), it));
                return Ok(DrillJudgement {
                    judgement,
                    slip: Some(slip),
                    positions: positions(&game),
                });
            }
        }
        if let Some(reply) = defence(&game, stop) {
            game.play(reply).expect("the engine's moves are legal");
        }
    }
    let verdict = match game.position().ranks() {
        None => ExerciseState::Going,
        Some(ranks) if ranks.winner() == Some(SOLVER) => ExerciseState::Solved,
        Some(_) => ExerciseState::Failed,
    };
    let hint = own.hint.then(|| winning_move(&game, stop)).flatten();
    Ok(DrillJudgement {
        judgement: Judgement::new(&setup, &game, verdict, hint),
        slip: None,
        positions: positions(&game),
    })
}

/// Before the solver's last move, before the reply, and now.
fn positions(game: &History) -> Vec<Position> {
    let before = game.steps().skip(game.moves().len() - 2).map(|it| it.0);
    before.chain([*game.position()]).collect()
}

/// What is wrong with the move that leads from one game to the other, unless it is proven to win.
fn slip(before: &History, mv: Move, after: &History, stop: &AtomicBool) -> Option<Slip> {
    let winner = match (
        after.position().ranks(),
        book::proven(before.position(), mv),
    ) {
        (Some(ranks), _) => ranks.winner(),
        (_, Some(proven)) if proven.value == Value::Win => Some(SOLVER),
        _ => match settle(after, stop) {
            None => return Some(Slip::Unsettled),
            Some((Value::Loss, _)) => Some(SOLVER),
            Some((Value::Win, _)) => Some(SOLVER.other()),
            Some((Value::Draw, _)) => None,
        },
    };
    match winner {
        Some(SOLVER) => None,
        Some(_) => Some(Slip::Loses),
        None => Some(Slip::Draws),
    }
}

/// The longest that is known, and always the same.
fn defence(game: &History, stop: &AtomicBool) -> Option<Move> {
    let known = book::best_moves(game.position()).first().copied();
    known.or_else(|| search(game, stop).best())
}

fn winning_move(game: &History, stop: &AtomicBool) -> Option<Move> {
    let wins =
        |&mv: &Move| book::proven(game.position(), mv).is_some_and(|it| it.value == Value::Win);
    let known = book::best_moves(game.position()).into_iter().find(wins);
    known.or_else(|| settle(game, stop).and_then(|(value, mv)| (value == Value::Win).then_some(mv)))
}

/// The value for the seat to move and a move that keeps it, if they are quickly proven.
fn settle(game: &History, stop: &AtomicBool) -> Option<(Value, Move)> {
    let analysis = search(game, stop);
    let best = analysis.lines.first()?;
    // Other moves may be better than a draw, but the best move loses only if all do.
    if let Some(proven) = best.proven.filter(|it| it.value != Value::Draw) {
        return Some((proven.value, best.moves[0]));
    }
    let limits = Limits::nodes(SOLVER_NODES);
    let solution = Solver::default().solve(game, limits, stop, |_| {}).ok()?;
    solution.value.zip(solution.best)
}

fn search(game: &History, stop: &AtomicBool) -> Analysis {
    Engine::default().analyse(game.position(), Limits::nodes(SEARCH_NODES), stop, |_| {})
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::study::explorer::key;

    fn tried(round: usize, moves: &[String]) -> DrillJudgement {
        let own = serde_json::json!({ "moves": moves, "hint": true });
        let own = serde_json::from_value(own).unwrap();
        attempt(round, &own, &AtomicBool::new(false)).unwrap()
    }

    /// How many moves it takes to win by the hints, these included.
    fn follow_hints(round: usize, mut moves: Vec<String>) -> usize {
        loop {
            let DrillJudgement {
                judgement, slip, ..
            } = tried(round, &moves);
            assert_eq!(slip, None, "{round} {moves:?}");
            if judgement.verdict == ExerciseState::Solved {
                return moves.len();
            }
            moves.push(judgement.hint.unwrap().text);
        }
    }

    #[test]
    fn rounds_grow_longer_and_hold_every_reply_to_the_centre() {
        let rounds = rounds();
        assert_eq!(rounds.len(), OPENINGS.len());
        assert!(rounds.is_sorted_by_key(|it| it.length));
        let starts: HashSet<_> = (1..=rounds.len())
            .map(|round| key(setup(round).unwrap().position()))
            .collect();
        let centre = *games::played("yavalath", "e5").position();
        for reply in centre.legal_moves() {
            assert!(starts.contains(&key(&centre.after(reply))), "{reply}");
        }
        assert!(setup(0).is_err() && setup(rounds.len() + 1).is_err());
    }

    #[test]
    fn the_hints_win_each_round_and_the_defence_lasts_its_length() {
        for round in rounds() {
            let moves = follow_hints(round.number, Vec::new());
            assert_eq!(moves, round.length as usize, "round {}", round.number);
        }
    }

    #[test]
    fn a_win_off_the_proof_is_accepted_and_played_out() {
        let position = *setup(6).unwrap().position();
        assert_eq!(
            book::proven(&position, position.parse_move("f5").unwrap()),
            None
        );
        assert!(follow_hints(6, vec!["f5".into()]) > 1);
    }

    #[test]
    fn a_slip_is_called_losing_only_if_proven_and_shows_the_win() {
        for (round, mv, slip, kept) in [
            (5, "e7", Slip::Loses, None),
            (12, "a1", Slip::Unsettled, Some("e6")),
        ] {
            let found = tried(round, &[mv.into()]);
            assert_eq!(
                (found.judgement.verdict, found.slip),
                (ExerciseState::Failed, Some(slip))
            );
            let hint = found.judgement.hint.unwrap().text;
            assert!(kept.is_none_or(|it| it == hint));
            assert_eq!(
                tried(round, &[hint]).judgement.verdict,
                ExerciseState::Going
            );
        }
    }
}
