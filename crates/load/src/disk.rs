//! How long the disk itself takes to make a write last.

use std::io::{self, Seek, Write};
use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const PACE: Duration = Duration::from_millis(20);

/// Writes and flushes one page of a file of its own, at a steady pace.
pub struct Probe {
    stop: Sender<()>,
    flushes: JoinHandle<io::Result<Vec<Duration>>>,
}

impl Probe {
    /// Beside a SQLite file. Where PostgreSQL writes is not known, so that gets the temporary folder.
    pub fn start(database: &str) -> io::Result<Self> {
        let mut file = match database.contains("://") {
            true => tempfile::tempfile(),
            false => {
                tempfile::tempfile_in(std::path::absolute(Path::new(database))?.with_file_name(""))
            }
        }?;
        let (stop, stopped) = channel();
        let flushes = thread::spawn(move || {
            let (mut flushes, mut due) = (Vec::new(), Instant::now());
            while stopped.recv_timeout(due.saturating_duration_since(Instant::now()))
                == Err(RecvTimeoutError::Timeout)
            {
                let began = Instant::now();
                file.rewind()?;
                file.write_all(&[flushes.len() as u8; 4096])?;
                file.sync_data()?;
                // As with moves, a stall counts against every flush that it held up.
                let ended = Instant::now();
                due = due.max(began);
                while due <= ended {
                    flushes.push(ended - due);
                    due += PACE;
                }
            }
            Ok(flushes)
        });
        Ok(Self { stop, flushes })
    }

    pub fn finish(self) -> io::Result<Vec<Duration>> {
        drop(self.stop);
        self.flushes.join().expect("the probe does not panic")
    }
}
