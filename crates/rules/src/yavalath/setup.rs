//! Yavalath positions in one line, and the checks that a game could have reached them.

use std::fmt;

use super::{Colour, Options, Position, lines};
use crate::error::impossible;
use crate::{Game, Seat, SetupError, grid};

const LETTERS: &str = "wbr";

fn letter(colour: Colour) -> char {
    char::from(LETTERS.as_bytes()[colour as usize])
}

impl Position {
    /// Reads `ROWS [TURN] [swapped] [out=COLOURS] [handicap]`, in any letter case.
    ///
    /// Rows run from the top between slashes, with `w`, `b` or `r` for a stone and a number for a
    /// run of empty cells. The turn is a colour's letter, or `-` once the game is over; left out,
    /// it follows from the stones. `out=rw` lists the eliminated of three players, earliest first.
    /// With `handicap`, the stated turn holds whatever the numbers of stones.
    ///
    /// ```
    /// use yavali_rules::yavalath::{Options, Position};
    ///
    /// let position = Position::parse(Options::default(), "5/6/7/8/4w4/8/7/6/5")?;
    /// assert_eq!(position.to_string(), "5/6/7/8/4w4/8/7/6/5 b");
    /// # Ok::<(), yavali_rules::SetupError>(())
    /// ```
    pub fn parse(options: Options, text: &str) -> Result<Self, SetupError> {
        let text = text.to_lowercase();
        let mut words = text.split_whitespace();
        let (board, letters) = (options.board(), &LETTERS[..options.seats()]);
        let lengths: Vec<_> = board.row_lengths().collect();
        let rows = grid::read(words.next().unwrap_or_default(), &lengths, letters)?;

        // Until the swap is applied at the end, a seat stands for its usual colour.
        let seat_of = |symbol: char| letters.find(symbol).and_then(Seat::from_index);
        let mut position = Self::new(options);
        for (cell, symbol) in board.cells().zip(rows.into_iter().flatten()) {
            if let Some(seat) = symbol.and_then(seat_of) {
                position.stones[seat.index()] |= cell.bit();
                position.empty_count -= 1;
            }
        }

        let (mut turn, mut swapped, mut handicap) = (None, false, false);
        for word in words {
            let unreadable = || SetupError::unexpected(word);
            match word.strip_prefix("out=") {
                Some(outs) if options.seats() == 3 => {
                    for symbol in outs.chars() {
                        position.put_out(seat_of(symbol).ok_or_else(unreadable)?)?;
                    }
                }
                _ if word == "swapped" => swapped = true,
                _ if word == "handicap" => handicap = true,
                _ if word == "-" => turn = Some(None),
                _ => {
                    turn = Some(Some(
                        word.parse().ok().and_then(seat_of).ok_or_else(unreadable)?,
                    ))
                }
            }
        }
        position.judge_lines()?;
        // Under the pie rule, the stones tell whether a swap is due.
        match turn.filter(|_| handicap && !options.swap()) {
            Some(turn) => position.impose_turn(turn)?,
            None => position.settle_turn(turn)?,
        }
        if swapped {
            position.apply_swap()?;
        }
        Ok(position)
    }

    fn put_out(&mut self, seat: Seat) -> Result<(), SetupError> {
        if self.is_out(seat) || self.mover.is_none() {
            return impossible("each player goes out once at most, and one always stays in");
        }
        self.eliminate(seat);
        Ok(())
    }

    /// Gives each line on the board its effect.
    fn judge_lines(&mut self) -> Result<(), SetupError> {
        let (board, winning) = (self.board(), self.board().winning_length());
        for seat in Seat::all(self.seats()) {
            let (stones, colour) = (self.stones(seat), self.colour(seat));
            if !lines::has_run(stones, winning - 1) {
                continue;
            }
            if board
                .cells_in(stones)
                .all(|last| lines::has_run(stones ^ last.bit(), winning - 1))
            {
                return impossible(format!(
                    "{colour} would have lost before the last stone of these lines"
                ));
            }
            let won = lines::has_run(stones, winning);
            if self.is_out(seat) && !won {
                continue;
            }
            if self.is_out(seat) {
                return impossible(format!("{colour} is out, yet has a winning line"));
            }
            if self.mover.is_none() || self.winner.is_some() {
                return impossible(format!("the game was over before {colour} made a line"));
            }
            if won {
                self.winner = Some(seat)
            } else {
                self.eliminate(seat)
            }
        }
        if self.winner.is_some() && self.mover.is_none() {
            return impossible("the game was over before the winning line was made");
        }
        Ok(())
    }

