//! The flags for a certificate of the site's own.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use yavali_server::{Config, Domain};

#[derive(clap::Args)]
#[command(next_help_heading = "HTTPS")]
#[group(id = "https")]
pub struct Args {
    /// Serve HTTPS under this name, with a certificate that is got and renewed by itself
    #[arg(long, env = "YAVALI_DOMAIN", value_name = "NAME")]
    domain: Option<String>,
    /// The certificate authority, whose terms are thereby accepted [default: Let's Encrypt]
    #[arg(
        long,
        env = "YAVALI_ACME_DIRECTORY",
        value_name = "URL",
        requires = "domain"
    )]
    acme_directory: Option<String>,
    /// Trust these PEM roots, in place of the system's, when talking to the authority
    #[arg(
        long,
        env = "YAVALI_ACME_ROOT",
        value_name = "FILE",
        requires = "domain"
    )]
    acme_root: Option<PathBuf>,
    /// Redirect plain HTTP at this address too [default: port 80, when listening on 443]
    #[arg(long, env = "YAVALI_REDIRECT_FROM", value_name = "ADDR", value_parser = super::address, requires = "domain")]
    redirect_from: Option<SocketAddr>,
}

impl Args {
    pub fn apply(self, listen: Option<SocketAddr>, config: &mut Config) {
        let Some(name) = self.domain else {
            config.listen = listen.unwrap_or(Config::LISTEN);
            return;
        };
        config.listen = listen.unwrap_or((Ipv4Addr::UNSPECIFIED, 443).into());
        let usual = (config.listen.port() == 443).then(|| (config.listen.ip(), 80).into());
        let domain = config.domain.insert(Domain::new(name));
        domain.directory = self.acme_directory.unwrap_or(Domain::DIRECTORY.into());
        domain.root = self.acme_root;
        domain.plain = self.redirect_from.or(usual);
    }
}
