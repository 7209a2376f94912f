//! YALi positions in one line, and the checks that a game could have reached them.

use std::fmt;

use super::position::MAX_SIDEWAYS;
use super::{Hole, Options, Position, SIDES};
use crate::error::impossible;
use crate::{Seat, SetupError, grid};

fn letter(seat: Seat) -> char {
    if seat == Seat::FIRST { 's' } else { 'n' }
}

/// A board's rows from the top, each with its holes from track `w` to track `e`.
fn holes(options: Options) -> impl Iterator<Item = impl Iterator<Item = Hole>> {
    (0..options.rows())
        .rev()
        .map(|row| (0..6).filter_map(move |column| Hole::new(column, row)))
}

impl Position {
    /// Reads `ROWS [TURN] [edge] [passed] [sideways=N]`, in any letter case.
    ///
    /// Rows run from North's end between slashes, six holes each with the tracks: `s` or `n` for a
    /// marble, a number for a run of empty holes. The turn is `s`, `n`, or `-` once the game is
    /// over; left out, the tilt decides, and South moves on a level board. The other words say that
    /// an edge move is due, that a pass would draw, and how many sideways moves were just made.
    ///
    /// ```
    /// use yavali_rules::yali::{Options, Position};
    ///
    /// let text = "1nnnns/1nnnns/5s/5s/n5/n5/nssss1/nssss1 s";
    /// assert_eq!(Position::parse(Options::default(), text)?, Position::new(Options::default()));
    /// # Ok::<(), yavali_rules::SetupError>(())
    /// ```
    pub fn parse(options: Options, text: &str) -> Result<Self, SetupError> {
        let text = text.to_lowercase();
        let mut words = text.split_whitespace();
        let rows = grid::read(
            words.next().unwrap_or_default(),
            &vec![6; options.rows()],
            "sn",
        )?;
        let mut position = Self {
            field: [0; 2],
            tracks: [0; 2],
            ..Self::new(options)
        };
        for (hole, symbol) in holes(options).flatten().zip(rows.into_iter().flatten()) {
            if let Some(seat) = Seat::all(2).find(|&seat| Some(letter(seat)) == symbol) {
                position.put(seat, hole)?;
            }
        }
        position.check_counts()?;
        // At the start the marbles stand symmetrically about the middle of the board.
        position.tilt -= ((8 + options.edge_marbles()) * (options.rows() - 1)) as i16;

        let won = Seat::all(2).any(|seat| position.is_home(seat));
        position.mover = (!won).then(|| position.low_end(Seat::FIRST));
        for word in words {
            let sideways = word
                .strip_prefix("sideways=")
                .and_then(|count| count.parse().ok());
            match (word, sideways) {
                ("s", _) => position.mover = Some(Seat::FIRST),
                ("n", _) => position.mover = Some(Seat::SECOND),
                ("-", _) => position.mover = None,
                ("edge", _) => position.edge_move_due = true,
                ("passed", _) => position.passed = true,
                (_, Some(count @ 0..=MAX_SIDEWAYS)) => position.sideways = count,
                _ => return Err(SetupError::unexpected(word)),
            }
        }
        position.check_turn(won).map(|()| position)
    }

    fn put(&mut self, seat: Seat, hole: Hole) -> Result<(), SetupError> {
        match hole.track() {
            None => self.field[seat.index()] |= hole.bit(),
            Some(owner) if owner == seat => self.tracks[seat.index()] |= 1 << hole.row(),
            Some(owner) => {
                return impossible(format!("{hole} is on {}'s track", SIDES[owner.index()]));
            }
        }
        self.tilt += hole.row() as i16;
        Ok(())
    }

    fn check_counts(&self) -> Result<(), SetupError> {
        let needed = self.options.edge_marbles();
        for seat in Seat::all(2) {
            let name = SIDES[seat.index()];
            let (field, edge) = (self.field(seat).count_ones(), self.track(seat).count_ones());
            if field != 8 {
                return impossible(format!("{name} needs 8 field marbles, and has {field}"));
            }
            if edge as usize != needed {
                return impossible(format!(
                    "{name} needs {needed} edge marbles, and has {edge}"
                ));
            }
        }
        if Seat::all(2).all(|seat| self.is_home(seat)) {
            return impossible("the game ends as soon as the first player is home");
        }
        Ok(())
    }

    fn check_turn(&self, won: bool) -> Result<(), SetupError> {
        let stalling = self.passed || self.sideways > 0;
        let Some(mover) = self.mover else {
            return if stalling || self.edge_move_due {
                impossible("the game is over, so nothing is due")
            } else if !won && Seat::all(2).all(|seat| self.has_forward_move(seat)) {
                impossible("the game is not over: nobody is home, and both can move forward")
            } else {
                Ok(())
            };
        };
        if won {
            impossible("the game is over, so it is nobody's move")
        } else if self.edge_move_due && (stalling || self.edge_moves(mover).next().is_none()) {
            impossible(
                "an edge move is due only straight after a forward move, and if one is possible",
            )
        } else if !self.edge_move_due && !self.passed && self.low_end(mover) != mover {
            let name = SIDES[mover.other().index()];
            impossible(format!("the tilt is {}, so it is {name}'s move", self.tilt))
        } else {
            Ok(())
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows =
            holes(self.options).map(|row| row.map(|hole| self.owner(hole).map(letter)).collect());
        write!(
            f,
            "{} {}",
            grid::write(rows),
            self.mover.map_or('-', letter)
        )?;
        if self.edge_move_due {
            f.write_str(" edge")?;
        }
        if self.passed {
            f.write_str(" passed")?;
        }
        if self.sideways > 0 {
            write!(f, " sideways={}", self.sideways)?;
        }
        Ok(())
    }
}
