//! Accepts connections, and drops those that stall.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::{ConnectInfo, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Uri, header};
use axum::response::Redirect;
use axum::routing::any_service;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

use super::keyring::Keyring;
use super::site::Site;

/// For a request's head to arrive, which also bounds a connection's idle time.
const HEAD_DEADLINE: Duration = Duration::from_secs(30);
const HEAD_BYTES: usize = 64 * 1024;
/// For requests in flight to finish when the server stops.
const STOP_DEADLINE: Duration = Duration::from_secs(10);
/// The first byte of a TLS connection, and of no request.
const TLS_HANDSHAKE: u8 = 0x16;

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

/// What a port offers. One that speaks TLS takes plain HTTP too, and sends it there.
#[derive(Clone)]
pub(crate) struct Door {
    plain: Router,
    secure: Option<(TlsAcceptor, Router)>,
}

/// Marks a request that came over TLS.
#[derive(Clone, Copy)]
pub(super) struct Encrypted;

impl Door {
    pub(crate) fn new(router: Router, keyring: Option<&Arc<Keyring>>) -> Self {
        let Some(keyring) = keyring else {
            return Self {
                plain: router,
                secure: None,
            };
        };
        let redirect = Router::new()
            .fallback(to_https)
            .with_state(Arc::clone(keyring));
        Self {
            plain: redirect.route("/healthz", any_service(router.clone())),
            secure: Some((keyring.acceptor(), router.layer(Extension(Encrypted)))),
        }
    }

    async fn enter(self, stream: TcpStream, peer: SocketAddr, site: &Site) -> io::Result<()> {
        let mut first = [0];
        if let Some((acceptor, router)) = self.secure {
            timeout(HEAD_DEADLINE, stream.peek(&mut first)).await??;
            if first == [TLS_HANDSHAKE] {
                let stream = timeout(HEAD_DEADLINE, acceptor.accept(stream)).await??;
                converse(Box::new(stream), peer, router, site).await;
                return Ok(());
            }
        }
        converse(Box::new(stream), peer, self.plain, site).await;
        Ok(())
    }
}

/// Keeps the port that was asked for, since that one speaks TLS too.
async fn to_https(State(keyring): State<Arc<Keyring>>, headers: HeaderMap, uri: Uri) -> Redirect {
    let host = headers.get(header::HOST).map(HeaderValue::as_bytes);
    let port = host.and_then(|it| Authority::try_from(it).ok()?.port_u16());
    let port = port.filter(|&it| it != 80).map(|it| format!(":{it}"));
    let path = uri.path_and_query().map(|it| it.as_str());
    let path = path.filter(|it| it.starts_with('/')).unwrap_or("/");
    Redirect::permanent(&format!(
        "https://{}{}{path}",
        keyring.name,
        port.unwrap_or_default()
    ))
}

/// Serves until the server stops, then lets the requests in flight finish.
pub(crate) async fn serve(listener: TcpListener, door: &Door, site: &Site) {
    let (open, mut all_closed) = mpsc::channel::<()>(1);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = site.stopping() => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                let _ = stream.set_nodelay(true);
                // Ends a connection whose peer has stopped reading.
                #[cfg(target_os = "linux")]
                let _ = rustix::net::sockopt::set_tcp_user_timeout(&stream, 60_000);
                let (door, site, open) = (door.clone(), site.clone(), open.clone());
                tokio::spawn(async move {
                    let _counted = (site.capacity.connection(), open);
                    door.enter(stream, peer, &site).await
                });
            }
            Err(cause) => {
                tracing::warn!(%cause, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
        }
    }
    drop((listener, open));
    let _ = timeout(STOP_DEADLINE, all_closed.recv()).await;
}

/// One type for both kinds of connection, so that hyper is compiled once.
trait Line: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Line for T {}

async fn converse(line: Box<dyn Line>, peer: SocketAddr, router: Router, site: &Site) {
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_DEADLINE)
        .max_buf_size(HEAD_BYTES)
        .serve_connection(TokioIo::new(line), service)
        .with_upgrades();
    let mut connection = pin!(connection);
    tokio::select! {
        _ = &mut connection => return,
        () = site.stopping() => connection.as_mut().graceful_shutdown(),
    }
    let _ = connection.await;
}
