//! TLS to PostgreSQL, with the meaning that its own clients give to `sslmode` and `sslrootcert`.
//!
//! The certificates of PostgreSQL's manual break the web's rules: they name their host only in the
//! common name, and are either their own authority or of X.509's first version. Such a one is
//! accepted on the word of `sslrootcert` alone, never on that of the system's authorities.

use std::sync::Arc;

use sqlx::postgres::PgSslMode;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::client::danger::{
    HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier,
};
use tokio_rustls::rustls::client::{verify_server_cert_signed_by_trust_anchor, verify_server_name};
use tokio_rustls::rustls::crypto::{
    WebPkiSupportedAlgorithms, ring, verify_tls13_signature_with_raw_key,
};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime};
use tokio_rustls::rustls::server::ParsedCertificate;
use tokio_rustls::rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
};
use x509_parser::prelude::{FromDer, GeneralName, X509Certificate};

use super::open::Cause;

/// `setting` gives the parameters of the address, as `sqlx` writes them.
pub(super) fn connector(
    mode: PgSslMode,
    setting: impl Fn(&str) -> Option<String>,
) -> Result<TlsConnector, Cause> {
    let pem = |name: &str| -> Result<Vec<u8>, Cause> {
        let value = setting(name).unwrap_or_default();
        match value.strip_prefix("file: ") {
            Some(path) => {
                Ok(std::fs::read(path).map_err(|cause| format!("{name} {path}: {cause}"))?)
            }
            None => Ok(value.into()),
        }
    };
    let certificates = |name| -> Result<Vec<_>, Cause> {
        Ok(CertificateDer::pem_slice_iter(&pem(name)?).collect::<Result<_, _>>()?)
    };

    #[expect(deprecated, reason = "the other provider takes minutes more to build")]
    let provider = Arc::new(ring::default_provider());
    let mut verifier = Verifier {
        mode,
        named: Vec::new(),
        roots: RootCertStore::empty(),
        algorithms: provider.signature_verification_algorithms,
    };
    if matches!(mode, PgSslMode::VerifyCa | PgSslMode::VerifyFull) {
        verifier.named = certificates("sslrootcert")?;
        let system = rustls_native_certs::load_native_certs().certs;
        verifier
            .roots
            .add_parsable_certificates(system.into_iter().chain(verifier.named.clone()));
    }
    let config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier));
    let config = match certificates("sslcert")? {
        own if own.is_empty() => config.with_no_client_auth(),
        own => {
            config.with_client_auth_cert(own, PrivateKeyDer::from_pem_slice(&pem("sslkey")?)?)?
        }
    };
    Ok(Arc::new(config).into())
}

#[derive(Debug)]
struct Verifier {
    mode: PgSslMode,
    /// The certificates in `sslrootcert`.
    named: Vec<CertificateDer<'static>>,
    /// Those, and the system's.
    roots: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

fn parse<'a>(der: &'a CertificateDer<'_>) -> Result<X509Certificate<'a>, Error> {
    let (_, certificate) =
        X509Certificate::from_der(der).map_err(|_| CertificateError::BadEncoding)?;
    Ok(certificate)
}

fn has_issued(issuer: &X509Certificate<'_>, certificate: &X509Certificate<'_>) -> bool {
    let may_sign = issuer.is_ca()
        && matches!(issuer.name_constraints(), Ok(None))
        && issuer
            .key_usage()
            .is_ok_and(|it| it.is_none_or(|it| it.value.key_cert_sign()));
    may_sign
        && issuer.validity().is_valid()
        && issuer.subject() == certificate.issuer()
        && certificate
            .verify_signature(Some(issuer.public_key()))
            .is_ok()
}

/// The common name counts only where there is no other.
fn is_for(certificate: &X509Certificate<'_>, host: &ServerName<'_>) -> bool {
    let text = host.to_str();
    let fits = |name: &str| match (name.strip_prefix("*."), text.split_once('.'), host) {
        (Some(domain), Some((_, rest)), ServerName::DnsName(_)) => {
            domain.eq_ignore_ascii_case(rest)
        }
        _ => name.eq_ignore_ascii_case(&text),
    };
    match certificate.subject_alternative_name() {
        Ok(None) => {
            (certificate.subject().iter_common_name()).any(|it| it.as_str().is_ok_and(fits))
        }
        Ok(Some(names)) => {
            names
                .value
                .general_names
                .iter()
                .any(|name| match (name, text.parse()) {
                    (GeneralName::DNSName(name), _) => fits(name),
                    (GeneralName::IPAddress(bytes), Ok(std::net::IpAddr::V4(it))) => {
                        *bytes == it.octets()
                    }
                    (GeneralName::IPAddress(bytes), Ok(std::net::IpAddr::V6(it))) => {
                        *bytes == it.octets()
                    }
                    _ => false,
                })
        }
        Err(_) => false,
    }
}

impl Verifier {
    /// Whether `sslrootcert` holds the certificate, its issuer, or the issuer of its issuer.
    fn is_vouched_for(
        &self,
        der: &CertificateDer<'_>,
        sent: &[CertificateDer<'_>],
    ) -> Result<bool, Error> {
        let certificate = parse(der)?;
        let is_anchored = |it: &X509Certificate<'_>| {
            self.named
                .iter()
                .flat_map(parse)
                .any(|root| has_issued(&root, it))
        };
        Ok(certificate.validity().is_valid()
            && (self.named.contains(der)
                || is_anchored(&certificate)
                || (sent.iter().flat_map(parse))
                    .any(|it| has_issued(&it, &certificate) && is_anchored(&it))))
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        der: &CertificateDer<'_>,
        sent: &[CertificateDer<'_>],
        host: &ServerName<'_>,
        _: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let any_name = match self.mode {
            PgSslMode::VerifyFull => false,
            PgSslMode::VerifyCa => true,
            _ => return Ok(ServerCertVerified::assertion()),
        };
        if self.is_vouched_for(der, sent)? {
            if !any_name && !is_for(&parse(der)?, host) {
                return Err(CertificateError::NotValidForName.into());
            }
        } else {
            let certificate = ParsedCertificate::try_from(der)?;
            verify_server_cert_signed_by_trust_anchor(
                &certificate,
                &self.roots,
                sent,
                now,
                self.algorithms.all,
            )?;
            if !any_name {
                verify_server_name(&certificate, host)?;
            }
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        der: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let certificate = parse(der)?;
        let key = &certificate.public_key().subject_public_key.data;
        let of_scheme = self
            .algorithms
            .mapping
            .iter()
            .filter(|it| it.0 == signed.scheme);
        let mut algorithms = of_scheme.flat_map(|it| it.1);
        if !algorithms.any(|it| {
            it.verify_signature(key, message, signed.signature())
                .is_ok()
        }) {
            return Err(CertificateError::BadSignature.into());
        }
        Ok(HandshakeSignatureValid::assertion())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        der: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        let certificate = parse(der)?;
        let key = certificate.public_key().raw.into();
        verify_tls13_signature_with_raw_key(message, &key, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
