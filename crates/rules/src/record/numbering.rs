//! What move numbers tell: the order of a sheet in columns, and where a move may be missing.

use super::RecordError;

/// A move number, and the line that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub value: u32,
    /// Written `3...`, before a later move of the same number.
    pub continues: bool,
    pub line: usize,
}

impl Number {
    pub fn is_first(self) -> bool {
        self.value == 1 && !self.continues
    }

    fn follows(self, previous: Self) -> bool {
        let step = self.value.checked_sub(previous.value);
        step == Some(1) || (step == Some(0) && self.continues)
    }
}

/// The most warnings that one game's numbers get.
const WARNINGS: usize = 5;

/// Follows a game's numbers, in the order in which their moves are played.
#[derive(Default)]
pub(crate) struct Numbering {
    last: Option<Number>,
    /// The latest number that began a row, and the moves before it.
    row: Option<(Number, usize)>,
    /// The row before that, and the moves in it.
    full_row: Option<(Number, usize)>,
    pub warnings: Vec<RecordError>,
}

impl Numbering {
    /// Whether a 1 would now go backwards.
    pub fn is_past_first(&self) -> bool {
        self.last.is_some_and(|it| it.value > 1)
    }

    /// Takes the number of a move. One that `opens` a game has no move before it.
    pub fn count(&mut self, number: Number, opens: bool) {
        let value = number.value;
        let doubt = match self.last.replace(number) {
            None if opens && value > 1 => format!("the move numbers begin at {value}"),
            Some(last) if !number.follows(last) && last.value == value => {
                format!("move number {value} is repeated")
            }
            Some(last) if !number.follows(last) => {
                let change = if value > last.value {
                    "skip"
                } else {
                    "go back"
                };
                format!("the move numbers {change} from {} to {value}", last.value)
            }
            _ => return,
        };
        self.warn(
            number.line,
            format!("{doubt}; check that no move is missing or doubled"),
        );
    }

    /// Where two players alternate, a single move among pairs gives every later stone to the wrong
    /// one. `played` moves come before this number.
    pub fn check_pairs(&mut self, number: Number, played: usize) {
        if !number.continues
            && let Some((row, before)) = self.row.replace((number, played))
            && let Some((above, length)) = self.full_row.replace((row, played - before))
            && let (1, 2, short, _) | (2, 1, _, short) = (length, played - before, above, row)
        {
            let cause = format!(
                "move number {} has one move, where others have two",
                short.value
            );
            self.warn(short.line, cause);
        }
    }

    /// The order in which to play what stands under these numbers, unless it is the written one.
    pub fn reorder(&mut self, numbers: &[Number]) -> Option<Vec<usize>> {
        let backwards = numbers.windows(2).find(|it| it[1].value < it[0].value)?[1];
        let lines = || numbers.chunk_by(|a, b| a.line == b.line);
        let columns = Vec::from_iter(lines().flat_map(|line| 0..line.len()));
        let mut order = Vec::from_iter(0..numbers.len());
        order.sort_by_key(|&it| columns[it]);
        let runs_along = numbers[1].line == numbers[0].line && numbers[1].follows(numbers[0]);
        if !runs_along && order.is_sorted_by_key(|&it| numbers[it].value) {
            return Some(order);
        }
        // Without such columns, only a complete count is trusted over the written order.
        order.sort_by_key(|&it| (numbers[it].value, numbers[it].continues));
        if !order.is_sorted_by(|&a, &b| numbers[b].follows(numbers[a])) {
            return None;
        }
        let has_pages_of_columns = (2..numbers.len()).contains(&lines().count());
        if !has_pages_of_columns {
            let cause = "the move numbers are out of order, so the moves are read by number";
            self.warn(backwards.line, cause.to_owned());
        }
        Some(order)
    }

    fn warn(&mut self, line: usize, cause: String) {
        let warning = RecordError::at(line, cause);
        if self.warnings.len() < WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
