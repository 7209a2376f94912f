//! Time, as a number that callers pass in.

/// A moment or a span, in milliseconds.
pub type Millis = i64;

pub const SECOND: Millis = 1000;
pub const HOUR: Millis = 3600 * SECOND;
pub const DAY: Millis = 24 * HOUR;

/// The time that clocks run on, and whether it is passing.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub time: Millis,
    pub runs: bool,
}
