//! Plays a log on one board, and holds it to everything that it says.

use super::log::{LastLine, LogLine};
use crate::error::excerpt;
use crate::grid::split_name;
use crate::import::list::play_as;
use crate::import::{ranks_of_survivors, with_players};
use crate::record::{Record, RecordError};
use crate::yavalath::{self, Board, Cell, Move, Options};
use crate::{Game, History, Position, Ranks, Seat, Variant};

pub(super) struct Misfit {
    pub events_played: usize,
    pub error: RecordError,
}

struct Replay<'a> {
    names: Vec<&'a str>,
    history: History,
    /// Whoever has just gone out by a line, until the log has said so.
    unannounced: Option<Seat>,
    conceded: Option<Seat>,
    /// Who won away from the board.
    winner: Option<Seat>,
    has_ended: bool,
    line: usize,
    warnings: Vec<RecordError>,
}

/// `events` are oldest first.
pub(super) fn replay<'a>(
    events: &'a [(usize, LogLine)],
    names: &[&'a str],
    options: Options,
) -> Result<Record, Misfit> {
    let mut replay = Replay {
        names: names.to_vec(),
        history: History::new(Variant::Yavalath(options)),
        unannounced: None,
        conceded: None,
        winner: None,
        has_ended: false,
        line: 0,
        warnings: Vec::new(),
    };
    for (events_played, (line, event)) in events.iter().enumerate() {
        replay.line = *line;
        replay
            .take(event, &events[events_played..])
            .map_err(|cause| Misfit {
                events_played,
                error: RecordError::at(*line, cause),
            })?;
    }
    Ok(replay.record())
}

/// The letter is a diagonal, and the number is the row from the top.
fn cell(name: &str, board: Board) -> Option<Cell> {
    let (letter, number) = split_name(name)?;
    let (diagonal, number) = (usize::from(letter - b'a'), usize::from(number));
    let place = diagonal.checked_sub(board.side().saturating_sub(number))?;
    board.cell(number.checked_sub(1)?, place)
}

impl<'a> Replay<'a> {
    fn position(&self) -> yavalath::Position {
        match self.history.position() {
            Position::Yavalath(position) => *position,
            Position::Yali(_) => unreachable!("the game is Yavalath"),
        }
    }

    /// A name that is new takes the next seat, if there is one.
    fn seat(&mut self, name: &'a str) -> Option<Seat> {
        if !self.names.contains(&name) && self.names.len() < self.position().seats() {
            self.names.push(name);
        }
        Seat::from_index(self.names.iter().position(|&it| it == name)?)
    }

    fn name(&self, seat: Seat) -> String {
        let name = self.names.get(seat.index());
        name.map_or_else(|| format!("seat {seat}"), |it| excerpt(it))
    }

    fn take(&mut self, event: &'a LogLine, to_come: &[(usize, LogLine)]) -> Result<(), String> {
        let board = self.position().board();
        match (event, self.unannounced.take()) {
            (LogLine::Eliminated(name, length), eliminated) => {
                let seat = self
                    .seat(name)
                    .filter(|&it| self.position().deciding_line(it) != 0);
                let fits = *length + 1 == board.winning_length();
                check(seat.is_some() && eliminated.is_none_or(|it| Some(it) == seat) && fits)
            }
            // The replay page may give the result above the log.
            (LogLine::End(_), _) if self.history.moves().is_empty() => Ok(()),
            (LogLine::End(ending), _) => self.end(ending),
            (_, Some(seat)) => Err(format!(
                "{} has made a losing line, but the log does not say so",
                self.name(seat)
            )),
            (LogLine::Stone(name, written), None) => {
                let off_board = || format!("{written} is not on the {} board", board.name());
                let mv = Move::Place(cell(written, board).ok_or_else(off_board)?);
                self.play(name, written, mv, to_come)
            }
            (LogLine::Swap(name), None) => self.play(name, "Pie Rule", Move::Swap, to_come),
            (LogLine::Concedes(name), None) => {
                let seat = self.seat(name).expect("whoever concedes has a seat");
                let position = self.position();
                if position.is_out(seat) && position.seats() == 3 {
                    return Ok(());
                }
                check(position.to_move().is_some())?;
                self.conceded = Some(seat);
                if position.seats() == 3 {
                    self.put_out(seat);
                }
                Ok(())
            }
        }
    }

