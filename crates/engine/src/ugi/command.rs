//! Reading the commands that an engine receives.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use yavali_rules::{History, Position, Seat, Variant};

use crate::{Level, Limits, Settings};

/// A year: correspondence clocks are the longest.
const MAX_MILLISECONDS: u64 = 366 * 24 * 3_600_000;
/// Kept back on the clock for the time that an answer takes to arrive.
const CLOCK_RESERVE: Duration = Duration::from_millis(20);

/// The limits of a `go` command. With none, the search runs until `stop`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Go {
    /// `movetime` and `nodes`.
    pub limits: Limits,
    /// By seat, `pNtime`: the time on its clock.
    pub times: [Option<Duration>; 3],
    /// By seat, `pNinc`: its increment.
    pub increments: [Option<Duration>; 3],
}

impl Go {
    /// A search within these limits, with no clocks.
    pub fn within(limits: Limits) -> Self {
        Self {
            limits,
            ..Self::default()
        }
    }

    /// The limits for one move by this seat, its share of the clock included.
    pub(super) fn for_move(&self, seat: Seat, variant: Variant) -> Limits {
        let moves_to_come = if matches!(variant, Variant::Yali(_)) {
            30
        } else {
            8
        };
        let share = self.times[seat.index()].map(|left| {
            let share =
                left / moves_to_come + self.increments[seat.index()].unwrap_or_default() / 2;
            share.min(left.saturating_sub(CLOCK_RESERVE) / 2)
        });
        Limits {
            time: share.into_iter().chain(self.limits.time).min(),
            ..self.limits
        }
    }

    fn parse(words: &[&str]) -> Result<Self, String> {
        let mut go = Self::default();
        let mut words = words.iter().copied();
        while let Some(name) = words.next() {
            let mut value = |range| number(name, words.next().unwrap_or_default(), range);
            let mut time = || {
                value(i64::MIN..=MAX_MILLISECONDS as i64)
                    .map(|ms| Some(Duration::from_millis(ms.max(0) as u64)))
            };
            match name {
                "infinite" => {}
                "movetime" => go.limits.time = time()?,
                "p1time" | "p2time" | "p3time" => {
                    go.times[usize::from(name.as_bytes()[1] - b'1')] = time()?
                }
                "p1inc" | "p2inc" | "p3inc" => {
                    go.increments[usize::from(name.as_bytes()[1] - b'1')] = time()?
                }
                "nodes" => go.limits.nodes = Some(value(0..=i64::MAX)? as u64),
                // The search has no depth, so each step stands for twice the work.
                "depth" => go.limits.nodes = Some(100 << value(0..=i64::MAX)?.min(24)),
                _ => return Err(format!("go has no parameter {}", quoted(name))),
            }
        }
        Ok(go)
    }
}

impl fmt::Display for Go {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("go")?;
        for (name, times) in [("time", self.times), ("inc", self.increments)] {
            for (time, seat) in times.into_iter().zip(1..) {
                time.map_or(Ok(()), |time| {
                    write!(f, " p{seat}{name} {}", time.as_millis())
                })?;
            }
        }
        self.limits
            .time
            .map_or(Ok(()), |time| write!(f, " movetime {}", time.as_millis()))?;
        self.limits
            .nodes
            .map_or(Ok(()), |nodes| write!(f, " nodes {nodes}"))?;
        if *self == Self::default() {
            f.write_str(" infinite")
        } else {
            Ok(())
        }
    }
}

#[derive(Debug)]
pub(super) enum Command {
    Ugi,
    IsReady,
    NewGame,
    Variant(Variant),
    Threads(usize),
    Hash(usize),
    Level(Option<Level>),
    /// The one-line position, if not the usual start, and the moves.
    Position(Option<String>, String),
    Query(Question),
    Go(Go),
    Stop,
    Quit,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Question {
    GameOver,
    FirstSeatsTurn,
    Turn,
    Result,
}

impl Command {
    /// Reads a line that is not blank, in any letter case.
    pub(super) fn parse(line: &str) -> Result<Self, String> {
        let line = line.to_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        Ok(match words[..] {
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame,
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            ["go", ref rest @ ..] => Self::Go(Go::parse(rest)?),
            ["position", ref rest @ ..] => Self::position(rest)?,
            ["setoption", "name", name, "value", ref value @ ..] => {
                Self::option(name, &value.join(" "))?
            }
            ["setoption", ..] => return Err("write setoption name NAME value VALUE".into()),
            ["query", "gameover"] => Self::Query(Question::GameOver),
            ["query", "p1turn"] => Self::Query(Question::FirstSeatsTurn),
            ["query", "turn"] => Self::Query(Question::Turn),
            ["query", "result"] => Self::Query(Question::Result),
            ["query", ..] => return Err("the queries are gameover, p1turn, turn and result".into()),
            _ => return Err(format!("unknown command {}", quoted(&line))),
        })
    }

    fn option(name: &str, value: &str) -> Result<Self, String> {
        let up_to = |most: usize| number(name, value, 1..=most as i64).map(|it| it as usize);
        match name {
            "variant" => value
                .parse()
                .map(Self::Variant)
                .map_err(|error| error.to_string()),
            "threads" => up_to(Settings::MAX_THREADS).map(Self::Threads),
            "hash" => up_to(Settings::MAX_HASH).map(Self::Hash),
            "level" => number(name, value, 0..=8).map(|level| Self::Level(Level::new(level as u8))),
            _ => Err(format!(
                "unknown option {}; there are Variant, Threads, Hash and Level",
                quoted(name)
            )),
        }
    }

    fn position(words: &[&str]) -> Result<Self, String> {
        let end = words
            .iter()
            .position(|&word| word == "moves")
            .unwrap_or(words.len());
        let moves = words.get(end + 1..).unwrap_or_default().join(" ");
        match words[..end] {
            ["startpos"] | ["fen", "startpos"] => Ok(Self::Position(None, moves)),
            ["fen", ref form @ ..] => Ok(Self::Position(Some(form.join(" ")), moves)),
            _ => Err("write position startpos or position fen POSITION, then moves MOVE...".into()),
        }
    }
}

/// The game that a `position` command describes.
pub(super) fn game(variant: Variant, start: Option<&str>, moves: &str) -> Result<History, String> {
    let start = start.map_or(Ok(variant.start()), |text| Position::parse(variant, text));
    let mut game = History::from_position(start.map_err(|error| error.to_string())?);
    for (text, number) in moves.split_whitespace().zip(1..) {
        game.play_text(text)
            .map_err(|error| format!("move {number}: {error}"))?;
    }
    Ok(game)
}

fn number(name: &str, text: &str, range: RangeInclusive<i64>) -> Result<i64, String> {
    let (least, most) = (range.start().max(&0), range.end());
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        format!(
            "{name} takes a whole number from {least} to {most}, not {}",
            quoted(text)
        )
    })
}

fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}
