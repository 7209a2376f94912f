use std::path::PathBuf;

use anyhow::Result;
use yavali_server::host;

use crate::site;

const EXAMPLES: &str = "\
Examples:
  yavali restore friday.db
  yavali restore backups/daily-2026-12-25.db --database club.db";

/// Put a backup in place of a stopped SQLite site, and keep what it replaces
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The backup, which stays as it is
    file: PathBuf,
    #[command(flatten)]
    location: site::Location,
}

pub fn run(Args { file, location }: Args) -> Result<()> {
    let database = location.database()?;
    let kept = site::block_on(host::restore(&database, &file))?;
    say!("restored {database} from {}", file.display())?;
    match kept {
        Some(kept) => say!("the site that it replaced is {}", kept.display()),
        None => Ok(()),
    }
}
