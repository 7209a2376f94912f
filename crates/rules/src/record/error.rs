//! Why a record is refused.

use std::fmt;

use crate::yavalath::Board;

/// What is wrong with a record or an imported move list, and where. A
/// [warning](super::Record::warnings) has the same form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    line: Option<usize>,
    cause: String,
    boards: Vec<Board>,
}

impl RecordError {
    pub(crate) fn at(line: usize, cause: impl ToString) -> Self {
        Self {
            line: Some(line),
            ..Self::of_file(cause)
        }
    }

    pub(crate) fn of_file(cause: impl ToString) -> Self {
        Self {
            line: None,
            cause: cause.to_string(),
            boards: Vec::new(),
        }
    }

    pub(super) fn with_note(mut self, note: &str) -> Self {
        self.cause = format!("{}; {note}", self.cause);
        self
    }

    pub(crate) fn which_board(boards: Vec<Board>) -> Self {
        let names = Vec::from_iter(boards.iter().map(|it| it.name())).join(" and the ");
        let cause = format!("this log does not name its board, and it fits the {names} board");
        Self {
            boards,
            ..Self::of_file(cause)
        }
    }

    /// The boards to choose from, if the only fault is that the text fits several. Reading it again
    /// with a variant on one of them succeeds.
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The line, counted from 1, unless the fault is with the whole file.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What is wrong, without the line.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => f.write_str(&self.cause),
        }
    }
}
