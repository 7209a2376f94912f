//! The way to PostgreSQL. `sqlx` dials a relay in this process, since it cannot be told to do three
//! things: give up on a database that has gone silent, leave out a start-up parameter that PgBouncer
//! refuses, and accept the certificates that PostgreSQL's own clients do.

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use sqlx::ConnectOptions;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, watch};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsConnector;
use url::Url;

use super::open::Cause;
use super::tls;
use crate::platform::random::random_text;

/// A database that owes an answer, and sends nothing for this long, is lost.
const SILENCE: Duration = Duration::from_secs(8);
/// PostgreSQL's own limit on a start-up message.
const STARTUP_BYTES: usize = 10_000;
const SSL_REQUEST: [u8; 8] = [0, 0, 0, 8, 4, 210, 22, 47];
/// Every answer ends with this, and one byte more.
const READY_FOR_QUERY: &[u8] = b"Z\0\0\0\x05";
/// What `sqlx` reads in an address, in parts of names. It logs the value of any other parameter.
const PARAMETERS: [&str; 9] = [
    "ssl",
    "host",
    "port",
    "dbname",
    "user",
    "password",
    "application_name",
    "options",
    "statement-cache",
];

trait Wire: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Wire for T {}

/// A running relay, which ends when this is dropped.
pub(super) struct Relay {
    url: String,
    route: Arc<Route>,
    _relay: JoinSet<()>,
}

struct Route {
    options: PgConnectOptions,
    host: String,
    tls: TlsConnector,
    /// A client must say this, since no other process may borrow this one's way in.
    secret: String,
    /// Migrations and copies may take any time.
    patient: AtomicBool,
    /// Ends every connection, since those that are idle have most likely died with the silent one.
    lost: Notify,
}

impl Relay {
    /// Reaches the database once, to fail with the cause if it cannot be reached.
    pub(super) async fn open(address: &str) -> Result<Self, Cause> {
        let address = Url::parse(address)
            .ok()
            .filter(|it| !it.path().contains('@') && it.fragment().is_none());
        let mut address = address.ok_or("the address is malformed; a password's signs must be percent-encoded, or given in PGPASSWORD")?;
        let (known, unknown): (Vec<_>, Vec<_>) =
            (address.query_pairs().into_owned()).partition(|(key, _)| {
                key != "sslpassword" && PARAMETERS.iter().any(|it| key.starts_with(it))
            });
        if !unknown.is_empty() {
            tracing::warn!("the database's address has parameters that are not understood");
        }
        address.query_pairs_mut().clear().extend_pairs(known);
        let options = PgConnectOptions::from_url(&address)?;

        // This has what the environment and the password file add.
        let mut url = options.to_url_lossy();
        let setting = |name: &str| {
            url.query_pairs()
                .find(|(key, _)| key == name)
                .map(|(_, it)| it.into_owned())
        };
        let host = setting("hostaddr")
            .unwrap_or_else(|| options.get_host().trim_matches(['[', ']']).into());
        let (tls, secret) = (
            tls::connector(options.get_ssl_mode(), setting)?,
            random_text(32),
        );
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        url.set_host(Some("127.0.0.1"))?;
        let _ = url.set_port(Some(listener.local_addr()?.port()));
        let kept = url
            .query_pairs()
            .into_owned()
            .filter(|(key, _)| key.starts_with("statement"));
        let kept = Vec::from_iter(kept);
        url.query_pairs_mut()
            .clear()
            .extend_pairs(kept)
            .extend_pairs([
                ("hostaddr", "127.0.0.1"),
                ("sslmode", "disable"),
                ("application_name", &secret),
            ]);

        let route = Arc::new(Route {
            options,
            host,
            tls,
            secret,
            patient: AtomicBool::new(true),
            lost: Notify::new(),
        });
        route.dial().await?.shutdown().await?;
        let mut relay = JoinSet::new();
        relay.spawn(accept(listener, Arc::clone(&route)));
        Ok(Self {
            url: url.into(),
            route,
            _relay: relay,
        })
    }

    /// The address for `sqlx`.
    pub(super) fn url(&self) -> &str {
        &self.url
    }

    pub(super) fn lose_patience(&self) {
        self.route.patient.store(false, Ordering::Relaxed);
    }
}

async fn accept(listener: TcpListener, route: Arc<Route>) {
    loop {
        let Ok((client, _)) = listener.accept().await else {
            sleep(Duration::from_millis(100)).await;
            continue;
        };
        let route = Arc::clone(&route);
        tokio::spawn(async move {
            if let Err(cause) = route.carry(client).await {
                tracing::debug!(%cause, "a connection to the database ended");
            }
        });
    }
}

