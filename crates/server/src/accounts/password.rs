//! Passwords, hashed with Argon2id.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;
use unicode_normalization::UnicodeNormalization;
use yavali_play::t;

use crate::platform::{Failure, Result};

const LENGTH: RangeInclusive<usize> = 8..=256;

/// A hash takes 19 MiB and a core, so few run at once.
static HASHERS: Semaphore = Semaphore::const_new(2);

pub(crate) async fn hash(password: &str) -> Result<String> {
    if !LENGTH.contains(&password.chars().count()) {
        let message = t!(
            "refusal-password-characters",
            least = LENGTH.start(),
            most = LENGTH.end()
        );
        return Err(Failure::invalid("bad_password", message));
    }
    let hashed = off_thread(password, |password| {
        Argon2::default()
            .hash_password(password)
            .map(|hash| hash.to_string())
    });
    hashed.await?.map_err(Failure::bug)
}

pub(crate) async fn matches(password: &str, hash: String) -> Result<bool> {
    off_thread(password, move |password| {
        PasswordHash::new(&hash)
            .is_ok_and(|hash| Argon2::default().verify_password(password, &hash).is_ok())
    })
    .await
}

async fn off_thread<T: Send + 'static>(
    password: &str,
    work: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> Result<T> {
    // Keyboards differ in how they compose accents.
    let password: String = password.nfc().collect();
    let turn = HASHERS.acquire().await.map_err(Failure::bug)?;
    let worked = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work(password.as_bytes())
    });
    worked.await.map_err(Failure::bug)
}
