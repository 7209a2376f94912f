//! Identifiers and secrets are random, so servers need not agree on a counter.

use yavali_play::TableId;
use yavali_play::time::HOUR;

use super::time::wall_time;

/// Letters and digits that are not mistaken for one another.
const ALPHABET: &[u8; 32] = b"23456789abcdefghijkmnpqrstuvwxyz";

fn symbol(bits: u8) -> char {
    char::from(ALPHABET[usize::from(bits % 32)])
}

/// Unguessable text with five bits in each character.
pub(crate) fn random_text(length: usize) -> String {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes.into_iter().map(symbol).collect()
}

/// A positive number for a `BIGINT` key.
pub(crate) fn random_key() -> i64 {
    (getrandom::u64().expect("the system has a source of randomness") >> 1) as i64
}

/// A name in addresses. It starts with the hour, so that the rows in use are neighbours on disk.
pub(crate) fn random_id() -> TableId {
    let hour = wall_time() / HOUR;
    let prefix = [10, 5, 0].map(|shift| symbol((hour >> shift) as u8));
    TableId::new(String::from_iter(prefix) + &random_text(TableId::LENGTH - prefix.len()))
}
