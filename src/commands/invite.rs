use anyhow::Result;
use yavali_server::host;

use crate::site;

const EXAMPLES: &str = "\
Examples:
  yavali invite                 Prints what to put after the site's address
  yavali invite --places 30     One link for a whole class";

/// Make a link that lets people sign up, for a site with --sign-up invite
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many accounts the link can make
    #[arg(long, value_name = "N", default_value_t = 1)]
    places: u32,
    #[command(flatten)]
    location: site::Location,
}

pub fn run(Args { places, location }: Args) -> Result<()> {
    say!(
        "{}",
        site::block_on(host::invite(&location.database()?, places))?
    )
}
