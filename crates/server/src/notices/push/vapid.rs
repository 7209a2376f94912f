//! The site's signature on its pushes (RFC 8292). A browser takes none that lack it.

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use parking_lot::Mutex;
use ring::rand::SystemRandom;
use ring::signature::{ECDSA_P256_SHA256_FIXED_SIGNING as ES256, EcdsaKeyPair, KeyPair};
use serde_json::json;
use url::Url;
use yavali_play::time::{HOUR, Millis, SECOND};

use crate::platform::wall_time;

/// Services keep the signatures that they have checked, so one is used for this long. It is valid
/// for as long again.
const PERIOD: Millis = 6 * HOUR;
const SIGNATURES_KEPT: usize = 1000;
/// For a site that has no address on the web.
const NO_CONTACT: &str = "mailto:host@yavali.invalid";

pub(super) struct Vapid {
    key: EcdsaKeyPair,
    /// By their claims.
    signatures: Mutex<HashMap<String, String>>,
}

impl Vapid {
    pub(super) fn new_key() -> String {
        let key = EcdsaKeyPair::generate_pkcs8(&ES256, &SystemRandom::new());
        BASE64.encode(key.expect("the system has a source of randomness"))
    }

    pub(super) fn of(key: &str) -> Option<Self> {
        let key = BASE64.decode(key).ok()?;
        Some(Self {
            key: EcdsaKeyPair::from_pkcs8(&ES256, &key, &SystemRandom::new()).ok()?,
            signatures: Mutex::default(),
        })
    }

    pub(super) fn public_key(&self) -> String {
        BASE64.encode(self.key.public_key())
    }

    /// The `Authorization` of a push to `endpoint`.
    pub(super) fn authorization(&self, endpoint: &Url, contact: Option<&str>) -> String {
        let claims = json!({
            "aud": endpoint.origin().ascii_serialization(),
            "exp": (wall_time() / PERIOD + 2) * PERIOD / SECOND,
            "sub": contact.unwrap_or(NO_CONTACT),
        });
        let mut signatures = self.signatures.lock();
        if signatures.len() >= SIGNATURES_KEPT {
            signatures.clear();
        }
        let entry = signatures.entry(claims.to_string());
        entry.or_insert_with_key(|claims| self.sign(claims)).clone()
    }

    fn sign(&self, claims: &str) -> String {
        let head = BASE64.encode(r#"{"typ":"JWT","alg":"ES256"}"#);
        let signed = format!("{head}.{}", BASE64.encode(claims));
        let signature = self.key.sign(&SystemRandom::new(), signed.as_bytes());
        let signature = BASE64.encode(signature.expect("the system has a source of randomness"));
        format!("vapid t={signed}.{signature}, k={}", self.public_key())
    }
}
