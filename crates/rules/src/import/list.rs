//! A plain list of another site's moves, once each has been put into our notation.

use crate::error::excerpt;
use crate::record::numbering::{Number, Numbering};
use crate::record::{Record, RecordError};
use crate::yavalath::{Move, Options};
use crate::{History, Variant};

/// The most entries worth reading: one more than the longest game has moves.
const ENOUGH: usize = 93;

/// A move as the source gives it, on its line of the text.
pub(super) struct Entry {
    pub line: usize,
    pub written: String,
    pub mv: Move,
}

#[derive(Default)]
pub(super) struct List {
    /// The entries under each move number. Only the first group may have none.
    groups: Vec<(Option<Number>, Vec<Entry>)>,
    number: Option<Number>,
    length: usize,
    pub warnings: Vec<RecordError>,
}

impl List {
    /// Notes the number of the entries that come next.
    pub fn number(&mut self, number: Number) {
        self.number = Some(number);
    }

    pub fn push(&mut self, line: usize, written: impl ToString, mv: Move) {
        let entry = Entry {
            line,
            written: written.to_string(),
            mv,
        };
        match (self.number.take(), self.groups.last_mut()) {
            (None, Some((_, entries))) => entries.push(entry),
            (number, _) => self.groups.push((number, vec![entry])),
        }
        self.length += 1;
    }

    pub fn is_full(&self) -> bool {
        self.length >= ENOUGH
    }

    /// The entries in playing order, which move numbers may change.
    pub fn entries(&mut self) -> Result<Vec<Entry>, RecordError> {
        let mut numbering = Numbering::default();
        let numbers: Option<Vec<_>> = self.groups.iter().map(|(number, _)| *number).collect();
        let order = numbers.and_then(|it| numbering.reorder(&it));
        let mut entries = Vec::new();
        for index in order.unwrap_or_else(|| (0..self.groups.len()).collect()) {
            let (number, group) = &mut self.groups[index];
            if let Some(number) = *number {
                if number.is_first() && numbering.is_past_first() {
                    let cause = "the move numbers begin again; import one game at a time";
                    return Err(RecordError::at(number.line, cause));
                }
                numbering.count(number, entries.is_empty());
            }
            entries.append(group);
        }
        self.warnings.append(&mut numbering.warnings);
        Ok(entries)
    }

    pub fn record(mut self, options: Options) -> Result<Record, RecordError> {
        Ok(play(&self.entries()?, options)?.with_warnings(self.warnings))
    }
}

/// A swap among the entries turns the pie rule on.
pub(super) fn play(entries: &[Entry], mut options: Options) -> Result<Record, RecordError> {
    if entries.is_empty() {
        return Err(RecordError::of_file("no game found: there are no moves"));
    }
    if options.seats() == 2 && entries.iter().any(|entry| entry.mv == Move::Swap) {
        options = Options::for_two(options.board(), true);
    }
    let mut history = History::new(Variant::Yavalath(options));
    for Entry { line, written, mv } in entries {
        play_as(&mut history, written, *mv).map_err(|cause| RecordError::at(*line, cause))?;
    }
    Ok(Record::new(&history))
}

/// Plays a move that the source wrote otherwise; a refusal gives both names.
pub(super) fn play_as(history: &mut History, written: &str, mv: Move) -> Result<(), String> {
    let explain = |cause| format!("{:?} is {mv} here, and {cause}", excerpt(written));
    history.play(mv.into()).map_err(explain)
}
