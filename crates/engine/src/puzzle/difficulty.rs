//! A puzzle's difficulty, estimated from what people find hard. No solvers' results are behind it.

use yavali_rules::{Game, Position};

use super::prover::advances;
use super::{Goal, Task, Theme};
use crate::games::yavalath::threatening_cells;

/// Length counts most; then moves that threaten nothing, and the number of plausible wrong moves.
pub(super) fn rating(task: &Task, themes: &[Theme], right_moves: usize) -> u16 {
    let position = task.setup.position();
    let (base, plausible) = match position {
        Position::Yavalath(it) => {
            let forcing = threatening_cells(it.stones(task.solver()), it.empty(), it.board());
            let stones = (it.board().mask() & !it.empty()).count_ones() as usize;
            let longer_lines = 100 * (it.board().winning_length() - 4);
            (
                300 + 6 * stones + longer_lines,
                forcing.count_ones() as usize,
            )
        }
        Position::Yali(_) => (
            450,
            advances(position)
                .len()
                .min(position.legal_moves().len() * 2),
        ),
    };
    let length = match task.goal {
        Goal::Win(length) => 220 * usize::from(length),
        Goal::Defend(length) => 300 + 170 * usize::from(length),
    };
    let hidden = themes
        .iter()
        .filter(|it| matches!(it, Theme::QuietMove | Theme::Sidestep))
        .count();
    let decoys = 110.0 * (plausible as f32 / right_moves as f32).max(1.0).log2();
    ((base + length + 250 * hidden + decoys as usize) / 10 * 10) as u16
}
