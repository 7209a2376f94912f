//! Measures the `yavali` binary that stands beside this one, on a database of its own.

mod bystanders;
mod client;
mod disk;
mod pair;
mod play;
mod process;
mod pushes;
mod server;
mod stored;
mod tally;

use clap::Parser;

/// Measure a yavali server under load
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// An empty PostgreSQL database, or a new SQLite file [default: a temporary file]
    #[arg(long, global = true, value_name = "PATH|URL")]
    database: Option<String>,
}

#[derive(clap::Subcommand)]
enum Command {
    Play(play::Args),
    Stored(stored::Args),
}

// One thread, so that the server has the rest of the machine.
#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let cli = Cli::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let folder = tempfile::tempdir()?;
    let database = cli
        .database
        .unwrap_or_else(|| format!("{}/load.db", folder.path().display()));
    match cli.command {
        Command::Play(args) => play::run(args, &database).await,
        Command::Stored(args) => stored::run(args, &database).await,
    }
}
