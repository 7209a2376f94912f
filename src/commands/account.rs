use anyhow::Result;
use yavali_server::host;

use crate::site;

const EXAMPLES: &str = "\
Examples:
  yavali account promote ada
  yavali account reset-password ada
  yavali account close spammer --database club.db";

/// Name a moderator, reset an account's password, or close an account
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    action: Action,
    /// The account's name
    name: String,
    #[command(flatten)]
    location: site::Location,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Action {
    /// Print a new password, and sign the account out everywhere
    ResetPassword,
    /// Bar the account, and resign its games
    Close,
    /// Make the account a moderator
    Promote,
    /// Make a moderator an ordinary account
    Demote,
}

pub fn run(
    Args {
        action,
        name,
        location,
    }: Args,
) -> Result<()> {
    let database = location.database()?;
    match action {
        Action::ResetPassword => say!(
            "{}",
            site::block_on(host::reset_password(&database, &name))?
        ),
        Action::Close => {
            site::block_on(host::close_account(&database, &name))?;
            say!("closed {name}")
        }
        Action::Promote => {
            site::block_on(host::set_moderator(&database, &name, true))?;
            say!("{name} is a moderator; their page is /mod")
        }
        Action::Demote => {
            site::block_on(host::set_moderator(&database, &name, false))?;
            say!("{name} is no moderator")
        }
    }
}
