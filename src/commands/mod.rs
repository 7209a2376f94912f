//! One file a subcommand. Each has an `Args` and a `run`, which parses, calls and prints.

mod account;
mod analyse;
mod backup;
mod bench;
mod bot;
mod completions;
mod copy;
mod invite;
mod join;
mod man;
mod r#match;
mod perft;
mod play;
mod puzzles;
mod replay;
mod restore;
mod review;
pub mod serve;
mod show;
mod solve;
mod ugi;
mod verify;

#[derive(clap::Subcommand)]
pub enum Command {
    Serve(Box<serve::Args>),
    Play(play::Args),
    Show(show::Args),
    Replay(replay::Args),
    Review(review::Args),
    Analyse(analyse::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Join(join::Args),
    Puzzles(puzzles::Args),
    Perft(perft::Args),
    Ugi(ugi::Args),
    Match(r#match::Args),
    Bench(bench::Args),
    Bot(bot::Args),
    Account(account::Args),
    Invite(invite::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Copy(copy::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Serve(args) => serve::run(*args),
            Self::Play(args) => play::run(args),
            Self::Show(args) => show::run(args),
            Self::Replay(args) => replay::run(args),
            Self::Review(args) => review::run(args),
            Self::Analyse(args) => analyse::run(args),
            Self::Solve(args) => solve::run(args),
            Self::Verify(args) => verify::run(args),
            Self::Invite(args) => invite::run(args),
            Self::Join(args) => join::run(args),
            Self::Puzzles(args) => puzzles::run(args),
            Self::Perft(args) => perft::run(args),
            Self::Ugi(args) => ugi::run(args),
            Self::Match(args) => r#match::run(args),
            Self::Bench(args) => bench::run(args),
            Self::Bot(args) => bot::run(args),
            Self::Account(args) => account::run(args),
            Self::Backup(args) => backup::run(args),
            Self::Restore(args) => restore::run(args),
            Self::Copy(args) => copy::run(args),
            Self::Completions(args) => completions::run(args),
            Self::Man(args) => man::run(args),
        }
    }
}