    fn play(
        &mut self,
        name: &'a str,
        written: &str,
        mv: Move,
        to_come: &[(usize, LogLine)],
    ) -> Result<(), String> {
        let seat = self.seat(name).expect("whoever moves has a seat");
        let position = self.position();
        let is_three = position.seats() == 3;
        let Some(mover) = position
            .to_move()
            .filter(|_| !self.has_ended && (is_three || self.conceded.is_none()))
        else {
            return Err(
                "this move comes after the end of the game; copy one game's whole log".to_owned(),
            );
        };
        if mover != seat {
            let moves_again = to_come.iter().any(|(_, event)| {
                matches!(event, LogLine::Stone(name, _) if self.names.get(mover.index()) == Some(&name.as_str()))
            });
            let players_in = Seat::all(position.seats()).filter(|&it| !position.is_out(it));
            if moves_again || players_in.count() < 3 || position.next_in(mover) != seat {
                let (mover, seat) = (self.name(mover), self.name(seat));
                return Err(format!(
                    "it is {mover}'s move, not {seat}'s; a line may be missing"
                ));
            }
            // When one of three quits, the log says nothing.
            self.presume_gone(mover);
        }
        play_as(&mut self.history, written, mv)?;
        let after = self.position();
        self.unannounced = (after.is_out(seat) && after.to_move().is_some()).then_some(seat);
        Ok(())
    }

    fn put_out(&mut self, seat: Seat) {
        let out = Move::Out(seat).into();
        self.history
            .play(out)
            .expect("the seat is in a game of three");
    }

    fn presume_gone(&mut self, seat: Seat) {
        let cause = format!(
            "{} stops moving, and is taken to have left the game",
            self.name(seat)
        );
        self.warnings.push(RecordError::at(self.line, cause));
        self.put_out(seat);
    }

    fn end(&mut self, ending: &'a LastLine) -> Result<(), String> {
        self.has_ended = true;
        let position = self.position();
        let (length, ranks) = (position.board().winning_length(), position.ranks());
        let conceded = self.conceded;
        let mut winner = |name| {
            self.seat(name)
                .filter(|&it| ranks.is_none_or(|ranks| ranks.winner() == Some(it)))
        };
        let has_winning_line =
            |seat| ranks.and_then(Ranks::winner) == Some(seat) && position.deciding_line(seat) != 0;
        match ending {
            LastLine::Line(name, row) => {
                check(winner(name).is_some_and(has_winning_line) && *row == length)
            }
            LastLine::LosingLine(name, row) => check(
                ranks.is_some()
                    && winner(name).is_some_and(|it| !has_winning_line(it))
                    && *row + 1 == length,
            ),
            LastLine::FullBoard => check(ranks.is_some_and(|it| it.winner().is_none())),
            LastLine::Unexplained => Ok(()),
            LastLine::Survivor(_) if Seat::all(3).any(has_winning_line) => check(false),
            LastLine::Forfeit(_) if ranks.is_some() && conceded.is_none() => check(false),
            LastLine::Survivor(name) | LastLine::Forfeit(name) | LastLine::Winner(name) => {
                let Some(winner) = winner(name).filter(|&it| !position.is_out(it)) else {
                    // The site's own line may name several winners.
                    return check(!self.names.contains(&name.as_str()));
                };
                check(conceded != Some(winner))?;
                let others =
                    Seat::all(position.seats()).filter(|&it| it != winner && !position.is_out(it));
                match (Vec::from_iter(others).as_slice(), ranks, position.seats()) {
                    (_, Some(_), _) => {}
                    (&[last], _, 3) => self.presume_gone(last),
                    _ => self.winner = Some(winner),
                }
                Ok(())
            }
        }
    }

    fn record(self) -> Record {
        let position = self.position();
        let mut record = with_players(Record::new(&self.history), self.names.iter().copied());
        let ranks = match (self.winner, self.conceded) {
            (Some(winner), _) => Some(Ranks::by_key(position.seats(), |it| it != winner)),
            (None, Some(loser)) if position.seats() == 2 => {
                Some(Ranks::by_key(2, |it| it == loser))
            }
            (None, Some(_)) if self.has_ended => Some(ranks_of_survivors(&position.into())),
            _ => None,
        };
        if let Some(ranks) = ranks.filter(|_| position.ranks().is_none()) {
            record = record.with_ranks(ranks);
            if self.conceded.is_some() {
                record = record.with_tag("Termination", "resignation");
            }
        }
        record
            .with_tag("Site", "Board Game Arena")
            .with_warnings(self.warnings)
    }
}

fn check(is_so: bool) -> Result<(), String> {
    let cause =
        "the stones do not show what this line says, on any board; copy one game's whole log";
    is_so.then_some(()).ok_or_else(|| cause.to_owned())
}
