//! A message that only one browser can read (RFC 8291), as a single record (RFC 8188).

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ring::aead::{AES_128_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{ECDH_P256, EphemeralPrivateKey, UnparsedPublicKey, agree_ephemeral};
use ring::hmac;
use ring::rand::{SystemRandom, generate};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What every service must take.
const RECORD_BYTES: u32 = 4096;
const LAST_RECORD: u8 = 2;

/// A browser's keys, in base64url.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = PushKeys)]
pub(crate) struct Keys {
    /// An uncompressed point on P-256.
    p256dh: String,
    /// 16 bytes.
    auth: String,
}

impl Keys {
    /// `None` if these are no browser's keys.
    pub(super) fn encrypt(&self, message: &[u8]) -> Option<Vec<u8>> {
        let (theirs, auth) = (decode::<65>(&self.p256dh)?, decode::<16>(&self.auth)?);
        let random = SystemRandom::new();
        let salt: [u8; 16] = generate(&random).ok()?.expose();
        let private = EphemeralPrivateKey::generate(&ECDH_P256, &random).ok()?;
        let ours = private.compute_public_key().ok()?;

        let context = [b"WebPush: info\0", &theirs[..], ours.as_ref()].concat();
        let peer = UnparsedPublicKey::new(&ECDH_P256, theirs);
        let secret = agree_ephemeral(private, &peer, |shared| derive(&auth, shared, &context));
        let secret = secret.ok()?;
        let key = derive(&salt, secret.as_ref(), b"Content-Encoding: aes128gcm\0");
        let nonce = derive(&salt, secret.as_ref(), b"Content-Encoding: nonce\0");

        let key = LessSafeKey::new(UnboundKey::new(&AES_128_GCM, &key.as_ref()[..16]).ok()?);
        let nonce = Nonce::try_assume_unique_for_key(&nonce.as_ref()[..12]).ok()?;
        let mut record = [message, &[LAST_RECORD]].concat();
        key.seal_in_place_append_tag(nonce, Aad::empty(), &mut record)
            .ok()?;
        let (size, ours) = (RECORD_BYTES.to_be_bytes(), ours.as_ref());
        Some([&salt[..], &size, &[ours.len() as u8], ours, &record].concat())
    }
}

/// The first block of HKDF with SHA-256, which is all that is needed.
fn derive(salt: &[u8], secret: &[u8], context: &[u8]) -> hmac::Tag {
    let sign = |key: &[u8], data: &[u8]| hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), data);
    sign(sign(salt, secret).as_ref(), &[context, &[1]].concat())
}

/// Some libraries pad their keys, or use the standard alphabet.
fn decode<const BYTES: usize>(text: &str) -> Option<[u8; BYTES]> {
    let bare = text.strip_suffix("==").or(text.strip_suffix('='));
    let text = bare.unwrap_or(text).replace('+', "-").replace('/', "_");
    URL_SAFE_NO_PAD.decode(text).ok()?.try_into().ok()
}
