//! What a host chooses.

use std::convert::Infallible;
use std::fmt;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use ipnet::IpNet;
use url::{Position, Url};

use super::error::Error;

/// Where a site keeps everything.
#[derive(Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Database {
    /// A SQLite file, for one server.
    Sqlite(PathBuf),
    /// A `postgres://` address, which any number of servers may share.
    Postgres(String),
}

impl FromStr for Database {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let scheme = text
            .trim()
            .split_once("://")
            .map(|(scheme, _)| scheme.to_lowercase());
        Ok(match scheme.as_deref() {
            Some("postgres" | "postgresql") => Self::Postgres(text.trim().into()),
            _ => Self::Sqlite(text.into()),
        })
    }
}

/// Whether a file's name is rather a mistyped address, or the `key=value` form of one.
pub(crate) fn is_address(path: &Path) -> bool {
    let text = path.to_string_lossy();
    let has_scheme = text.split_once(':').is_some_and(|(scheme, rest)| {
        let is_drive = scheme.len() == 1 && rest.starts_with(['/', '\\']);
        let is_word = !is_drive && !scheme.contains(['/', '\\']);
        is_word && (rest.starts_with('/') || scheme.eq_ignore_ascii_case("sqlite"))
            || !is_drive && rest.contains('@')
    });
    let has_keys = ["password=", "dbname=", "host="]
        .iter()
        .any(|key| text.contains(key));
    (has_scheme || has_keys || text.contains("://")) && !path.exists()
}

/// Leaves out the credentials and options of an address, so it is safe to print.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) if is_address(path) => {
                let text = path.to_string_lossy();
                let scheme = text.split_once("://").map(|(scheme, _)| scheme);
                let scheme =
                    scheme.filter(|it| it.chars().all(|c| c.is_alphanumeric() || c == '+'));
                write!(
                    f,
                    "{}…",
                    scheme.map_or(String::new(), |it| format!("{it}://"))
                )
            }
            Self::Sqlite(path) => path.display().fmt(f),
            Self::Postgres(text) => match Url::parse(text) {
                // A password with a bare `/`, `?` or `#` spills into the parts after it.
                Ok(url) if !url[Position::BeforePath..].contains('@') => {
                    write!(
                        f,
                        "postgres://{}",
                        &url[Position::BeforeHost..Position::AfterPath]
                    )
                }
                _ => f.write_str("postgres://…"),
            },
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// How a site sends mail. [`Server::start`](crate::Server::start) checks it.
#[derive(Clone)]
pub struct Mail {
    pub(crate) smtp: String,
    pub(crate) from: String,
}

impl Mail {
    /// Through the server at `smtp`, such as `smtp://name:password@mail.example`, from a sender
    /// such as `Club <games@club.example>`.
    pub fn new(smtp: impl Into<String>, from: impl Into<String>) -> Self {
        Self {
            smtp: smtp.into(),
            from: from.into(),
        }
    }
}

/// Leaves out the server's address, which may hold a password.
impl fmt::Debug for Mail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut mail = f.debug_struct("Mail");
        mail.field("from", &self.from).finish_non_exhaustive()
    }
}

/// Who may make an account.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum SignUp {
    /// Anyone.
    #[default]
    Open,
    /// Whoever has an invitation's link.
    Invite,
    /// Nobody.
    Closed,
}

/// A name under which a site serves HTTPS, with a certificate that it gets and renews itself.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Domain {
    /// Such as `club.example`.
    pub name: String,
    /// The address of the authority's ACME directory.
    pub directory: String,
    /// A PEM file with the roots that the authority's own certificate is checked against, in
    /// place of the system's.
    pub root: Option<PathBuf>,
    /// A further address at which plain HTTP is redirected.
    pub plain: Option<SocketAddr>,
}

impl Domain {
    /// The default of [`Domain::directory`]: Let's Encrypt.
    pub const DIRECTORY: &str = "https://acme-v02.api.letsencrypt.org/directory";

    /// The default settings for `name`.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            directory: Self::DIRECTORY.into(),
            root: None,
            plain: None,
        }
    }
}

/// The settings of one server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The address to listen on; port 0 picks a free one.
    pub listen: SocketAddr,
    /// Where the site is stored.
    pub database: Database,
    /// Requests a second from one address; 0 lifts every rate limit.
    pub rate_limit: u32,
    /// Proxies whose `X-Forwarded-*` headers are believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Open sockets past which only running games are served.
    pub max_sockets: usize,
    /// The least time that a computer takes over a move, so that people can follow it.
    pub computer_pause: Duration,
    /// The site's address in links that leave it, such as `https://club.example`.
    pub public_url: Option<String>,
    /// Push services to post to besides the browser makers', such as `https://push.club.example`.
    pub push_origins: Vec<String>,
    /// Mail, which needs [`Config::public_url`] or [`Config::domain`].
    pub mail: Option<Mail>,
    /// A folder for daily and weekly copies of a SQLite site.
    pub backups: Option<PathBuf>,
    /// A folder that `scripts/build-app` wrote, to offer at `/app/`.
    pub app: Option<PathBuf>,
    /// HTTPS at [`Config::listen`].
    pub domain: Option<Domain>,
    /// Who may make an account.
    pub sign_up: SignUp,
    /// Whether people may play without an account.
    pub guests: bool,
    /// The site's name, on every page.
    pub name: String,
    /// How to reach the host.
    pub contact: Option<String>,
    /// Words from the host, on the front page.
    pub notice: Option<String>,
}

impl Config {
    /// The default of [`Config::listen`]: loopback only.
    pub const LISTEN: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);
    /// The default of [`Config::rate_limit`].
    pub const RATE_LIMIT: u32 = 200;
    /// The default of [`Config::max_sockets`].
    pub const MAX_SOCKETS: usize = 30_000;
    /// The default of [`Config::computer_pause`].
    pub const COMPUTER_PAUSE: Duration = Duration::from_millis(250);

    /// The default of [`Config::name`].
    pub const NAME: &str = "yavali";

    /// The default settings for a site in `database`.
    pub fn new(database: Database) -> Self {
        Self {
            listen: Self::LISTEN,
            database,
            rate_limit: Self::RATE_LIMIT,
            trusted_proxies: Vec::new(),
            max_sockets: Self::MAX_SOCKETS,
            computer_pause: Self::COMPUTER_PAUSE,
            public_url: None,
            push_origins: Vec::new(),
            mail: None,
            backups: None,
            app: None,
            domain: None,
            sign_up: SignUp::Open,
            guests: true,
            name: Self::NAME.into(),
            contact: None,
            notice: None,
        }
    }

    /// Checks the words that the host has chosen.
    pub(crate) fn check_words(&self) -> Result<(), Error> {
        for (flag, text, most) in [
            ("--site-name", Some(&self.name), 40),
            ("--contact", self.contact.as_ref(), 200),
            ("--notice", self.notice.as_ref(), 1000),
        ] {
            if text.is_some_and(|it| !(1..=most).contains(&it.trim().chars().count())) {
                return Err(Error::flag(
                    flag,
                    format!("it takes 1 to {most} characters"),
                ));
            }
        }
        Ok(())
    }
}
