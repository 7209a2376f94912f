mod desktop;
mod https;
mod policy;
mod reach;
mod signals;

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use ipnet::IpNet;
use tracing_subscriber::EnvFilter;
use yavali_server::{Config, Mail, Server};

use crate::{output, site};

const EXAMPLES: &str = "\
Examples:
  yavali serve                                     For this computer only
  yavali serve --listen 0.0.0.0:8080               For everyone on the network
  yavali serve --domain club.example               For everyone, with HTTPS
  yavali serve --database postgres://db/yavali     As one of several servers";

/// Serve the site
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[group(id = "serve")]
pub struct Args {
    /// HOST:PORT to listen on, or a port of this computer; port 0 picks a free one [default: 127.0.0.1:8080, or 0.0.0.0:443 with --domain]
    #[arg(long, env = "YAVALI_LISTEN", value_name = "ADDR", value_parser = address)]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    location: site::Location,
    /// Keep daily and weekly copies of a SQLite site in this folder
    #[arg(long, env = "YAVALI_BACKUPS", value_name = "DIR")]
    backups: Option<PathBuf>,
    /// Offer the browser app in this folder at /app/
    #[arg(long, env = "YAVALI_APP", value_name = "DIR")]
    app: Option<PathBuf>,
    /// Requests a second from one address; 0 lifts every rate limit
    #[arg(long, env = "YAVALI_RATE_LIMIT", value_name = "N", default_value_t = Config::RATE_LIMIT)]
    rate_limit: u32,
    /// Believe the X-Forwarded-* headers of these addresses or networks
    #[arg(long, env = "YAVALI_TRUST_PROXY", value_name = "NET", value_parser = network, value_delimiter = ',')]
    trust_proxy: Vec<IpNet>,
    /// Open sockets past which only games in progress are served
    #[arg(long, env = "YAVALI_MAX_SOCKETS", value_name = "N", default_value_t = Config::MAX_SOCKETS)]
    max_sockets: usize,
    /// The least time that a computer takes over a move
    #[arg(long, env = "YAVALI_COMPUTER_PAUSE", value_name = "MS", default_value_t = Config::COMPUTER_PAUSE.as_millis() as u16)]
    computer_pause: u16,
    /// The site's address in links that leave it
    #[arg(long, env = "YAVALI_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// A push service to post to besides the browser makers'; may be repeated
    #[arg(
        long,
        env = "YAVALI_PUSH_ORIGIN",
        value_name = "URL",
        value_delimiter = ','
    )]
    push_origin: Vec<String>,
    /// Send mail through this smtp:// or smtps:// server; needs --public-url or --domain
    #[arg(
        long,
        env = "YAVALI_SMTP",
        hide_env_values = true,
        value_name = "URL",
        requires = "mail_from"
    )]
    smtp: Option<String>,
    /// The sender of the site's mail
    #[arg(
        long,
        env = "YAVALI_MAIL_FROM",
        value_name = "ADDRESS",
        requires = "smtp"
    )]
    mail_from: Option<String>,
    /// What to log: error, warn, info, debug (every request), or a tracing filter
    #[arg(long, env = "YAVALI_LOG", value_name = "FILTER", value_parser = log_filter, default_value = "warn,yavali=info")]
    log: String,
    /// How to write the log, which goes to standard error
    #[arg(
        long,
        env = "YAVALI_LOG_FORMAT",
        value_name = "FORMAT",
        default_value = "text"
    )]
    log_format: LogFormat,
    #[command(flatten)]
    https: https::Args,
    #[command(flatten)]
    policy: policy::Args,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

fn address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.trim().parse() {
        return Ok(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port));
    }
    let found = text
        .trim()
        .to_socket_addrs()
        .ok()
        .and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or_else(|| "an address looks like 127.0.0.1:8080".into())
}

fn network(text: &str) -> Result<IpNet, String> {
    let text = text.trim();
    let network = text
        .parse()
        .or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "a proxy looks like 127.0.0.1 or 10.0.0.0/8".into())
}

fn log_filter(text: &str) -> Result<String, String> {
    EnvFilter::try_new(text)
        .map(|_| text.into())
        .map_err(|cause| cause.to_string())
}

pub fn run(args: Args) -> Result<()> {
    // That module repeats the lines of a password file that it cannot read.
    let log = tracing_subscriber::fmt()
        .with_env_filter(format!("{},sqlx_postgres::options=off", args.log))
        .with_writer(io::stderr);
    let log = log.log_internal_errors(false);
    match args.log_format {
        LogFormat::Text => log.with_ansi(output::wants_colour(&io::stderr())).init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
    let database = args.location.database()?;
    let mut config = Config::new(database.clone());
    args.https.apply(args.listen, &mut config);
    args.policy.apply(&mut config);
    config.app = args.app;
    config.backups = args.backups;
    config.rate_limit = args.rate_limit;
    config.trusted_proxies = args.trust_proxy;
    config.max_sockets = args.max_sockets;
    config.computer_pause = Duration::from_millis(args.computer_pause.into());
    config.public_url = args.public_url;
    config.push_origins = args.push_origin;
    config.mail = (args.smtp.zip(args.mail_from)).map(|(smtp, from)| Mail::new(smtp, from));
    let domain = config.domain.as_ref().map(|it| it.name.clone());

    site::block_on(async {
        let stop = signals::stop()?;
        let server = if desktop::is_in_use() {
            desktop::start(config).await?
        } else {
            Server::start(config).await?
        };
        let address = server.address();
        // A script may read the first line and close the pipe; the site goes on.
        let _ = say!(
            "listening on http://{address}\ndata in {database}\n{}",
            reach::advice(address, domain.as_deref())
        );
        server.run(stop).await;
        anyhow::Ok(())
    })
}