    fn is_finished(&self) -> bool {
        self.mover.is_none() || self.winner.is_some() || self.empty_count == 0
    }

    /// Whose turn the numbers of stones make it, or would if the game went on.
    fn turn_by_stones(&self) -> Option<Seat> {
        let seats = Seat::all(self.seats());
        let count = |seat: Seat| self.stones(seat).count_ones();
        // Those who play before the next seat are one stone ahead of it; those who are out may lag.
        let is_next = |next: &Seat| {
            seats.clone().all(|seat| {
                let due = count(*next) + u32::from(seat < *next);
                count(seat) == due || (self.seats() == 3 && self.is_out(seat) && count(seat) < due)
            })
        };
        seats
            .clone()
            .filter(|&seat| self.is_finished() || !self.is_out(seat))
            .find(is_next)
    }

    /// Whether placing stones in turn cannot lead here.
    fn is_handicapped(&self) -> bool {
        let mut plain = *self;
        !self.options.swap() && plain.settle_turn(Some(self.mover)).is_err()
    }

    fn impose_turn(&mut self, stated: Option<Seat>) -> Result<(), SetupError> {
        match (stated, self.is_finished()) {
            (Some(_), true) => impossible("the game is over, so it is nobody's move"),
            (None, false) => impossible("the game is not over, so it is somebody's move"),
            (Some(seat), _) if self.is_out(seat) => {
                impossible(format!("{} is out", self.colour(seat)))
            }
            _ => {
                self.mover = stated;
                Ok(())
            }
        }
    }

    /// Holds the stated turn to what the stones say.
    fn settle_turn(&mut self, stated: Option<Option<Seat>>) -> Result<(), SetupError> {
        let seats = Seat::all(self.seats());
        let count = |seat: Seat| self.stones(seat).count_ones();
        let made_line = |seat: Seat| self.deciding_line(seat) != 0;
        let over = self.is_finished();
        let Some(next) = self.turn_by_stones() else {
            let counts: Vec<_> = seats
                .map(|seat| format!("{} has {}", self.colour(seat), count(seat)))
                .collect();
            return impossible(format!(
                "players place stones in turn, but {}",
                counts.join(" and ")
            ));
        };
        if self.seats() == 2 && made_line(next) {
            return impossible(format!(
                "a stone was placed after {}'s line",
                self.colour(next)
            ));
        }
        self.mover = (!over).then_some(next);
        match (stated, self.mover) {
            (Some(Some(_)), None) => impossible("the game is over, so it is nobody's move"),
            (Some(stated), Some(mover)) if stated != Some(mover) => impossible(format!(
                "with these stones it is {}'s move",
                self.colour(mover)
            )),
            _ => Ok(()),
        }
    }

    fn apply_swap(&mut self) -> Result<(), SetupError> {
        if !self.options.swap() || self.stones[0] == 0 {
            return impossible("a swap needs the pie rule and a first stone");
        }
        self.swapped = true;
        self.stones.swap(0, 1);
        self.out_place.swap(0, 1);
        self.mover = self.mover.map(Seat::other);
        self.winner = self.winner.map(Seat::other);
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter_of = |seat| letter(self.colour(seat));
        let mut symbols = self
            .board()
            .cells()
            .map(|cell| self.owner(cell).map(letter_of));
        let rows = self
            .board()
            .row_lengths()
            .map(|length| symbols.by_ref().take(length).collect());
        write!(
            f,
            "{} {}",
            grid::write(rows),
            self.mover.map_or('-', letter_of)
        )?;
        if self.swapped {
            f.write_str(" swapped")?;
        }
        let out_with = |place| Seat::all(3).find(|seat| self.out_place[seat.index()] == place);
        let outs: String = [3, 2]
            .into_iter()
            .filter_map(out_with)
            .map(letter_of)
            .collect();
        if self.seats() == 3 && !outs.is_empty() {
            write!(f, " out={outs}")?;
        }
        if self.is_handicapped() {
            f.write_str(" handicap")?;
        }
        Ok(())
    }
}
