//! Proven puzzles: the built-in set, the judging of attempts, and the mining of new ones.
//!
//! ```
//! use yavali_engine::puzzle::{Progress, Puzzle};
//!
//! let puzzle = &Puzzle::all()[0];
//! let attempt = puzzle.task().attempt(&puzzle.solution()[..1])?;
//! assert_ne!(attempt.progress, Progress::Failed);
//! # Ok::<(), yavali_engine::puzzle::AttemptError>(())
//! ```

mod difficulty;
mod file;
mod mine;
pub(crate) mod prover;
mod task;
#[cfg(test)]
mod tests;
mod theme;

pub use file::HEADER;
pub use mine::mine;
pub use task::{Attempt, AttemptError, Goal, Progress, Task};
pub use theme::Theme;

use yavali_rules::yavalath::SYMMETRIES;
use yavali_rules::{History, Move, Position};

/// A position from a game, with something to find in it. It is shown as a line of a puzzle file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: String,
    task: Task,
    solution: Vec<Move>,
    themes: Vec<Theme>,
    rating: u16,
}

impl Puzzle {
    /// `line` is best play from the task's position.
    fn new(task: Task, line: &History) -> Self {
        Self {
            id: id_of(&task.setup),
            solution: line.moves().to_vec(),
            themes: Theme::of(task.goal, line),
            rating: difficulty::rating(&task),
            task,
        }
    }

    /// The same puzzle, with the themes and the difficulty that this version gives it.
    #[must_use]
    pub fn regraded(&self) -> Self {
        Self::new(self.task.clone(), &self.line())
    }

    fn line(&self) -> History {
        let mut line = History::from_position(*self.task.setup.position());
        for &mv in &self.solution {
            line.play(mv).expect("a solution is legal");
        }
        line
    }

    /// The built-in puzzle with this id.
    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|puzzle| puzzle.id == id)
    }

    /// A name made from the position alone, and shared by its turns and mirror images.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The position and the goal.
    pub fn task(&self) -> &Task {
        &self.task
    }

    /// Best play by both sides from the puzzle's position.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// The tactics in the solution.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// The difficulty as a rating, estimated from which levels solve it.
    pub fn rating(&self) -> u16 {
        self.rating
    }
}

/// FNV-1a of the first image in text order. Stored attempts hold these, so it never changes.
fn id_of(setup: &History) -> String {
    let rows = |text: String| text.split(' ').next().unwrap_or_default().to_owned();
    let mirrored = |row: &str| {
        // Only the field has a mirror image: the tracks belong to their players.
        let mut holes: Vec<char> = (row.chars())
            .flat_map(|it| {
                it.to_digit(10)
                    .map_or(vec![it], |empty| vec!['.'; empty as usize])
            })
            .collect();
        let plain = String::from_iter(&holes);
        holes[1..5].reverse();
        [plain, String::from_iter(holes)]
    };
    let images: Vec<String> = match setup.position() {
        Position::Yavalath(it) => (0..SYMMETRIES)
            .map(|symmetry| it.image(symmetry).to_string())
            .collect(),
        Position::Yali(it) => {
            let rows: Vec<_> = rows(it.to_string()).split('/').map(mirrored).collect();
            (0..2)
                .map(|image| rows.iter().map(|row| row[image].as_str()).collect())
                .collect()
        }
    };
    let text = format!(
        "{} {}",
        setup.variant(),
        images.into_iter().min().unwrap_or_default()
    );
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{:08x}", (hash ^ hash >> 32) as u32)
}
