//! The Universal Game Interface, from both ends: [`serve`] is this engine, and a [`Client`] drives
//! any other.
//!
//! ```
//! let commands = "position startpos moves e3 d5 e4 f4\ngo nodes 1000\n";
//! let mut answers = Vec::new();
//! yavali_engine::ugi::serve("yavalath".parse()?, commands.as_bytes(), &mut answers)?;
//! assert!(answers.ends_with(b"bestmove e6\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod client;
mod command;
mod program;
mod session;

use std::io::{self, BufRead, Read};

pub use client::{Client, Fault};
pub use command::Go;
pub use session::serve;

/// The longest line that either end reads, in bytes. A game of the most moves fits four times.
pub const MAX_LINE: usize = 1 << 20;

/// The lines of a stream, until it ends or fails. One that is too long is skipped, and is `None`.
fn lines(mut input: impl BufRead) -> impl Iterator<Item = Option<String>> {
    let mut next = move || -> io::Result<Option<Option<String>>> {
        let mut line = Vec::new();
        if input
            .by_ref()
            .take(MAX_LINE as u64 + 1)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return Ok(None);
        }
        if line.len() > MAX_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Some(None));
        }
        Ok(Some(Some(
            String::from_utf8_lossy(&line)
                .trim_start_matches('\u{feff}')
                .trim()
                .to_owned(),
        )))
    };
    std::iter::from_fn(move || next().ok().flatten())
}
