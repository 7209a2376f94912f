//! The flags for who may come in, and what they are told.

use yavali_server::{Config, SignUp};

#[derive(clap::Args)]
#[command(next_help_heading = "The site and its players")]
#[group(id = "policy")]
pub struct Args {
    /// The name on every page
    #[arg(long, env = "YAVALI_SITE_NAME", value_name = "TEXT", default_value = Config::NAME)]
    site_name: String,
    /// How to reach you, for the page /about
    #[arg(long, env = "YAVALI_CONTACT", value_name = "TEXT")]
    contact: Option<String>,
    /// Words for the top of the front page
    #[arg(long, env = "YAVALI_NOTICE", value_name = "TEXT")]
    notice: Option<String>,
    /// Who may make an account
    #[arg(
        long,
        env = "YAVALI_SIGN_UP",
        value_name = "WHO",
        default_value = "open"
    )]
    sign_up: Who,
    /// Let nobody play without an account
    #[arg(long, env = "YAVALI_NO_GUESTS", value_parser = clap::builder::BoolishValueParser::new())]
    no_guests: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Who {
    /// Anyone
    Open,
    /// Whoever has a link from `yavali invite` or a moderator
    Invite,
    /// Nobody
    Closed,
}

impl Args {
    pub fn apply(self, config: &mut Config) {
        let given = |text: Option<String>| text.filter(|it| !it.trim().is_empty());
        config.name = self.site_name;
        (config.contact, config.notice) = (given(self.contact), given(self.notice));
        config.guests = !self.no_guests;
        config.sign_up = match self.sign_up {
            Who::Open => SignUp::Open,
            Who::Invite => SignUp::Invite,
            Who::Closed => SignUp::Closed,
        };
    }
}
