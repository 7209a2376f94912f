//! Certificates with their keys.

use std::sync::Arc;

use rcgen::{CertificateParams, CustomExtension, KeyPair};
use serde::{Deserialize, Serialize};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::sign::CertifiedKey;
use yavali_play::time::{Millis, SECOND};

use super::Trouble;
use crate::platform::https;

/// In PEM. Stored as JSON.
#[derive(Serialize, Deserialize)]
pub(super) struct Certificate {
    pub(super) chain: String,
    pub(super) key: String,
}

impl Certificate {
    /// The answer to a TLS-ALPN-01 challenge.
    pub(super) fn proving(name: &str, digest: &[u8]) -> Result<Self, Trouble> {
        let (key, mut params) = (KeyPair::generate()?, CertificateParams::new([name.into()])?);
        params.custom_extensions = vec![CustomExtension::new_acme_identifier(digest)];
        Ok(Self {
            chain: params.self_signed(&key)?.pem(),
            key: key.serialize_pem(),
        })
    }

    pub(super) fn key(&self) -> Result<Arc<CertifiedKey>, Trouble> {
        let chain =
            CertificateDer::pem_slice_iter(self.chain.as_bytes()).collect::<Result<_, _>>()?;
        let key = PrivateKeyDer::from_pem_slice(self.key.as_bytes())?;
        // `CertifiedKey::from_der` would refuse a challenge, for its critical extension.
        let key = https::provider().key_provider.load_private_key(key)?;
        Ok(Arc::new(CertifiedKey::new(chain, key)))
    }

    /// When two thirds of its life have passed.
    pub(super) fn renewal(&self) -> Result<Millis, Trouble> {
        let own = CertificateDer::from_pem_slice(self.chain.as_bytes())?;
        let (_, own) = x509_parser::parse_x509_certificate(&own)?;
        let life = own.validity();
        Ok((life.not_before.timestamp() + 2 * life.not_after.timestamp()) * SECOND / 3)
    }
}
