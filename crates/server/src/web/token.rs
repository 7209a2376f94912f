//! The secret that a cookie or an `Authorization` header carries.

use std::fmt::Write;

use sha2::{Digest, Sha256};

use crate::platform::random_text;

/// A new token: 200 random bits, shown once and stored only as its hash.
pub(crate) struct Token(pub(crate) String);

impl Token {
    pub(crate) fn random() -> Self {
        Self(random_text(40))
    }

    pub(crate) fn hash(&self) -> TokenHash {
        TokenHash::of(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TokenHash(String);

impl TokenHash {
    pub(crate) fn of(token: &str) -> Self {
        let mut hex = String::with_capacity(64);
        for byte in Sha256::digest(token) {
            let _ = write!(hex, "{byte:02x}");
        }
        Self(hex)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}
