//! The `yavali` command: parses the arguments, runs one subcommand and sets the exit status.
// Those macros panic at a closed pipe; `say!` and `note!` do not.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[macro_use]
mod output;
mod board;
mod bot;
mod commands;
mod effort;
mod input;
mod site;

use std::process::ExitCode;

use clap::Parser;

use commands::{Command, serve};

const EXAMPLES: &str = "\
Examples:
  yavali                              Serve the site on this computer
  yavali play yali --level 3          Play YALi in the terminal
  yavali show yavalath e5 a1 e4       Draw a position
  yavali analyse yavalath e5 a1       Find the best moves
  yavali review game.txt              Explain a game's mistakes

Exit status: 0 on success, 1 on bad input, 2 on bad usage.";

/// Play and study Yavalath and YALi. With no command, serves the site.
#[derive(Parser)]
#[command(name = "yavali", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for serving")]
    serve: serve::Args,
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) => {
            let (text, safe) = (
                error.to_string(),
                output::without_secrets(&error.to_string()),
            );
            if !error.use_stderr() || safe == text {
                error.exit();
            }
            safe.lines().for_each(|line| note!("{line}"));
            return ExitCode::from(2);
        }
    };
    match cli
        .command
        .unwrap_or(Command::Serve(cli.serve.into()))
        .run()
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<output::ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            output::report(&error);
            ExitCode::FAILURE
        }
    }
}
