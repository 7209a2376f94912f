//! A second try at a position in which a review found a mistake.

use std::sync::atomic::AtomicBool;

use serde::Deserialize;
use utoipa::IntoParams;
use yavali_engine::review::Reviewer;
use yavali_engine::{Engine, Limits};
use yavali_rules::{Game, History, Move, Position};

use super::error::{Result, StudyError};
use super::exercise::{Judgement, OwnMoves, illegal};
use crate::games::{self, lesson::ExerciseState};
use crate::t;

/// The most that a review gives a position.
const NODES: u64 = 20_000;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Played {
    /// The move of the game, which is refused.
    pub mistake: Option<String>,
}

/// Accepts any move that a review would not mark, and hints the best. Free moves may come first.
///
/// `mistake` is what was played in the game. It is always refused, since the review that marked it
/// also knew what followed.
pub fn attempt(
    before: &History,
    mistake: Option<&str>,
    own: &OwnMoves,
    stop: &AtomicBool,
) -> Result<Judgement> {
    let start = before.position();
    if start.to_move().is_none() {
        return Err(StudyError::GameOver(t!("refusal-game-over")));
    }
    let mistake = mistake
        .map(|it| start.parse_move(it))
        .transpose()
        .map_err(illegal)?;
    let is_repeated = |position: &Position, mv| position == start && Some(mv) == mistake;
    let best = |position: &Position| {
        let analysis = Engine::default().analyse(position, Limits::nodes(NODES), stop, |_| {});
        let mut moves = analysis.lines.into_iter().map(|line| line.moves[0]);
        moves.find(|&mv| !is_repeated(position, mv))
    };
    let (mut game, mut last) = (before.clone(), None);
    for mv in own.parse(start)? {
        if last.is_some_and(|(position, mv)| !is_free(&position, mv)) {
            return Err(StudyError::IllegalMove(t!(
                "refusal-comes-after-end",
                text = mv.to_string()
            )));
        }
        if games::eliminated(mv).is_some() {
            return Err(StudyError::IllegalMove(t!(
                "refusal-not-move-board",
                text = mv.to_string()
            )));
        }
        last = Some((*game.position(), mv));
        game.play(mv).map_err(illegal)?;
    }
    let verdict = match last {
        Some((position, mv))
            if is_repeated(&position, mv)
                || is_marked(position, mv) && best(&position) != Some(mv) =>
        {
            ExerciseState::Failed
        }
        Some((position, mv)) if !is_free(&position, mv) => ExerciseState::Solved,
        _ => ExerciseState::Going,
    };
    let wants_hint = own.hint && verdict == ExerciseState::Going;
    let hint = wants_hint.then(|| best(game.position())).flatten();
    Ok(Judgement::new(before, &game, verdict, hint))
}

/// Such a move could be taken back, so it settles nothing.
fn is_free(position: &Position, mv: Move) -> bool {
    games::facts(position).is_free(mv)
}

fn is_marked(position: Position, mv: Move) -> bool {
    let mut game = History::from_position(position);
    game.play(mv).expect("it has been played");
    !Reviewer::new(game).finish().mistakes.is_empty()
}

#[cfg(test)]
mod tests {
    use ExerciseState::{Failed, Going, Solved};

    use super::*;

    fn tried(game: &History, mistake: &str, moves: &[&str]) -> Result<Judgement> {
        let own = serde_json::json!({ "moves": moves, "hint": moves.is_empty() });
        let own = serde_json::from_value(own).unwrap();
        attempt(game, Some(mistake), &own, &AtomicBool::new(false))
    }

    #[test]
    fn any_unmarked_move_but_the_games_own_is_accepted() {
        // White wins at e4 or f4, and Black at a3.
        let game = games::played("yavalath", "e2 a1 e3 a2 g3 i1 h2 i5 e5 a4");
        let verdict = |mistake, mv| tried(&game, mistake, &[mv]).unwrap().verdict;
        assert_eq!([verdict("c1", "e4"), verdict("c1", "f4")], [Solved; 2]);
        assert_eq!([verdict("c1", "c7"), verdict("e4", "e4")], [Failed; 2]);
        assert_eq!(tried(&game, "e4", &[]).unwrap().hint.unwrap().text, "f4");
        assert!(tried(&game, "c1", &["c7", "e4"]).is_err());
    }

    #[test]
    fn a_free_move_leaves_the_attempt_open_and_a_resignation_is_refused() {
        let game = games::played("yali", "b2-b3 b7-b6");
        assert_eq!(tried(&game, "a7-a6", &["c7-b7"]).unwrap().verdict, Going);
        assert!(tried(&games::played("yavalath:3p", ""), "a1", &["out:2"]).is_err());
    }
}
