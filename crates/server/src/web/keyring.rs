//! The certificates that the site shows.

use std::sync::Arc;

use parking_lot::RwLock;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::server::{ClientHello, ResolvesServerCert};
use tokio_rustls::rustls::sign::CertifiedKey;

use crate::platform::https;

/// The protocol by which an authority checks that the name is ours (RFC 8737).
const CHALLENGE: &[u8] = b"acme-tls/1";

/// Until it has a certificate, every handshake fails.
#[derive(Debug)]
pub(crate) struct Keyring {
    /// In ASCII.
    pub(crate) name: String,
    pub(crate) own: RwLock<Option<Arc<CertifiedKey>>>,
    /// Shown to the authority alone.
    pub(crate) challenge: RwLock<Option<Arc<CertifiedKey>>>,
}

impl Keyring {
    pub(crate) fn new(name: String) -> Arc<Self> {
        Arc::new(Self {
            name,
            own: RwLock::default(),
            challenge: RwLock::default(),
        })
    }

    pub(super) fn acceptor(self: &Arc<Self>) -> TlsAcceptor {
        let mut config = ServerConfig::builder_with_provider(https::provider())
            .with_safe_default_protocol_versions()
            .expect("ring has the default versions")
            .with_no_client_auth()
            .with_cert_resolver(self.clone());
        config.alpn_protocols = vec![b"http/1.1".into(), CHALLENGE.into()];
        Arc::new(config).into()
    }
}

impl ResolvesServerCert for Keyring {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        match hello.alpn().is_some_and(|asked| asked.eq([CHALLENGE])) {
            true => self.challenge.read().clone(),
            false => self.own.read().clone(),
        }
    }
}