impl Route {
    async fn carry(&self, mut client: TcpStream) -> io::Result<()> {
        client.set_nodelay(true)?;
        let startup = timeout(SILENCE, self.startup(&mut client)).await??;
        let mut server = self.dial().await?;
        server.write_all(&startup).await?;
        server.flush().await?;

        let ((mut questions, mut to_client), (mut answers, mut to_server)) =
            (client.split(), tokio::io::split(server));
        let owed = watch::Sender::new(true);
        let mut tail = Vec::new();
        let heard = |bytes: &[u8]| {
            let length = READY_FOR_QUERY.len() + 1;
            tail.extend(&bytes[bytes.len().saturating_sub(length)..]);
            tail.drain(..tail.len().saturating_sub(length));
            owed.send_modify(|owed| *owed &= !tail.starts_with(READY_FOR_QUERY));
        };
        let asked = |_: &[u8]| _ = owed.send_if_modified(|owed| !std::mem::replace(owed, true));
        tokio::select! {
            ended = pass_on(&mut questions, &mut to_server, asked) => ended,
            ended = pass_on(&mut answers, &mut to_client, heard) => ended,
            () = self.lost.notified() => Ok(()),
            () = self.silence(owed.subscribe()) => {
                tracing::error!("the database has not answered for {} s", SILENCE.as_secs());
                self.lost.notify_waiters();
                Ok(())
            }
        }
    }

    async fn silence(&self, mut owed: watch::Receiver<bool>) {
        while timeout(SILENCE, owed.changed()).await.is_ok()
            || !*owed.borrow()
            || self.patient.load(Ordering::Relaxed)
        {}
    }

    /// Reads the client's start-up message, and gives the one for the database.
    async fn startup(&self, client: &mut TcpStream) -> io::Result<Vec<u8>> {
        let (length, version) = (client.read_u32().await? as usize, client.read_u32().await?);
        let mut theirs = vec![0; length.saturating_sub(8).min(STARTUP_BYTES)];
        client.read_exact(&mut theirs).await?;
        if !theirs
            .split(|&byte| byte == 0)
            .any(|word| word == self.secret.as_bytes())
        {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let options = &self.options;
        let parameters = [
            ("user", Some(options.get_username())),
            ("database", options.get_database()),
            ("client_encoding", Some("UTF8")),
            (
                "application_name",
                options.get_application_name().or(Some("yavali")),
            ),
            ("options", options.get_options()),
        ];
        let pairs = parameters
            .iter()
            .filter_map(|&(key, value)| Some(format!("{key}\0{}\0", value?)));
        let body = String::from_iter(pairs) + "\0";
        Ok([
            &(body.len() as u32 + 8).to_be_bytes(),
            &version.to_be_bytes(),
            body.as_bytes(),
        ]
        .concat())
    }

    async fn dial(&self) -> io::Result<Box<dyn Wire>> {
        let silent = |_| io::Error::new(io::ErrorKind::TimedOut, "it does not answer");
        timeout(SILENCE, self.connect()).await.map_err(silent)?
    }

    async fn connect(&self) -> io::Result<Box<dyn Wire>> {
        let (host, port) = (self.options.get_host(), self.options.get_port());
        #[cfg(unix)]
        if let Some(folder) = self
            .options
            .get_socket()
            .cloned()
            .or_else(|| self.host.starts_with('/').then(|| host.into()))
        {
            let socket = folder.join(format!(".s.PGSQL.{port}"));
            return Ok(Box::new(tokio::net::UnixStream::connect(socket).await?));
        }
        let mut server = TcpStream::connect((self.host.as_str(), port)).await?;
        server.set_nodelay(true)?;
        let mode = self.options.get_ssl_mode();
        if matches!(mode, PgSslMode::Disable | PgSslMode::Allow) {
            return Ok(Box::new(server));
        }
        server.write_all(&SSL_REQUEST).await?;
        match (server.read_u8().await?, mode) {
            (b'S', _) => {
                let name = if host.starts_with('/') {
                    &self.host
                } else {
                    host.trim_matches(['[', ']'])
                };
                let name = name.to_owned().try_into().map_err(io::Error::other)?;
                Ok(Box::new(self.tls.connect(name, server).await?))
            }
            (b'N', PgSslMode::Prefer) => Ok(Box::new(server)),
            _ => Err(io::Error::other("it does not offer TLS")),
        }
    }
}

/// Copies until the end, and shows `seen` each piece before it is sent.
async fn pass_on(
    from: &mut (impl AsyncRead + Unpin),
    to: &mut (impl AsyncWrite + Unpin),
    mut seen: impl FnMut(&[u8]),
) -> io::Result<()> {
    let mut buffer = vec![0; 32 * 1024];
    while let length @ 1.. = from.read(&mut buffer).await? {
        seen(&buffer[..length]);
        to.write_all(&buffer[..length]).await?;
        to.flush().await?;
    }
    to.shutdown().await
}
